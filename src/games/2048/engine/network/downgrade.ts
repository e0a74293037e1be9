const LARGEST = 15;
export const KNOWN_SUM = 2 ** 16;

/**
 * The kernel holds tiles up to 32768, and a sum of tuples knows only boards that add up to less
 * than `knownSum`. On any other, where a value is missing, every tile above it is halved. Equal
 * tiles stay equal and others stay different, so the same moves are legal, and the board looks like
 * one from earlier in a game. Later merges may differ. A board that is known comes back as it is.
 */
export function downgrade(exponents: ArrayLike<number>, knownSum = KNOWN_SUM): ArrayLike<number> {
  let sum = 0;
  for (let cell = 0; cell < exponents.length; cell++) {
    sum += exponents[cell] > LARGEST ? Infinity : 2 ** exponents[cell];
  }
  if (sum < knownSum) return exponents;

  const tiles = Array.from(exponents);
  let missing = Math.max(...tiles);
  while (missing > 0 && tiles.includes(missing)) missing--;
  // With no value missing, a 65536 means sixteen different tiles, and then no move is left.
  if (missing === 0) return tiles.map((exponent) => Math.min(exponent, LARGEST));
  return downgrade(
    tiles.map((exponent) => (exponent > missing ? exponent - 1 : exponent)),
    knownSum,
  );
}
