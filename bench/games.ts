// Whole games of the 4x4 engine at a limit of CPU time for each move. They take long, so the
// figures so far are printed after every game, and the run may be stopped at any time.
//   npx tsx bench/games.ts MS GAMES [NETWORK]
import { readFileSync } from 'node:fs';
import { NETWORK_FILE } from '#2048/engine/method';
import { loadNetwork } from '#2048/engine/network/advisor';
import { summarizeResults } from '#2048/engine/results';
import { type GameResult, selfPlay } from '#2048/engine/self-play';
import { DEFAULT_SIZE } from '#2048/rules/options';
import { useCpuClock } from './cpu-clock.ts';

const [ms = '2', games = '200', file = `public/${NETWORK_FILE}`] = process.argv.slice(2);
const advisor = await loadNetwork(readFileSync(file));
useCpuClock();

const start = performance.now();
const results: GameResult[] = [];
while (results.length < Number(games)) {
  results.push(selfPlay(advisor, DEFAULT_SIZE, `bench-${results.length + 1}`, { ms: Number(ms) }));
  const { reached, ...scores } = summarizeResults(results);
  const msPerMove =
    (performance.now() - start) / results.reduce((sum, { moves }) => sum + moves, 0);
  const large = Object.entries(reached).filter(([tile]) => Number(tile) >= 16_384);
  console.log(JSON.stringify({ ...scores, ...Object.fromEntries(large), msPerMove }));
}
