// Perfect play in an endgame, by the plainest recursion. It shares no code with the solver or the rules.
const LOCKED = 15;
const LINES = {
  up: [0, 1, 2, 3].map((column) => [0, 4, 8, 12].map((row) => row + column)),
  down: [0, 1, 2, 3].map((column) => [12, 8, 4, 0].map((row) => row + column)),
  left: [0, 4, 8, 12].map((row) => [0, 1, 2, 3].map((column) => row + column)),
  right: [0, 4, 8, 12].map((row) => [3, 2, 1, 0].map((column) => row + column)),
};

/** The exponents after a move, and those that it made. Undefined if it is not offered. */
function slide(cells: number[], lines: number[][]): { slid: number[]; made: number[] } | undefined {
  const slid = cells.map(() => 0);
  const made = [];
  for (const line of lines) {
    const tiles = line.map((cell) => cells[cell]).filter(Boolean);
    for (let at = 0; at < tiles.length; at++) {
      if (tiles[at] !== LOCKED && tiles[at] === tiles[at + 1]) {
        tiles.splice(at, 2, tiles[at] + 1);
        made.push(tiles[at]);
      }
      slid[line[at]] = tiles[at];
    }
  }
  const shiftsLock = cells.some(
    (exponent, cell) => (exponent === LOCKED) !== (slid[cell] === LOCKED),
  );
  return shiftsLock || slid.join() === cells.join() ? undefined : { slid, made };
}

/** Gives the function that tells each offered move's chance on a code. `at` is an index in reading order. */
export function naiveEndgame(goal: number, at?: number): (code: string) => Record<string, number> {
  const wanted = Math.log2(goal);
  const known = new Map<string, number>();

  const chancesOf = (cells: number[]): [string, number][] =>
    Object.entries(LINES).flatMap(([direction, lines]): [string, number][] => {
      const move = slide(cells, lines);
      if (!move) return [];
      if (at !== undefined && move.made.some((exponent) => exponent > wanted))
        return [[direction, 0]];
      const isWon = at === undefined ? move.made.includes(wanted) : move.slid[at] === wanted;
      return [[direction, isWon ? 1 : beforeTile(move.slid)]];
    });

  const best = (cells: number[]): number =>
    Math.max(0, ...chancesOf(cells).map(([, chance]) => chance));

  function beforeTile(cells: number[]): number {
    const key = cells.join();
    const empty = cells.flatMap((exponent, cell) => (exponent === 0 ? [cell] : []));
    const chance =
      known.get(key) ??
      empty.reduce(
        (sum, cell) => sum + 0.9 * best(cells.with(cell, 1)) + 0.1 * best(cells.with(cell, 2)),
        0,
      ) / empty.length;
    known.set(key, chance);
    return chance;
  }

  return (code) =>
    Object.fromEntries(chancesOf(Array.from(code, (digit) => Number.parseInt(digit, 16))));
}
