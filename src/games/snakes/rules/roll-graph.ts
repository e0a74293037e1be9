// The step function as a graph: what each roll, with each answer, does to a token on each square.
import { allJumps, specialsOf } from './board.ts';
import { cycleFace, type Outcome, type Roll, rollOutcomes } from './dice.ts';
import type { Course } from './house-rules.ts';
import {
  type Answer,
  answersMatter,
  hadQuestion,
  isJump,
  step,
  takeJumps,
  usedRoll,
} from './step.ts';

/** The target of an edge that wins the game. Every negative target leaves the graph. */
export const FINISHED = -1;

/** The target of a roll that goes back to where its turn began, which nodes don't record. */
export const CANCELLED = -2;

const KIND_AFTER = { pass: 'first', again: 'extra', miss: 'missed' } as const;

/** Nodes count from 0, and node n has the edges from n × `stride` up to (n + 1) × `stride`. */
export interface Graph {
  readonly size: number;
  readonly stride: number;
  readonly targets: Int32Array;
}

/** What a node records about a token besides its square. */
interface Phase {
  /**
   * The first step of a turn, a later one, or a turn that is missed. Under a question every turn
   * the first step is the question, and every roll is `extra`.
   */
  readonly kind: 'first' | 'extra' | 'missed';
  readonly streak: number;
  /** The rolls so far, modulo the faces of a cycling die. 0 with random dice. */
  readonly cycle: number;
}

/** A roll and an answer. With the cycling die `roll` is empty: the node decides the face. */
interface Branch extends Outcome {
  readonly answer: Answer;
}

/** A node is square × `phases` + the index of its phase, and has an edge for each branch. */
export interface RollGraph extends Graph {
  readonly course: Course;
  /** The chance of a right answer. */
  readonly right: number;
  readonly phases: number;
  /** A new game begins in the first of these phases. */
  readonly phaseList: readonly Phase[];
  readonly branches: readonly Branch[];
  /** Where a new game's token is. */
  readonly start: number;
  /** By edge: the square where it lands and takes a jump, or 0. */
  readonly jumped: Int16Array;
  /** By edge: 1 where other tokens on the target's square go back to the start. */
  readonly bumps: Uint8Array;
  /** By node: the chance that its step asks a question. */
  readonly asks: Float64Array;
  /** The nodes whose turn can never end, because every roll earns another. */
  readonly stalls: ReadonlySet<number>;
}

/** A caller with many boards can pass `outcomes`, so that the same rolls aren't listed for each. */
export function rollGraph(
  course: Course,
  right: number,
  outcomes: readonly Outcome[] = outcomesOf(course),
): RollGraph {
  const answers = answersOf(course, right);
  const branches = outcomes.flatMap(({ roll, chance }) =>
    answers.map(([answer, share]) => ({ roll, answer, chance: chance * share })),
  );
  const phaseList = phasesOf(course);
  const [phases, stride] = [phaseList.length, branches.length];
  const size = course.board.squares * phases;
  const graph = {
    course,
    right,
    size,
    stride,
    phases,
    phaseList,
    branches,
    start: course.rules.start * phases,
    targets: new Int32Array(size * stride),
    jumped: new Int16Array(size * stride),
    bumps: new Uint8Array(size * stride),
    asks: new Float64Array(size),
    stalls: new Set<number>(),
  };
  const direct = withoutChains(course);
  for (let node = 0; node < size; node++) fillEdges(graph, direct, node);
  endStalledTurns(graph, graph.stalls);
  return graph;
}

export function phasesOf({ board, rules }: Course): Phase[] {
  const specials = new Set(specialsOf(board).values());
  const counted = rules.third !== 'none';
  const kinds: Omit<Phase, 'cycle'>[] = [{ kind: 'first', streak: 0 }];
  if (counted) kinds.push({ kind: 'extra', streak: 1 }, { kind: 'extra', streak: 2 });
  if (rules.ask === 'turn' || specials.has('again') || (rules.again !== 'none' && !counted)) {
    kinds.push({ kind: 'extra', streak: 0 });
  }
  if (specials.has('miss')) kinds.push({ kind: 'missed', streak: 0 });
  const cycles = rules.dice.kind === 'cycle' ? [...rules.dice.weights.keys()] : [0];
  return cycles.flatMap((cycle) => kinds.map((kind) => ({ ...kind, cycle })));
}

/** The answers that can occur, each with its chance. There is only one if answers move no token. */
export function answersOf(course: Course, right: number): (readonly [Answer, number])[] {
  if (!answersMatter(course)) return [['right', 1]];
  const both = [['right', right] as const, ['wrong', 1 - right] as const];
  return both.filter(([, chance]) => chance > 0);
}

export function outcomesOf({ rules: { dice, again } }: Course): Outcome[] {
  return dice.kind === 'cycle' ? [{ roll: [], chance: 1 }] : rollOutcomes(dice, again);
}

