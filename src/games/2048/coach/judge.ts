// The coach's one judgement of a position. It depends on the board alone, so a hint, a review, a
// puzzle and Progress can't disagree. Play-outs only measure what a move cost a particular player.
import { countEmpty } from '#2048/engine/grid';
import { formatBoard } from '#2048/formats/notation';
import { type Board, exponentsOf } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { gradeByRisk } from './grading.ts';
import type { Verdict } from './result.ts';
import { homeOf } from './stand-in/home.ts';
import { teacher } from './stand-in/teacher.ts';
import { Risks } from './survival.ts';

/** How far a move may fall short of the advised one, by the teacher's scores. */
const AS_GOOD = 0.15;
const NEARLY_AS_GOOD = 0.5;
/** With more empty cells than this, looking a move further costs much and changes little. */
const ROOMY = 7;

export class Judgement {
  /** The legal moves, the advised one first. */
  readonly ranked: readonly Direction[];
  readonly #board: Board;
  readonly #risks: Risks;
  readonly #shortfalls: ReadonlyMap<Direction, number>;

  /** No tile may be over 16384. */
  constructor(board: Board) {
    const cells = Uint8Array.from(exponentsOf(board));
    const home = homeOf(board, cells);
    const scores = teacher.shortfalls(home.size, home.turn(cells), +(countEmpty(cells) <= ROOMY));
    const legal = home.directions
      .map((move, at) => [move, scores[at]] as const)
      .filter(([, shortfall]) => Number.isFinite(shortfall))
      .sort(([, first], [, second]) => first - second);
    this.#board = board;
    this.#risks = new Risks(board);
    this.#shortfalls = new Map(legal);
    this.ranked = this.#risks.safeFirst(legal.map(([move]) => move));
  }

  /** Whether an exact risk rules a move out, whatever any estimate says of it. */
  isReckless(move: Direction): boolean {
    return this.#risks.isSafer(this.ranked[0], move);
  }

  /** `untilEnd` is how many moves the game lasted from here, if it was lost. */
  verdictOn(played: Direction, untilEnd = Number.POSITIVE_INFINITY): Verdict {
    const [best, ...others] = this.ranked;
    const plain = { board: formatBoard(this.#board), played, best: played };
    if (others.length === 0) return { ...plain, grade: 'forced' };
    const shortfall = (move: Direction): number =>
      (this.#shortfalls.get(move) ?? 0) - (this.#shortfalls.get(best) ?? 0);
    const byRisk = gradeByRisk(this.#risks, { played, best }, untilEnd);
    if (!byRisk && shortfall(played) <= AS_GOOD) return { ...plain, grade: 'best' };
    const alsoGood = others.filter(
      (move) =>
        move !== played &&
        !this.isReckless(move) &&
        shortfall(move) <= (byRisk ? NEARLY_AS_GOOD : Math.min(NEARLY_AS_GOOD, shortfall(played))),
    );
    // Good play need not be the teacher's, so a slip must do worse than a move picked at random.
    const atRandom = others.reduce((sum, move) => sum + shortfall(move), 0) / this.ranked.length;
    const isSlip = shortfall(played) > Math.max(NEARLY_AS_GOOD, atRandom);
    return {
      ...plain,
      best,
      ...(byRisk ?? { grade: isSlip ? 'inaccuracy' : 'good' }),
      ...(alsoGood.length > 0 && { alsoGood }),
    };
  }
}
