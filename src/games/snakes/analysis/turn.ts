// Moves a cloud of chance over the board, one whole turn at a time.
import { FINISHED } from '#snakes/rules/graph';
import { CANCELLED, isMidTurn, type RollGraph } from '#snakes/rules/roll-graph';
import type { Budget } from './budget.ts';
import type { Place } from './contest.ts';
import type { Elimination } from './elimination.ts';
import { solveExtraRolls, turnEndings } from './solo.ts';

/** Below this, arithmetic turns slow and the chance can't matter. */
const VANISHING = 1e-290;

export interface TurnResult {
  /** By node: the chance of beginning the next turn there. */
  readonly cloud: Float64Array;
  readonly finished: number;
  /** The questions expected in the turn. */
  readonly asked: number;
}

export class Turn {
  /** What one turn costs. */
  readonly work: number;
  readonly #graph: RollGraph;
  readonly #chances: Float64Array;
  readonly #cancelled: Float64Array;
  /** By edge: the node that begins the next turn; `size` for a win; `size` + 1 for neither. */
  readonly #endings: Int32Array;
  readonly #extraRolls: Elimination | undefined;

  constructor(graph: RollGraph, budget: Budget) {
    const { size, targets, phaseList } = graph;
    this.#graph = graph;
    this.#chances = Float64Array.from(graph.branches, ({ chance }) => chance);
    this.#cancelled = turnEndings(graph, 'cancelled', budget);
    this.#endings = targets.map((target) => {
      if (target === FINISHED) return size;
      return target === CANCELLED || isMidTurn(graph, target) ? size + 1 : target;
    });
    if (phaseList.some(({ kind }) => kind === 'extra'))
      this.#extraRolls = solveExtraRolls(graph, budget);
    this.work = targets.length + 10 * size + (this.#extraRolls?.work ?? 0);
  }

  /** By node: the rolls (or missed turns) expected there in turns that begin as `cloud` says. */
  rolls(cloud: Float64Array): Float64Array {
    return this.#extraRolls?.visits(cloud) ?? cloud;
  }

  play(cloud: Float64Array): TurnResult {
    const result = this.#playKept(cloud);
    if (this.#graph.course.rules.third !== 'cancel') return result;
    for (let node = 0; node < cloud.length; node++) {
      result.cloud[node] += cloud[node] * this.#cancelled[node];
    }
    return result;
  }

  /** The rest of one token's turn. */
  playFrom({ node, turnStart }: Place): TurnResult {
    const result = this.#playKept(certainly(node, this.#graph.size));
    result.cloud[turnStart] += this.#cancelled[node];
    return result;
  }

  /** Leaves out the turns that are cancelled. */
  #playKept(cloud: Float64Array): TurnResult {
    const { size, stride, asks } = this.#graph;
    const chances = this.#chances;
    const endings = this.#endings;
    const rolls = this.rolls(cloud);
    const next = new Float64Array(size + 2);
    let asked = 0;
    for (let node = 0; node < size; node++) {
      const mass = rolls[node];
      if (mass < VANISHING) continue;
      asked += mass * asks[node];
      for (let branch = 0, edge = node * stride; branch < stride; branch++, edge++) {
        next[endings[edge]] += mass * chances[branch];
      }
    }
    return { cloud: next.subarray(0, size), finished: next[size], asked };
  }
}

export function certainly(node: number, size: number): Float64Array {
  const cloud = new Float64Array(size);
  cloud[node] = 1;
  return cloud;
}