function fillEdges(graph: RollGraph, course: Course, node: number): void {
  const { stride, targets, branches } = graph;
  const square = squareOf(graph, node);
  const { kind, streak, cycle } = phaseOf(graph, node);
  if (kind === 'missed') {
    targets.fill(nodeOf(graph, square, 'first', 0, cycle), node * stride, (node + 1) * stride);
    return;
  }
  const token = { square, turnStart: square, streak, answered: kind === 'extra' };
  for (let branch = 0, edge = node * stride; branch < stride; branch++, edge++) {
    const { answer, chance } = branches[branch];
    const taken = step(course, token, rollOn(graph, edge), answer);
    const { token: after, next, bumps, events } = taken;
    const rolls = cycle + Number(usedRoll(taken));
    const first = events[0];
    const last = events[events.length - 1];
    if (next === 'won') targets[edge] = FINISHED;
    else if (last.kind === 'third' && course.rules.third === 'cancel') targets[edge] = CANCELLED;
    else targets[edge] = nodeOf(graph, after.square, KIND_AFTER[next], after.streak, rolls);
    if (isJump(last) && first.kind === 'moved') graph.jumped[edge] = first.to;
    if (hadQuestion(taken)) graph.asks[node] += chance;
    graph.bumps[edge] = Number(bumps !== undefined);
  }
}

/** Replaces each chain by one jump, so that it isn't followed again for millions of rolls. */
function withoutChains(course: Course): Course {
  const { board, rules } = course;
  // If answers decide jumps, the first jump's direction matters, and the whole chain may go the
  // other way.
  if (!rules.chain || (rules.wrong === 'jumps' && answersMatter(course))) return course;
  const jumps = new Map<number, number>();
  for (const from of allJumps(board).keys()) jumps.set(from, takeJumps(course, from, []));
  const specials = [...specialsOf(board)].filter(([square]) => !jumps.has(square));
  return {
    board: { ...board, jumps, specials: new Map(specials) },
    rules: { ...rules, chain: false },
  };
}

/**
 * Squares that give another roll may lead only to each other, so that a turn never ends. This ends
 * such a turn as it enters them. They become an ordinary trap, and every turn in the graph is
 * finite.
 */
function endStalledTurns(graph: RollGraph, stalls: Set<number>): void {
  if (![...specialsOf(graph.course.board).values()].includes('again')) return;
  const { targets } = graph;
  const ends = nodesThatFinish(withinTurns(graph));
  ends.forEach((canEnd, node) => {
    if (!canEnd) stalls.add(node);
  });
  targets.forEach((target, edge) => {
    if (!isMidTurn(graph, target) || !stalls.has(target)) return;
    const { cycle } = phaseOf(graph, target);
    const first = nodeOf(graph, squareOf(graph, target), 'first', 0, cycle);
    targets[edge] = first;
    // Only a wrong answer to the turn's question can end a turn that begins here.
    if (graph.course.rules.ask === 'turn') stalls.add(first);
  });
}

/** A copy of the graph in which every edge that ends a turn leaves the graph. */
export function withinTurns(graph: RollGraph): Graph {
  const { size, stride, targets } = graph;
  return { size, stride, targets: targets.map((to) => (isMidTurn(graph, to) ? to : FINISHED)) };
}

/** The node for a square and a phase. `rolls`, the rolls so far, sets the cycling die's face. */
export function nodeOf(
  { course, phases, phaseList }: RollGraph,
  square: number,
  kind: Phase['kind'] = 'first',
  streak = 0,
  rolls = 0,
): number {
  const { dice } = course.rules;
  const cycle = dice.kind === 'cycle' ? rolls % dice.weights.length : 0;
  let index = 0;
  for (let phase = phaseList[0]; ; phase = phaseList[++index]) {
    if (phase.kind === kind && phase.streak === streak && phase.cycle === cycle) break;
  }
  return square * phases + index;
}

export function squareOf({ phases }: RollGraph, node: number): number {
  return Math.floor(node / phases);
}

function phaseOf({ phases, phaseList }: RollGraph, node: number): Phase {
  return phaseList[node % phases];
}

export function isMidTurn(graph: RollGraph, target: number): boolean {
  return target > 0 && phaseOf(graph, target).kind === 'extra';
}

/** False for a turn that is missed, and for the question that begins a turn. */
export function isRolledFrom(graph: RollGraph, node: number): boolean {
  const { kind } = phaseOf(graph, node);
  return kind === 'extra' || (kind === 'first' && graph.course.rules.ask !== 'turn');
}

export function rollOn(graph: RollGraph, edge: number): Roll {
  const { course, stride, branches } = graph;
  const { dice } = course.rules;
  if (dice.kind !== 'cycle') return branches[edge % stride].roll;
  return [cycleFace(dice, phaseOf(graph, Math.floor(edge / stride)).cycle)];
}

/** The nodes that some path leads to from `start`, nearest first. */
export function nodesReachedFrom({ stride, targets }: Graph, start: number): Set<number> {
  const found = new Set([start]);
  for (const node of found) {
    for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
      if (targets[edge] >= 0) found.add(targets[edge]);
    }
  }
  return found;
}

/** 1 for each node from which some path wins. */
export function nodesThatFinish({ size, stride, targets }: Graph): Uint8Array {
  // The edges into each node as linked lists, with the finish as one more node.
  const firstInto = new Int32Array(size + 1).fill(-1);
  const nextInto = new Int32Array(targets.length);
  targets.forEach((target, edge) => {
    if (target < FINISHED) return;
    const node = target === FINISHED ? size : target;
    nextInto[edge] = firstInto[node];
    firstInto[node] = edge;
  });
  const finishing = new Uint8Array(size);
  const queue = [size];
  for (const node of queue) {
    for (let edge = firstInto[node]; edge >= 0; edge = nextInto[edge]) {
      const source = Math.floor(edge / stride);
      if (!finishing[source]) queue.push(source);
      finishing[source] = 1;
    }
  }
  return finishing;
}
