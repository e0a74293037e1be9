// How often each jump is taken, and what the mean would be without it.
import { allJumps, specialsOf } from '#snakes/rules/board';
import { sum } from '#snakes/rules/dice';
import type { Course } from '#snakes/rules/house-rules';
import { outcomesOf, type RollGraph, rollGraph, squareOf } from '#snakes/rules/roll-graph';
import { type StepEvent, takeJumps } from '#snakes/rules/step';
import { Budget, WORK, withinBudget } from './budget.ts';
import { figure, type JumpAnalysis } from './result.ts';
import { meanTurns, type Solo } from './solo.ts';

/** An update may magnify rounding errors this much, which leaves over ten good digits. */
const MOST_MAGNIFICATION = 1e4;
/** Chances this close are equal, but for rounding. */
const ROUNDING = 1e-15;

/** `rolls` has the expected number of rolls from each node. */
export function analyzeJumps(solo: Solo, rolls: Float64Array): JumpAnalysis[] {
  const { graph } = solo;
  const mean = solo.turns[graph.start];
  const landings = landingsThrough(graph.course);
  const edgesOnto = edgesByLanding(graph);
  const { stride, branches } = graph;
  const usesOf = (edge: number): number =>
    rolls[Math.floor(edge / stride)] * branches[edge % stride].chance;
  const arrivals = edgesOnto.map((edges) => sum(edges.map(usesOf)));
  const budget = new Budget(WORK.effects);
  const outcomes = outcomesOf(graph.course);

  return Array.from(allJumps(graph.course.board), ([from, to]) => {
    const uses = sum(landings[from].map((square) => arrivals[square]));
    if (!Number.isFinite(mean)) return { from, to, uses: figure(uses), effect: null };
    if (uses === 0) return { from, to, uses, effect: 0 };
    const effect = withinBudget(() => {
      budget.spend(graph.phases * (solo.elimination.work + 20 * graph.size));
      const edges = landings[from].flatMap((square) => edgesOnto[square]);
      budget.spend(edges.length * 10);
      return (
        updatedEffect(solo, from, edges) ??
        mean - meanTurns(rollGraph(withoutJump(graph.course, from), graph.right, outcomes), budget)
      );
    });
    return { from, to, uses: figure(uses), effect: figure(effect) };
  });
}

export function withoutJump({ board, rules }: Course, from: number): Course {
  const [jumps, specials] = [new Map(board.jumps), new Map(specialsOf(board))];
  jumps.delete(from);
  specials.delete(from);
  return { board: { ...board, jumps, specials }, rules };
}

/** For each jump, the squares on which a landing leads to it: several, under `chain`. */
function landingsThrough(course: Course): number[][] {
  const landings = Array.from({ length: course.board.squares }, (): number[] => []);
  for (const landing of allJumps(course.board).keys()) {
    const events: StepEvent[] = [];
    takeJumps(course, landing, events);
    for (const event of events) if ('from' in event) landings[event.from].push(landing);
  }
  return landings;
}

function edgesByLanding({ course, jumped }: RollGraph): number[][] {
  const edges = Array.from({ length: course.board.squares }, (): number[] => []);
  jumped.forEach((square, edge) => {
    if (square > 0) edges[square].push(edge);
  });
  return edges;
}

/**
 * A jump's effect, without solving the board again. Removing a jump redirects its edges to another
 * node, once for each phase. That is a change of low rank, which Woodbury's identity solves from
 * the existing elimination. It subtracts, so this gives undefined if digits would be lost, or if
 * more than those edges would change.
 */
function updatedEffect(solo: Solo, from: number, edges: readonly number[]): number | undefined {
  const { graph, chain, elimination, turns, uncancelled } = solo;
  const { course, phases, stride, targets, start } = graph;
  if (targets[edges[0]] < 0 || course.rules.dice.kind === 'cycle') return undefined;
  const to = squareOf(graph, targets[edges[0]]);
  // A jump onto a square that misses a turn or gives a roll also changes the phase.
  if (typeof specialsOf(course.board).get(to) === 'string') return undefined;
  const changes = Array.from({ length: phases }, (_, phase) => {
    const weights = new Float64Array(graph.size);
    const [before, after] = [to * phases + phase, from * phases + phase];
    for (const edge of edges) {
      if (targets[edge] === before) weights[Math.floor(edge / stride)] += chain.weights[edge];
    }
    return { before, after, uses: elimination.expected(weights) };
  });
  // Near the finish, the jump also decides how likely a turn is to be cancelled.
  const differs = ({ before, after }: (typeof changes)[number]): boolean =>
    Math.abs(uncancelled[before] - uncancelled[after]) > ROUNDING * uncancelled[before];
  if (changes.slice(1).some(differs)) return undefined;

  // Solves for the landings on `from` without the jump: today's landings, plus those that each of
  // them leads to.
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
