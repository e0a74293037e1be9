import type { Method, MoveValue } from '../engine/advisor.ts';
import type { Direction } from '../rules/lines.ts';
import { GRADES, type Grade, type Judgement } from './result.ts';

/** For each grade but the last, the share of the points to come that a move may give up. */
type Scale = readonly [best: number, good: number, inaccuracy: number, mistake: number];

const SCALES: Record<Method, Scale> = {
  exact: [1e-6, 0.005, 0.03, 0.12],
  network: [1e-6, 0.003, 0.03, 0.12],
  general: [1e-6, 0.02, 0.08, 0.25],
};

/** A player who gives up as much as random moves would gets this. */
const RANDOM_ACCURACY = 0.3;
/** Losing this share does half as much harm as losing everything. */
const HALF_HARM = 0.01;

export function shareLost({ loss, values }: Pick<Judgement, 'loss' | 'values'>): number {
  return loss > 0 ? loss / values[0].value : 0;
}

/** `values` are the legal moves, best first, and `played` is one of them. */
export function gradeMove(
  method: Method,
  values: readonly MoveValue[],
  played: Direction,
): Pick<Judgement, 'best' | 'loss' | 'grade'> {
  const [top] = values;
  const loss = top.value - valueOf(values, played);
  const share = shareLost({ loss, values });
  const grade = GRADES.find((_, rank) => share <= SCALES[method][rank]) ?? 'blunder';
  if (values.length === 1) return { best: played, loss: 0, grade: 'forced' };
  return grade === 'best' ? { best: played, loss: 0, grade } : { best: top.direction, loss, grade };
}

export function valueOf(values: readonly MoveValue[], move: Direction): number {
  return values.find(({ direction }) => direction === move)?.value ?? 0;
}

export function isAtLeast(grade: Judgement['grade'], badness: Grade): boolean {
  return grade !== 'forced' && GRADES.indexOf(grade) >= GRADES.indexOf(badness);
}

/**
 * Compares the harm that a player's moves did with the harm that random moves would have done in
 * the same positions. So it means the same on every size, and where little was at stake.
 */
export class Accuracy {
  #harm = 0;
  #randomHarm = 0;

  add({ values, loss }: Judgement): void {
    const harmOf = (points: number): number => {
      const share = shareLost({ loss: points, values });
      // Damped, so that the last few moves of a game don't outweigh all the others.
      return share / (share + HALF_HARM);
    };
    this.#harm += harmOf(loss);
    for (const { value } of values) {
      this.#randomHarm += harmOf(values[0].value - value) / values.length;
    }
  }

  get percent(): number {
    const ratio = this.#harm > 0 ? this.#harm / this.#randomHarm : 0;
    return Math.round(1000 * RANDOM_ACCURACY ** ratio) / 10;
  }
}
