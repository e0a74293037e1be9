import type { Method, MoveValue } from '#2048/engine/advisor';
import type { Direction } from '#2048/rules/lines';
import { GRADES, type Grade, type Judgement } from './result.ts';

/** For each grade but the last, the share of the points to come that a move may give up. */
type Scale = readonly [best: number, good: number, inaccuracy: number, mistake: number];

/** An estimate must be far off before it says blunder: play-outs often overturn smaller claims. */
const SCALES: Record<Method, Scale> = {
  exact: [1e-6, 0.005, 0.03, 0.2],
  network: [1e-6, 0.007, 0.03, 0.3],
  general: [1e-6, 0.01, 0.08, 0.4],
};

/** When a game is lost anyway, most of what is left may be less than this share of the score. */
const TRIFLE = 0.01;
/** Losing this share more than a good move may does half as much harm as losing everything. */
const HALF_HARM = 0.04;
/** Below 1, it spreads out the best players, who all do little harm. */
const SPREAD = 0.85;

export function shareLost({ loss, values }: Pick<Judgement, 'loss' | 'values'>): number {
  return loss > 0 ? loss / values[0].value : 0;
}

/** `played` is one of the legal moves. */
export function gradeMove(
  { board, score, values, method }: Pick<Judgement, 'board' | 'score' | 'values' | 'method'>,
  played: Direction,
): Judgement {
  const unharmed = { board, score, values, method, played, best: played, loss: 0 };
  if (values.length === 1) return { ...unharmed, grade: 'forced' };
  const loss = values[0].value - valueOf(values, played);
  const share = shareLost({ loss, values });
  const grade = GRADES.find((_, rank) => share <= SCALES[method][rank]) ?? 'blunder';
  if (grade === 'best') return { ...unharmed, grade };
  const isTrifle = isAtLeast(grade, 'mistake') && loss < TRIFLE * score;
  return { ...unharmed, best: values[0].direction, loss, grade: isTrifle ? 'inaccuracy' : grade };
}

export function valueOf(values: readonly MoveValue[], move: Direction): number {
  return values.find(({ direction }) => direction === move)?.value ?? 0;
}

export function isAtLeast(grade: Judgement['grade'], badness: Grade): boolean {
  return grade !== 'forced' && GRADES.indexOf(grade) >= GRADES.indexOf(badness);
}

/**
 * From 0 to 1. A good move does none, since estimates err by that much. Large losses count alike,
 * so that the last few moves of a game don't outweigh all the others.
 */
function harmOf(loss: number, { values, method }: Judgement): number {
  const [, good] = SCALES[method];
  const excess = Math.max(0, shareLost({ loss, values }) - good);
  return excess ** 2 / (excess ** 2 + HALF_HARM ** 2);
}

/**
 * Compares the harm that a player's moves did with the harm that the worst moves would have done in
 * the same positions. So it means the same on every size.
 */
export class Accuracy {
  #harm = 0;
  /** Starts above nothing, so that a game with no stakes yet isn't judged by trifles. */
  #worstHarm = 0.5;

  add(judgement: Judgement): void {
    const { values, loss } = judgement;
    this.#harm += harmOf(loss, judgement);
    this.#worstHarm += harmOf(values[0].value - values[values.length - 1].value, judgement);
  }

  /** 0 is no better than tossing a coin between the best move and the worst. */
  get percent(): number {
    const ratio = Math.min(1, (2 * this.#harm) / this.#worstHarm);
    return Math.round(1000 * (1 - ratio ** SPREAD)) / 10;
  }
}
