// One token's game as a Markov chain: its mean length, its chance of finishing, and the
// distribution of its length.
import {
  CANCELLED,
  FINISHED,
  isMidTurn,
  nodesThatFinish,
  type RollGraph,
  withinTurns,
} from '#snakes/rules/roll-graph';
import { type Budget, STEP_WORK, WORK } from './budget.ts';
import {
  createDistribution,
  type TailedDistribution,
  UNKNOWN_DISTRIBUTION,
} from './distribution.ts';
import { type Chain, Elimination } from './elimination.ts';

/** Smaller chances are dropped: they can't matter, and arithmetic on them is slow. */
const VANISHING = 1e-290;
/** A share of the games that is too small to change any figure. */
const NEGLIGIBLE = 1e-16;
/** The tail counts as geometric once it has been this close to it for this many turns in a row. */
const SETTLED = { within: 1e-11, turns: 12 };
const MOST_TURNS = 500_000;

export interface Solo {
  readonly graph: RollGraph;
  readonly chain: Chain;
  readonly elimination: Elimination;
  /** By node: the chance that the turn won't be cancelled. */
  readonly uncancelled: Float64Array;
  /** By node: the expected turns still to begin. Infinite where the token can get stuck. */
  readonly turns: Float64Array;
}

/** The chances are by node, and hold for the nodes that begin a turn. */
export interface Model extends Solo {
  readonly turn: TurnStepper;
  /** 1 where some run of rolls wins. */
  readonly finishing: Uint8Array;
  /** The chance that the token finishes. */
  readonly finishes: Float64Array;
  /** The distribution of a token's turns. The turn that it is in counts as the first. */
  readonly distributionOf: (token: TokenNode) => TailedDistribution;
}

/** Where a token is in the graph, and the node that it goes back to if its turn is cancelled. */
export interface TokenNode {
  readonly node: number;
  readonly turnStart: number;
}

/** Solves all that the figures of a course share. */
export function solveModel(graph: RollGraph, budget: Budget): Model {
  const solo = solveSolo(graph, budget);
  const turn = new TurnStepper(graph, budget);
  const { chain, elimination } = solo;
  const finishing = nodesThatFinish(graph);
  const winning = new Float64Array(graph.size);
  const sticking = new Float64Array(graph.size);
  chain.targets.forEach((target, edge) => {
    const node = Math.floor(edge / chain.stride);
    if (target === FINISHED) winning[node] += chain.weights[edge];
    else if (target >= 0 && finishing[node] > finishing[target]) {
      sticking[node] += chain.weights[edge];
    }
  });
  const finishes = elimination.expected(winning);
  const sticks = elimination
    .expected(sticking)
    .map((chance, node) => (finishing[node] ? chance : 1));
  const winnersTurns = elimination.expected(atTurnStarts(graph, (node) => finishes[node]));
  const find = (token: TokenNode): TailedDistribution =>
    followTurns(token, turn, { finishes, sticks, winnersTurns });
  const opening = find({ node: graph.start, turnStart: graph.start });
  const distributionOf = (token: TokenNode): TailedDistribution =>
    token.node === graph.start && token.turnStart === graph.start ? opening : find(token);
  return { ...solo, turn, finishing, finishes, distributionOf };
}

/**
 * A cancelled turn is the same as standing still for a turn. So each edge is weighted by the chance
 * that its turn won't be cancelled, and nodes needn't record where the turn began.
 */
function solveSolo(graph: RollGraph, budget: Budget): Solo {
  const { size, stride, targets, branches } = graph;
  const uncancelled = turnEndings(graph, 'uncancelled', budget);
  const weights = new Float64Array(targets.length);
  for (let edge = 0; edge < targets.length; edge++) {
    const target = targets[edge];
    if (target === CANCELLED) continue;
    weights[edge] =
      branches[edge % stride].chance * (isMidTurn(graph, target) ? uncancelled[target] : 1);
  }
  const chain = { size, stride, targets, weights };
  const elimination = new Elimination(chain, budget);
  const turns = elimination.expected(atTurnStarts(graph, () => 1));
  return { graph, chain, elimination, uncancelled, turns };
}

/** Only the mean, infinite if the token can get stuck. The budget also pays for the graph. */
export function meanTurns(graph: RollGraph, budget: Budget): number {
  budget.spend(graph.targets.length * STEP_WORK);
  return solveSolo(graph, budget).turns[graph.start];
}

/** A vector with a value for each node that begins a turn, and 0 for the others. */
export function atTurnStarts(graph: RollGraph, value: (node: number) => number): Float64Array {
  const values = new Float64Array(graph.size);
  for (let node = 0; node < graph.size; node++) {
    if (!isMidTurn(graph, node)) values[node] = value(node);
  }
  return values;
}

