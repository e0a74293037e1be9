import { parseBoard } from '#2048/formats/position';
import type { Direction } from '#2048/rules/lines';
import { canSlide } from '#2048/rules/slide';
import type { Verdict } from './result.ts';

/** Whether a move answers a puzzle, by the review's own advice. Undefined if it is blocked. */
export function solves(
  { board, best, alsoGood = [] }: Verdict,
  answer: Direction,
): boolean | undefined {
  if (!canSlide(parseBoard(board), answer)) return undefined;
  return answer === best || alsoGood.includes(answer);
}
