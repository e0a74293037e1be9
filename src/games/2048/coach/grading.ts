// What both views do with grades: compare them, count them, and turn the counts into an accuracy.
import { offeredMoves } from '#2048/endgame/position';
import type { MoveValue } from '#2048/engine/advisor';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import type { Direction } from '#2048/rules/lines';
import type { GameState } from '#2048/rules/play';
import {
  type Escape,
  GRADES,
  type Grade,
  type GradedMove,
  type JudgedMove,
  type MeasuredPoint,
  type Overview,
  REVIEW_VERSION,
  type TurningPoint,
  type Verdict,
} from './result.ts';
import type { Risks } from './survival.ts';

/** The least gap in the exact risk of the game's end that earns each grade. */
const RISKS = [
  ['blunder', 0.5],
  ['mistake', 0.25],
] as const;

/**
 * The grade of a move that ran a needless risk. If the game then ended, `untilEnd` moves on, it is
 * fatal and at least a mistake. Undefined where `best` was not clearly safer.
 */
export function gradeByRisk(
  risks: Risks,
  { played, best }: Pick<Verdict, 'played' | 'best'>,
  untilEnd: number,
): { grade: Grade; fatal?: Escape } | undefined {
  if (!risks.isSafer(best, played)) return undefined;
  const fatal = risks.escape(played, best, untilEnd);
  const [grade] = RISKS.find(([, least]) => risks.gap(played, best) >= least) ?? [];
  return fatal ? { grade: grade ?? 'mistake', fatal } : { grade: grade ?? 'inaccuracy' };
}

/** A move's loss, as a share of the points that the best move would still make. */
export function shareLost({ loss, values }: Pick<JudgedMove, 'loss' | 'values'>): number {
  return loss > 0 ? loss / values[0].value : 0;
}

/** The chance of the goal that a move gave up. */
export function costOf(point: Pick<MeasuredPoint, 'chanceBest' | 'chancePlayed'>): number {
  return point.chanceBest - point.chancePlayed;
}

/** A turning point as it stands among all the moves, without its explanation. */
export function gradedMoveOf(point: GradedMove & Partial<TurningPoint>): GradedMove {
  const { reasons: _reasons, marks: _marks, habit: _habit, line: _line, ...move } = point;
  return move;
}

export function valueOf(values: readonly MoveValue[], move: Direction): number {
  return values.find(({ direction }) => direction === move)?.value ?? 0;
}

/** Whether a grade is as bad as `badness`, or worse. */
export function isAtLeast(grade: Verdict['grade'], badness: Grade): boolean {
  return grade !== 'forced' && GRADES.indexOf(grade) >= GRADES.indexOf(badness);
}

export function noCounts(): Record<Verdict['grade'], number> {
  return { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0, forced: 0 };
}

/** The percentage of the moves with a choice that were best or good, so it can't disagree with the counts. */
export function accuracyOf(counts: Overview['counts']): number {
  const choices = GRADES.reduce((sum, grade) => sum + counts[grade], 0);
  return choices > 0 ? Math.round((1000 * (counts.best + counts.good)) / choices) / 10 : 100;
}

export function overviewOf(
  { moves, score, board, over }: GameState,
  graded: readonly GradedMove[],
): Overview {
  const ending = graded.findLast(({ fatal }) => fatal);
  const counts = noCounts();
  for (const { grade } of graded) counts[grade]++;
  return {
    version: REVIEW_VERSION,
    moves,
    score,
    board: formatBoard(board),
    over,
    accuracy: accuracyOf(counts),
    counts,
    ...(ending && { ending }),
  };
}

/** The moves that are worth trying again: the mistakes and the blunders. */
export function mistakesOf<Move extends Verdict>(judged: readonly Move[]): Move[] {
  return judged.filter(({ grade }) => isAtLeast(grade, 'mistake'));
}

/** Whether a move answers a puzzle, by the review's own advice. Undefined if it is blocked. */
export function solves(
  { board, best, alsoGood = [] }: Verdict,
  answer: Direction,
): boolean | undefined {
  if (!offeredMoves(parseBoard(board)).includes(answer)) return undefined;
  return answer === best || alsoGood.includes(answer);
}
