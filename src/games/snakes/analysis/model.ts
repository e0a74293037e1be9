// All that is worked out once for a course, and shared by its figures.
import { refuse } from '#locales/analysis';
import { nodesReachedFrom } from '#snakes/rules/graph';
import type { Course } from '#snakes/rules/house-rules';
import type { Position } from '#snakes/rules/position';
import { CANCELLED, type RollGraph, rollGraph } from '#snakes/rules/roll-graph';
import { answersMatter } from '#snakes/rules/step';
import { attempt, Budget, WORK } from './budget.ts';
import { type Contest, type Place, placesOf } from './contest.ts';
import { cycleContest } from './cycle.ts';
import { soloDistributions, type TailedDistribution } from './distribution.ts';
import { duel } from './duel.ts';
import { race } from './race.ts';
import { simulate } from './simulation.ts';
import { type Fates, fatesOf, type Solo, solveSolo } from './solo.ts';
import { Turn } from './turn.ts';

const SIMULATED_GAMES = 40_000;

export interface Model extends Solo, Fates {
  readonly turn: Turn;
  /** One token's turns, from the start unless a place is given. */
  readonly distributionOf: (place?: Place) => TailedDistribution;
}

/** `right` is the chance of a right answer. */
export function buildModel(course: Course, right: number): Model {
  const budget = new Budget(WORK.elimination);
  const graph = rollGraph(course, right);
  if (cancelsInCycle(graph)) throw refuse('cancel-with-cycle');
  const solo = attempt(() => solveSolo(graph, budget));
  const turn = solo && attempt(() => new Turn(graph, budget));
  if (!solo || !turn) throw refuse('too-much-work');
  const fates = fatesOf(solo);
  const find = soloDistributions(solo, fates, turn);
  const opening = find({ node: graph.start, turnStart: graph.start });
  const distributionOf = (place?: Place): TailedDistribution =>
    !place || (place.node === graph.start && place.turnStart === graph.start)
      ? opening
      : find(place);
  return { ...solo, ...fates, turn, distributionOf };
}

/** A cancelled turn is taken as standing still, which the cycling die doesn't. It takes 13 rolls in a turn. */
function cancelsInCycle(graph: RollGraph): boolean {
  const { course, stride, targets, start } = graph;
  if (course.rules.dice.kind !== 'cycle') return false;
  return [...nodesReachedFrom(graph, start)].some((node) => targets[node * stride] === CANCELLED);
}

/** Exact where that can be done. `games` is how many to simulate where it can't. */
export function contestFrom(model: Model, position: Position, games = SIMULATED_GAMES): Contest {
  const { graph, finishing, distributionOf } = model;
  const { course, right, start, stalls } = graph;
  const places = placesOf(graph, position);
  const separately = (): Contest => race(places.map(distributionOf));
  const simulated = (): Contest => simulate(course, right, position, games);
  if (places.length === 1) return separately();
  if (course.rules.dice.kind === 'cycle') {
    return answersMatter(course) ? simulated() : cycleContest(course, position);
  }
  if (![start, ...places.map(({ node }) => node)].some((node) => finishing[node]))
    return separately();
  // A turn that never ends holds up everyone.
  if (stalls.size > 0 && [...nodesReachedFrom(graph, start)].some((node) => stalls.has(node))) {
    return simulated();
  }
  if (!course.rules.bump) return separately();
  return (places.length === 2 && duel(graph, places)) || simulated();
}
