import type { Advisor, Effort, Method } from '../engine/advisor.ts';
import { formatBoard } from '../formats/position.ts';
import type { Board } from '../rules/board.ts';
import type { Direction } from '../rules/lines.ts';
import { gradeMove, isAtLeast } from './grading.ts';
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

/** `thorough` takes every deeper look, whatever the first one shows. */
export function judge(
  advisor: Advisor,
  board: Board,
  played: Direction,
  thorough: boolean,
): Judgement {
  const { method } = advisor;
  let values = advisor.advise(board, GLANCE).moves;
  for (const { from, effort } of APPEALS[method]) {
    const { grade } = gradeMove(method, values, played);
    if (thorough || isAtLeast(grade, from)) values = advisor.advise(board, effort).moves;
  }
  return {
    board: formatBoard(board),
    played,
    values,
    method,
    ...gradeMove(method, values, played),
  };
}
