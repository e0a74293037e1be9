import type { JudgedMove, Review, TurningPoint } from './result.ts';
import { mistakesOf } from './review.ts';

type Mistake = Pick<JudgedMove, 'move' | 'played' | 'best' | 'grade' | 'loss' | 'fatal'>;

/** A review without its list of every move: what `review --json` prints. */
export interface Report extends Omit<Review, 'judged' | 'turningPoints'> {
  readonly mistakes: readonly Mistake[];
  readonly turningPoints: readonly (Mistake & Pick<TurningPoint, 'board' | 'reasons'>)[];
}

export function reportOf({ judged, turningPoints, ...summary }: Review): Report {
  return {
    ...summary,
    mistakes: mistakesOf(judged).map(mistakeOf),
    turningPoints: turningPoints.map((point) => ({
      ...mistakeOf(point),
      board: point.board,
      reasons: point.reasons,
    })),
  };
}

function mistakeOf({ move, played, best, grade, loss, fatal }: JudgedMove): Mistake {
  return { move, played, best, grade, loss, ...(fatal && { fatal }) };
}
