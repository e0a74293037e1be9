import type { Advisor, Effort, Method, MoveValue } from '../engine/advisor.ts';
import { formatBoard } from '../formats/position.ts';
import type { Board } from '../rules/board.ts';
import type { Direction } from '../rules/lines.ts';
import { gradeMove, isAtLeast, valueOf } from './grading.ts';
import type { Grade, Judgement } from './result.ts';

/** Every move gets this look. */
const GLANCE: Effort = { depth: 2 };

/** A move that seems at least this bad gets the deeper look, whose verdict stands. */
interface Appeal {
  readonly from: Grade;
  readonly effort?: Effort;
}

const APPEALS: Record<Method, readonly Appeal[]> = {
  exact: [],
  network: [
    { from: 'good', effort: { depth: 3 } },
    { from: 'mistake', effort: { depth: 4 } },
  ],
  // Left to itself, the general search looks as deep as the size allows in a moment.
  general: [{ from: 'inaccuracy' }],
};

export interface Verdict {
  readonly judgement: Judgement;
  /** The played move's value at a glance: its points plus the mean of `valueAfterTile`. */
  readonly glanced: number;
}

/** `thorough` takes every deeper look, whatever the first one shows. */
export function judge(
  advisor: Advisor,
  board: Board,
  played: Direction,
  thorough: boolean,
): Verdict {
  const { method, moves: glance } = advisor.advise(board, GLANCE);
  let values: readonly MoveValue[] = glance;
  for (const { from, effort } of APPEALS[method]) {
    const { grade } = gradeMove(method, values, played);
    if (thorough || isAtLeast(grade, from)) values = advisor.advise(board, effort).moves;
  }
  const graded = gradeMove(method, values, played);
  return {
    judgement: { board: formatBoard(board), played, values, method, ...graded },
    glanced: valueOf(glance, played),
  };
}

/** One level less than a glance, so that over all new tiles luck averages to nothing. */
export function valueAfterTile(advisor: Advisor, board: Board): number {
  return advisor.advise(board, { depth: 1 }).moves.at(0)?.value ?? 0;
}
