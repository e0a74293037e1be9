// Where a solved endgame covers a move, its table overrules the review's estimate. Reviews are stored
// without this, since what is solved differs from day to day and from one device to another.
import { type EndgameGrade, goodMoves } from '#2048/endgame/grades';
import type { Stretch } from '#2048/endgame/stretches';
import { accuracyOf, isAtLeast, noCounts } from './grading.ts';
import type { GradedMove, Overview } from './result.ts';

export class ExactGrades {
  readonly #byMove: ReadonlyMap<number, EndgameGrade>;

  constructor(stretches: readonly Stretch[]) {
    this.#byMove = new Map(
      stretches.flatMap(({ moves }) => moves.map((graded) => [graded.move, graded])),
    );
  }

  /** The table knows nothing of a move that shifts the large tiles, so advice to make one stands. */
  overrules({ move, best, grade }: GradedMove): boolean {
    const exact = this.#byMove.get(move);
    if (!exact || exact.grade === 'forced') return false;
    return best in exact.chances || !isAtLeast(grade, 'inaccuracy');
  }

  regrade<Move extends GradedMove>(move: Move): Move {
    const exact = this.#byMove.get(move.move);
    if (!exact || !this.overrules(move)) return move;
    const { grade, chances, played } = exact;
    const unmeasured = { fatal: undefined, chancePlayed: undefined, chanceBest: undefined };
    const best = grade === 'best' ? played : exact.best;
    const alsoGood = goodMoves(chances).filter((other) => other !== best && other !== played);
    return { ...move, ...unmeasured, grade, best, alsoGood };
  }

  /** A review with its counts made anew, and without the stories of the moves that were overruled. */
  correct<Review extends Overview & { readonly turningPoints: readonly GradedMove[] }>(
    review: Review,
    moves: readonly GradedMove[],
  ): Review {
    if (this.#byMove.size === 0) return review;
    const counts = noCounts();
    for (const move of moves) counts[this.regrade(move).grade]++;
    const { ending, turningPoints } = review;
    return {
      ...review,
      counts,
      accuracy: accuracyOf(counts),
      ending: ending && !this.overrules(ending) ? ending : undefined,
      turningPoints: turningPoints.filter((point) => !this.overrules(point)),
    };
  }
}
