import { mistakesOf } from './grading.ts';
import type { JudgedMove, Review, TurningPoint } from './result.ts';

type Mistake = Pick<
  JudgedMove,
  'move' | 'played' | 'best' | 'grade' | 'loss' | 'fatal' | 'chancePlayed' | 'chanceBest'
>;

/** A review without its list of every move: what `review --json` prints. */
export interface Report extends Omit<Review, 'judged' | 'turningPoints'> {
  readonly mistakes: readonly Mistake[];
  readonly turningPoints: readonly (Mistake &
    Pick<TurningPoint, 'board' | 'reasons' | 'habit' | 'line'>)[];
}

export function reportOf({ judged, turningPoints, chances, ...summary }: Review): Report {
  return {
    ...summary,
    mistakes: mistakesOf(judged).map(mistakeOf),
    turningPoints: turningPoints.map((point) => {
      const { board, reasons, habit, line } = point;
      return { ...mistakeOf(point), board, reasons, habit, line };
    }),
    chances,
  };
}

function mistakeOf({
  move,
  played,
  best,
  grade,
  loss,
  fatal,
  chancePlayed,
  chanceBest,
}: JudgedMove): Mistake {
  return { move, played, best, grade, loss, fatal, chancePlayed, chanceBest };
}
