// The command: what a key costs early and late in a long game, how soon it answers, and what it
// takes to read long games and to refuse files at the limits.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeReplay } from '#2048/formats/verse';
import { DIRECTIONS } from '#2048/rules/lines';
import { checkOptions } from '#2048/rules/play';
import { view2048 } from '#2048/terminal/view';
import { LIMITS } from '#core/input';
import { loadRecord, toRecord } from '#core/record';
import { formatRecords } from '#core/record-file';
import { startGame } from '#play/playable';
import { SavingHost } from '#terminal/kit/host';
import { PlayScreen } from '#terminal/kit/play-screen';
import { Store } from '#terminal/kit/saves/store';
import { medianMs, printTable, QUICK } from './report.ts';

const KEYS_TIMED = QUICK ? 3 : 101;
const PLAYED_LENGTHS = QUICK ? [300, 50] : [50_000, 50];
const READ_LENGTHS = QUICK ? [100] : [1, 40_000, 400_000];
const HEAP_CAP_MB = 256;
const REPORT_USAGE = `process.on('exit', () => process.stderr.write('\\n' + JSON.stringify(process.resourceUsage())))`;
const LARGE = checkOptions({ size: { rows: 8, columns: 8 } });
const folder = mkdtempSync(join(tmpdir(), 'slideclimb-'));
const store = new Store((warning) => console.error(warning('en')), folder);

function measureGame(moves: number): Record<string, number> {
  const history = startGame(view2048, LARGE, 'bench');
  const host = new SavingHost(view2048, { history }, { store, saved: [], language: 'en' });
  const screen = new PlayScreen(host, () => {});
  let presses = 0;
  const press = (): void => screen.press(DIRECTIONS[presses++ % DIRECTIONS.length]);
  while (history.cursor < moves && !history.state.over) press();
  const id = host.id ?? '';
  const kilobytes = (): number => statSync(store.pathOf(id)).size / 1000;
  const inPlay = {
    Moves: history.cursor,
    'Move and save, ms': medianMs(press, KEYS_TIMED),
    'Draw, ms': medianMs(() => screen.draw({ width: 80, height: 24 }), KEYS_TIMED),
    'Save in play, kB': kilobytes(),
  };
  screen.close();
  const open = (): unknown => store.open(id, ({ record }) => loadRecord(view2048.game, record));
  return { ...inPlay, 'After quitting, kB': kilobytes(), 'Open, ms': medianMs(open, 3) };
}

function measureStart(words: string): Record<string, string | number> {
  const run = (): unknown => execFileSync(process.execPath, words.split(' '));
  return { Command: `\`node ${words}\``, ms: medianMs(run, QUICK ? 1 : 5) };
}

/** Runs `replay` on a file in a process of its own, which reports what it used as it ends. */
function measureReplay(
  name: string,
  file: string | Uint8Array,
  status: number,
): Record<string, string | number> {
  const path = join(folder, 'input');
  writeFileSync(path, file);
  const flags = [
    `--max-old-space-size=${HEAP_CAP_MB}`,
    `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`,
  ];
  const run = spawnSync(
    process.execPath,
    [...flags, 'dist/terminal/cli/main.js', 'replay', path, '--json'],
    { encoding: 'utf8' },
  );
  if (run.status !== status) throw new Error(`${name} ended with ${run.status}: ${run.stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(run.stderr.slice(run.stderr.lastIndexOf('\n')));
  return {
    File: name,
    kB: file.length / 1000,
    'CPU, ms': (usage.userCPUTime + usage.systemCPUTime) / 1000,
    'Peak memory, MB': usage.maxRSS / 1024,
  };
}

function measureReading(moves: number): Record<string, string | number>[] {
  const history = startGame(view2048, LARGE, 'bench');
  for (let turn = 0; history.cursor < moves && !history.state.over; turn++) {
    history.play({ direction: DIRECTIONS[turn % DIRECTIONS.length] });
  }
  const length = `${history.cursor.toLocaleString('en')} ${history.cursor === 1 ? 'move' : 'moves'}`;
  return [
    measureReplay(`A record of ${length}`, formatRecords([toRecord(history)]), 0),
    measureReplay(`A replay of ${length}`, encodeReplay(history), 0),
  ];
}

function measureRefusals(): Record<string, string | number>[] {
  const record = toRecord(startGame(view2048, LARGE, 'bench'));
  const filled = (start: string, unit: string, end = ''): string =>
    start + unit.repeat((LIMITS.fileBytes - start.length - end.length) / unit.length) + end;
  return Object.entries({
    'A byte too many': ' '.repeat(LIMITS.fileBytes + 1),
    'Nothing but brackets': filled('{"games":', '['),
    'Millions of empty games': filled('{"version":1,"games":[', '{},', '{}]}'),
    'A record with a move too many': JSON.stringify({
      ...record,
      moves: 'L '.repeat(LIMITS.moves + 1),
    }),
    'A spaced-out replay at the limit': `4x4-1_${'0 '.repeat(LIMITS.replayLength / 2 - 3)}`,
    'An old replay at the limit': `replay_${'0\n'.repeat(LIMITS.replayLength / 2 - 4)}`,
  })
    .slice(0, QUICK ? 1 : undefined)
    .map(([name, file]) => measureReplay(name, file, 2));
}

try {
  // The long game goes first, so that both meet compiled code.
  printTable('An 8x8 game in the terminal', PLAYED_LENGTHS.map(measureGame).reverse());
  printTable(
    'From a cold start',
    [
      '-e 0',
      'dist/terminal/cli/main.js',
      'dist/terminal/cli/main.js 2048 play --moves LURD',
      'dist/terminal/cli/main.js snakes analyze',
    ].map(measureStart),
  );
  printTable('Reading 8x8 games, from a cold start', READ_LENGTHS.flatMap(measureReading));
  printTable(`Refusals, with the heap capped at ${HEAP_CAP_MB} MB`, measureRefusals());
} finally {
  rmSync(folder, { recursive: true });
}
