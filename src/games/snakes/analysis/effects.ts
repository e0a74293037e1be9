// How often each jump is taken, and what the mean would be without it.
import type { Course } from '#snakes/rules/house-rules';
import { type RollGraph, squareOf } from '#snakes/rules/roll-graph';
import { type StepEvent, takeJumps } from '#snakes/rules/step';
import { attempt, Budget, WORK } from './budget.ts';
import { figure, type JumpAnalysis } from './result.ts';
import { meanTurns, type Solo } from './solo.ts';

/** An update may magnify rounding errors this much, which leaves over ten good digits. */
const MOST_MAGNIFICATION = 1e4;

/** `rolls` is the expected number from each node. */
export function analyzeJumps(solo: Solo, rolls: Float64Array): JumpAnalysis[] {
  const { graph } = solo;
  const mean = solo.turns[graph.start];
  const landings = landingsThrough(graph.course);
  const edgesOnto = edgesByLanding(graph);
  const arrivals = edgesOnto.map((edges) => expectedUses(graph, edges, rolls));
  const budget = new Budget(WORK.effects);

  return Array.from(graph.course.board.jumps, ([from, to]) => {
    const uses = landings[from].reduce((total, square) => total + arrivals[square], 0);
    if (!Number.isFinite(mean)) return { from, to, uses: figure(uses), effect: null };
    if (uses === 0) return { from, to, uses, effect: 0 };
    const effect = attempt(() => {
      budget.spend(graph.phases * (solo.elimination.work + 20 * graph.size));
      const edges = landings[from].flatMap((square) => edgesOnto[square]);
      budget.spend(edges.length * 10);
      return (
        updatedEffect(solo, from, edges) ??
        mean - meanTurns(withoutJump(graph.course, from), budget, graph.outcomes)
      );
    });
    return { from, to, uses: figure(uses), effect: figure(effect) };
  });
}

export function withoutJump({ board, rules }: Course, from: number): Course {
  const jumps = new Map(board.jumps);
  jumps.delete(from);
  return { board: { ...board, jumps }, rules };
}

/** By the square that a jump starts on: the landings that take it. With `chain` there are several. */
function landingsThrough(course: Course): number[][] {
  const landings = Array.from({ length: course.board.squares }, (): number[] => []);
  for (const landing of course.board.jumps.keys()) {
    const events: StepEvent[] = [];
    takeJumps(course, landing, events);
    for (const event of events) if ('from' in event) landings[event.from].push(landing);
  }
  return landings;
}

function edgesByLanding({ course, landings }: RollGraph): number[][] {
  const { squares, jumps } = course.board;
  const edges = Array.from({ length: squares }, (): number[] => []);
  landings.forEach((square, edge) => {
    if (jumps.has(square)) edges[square].push(edge);
  });
  return edges;
}

function expectedUses(graph: RollGraph, edges: readonly number[], rolls: Float64Array): number {
  const { stride, outcomes } = graph;
  return edges.reduce(
    (total, edge) => total + rolls[Math.floor(edge / stride)] * outcomes[edge % stride].chance,
    0,
  );
}

/**
 * Taking a jump away turns its edges from one node to another, for each phase of a turn: a change
 * of rank three at most, which Woodbury's identity solves from the elimination that is at hand.
 * That subtracts, so this gives undefined where digits would be lost or the change is wider.
 */
function updatedEffect(solo: Solo, from: number, edges: readonly number[]): number | undefined {
  const { graph, chain, elimination, turns, kept } = solo;
  const { phases, stride, targets, start } = graph;
  if (targets[edges[0]] < 0) return undefined;
  const to = squareOf(graph, targets[edges[0]]);
  const changes = Array.from({ length: phases }, (_, phase) => {
    const weights = new Float64Array(graph.size);
    const [before, after] = [to * phases + phase, from * phases + phase];
    for (const edge of edges) {
      if (targets[edge] === before) weights[Math.floor(edge / stride)] += chain.weights[edge];
    }
    return { before, after, uses: elimination.expected(weights) };
  });
  // Near the finish, the jump also decides how likely a turn is to be cancelled.
  if (changes.slice(1).some(({ before, after }) => kept[before] !== kept[after])) return undefined;

  // The landings on `from` once the jump is gone: those there are now, and those that each adds.
  const rows = changes.map(({ uses }, row) => [
    ...changes.map(
      ({ before, after }, column) => Number(row === column) + uses[before] - uses[after],
    ),
    uses[start],
  ]);
  const smallestPivot = solveSmall(rows);
  let [effect, scale, mostUses] = [0, 0, 1];
  changes.forEach(({ before, after, uses }, row) => {
    effect += rows[row][phases] * (turns[before] - turns[after]);
    scale += Math.abs(rows[row][phases]) * (turns[before] + turns[after]);
    mostUses = Math.max(mostUses, uses[before], uses[after]);
  });
  const error = scale + (Math.abs(effect) * mostUses) / smallestPivot;
  const smallerMean = Math.min(turns[start], turns[start] - effect);
  return error < MOST_MAGNIFICATION * smallerMean ? effect : undefined;
}

/** Gauss-Jordan in place: the last column becomes the solution. Gives the smallest pivot's size. */
function solveSmall(rows: number[][]): number {
  let smallest = 1;
  for (let index = 0; index < rows.length; index++) {
    const pivot = rows[index][index];
    const unit = rows[index].map((value) => value / pivot);
    smallest = Math.min(smallest, Math.abs(pivot));
    rows.forEach((row, other) => {
      rows[other] = other === index ? unit : row.map((value, at) => value - row[index] * unit[at]);
    });
  }
  return smallest;
}
