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
import type { Escape } from './result.ts';

/** Risks are worked out this many moves ahead. */
export const HORIZON = 4;
/** Chances closer than this would read the same to a player. */
const LEAST_GAP = 0.02;
/** A gap that rules a move out. It is just under the risk that the one new tile is a 4. */
const CLEAR_GAP = 0.09;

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

/** The risks of one position's moves, at each horizon. */
export class Risks {
  readonly #byHorizon: readonly Map<Direction, number>[];

  constructor(board: Board) {
    const longest = deathRisks(board, HORIZON);
    // Most boards have room to spare, and then no shorter horizon holds a risk either.
    const isSafe = [...longest.values()].every((risk) => risk === 0);
    this.#byHorizon = Array.from({ length: HORIZON }, (_, at) =>
      isSafe || at + 1 === HORIZON ? longest : deathRisks(board, at + 1),
    );
  }

  /** How much less likely `safer` makes the end. It is 0 if that move only puts the end off. */
  gap(played: Direction, safer: Direction): number {
    const gaps = this.#escapes(played, safer).map(gapOf);
    return gaps[HORIZON - 1] >= LEAST_GAP ? Math.max(...gaps) : 0;
  }

  isSafer(safer: Direction, played: Direction): boolean {
    return this.gap(played, safer) >= CLEAR_GAP;
  }

  /** Compares two moves over the fewest moves that show most of their gap, which is easiest to see. */
  escape(played: Direction, safer: Direction, fewest = 1): Escape | undefined {
    const gap = this.gap(played, safer);
    const escapes = this.#escapes(played, safer).filter(({ within }) => within >= fewest);
    const widest = Math.max(...escapes.map(gapOf));
    return gap > 0 ? escapes.find((escape) => gapOf(escape) >= 0.75 * widest) : undefined;
  }

  /** Reorders moves so that none stands before a clearly safer one. */
  safeFirst(moves: readonly Direction[]): Direction[] {
    const reckless = moves.filter((move) => moves.some((other) => this.isSafer(other, move)));
    const beaten = (move: Direction): number =>
      reckless.includes(move) ? -1 : reckless.filter((other) => this.isSafer(move, other)).length;
    return moves.toSorted((first, second) => beaten(second) - beaten(first));
  }

  #escapes(played: Direction, safer: Direction): Escape[] {
    return this.#byHorizon.map((risks, at) => ({
      within: at + 1,
      risk: risks.get(played) ?? 0,
      safer,
      saferRisk: risks.get(safer) ?? 1,
    }));
  }
}

function gapOf({ risk, saferRisk }: Escape): number {
  return risk - saferRisk;
}
