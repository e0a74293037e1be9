// The play that the coach recommends: a good corner player, who looks a few moves ahead.
import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '#2048/engine/grid';
import type { Size } from '#2048/rules/gameboard';
import { formatSize } from '#2048/rules/play';
import { holdsCorner, type Rows } from './home.ts';
import { Scorer } from './scorer.ts';
import { TRAITS, weightsOf } from './traits.ts';

/** From scripts/tune-teacher.ts. */
export const TEACHER_WEIGHTS = weightsOf({
  inCorner: 2,
  largeInCorner: 6,
  empty: -0.18,
  bulk: -0.086,
  rowPairs: 0.11,
  columnPairs: 0.41,
  pairSize: 0.21,
  chainLinks: -0.016,
  tileSteps: -0.11,
  squareSteps: -0.044,
  squareZigzag: -0.039,
  squareColumnRises: 0.043,
  homeRises: 0.059,
  secondRowFalls: -0.006,
  squareFromWall: -0.068,
  squareFromSide: 0.00037,
  homeLocked: 0.52,
  wedged: -2.1,
  crowding: -3.8,
});

/** From this exponent on, 64, the largest tile is worth keeping in its corner. */
const WORTH_GUARDING = 6;
const GUARD = TEACHER_WEIGHTS[TRAITS.indexOf('largeInCorner')] / 2;
/** A dead board is this much worse than the best one in sight. */
const DEATH = 60;
/** More empty cells than this are sampled evenly. */
const MOST_CELLS = 6;

class Teacher {
  /** A board that is not square has two shapes, by the way it is turned. */
  readonly #scorers = new Map<string, Scorer>();

  /**
   * How far each turned move falls short of the best one. Infinity for one that is not legal.
   * It looks two moves ahead, or one on a large board, and `further` more.
   */
  shortfalls(size: Size, rows: Rows, further = 0): number[] {
    const scorer = this.#scorerFor(size);
    scorer.load(rows);
    scorer.score();
    // A search expects to win the corner back, but a person does better never to leave it.
    const guard = [0, 1, 2, 3].map((move) =>
      scorer.largest[move] >= WORTH_GUARDING && holdsCorner(scorer.rowsAfter(move)) ? GUARD : 0,
    );
    const depth = further + (size.rows * size.columns <= 16 ? 2 : 1);
    const values = search(scorer, rows, depth, Math.max(...scorer.scores) - DEATH).map(
      (value, move) => value + guard[move],
    );
    const best = Math.max(...values);
    return values.map((value) =>
      Number.isFinite(value) ? best - value : Number.POSITIVE_INFINITY,
    );
  }

  #scorerFor(size: Size): Scorer {
    const scorer = this.#scorers.get(formatSize(size)) ?? new Scorer(size, TEACHER_WEIGHTS);
    this.#scorers.set(formatSize(size), scorer);
    return scorer;
  }
}

/** There is only one, since its tables fill slowly. */
export const teacher = new Teacher();

/** Expectimax: each move's value, averaged over the new tiles. */
function search(scorer: Scorer, rows: Rows, depth: number, dead: number): number[] {
  scorer.load(rows);
  scorer.score();
  if (depth === 1) return Array.from(scorer.scores);
  const slid = [0, 1, 2, 3].map((move) => scorer.isLegal(move) && scorer.rowsAfter(move));
  return slid.map((after) =>
    after ? expected(scorer, after, depth - 1, dead) : Number.NEGATIVE_INFINITY,
  );
}

function expected(scorer: Scorer, slid: Rows, depth: number, dead: number): number {
  const { columns } = scorer.size;
  const empty: number[] = [];
  for (let cell = 0; cell < slid.length * columns; cell++) {
    if (((slid[Math.floor(cell / columns)] >>> (4 * (cell % columns))) & 15) === 0)
      empty.push(cell);
  }
  const stride = Math.max(1, empty.length / MOST_CELLS);
  const sample = empty.filter((_, at) => at % stride < 1);
  const valueWith = (cell: number, tile: number): number => {
    const row = Math.floor(cell / columns);
    slid[row] += tile << (4 * (cell % columns));
    const value = bestValue(scorer, slid, depth, dead);
    slid[row] -= tile << (4 * (cell % columns));
    return value;
  };
  let total = 0;
  for (const cell of sample)
    total += CHANCE_OF_TWO * valueWith(cell, 1) + CHANCE_OF_FOUR * valueWith(cell, 2);
  return total / sample.length;
}

function bestValue(scorer: Scorer, rows: Rows, depth: number, dead: number): number {
  if (depth > 1) return Math.max(dead, ...search(scorer, rows, depth, dead));
  scorer.load(rows);
  scorer.score();
  const { scores } = scorer;
  return Math.max(dead, scores[0], scores[1], scores[2], scores[3]);
}
