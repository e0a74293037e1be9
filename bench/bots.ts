// The fast environment beside the readable rules, on the same games of random moves.
import { type Action, Environment } from '#2048/bots/environment';
import { newGame, play } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { seededRandom } from '#core/chance';
import { percentile, printTable, QUICK } from './report.ts';

const ROUNDS = QUICK ? 1 : 5;
const GAMES = QUICK ? 5 : 100;

/** Each plays games from seeds 0, 1, 2… and gives the steps that they took. */
function readable(games: number): number {
  const random = seededRandom('moves');
  let steps = 0;
  for (let seed = 0; seed < games; seed++) {
    let state = newGame({ seed });
    while (!state.over) {
      const legal = legalMoves(state.board);
      state = play(state, legal[random.below(legal.length)])?.state ?? state;
    }
    steps += state.moves;
  }
  return steps;
}

function fast(games: number): number {
  const random = seededRandom('moves');
  const game = new Environment();
  let steps = 0;
  for (let seed = 0; seed < games; seed++) {
    game.reset(seed);
    for (let legal: readonly Action[]; (legal = game.legalMoves()).length > 0; ) {
      game.step(legal[random.below(legal.length)]);
    }
    steps += game.moves;
  }
  return steps;
}

/** In CPU time, which other work on the machine disturbs least. */
function stepsPerSecond(work: () => number): number {
  const start = process.cpuUsage();
  const steps = work();
  const { user, system } = process.cpuUsage(start);
  return steps / ((user + system) / 1e6);
}

if (readable(GAMES) !== fast(GAMES)) throw new Error('The two did not play the same games');
const rounds = Array.from({ length: ROUNDS }, () => [
  stepsPerSecond(() => readable(GAMES)),
  stepsPerSecond(() => fast(100 * GAMES)),
]);
const [slow, quick] = [0, 1].map((side) =>
  percentile(
    rounds.map((round) => round[side]),
    0.5,
  ),
);
printTable('Random legal steps a second on 4x4', [
  { '`legalMoves` and `play`': slow, '`Environment`': quick, Ratio: quick / slow },
]);
