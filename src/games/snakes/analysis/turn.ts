// Moves a cloud of chance over the board, one whole turn at a time.
import { FINISHED } from '#snakes/rules/graph';
import { CANCELLED, type RollGraph } from '#snakes/rules/roll-graph';
import type { Token } from '#snakes/rules/step';
import type { Budget } from './budget.ts';
import { Elimination } from './elimination.ts';
import { isMidTurn, turnEndings } from './solo.ts';

/** Below this, arithmetic turns slow and the chance can't matter. */
const VANISHING = 1e-290;

export interface TurnResult {
  /** By node: the chance of beginning the next turn there. */
  readonly cloud: Float64Array;
  readonly finished: number;
}

export class Turn {
  /** What one turn costs. */
  readonly work: number;
  readonly #graph: RollGraph;
  readonly #chances: Float64Array;
  readonly #cancelled: Float64Array;
  /** By edge: the node that begins the next turn; `size` for a win; `size` + 1 for neither. */
  readonly #endings: Int32Array;
  /** Extra rolls may go on without limit, so they are solved for, not followed. */
  readonly #extraRolls: Elimination | undefined;

  constructor(graph: RollGraph, budget: Budget) {
    const { size, stride, targets, phases } = graph;
    this.#graph = graph;
    this.#chances = Float64Array.from(graph.outcomes, ({ chance }) => chance);
    this.#cancelled = turnEndings(graph, 'cancelled');
    this.#endings = targets.map((target) => {
      if (target === FINISHED) return size;
      return target === CANCELLED || isMidTurn(graph, target) ? size + 1 : target;
    });
    if (phases > 1) {
      const within = targets.map((target) => (isMidTurn(graph, target) ? target : FINISHED));
      const weights = new Float64Array(targets.length).map(
        (_, edge) => this.#chances[edge % stride],
      );
      this.#extraRolls = new Elimination({ size, stride, targets: within, weights }, budget);
    }
    this.work = targets.length + 10 * size + (this.#extraRolls?.work ?? 0);
  }

  /** By node: the rolls expected there in turns that begin as `cloud` says. */
  rolls(cloud: Float64Array): Float64Array {
    return this.#extraRolls?.visits(cloud) ?? cloud;
  }

  play(cloud: Float64Array): TurnResult {
    const { size, stride, phases } = this.#graph;
    const chances = this.#chances;
    const endings = this.#endings;
    const rolls = this.rolls(cloud);
    const next = new Float64Array(size + 2);
    for (let node = 0; node < size; node++) {
      const mass = rolls[node];
      if (mass < VANISHING) continue;
      for (let outcome = 0, edge = node * stride; outcome < stride; outcome++, edge++) {
        next[endings[edge]] += mass * chances[outcome];
      }
    }
    for (let node = 0; node < size; node += phases)
      next[node] += cloud[node] * this.#cancelled[node];
    return { cloud: next.subarray(0, size), finished: next[size] };
  }

  /** The rest of one token's turn. */
  playToken({ square, turnStart, streak }: Token): TurnResult {
    const { size, phases } = this.#graph;
    const node = square * phases + streak;
    const result = this.play(certainly(node, size));
    if (streak > 0) result.cloud[turnStart * phases] += this.#cancelled[node];
    return result;
  }
}

export function certainly(node: number, size: number): Float64Array {
  const cloud = new Float64Array(size);
  cloud[node] = 1;
  return cloud;
}
