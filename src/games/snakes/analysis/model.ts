// All that is worked out once for a course with random dice, and shared by its figures.
import { refuse } from '#locales/analysis';
import type { Course } from '#snakes/rules/house-rules';
import { rollGraph } from '#snakes/rules/roll-graph';
import { type Token, tokenOn } from '#snakes/rules/step';
import { attempt, Budget, WORK } from './budget.ts';
import type { Contest, Position } from './contest.ts';
import type { TailedDistribution } from './distribution.ts';
import { soloDistributions } from './distribution.ts';
import { duel } from './duel.ts';
import { race } from './race.ts';
import { simulate } from './simulation.ts';
import { type Fates, fatesOf, type Solo, solveSolo } from './solo.ts';
import { Turn } from './turn.ts';

const SIMULATED_GAMES = 40_000;

export interface Model extends Solo, Fates {
  readonly turn: Turn;
  readonly distributionOf: (token: Token) => TailedDistribution;
}

export function buildModel(course: Course): Model {
  const budget = new Budget(WORK.elimination);
  const graph = rollGraph(course);
  const solo = attempt(() => solveSolo(graph, budget));
  const turn = solo && attempt(() => new Turn(graph, budget));
  if (!solo || !turn) throw refuse('too-much-work');
  const fates = fatesOf(solo);
  const findDistribution = soloDistributions(solo, fates, turn);
  const opening = findDistribution(tokenOn(course.rules.start));
  const distributionOf = (token: Token): TailedDistribution =>
    token.square === course.rules.start && token.streak === 0 ? opening : findDistribution(token);
  return { ...solo, ...fates, turn, distributionOf };
}

export function openingPosition({ rules }: Course, players: number): Position {
  return { token: tokenOn(rules.start), waiting: Array<number>(players - 1).fill(rules.start) };
}

/** Exact where that can be done. `games` is how many to simulate where it can't. */
export function contestFrom(model: Model, position: Position, games = SIMULATED_GAMES): Contest {
  const { graph, finishing, distributionOf } = model;
  const tokens = [position.token, ...position.waiting.map(tokenOn)];
  const anyCanFinish = [graph.start, ...tokens.map(({ square }) => square * graph.phases)].some(
    (node) => finishing[node],
  );
  const bumpsMatter = graph.course.rules.bump && tokens.length > 1 && anyCanFinish;
  if (!bumpsMatter) return race(tokens.map(distributionOf));
  return (tokens.length === 2 && duel(graph, position)) || simulate(graph, position, games);
}
