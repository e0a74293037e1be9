// Games with bumping that have too many positions to work out, played from a fixed seed.
import { type Random, seededRandom } from '#core/chance';
import { sum } from '#snakes/rules/dice';
import { FINISHED, nodesThatFinish } from '#snakes/rules/graph';
import { isDeadlocked } from '#snakes/rules/reach';
import { CANCELLED, type RollGraph, squareOf } from '#snakes/rules/roll-graph';
import { attempt, Budget, STEP_WORK, WORK } from './budget.ts';
import { type Contest, outOfReach, type Position } from './contest.ts';
import { createDistribution } from './distribution.ts';
import { isMidTurn } from './solo.ts';

/** With fewer, the game that the budget cut short would tilt the figures. */
const FEWEST_GAMES = 500;
/** Standard errors on each side of a 95% interval. */
const Z_95 = 1.96;

/** A game that nobody can win has no winner. */
interface Ending {
  readonly winner: number | undefined;
  readonly turns: number;
}

export function simulate(graph: RollGraph, position: Position, games: number): Contest {
  const playGame = gamePlayer(graph, new Budget(WORK.simulation));
  const endings: Ending[] = [];
  attempt(() => {
    while (endings.length < games) endings.push(playGame(position));
  });
  const players = position.waiting.length + 1;
  return endings.length < FEWEST_GAMES ? outOfReach(players, 'simulated') : tally(endings, players);
}

function gamePlayer(graph: RollGraph, budget: Budget): (position: Position) => Ending {
  const { course, phases, stride, targets, bumps } = graph;
  const finishing = nodesThatFinish(graph);
  const drawOutcome = outcomeDrawer(graph, seededRandom('simulation'));
  return ({ token, waiting }) => {
    const squares = [token.turnStart, ...waiting];
    let node = token.square * phases + token.streak;
    for (let turns = 1, seat = 0; ; ) {
      budget.spend(STEP_WORK);
      const edge = node * stride + drawOutcome();
      node = targets[edge];
      if (node === FINISHED) return { winner: seat, turns };
      const square = node === CANCELLED ? squares[seat] : squareOf(graph, node);
      for (let other = 0; bumps[edge] && other < squares.length; other++) {
        if (other !== seat && squares[other] === square) squares[other] = course.rules.start;
      }
      if (isMidTurn(graph, node)) continue;
      squares[seat] = square;
      if (!squares.some((place) => finishing[place * phases])) {
        budget.spend(graph.size * squares.length);
        if (isDeadlocked(course, squares)) return { winner: undefined, turns };
      }
      seat = turns++ % squares.length;
      node = squares[seat] * phases;
    }
  };
}

function outcomeDrawer({ outcomes }: RollGraph, random: Random): () => number {
  let reached = 0;
  const limits = Float64Array.from(outcomes, ({ chance }) => (reached += chance));
  return () => {
    const point = random.fraction();
    let low = 0;
    for (let high = limits.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (point < limits[middle]) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

function tally(endings: readonly Ending[], players: number): Contest {
  const games = endings.length;
  const lengths = endings.filter(({ winner }) => winner !== undefined).map(({ turns }) => turns);
  const wins = Array.from(
    { length: players },
    (_, seat) => endings.filter(({ winner }) => winner === seat).length / games,
  );
  const longest = lengths.reduce((most, turns) => Math.max(most, turns), 0);
  const counts = Array<number>(longest + 1).fill(0);
  for (const turns of lengths) counts[turns]++;
  const chances = counts.map((count) => count / games);
  const mean = sum(lengths) / games;
  const variance = sum(lengths.map((turns) => (turns - mean) ** 2)) / (games - 1);
  const allEnd = lengths.length === games;
  return {
    wins,
    meanTurns: allEnd ? mean : null,
    distribution: createDistribution(chances, 0, 1 - lengths.length / games, 1),
    method: 'simulated',
    margin: {
      games,
      winProbability: wins.map((share) => marginOfShare(share, games)),
      meanTurns: allEnd ? Z_95 * Math.sqrt(variance / games) : null,
    },
  };
}

/** Agresti and Coull's, which doesn't shrink to nothing for a seat that never won. */
function marginOfShare(share: number, games: number): number {
  const padded = (share * games + 2) / (games + 4);
  return Z_95 * Math.sqrt((padded * (1 - padded)) / (games + 4));
}