/** A turn can have any number of extra rolls, so they are solved as a chain of their own. */
function solveExtraRolls(graph: RollGraph, budget: Budget): Elimination {
  const { stride, targets, branches } = graph;
  const weights = new Float64Array(targets.length).map((_, edge) => branches[edge % stride].chance);
  return new Elimination({ ...withinTurns(graph), weights }, budget);
}

/**
 * By node: the chance that its turn ends in this way. Each ending is summed separately, since
 * subtracting one from 1 would lose digits.
 */
function turnEndings(
  graph: RollGraph,
  ending: 'uncancelled' | 'cancelled',
  budget: Budget,
): Float64Array {
  const { size, stride, targets, branches, course } = graph;
  const chances = new Float64Array(size);
  if (course.rules.third !== 'cancel') return chances.fill(Number(ending === 'uncancelled'));
  targets.forEach((target, edge) => {
    if (isMidTurn(graph, target) || (target === CANCELLED) !== (ending === 'cancelled')) return;
    chances[Math.floor(edge / stride)] += branches[edge % stride].chance;
  });
  return solveExtraRolls(graph, budget).expected(chances);
}

/**
 * Plays a token's turns until the rest of its distribution is known. By node, `sticks` is the chance
 * of never finishing, and `winnersTurns` the expected turns, counting only games that do finish.
 */
function followTurns(
  token: TokenNode,
  turn: TurnStepper,
  { finishes, sticks, winnersTurns }: Record<'finishes' | 'sticks' | 'winnersTurns', Float64Array>,
): TailedDistribution {
  const mostTurns = Math.min(MOST_TURNS, WORK.distribution / turn.work);
  let { occupancy, finished, asked } = turn.playFrom(token);
  const never = average(occupancy, sticks);
  let later = average(occupancy, finishes);
  const ever = finished + later;
  // The chances don't add up to 1 if one of them is too small for a floating-point number.
  if (!(Math.abs(ever + never - 1) < 1e-9)) return UNKNOWN_DISTRIBUTION;
  const chances = [0, finished];
  const questions = [0, asked];
  let settled = 0;
  while (later > 0) {
    // In a geometric tail, 1 / mean of the games end in each turn, and the mean is known exactly.
    const hazard = Math.min(1, later / average(occupancy, winnersTurns));
    if (settled >= SETTLED.turns || later < ever * NEGLIGIBLE) {
      return createDistribution(chances, later, never, hazard, questions);
    }
    if (chances.length > mostTurns) return createDistribution(chances, later, never, null);
    ({ occupancy, finished, asked } = turn.play(occupancy));
    settled = Math.abs(finished / (later * hazard) - 1) < SETTLED.within ? settled + 1 : 0;
    chances.push(finished);
    questions.push(asked);
    later = average(occupancy, finishes);
  }
  return createDistribution(chances, 0, never, 1, questions);
}

function average(occupancy: Float64Array, values: Float64Array): number {
  let total = 0;
  for (let node = 0; node < occupancy.length; node++) {
    if (occupancy[node] > 0) total += occupancy[node] * values[node];
  }
  return total;
}

interface TurnResult {
  /** By node: the chance of beginning the next turn there. */
  readonly occupancy: Float64Array;
  readonly finished: number;
  /** The questions expected in the turn. */
  readonly asked: number;
}

/** Plays one whole turn from every node at once. An occupancy is the chance of each node. */
class TurnStepper {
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

  /** By node: the rolls (or missed turns) expected there in turns that begin as `occupancy` says. */
  rolls(occupancy: Float64Array): Float64Array {
    return this.#extraRolls?.visits(occupancy) ?? occupancy;
  }

  play(occupancy: Float64Array): TurnResult {
    const result = this.#playUncancelled(occupancy);
    if (this.#graph.course.rules.third !== 'cancel') return result;
    for (let node = 0; node < occupancy.length; node++) {
      result.occupancy[node] += occupancy[node] * this.#cancelled[node];
    }
    return result;
  }

  /** The rest of one token's turn. */
  playFrom({ node, turnStart }: TokenNode): TurnResult {
    const result = this.#playUncancelled(onlyAt(node, this.#graph.size));
    result.occupancy[turnStart] += this.#cancelled[node];
    return result;
  }

  /** Leaves out the turns that are cancelled. */
  #playUncancelled(occupancy: Float64Array): TurnResult {
    const { size, stride, asks } = this.#graph;
    const chances = this.#chances;
    const endings = this.#endings;
    const rolls = this.rolls(occupancy);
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
    return { occupancy: next.subarray(0, size), finished: next[size], asked };
  }
}

export function onlyAt(node: number, size: number): Float64Array {
  const occupancy = new Float64Array(size);
  occupancy[node] = 1;
  return occupancy;
}
