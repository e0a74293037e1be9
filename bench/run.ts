// `npm run bench` prints every figure in docs/reference/figures.md. `npm run bench -- snakes page`
// runs only those topics, and `--quick` runs each on a tiny load.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const TOPICS = [
  'engine',
  'games',
  'stages',
  'solver',
  'endgames',
  'coach',
  'engine-view',
  'bots',
  'snakes',
  'questions',
  'page',
  'terminal',
  'rooms',
  'classes',
];

const { values, positionals: wanted } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});
if (values.quick) process.env.SLIDECLIMB_BENCH_QUICK = '1';

const unknown = wanted.find((topic) => !TOPICS.includes(topic));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose among ${TOPICS.join(', ')}.`);
  process.exit(2);
}

// Whole games at full size take hours, so they are played only when asked for by name.
const usual = TOPICS.filter((topic) => values.quick || topic !== 'games');

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const topic of wanted.length > 0 ? wanted : usual) {
  console.log(`\n## ${topic}`);
  // A process each, so that one's memory and compiled code don't colour the next.
  const script = fileURLToPath(new URL(`./${topic}.ts`, import.meta.url));
  execFileSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' });
}
