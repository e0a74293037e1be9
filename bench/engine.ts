// The 4x4 engine: strength, speed, size, memory and the first hint. Run `npm run build` first.
// Strength at 2 ms a move takes far longer: see games.ts.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { NETWORK_FILE } from '#2048/engine/advisor';
import { medianMs, printTable, QUICK } from './report.ts';

const NETWORK = `dist/app/${NETWORK_FILE}`;

const node = (...words: string[]): string =>
  execFileSync(process.execPath, words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
const slideclimb = (line: string): string => node('dist/terminal/cli/main.js', ...line.split(' '));

function strengthRow(depth: number, games: number) {
  const { meanScore, interval, reached, movesPerSecond } = JSON.parse(
    slideclimb(`2048 auto --depth ${depth} --games ${games} --threads 1 --seed bench --json`),
  );
  const share = (tile: number): string => `${((reached[tile] ?? 0) * 100).toFixed(1)}%`;
  return {
    Depth: depth,
    Games: games,
    'Mean score': meanScore,
    '± 95%': interval[1] - meanScore,
    'Reach 2048': share(2048),
    'Reach 16384': share(16_384),
    'Reach 32768': share(32_768),
    'Moves a second': movesPerSecond,
  };
}

/** Prints the resident megabytes before loading the engine, and their peak once it has searched. */
const MEMORY_PROBE = `
  import { readFileSync } from 'node:fs';
  import { parseBoard } from 'slideclimb/2048';
  import { loadNetwork } from 'slideclimb/2048/engine';
  const before = process.memoryUsage.rss();
  const engine = await loadNetwork(readFileSync('${NETWORK}'));
  engine.advise(parseBoard('0012001301245678'), { depth: ${QUICK ? 2 : 5} });
  console.log(JSON.stringify([before / 1e6, process.resourceUsage().maxRSS * 1024 / 1e6]));
`;

printTable(
  'Strength and speed on one thread',
  QUICK ? [strengthRow(1, 2)] : [strengthRow(1, 1000), strengthRow(2, 100), strengthRow(3, 10)],
);

const [before, peak] = JSON.parse(node('--input-type=module', '-e', MEMORY_PROBE));
printTable('Size and start', [
  {
    'Network, MB': statSync(NETWORK).size / 1e6,
    'Peak memory added by the engine, MB': peak - before,
    'Peak of the whole process, MB': peak,
    'Cold hint command, ms': medianMs(
      () => slideclimb('2048 hint 0012001301245678'),
      QUICK ? 1 : 5,
    ),
  },
]);
