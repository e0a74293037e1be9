// Exact solving, hints from solved boards, and the general search against a fixed strategy.
import { generalAdvisor } from '#2048/engine/general-advisor';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import { formatSolution, parseSolution, solve } from '#2048/engine/solver/solve';
import { cornerPlayer, enginePlayer, type Player, playGame } from '#2048/engine/testing/players';
import { parseSize } from '#2048/formats/notation';
import { finishNow } from '#play/long-work';
import { meanWithMargin, medianMs, percentile, printTable, QUICK } from './report.ts';

/** A 5x5 game can last a million moves. */
const MOST_MOVES = QUICK ? 50 : 10_000;

function solveRow(name: string, target: number) {
  const size = parseSize(name);
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  const solution = finishNow(solve(size, target));
  const [ms, { user, system }] = [performance.now() - start, process.cpuUsage(cpuStart)];
  // The peak of the whole process, which is this size's because the sizes only grow.
  const peakMegabytes = process.resourceUsage().maxRSS / 1024;
  const bytes = formatSolution(solution);
  const game = playGame(enginePlayer(new ExactAdvisor(solution)), { size }, 'hints');
  const hints = Array.from({ length: 20 }, (_, part) => {
    const { board } = game.stateAt(Math.floor((part * game.cursor) / 20));
    return medianMs(() => new ExactAdvisor(parseSolution(bytes)).advise(board), 1);
  });
  return {
    Size: name,
    States: solution.states,
    'Expected score': solution.expectedScore.toFixed(9),
    'Chance of target': `${target}: ${solution.winProbability.toFixed(12)}`,
    Seconds: ms / 1000,
    'CPU seconds': (user + system) / 1e6,
    'Peak MB': peakMegabytes,
    'File MB': bytes.length / 2 ** 20,
    'First hint from the file, median ms': percentile(hints, 0.5),
    'Slowest of 20, ms': percentile(hints, 1),
  };
}

function playRow(name: string, label: string, player: Player, games: number) {
  const count = QUICK ? 2 : games;
  const size = parseSize(name);
  const start = performance.now();
  const ends = Array.from(
    { length: count },
    (_, game) => playGame(player, { size }, `general ${game}`, MOST_MOVES).state,
  );
  const moves = ends.reduce((total, end) => total + end.moves, 0);
  return {
    Size: name,
    Player: label,
    Games: count,
    'Mean score': meanWithMargin(ends.map(({ score }) => score)),
    'Still alive': ends.filter(({ over }) => !over).length,
    'ms a move': (performance.now() - start) / moves,
  };
}

const general = generalAdvisor();
const SOLVED = [
  ['2x2', 32],
  ['2x3', 128],
  ['2x4', 512],
  ['3x3', 512],
] as const;

printTable(
  'Perfect play on small boards',
  SOLVED.slice(0, QUICK ? 2 : undefined).map(([size, target]) => solveRow(size, target)),
);
printTable(`The general search, in games of at most ${MOST_MOVES.toLocaleString('en')} moves`, [
  playRow('3x4', 'Corner strategy', cornerPlayer, 100),
  playRow('3x4', 'Search, depth 2', enginePlayer(general, { depth: 2 }), 50),
  playRow('3x4', 'Search, its own depth', enginePlayer(general), 10),
  playRow('5x5', 'Corner strategy', cornerPlayer, 30),
  playRow('5x5', 'Search, depth 2', enginePlayer(general, { depth: 2 }), 5),
]);
