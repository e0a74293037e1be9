// The exact chance of running out of moves soon, and the moves that would have lowered it.
import {
  BLOCKED,
  type Cells,
  CHANCE_OF_FOUR,
  CHANCE_OF_TWO,
  countEmpty,
  type Slider,
  slidersFor,
} from '#2048/engine/grid';
import { type Board, exponentsOf } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import type { Escape, Verdict } from './result.ts';

/** This many moves at the end of a lost game are checked for a way out. */
export const LAST_MOVES = 6;
/** How many moves ahead the chance of dying is worked out for a reason. */
const HORIZONS = [1, 2, 3, 4, 5];
/** Chances closer than this would read the same to a player. */
const LEAST_GAP = 0.01;

/**
 * For each legal move, the exact chance of having no move left within so many moves, itself
 * included, for a player who from then on wants only to survive.
 */
export function deathRisks(board: Board, within: number): Map<Direction, number> {
  const sliders = slidersFor(board);
  const cells = Uint8Array.from(exponentsOf(board));
  const risks = new Map<Direction, number>();
  const scratch = Array.from({ length: within }, () => cells.slice());

  const riskOfMove = (before: Cells, slider: Slider, moves: number): number | undefined => {
    const slid = scratch[moves - 1];
    if (slider.slide(before, slid) === BLOCKED) return undefined;
    const empty = countEmpty(slid);
    // Only a full board dies, and each move adds one tile.
    if (empty > moves) return 0;
    let total = 0;
    for (let cell = slid.indexOf(0); cell >= 0; cell = slid.indexOf(0, cell + 1)) {
      slid[cell] = 1;
      total += CHANCE_OF_TWO * leastRisk(slid, moves - 1);
      slid[cell] = 2;
      total += CHANCE_OF_FOUR * leastRisk(slid, moves - 1);
      slid[cell] = 0;
    }
    return total / empty;
  };

  const spare = cells.slice();
  const leastRisk = (position: Cells, moves: number): number => {
    if (moves === 0) return sliders.every((way) => way.slide(position, spare) === BLOCKED) ? 1 : 0;
    let least = 1;
    for (const slider of sliders) {
      least = Math.min(least, riskOfMove(position, slider, moves) ?? 1);
      if (least === 0) break;
    }
    return least;
  };

  for (const slider of sliders) {
    const risk = riskOfMove(cells, slider, within);
    if (risk !== undefined) risks.set(slider.direction, risk);
  }
  return risks;
}

/** The first of `others` that is clearly safer than the played move; without them, the safest. */
export function findEscape(
  board: Board,
  played: Direction,
  others: readonly Direction[] | undefined,
  within: number,
): Escape | undefined {
  const risks = deathRisks(board, within);
  const risk = risks.get(played) ?? 0;
  const bySafety = [...risks].sort(([, first], [, second]) => first - second).map(([move]) => move);
  return (others ?? bySafety)
    .map((safer) => ({ within, risk, safer, saferRisk: risks.get(safer) ?? 1 }))
    .find(({ saferRisk }) => risk - saferRisk >= LEAST_GAP);
}

/** Compares the two moves over the fewest moves that show most of their difference, which is easiest to see. */
export function clearestEscape(
  board: Board,
  { played, best }: Pick<Verdict, 'played' | 'best'>,
): Escape | undefined {
  const gap = ({ risk, saferRisk }: Escape): number => risk - saferRisk;
  const escapes = HORIZONS.flatMap((within) => findEscape(board, played, [best], within) ?? []);
  const widest = Math.max(...escapes.map(gap));
  return escapes.find((escape) => gap(escape) >= 0.75 * widest);
}
