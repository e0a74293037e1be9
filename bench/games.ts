// Whole games of the 4x4 engine at a limit of CPU time for each move, one game on each core. They
// take long, so the figures so far are printed after every game, and the run may be stopped at any time.
//   npx tsx bench/games.ts MS GAMES [NETWORK]
import cluster from 'node:cluster';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { summarizeResults } from '#2048/bots/arena';
import { NETWORK_FILE } from '#2048/engine/advisor';
import { loadNetwork } from '#2048/engine/network/advisor';
import { type GameResult, selfPlay } from '#2048/engine/self-play';
import { DEFAULT_SIZE } from '#2048/rules/play';
import { QUICK, useCpuClock } from './report.ts';

const [ms = QUICK ? '0.01' : '2', games = QUICK ? '2' : '200', file = `public/${NETWORK_FILE}`] =
  process.argv.slice(2);

type Played = GameResult & { readonly spentMs: number };

function report(results: readonly Played[]): void {
  const { reached, ...scores } = summarizeResults(results);
  const total = (key: 'spentMs' | 'moves'): number =>
    results.reduce((sum, result) => sum + result[key], 0);
  const large = Object.entries(reached).filter(([tile]) => Number(tile) >= 16_384);
  const msPerMove = total('spentMs') / total('moves');
  console.log(JSON.stringify({ ...scores, ...Object.fromEntries(large), msPerMove }));
}

/** The players are processes, because threads would share one CPU clock. Each asks for its next game. */
function dealGames(): void {
  const results: Played[] = [];
  let dealt = 0;
  cluster.on('message', (player, played: Played | 'ready') => {
    if (played !== 'ready') {
      results.push(played);
      report(results);
    }
    if (dealt < Number(games)) player.send(`bench-${++dealt}`);
    else player.disconnect();
  });
  // Figures that left out a failed game would mislead.
  cluster.on('exit', (_, code) => {
    if (code !== 0) throw new Error('A player failed, so its game is missing');
  });
  for (let core = 0; core < Math.min(availableParallelism(), Number(games)); core++) cluster.fork();
}

async function playGames(): Promise<void> {
  const advisor = await loadNetwork(readFileSync(file));
  useCpuClock();
  process.on('message', (seed: string) => {
    const start = performance.now();
    const result = selfPlay(advisor, DEFAULT_SIZE, seed, { ms: Number(ms) });
    process.send?.({ ...result, spentMs: performance.now() - start });
  });
  process.send?.('ready');
}

if (cluster.isPrimary) dealGames();
else await playGames();
