import type { Advisor, Effort, Method } from '#2048/engine/advisor';
import { formatBoard } from '#2048/formats/position';
import type { Direction } from '#2048/rules/lines';
import type { GameState } from '#2048/rules/play';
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
    { from: 'inaccuracy', effort: { depth: 4 } },
  ],
  // Left to itself, the general search looks as deep as the size allows in a moment.
  general: [{ from: 'inaccuracy' }],
};

/** `thorough` takes every deeper look, whatever the first one shows. */
export function judge(
  advisor: Advisor,
  { board, score }: GameState,
  played: Direction,
  thorough: boolean,
): Judgement {
  const position = { board: formatBoard(board), score, method: advisor.method };
  const look = (effort?: Effort): Judgement =>
    gradeMove({ ...position, values: advisor.advise(board, effort).moves }, played);
  let judgement = look(GLANCE);
  for (const { from, effort } of APPEALS[advisor.method]) {
    if (thorough || isAtLeast(judgement.grade, from)) judgement = look(effort);
  }
  return judgement;
}
