const LARGEST = 15;
export const KNOWN_SUM = 2 ** 16;

/**
 * The network knows boards whose tiles add up to less than 65536. On a fuller one, where a value
 * is missing, every tile above it is halved. Equal tiles stay equal and others stay different,
 * so the same moves are legal, and the board looks like one from earlier in a game.
 */
export function downgrade(exponents: ArrayLike<number>): ArrayLike<number> {
  let sum = 0;
  for (let cell = 0; cell < exponents.length; cell++) sum += 2 ** exponents[cell];
  if (sum < KNOWN_SUM) return exponents;

  const tiles = Array.from(exponents);
  let missing = Math.max(...tiles);
  while (missing > 0 && tiles.includes(missing)) missing--;
  // With no value missing, a 65536 means sixteen different tiles, and then no move is left.
  if (missing === 0) return tiles.map((exponent) => Math.min(exponent, LARGEST));
  return downgrade(tiles.map((exponent) => (exponent > missing ? exponent - 1 : exponent)));
}
