// The terminal game: what a key costs early and late in a long game, and how soon commands answer.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadRecord } from '../src/core/record.ts';
import { DIRECTIONS } from '../src/games/2048/rules/lines.ts';
import { checkOptions } from '../src/games/2048/rules/options.ts';
import { view2048 } from '../src/games/2048/terminal/view.ts';
import { PlayScreen } from '../src/terminal/play-screen.ts';
import { Store } from '../src/terminal/saves/store.ts';
import { Session } from '../src/terminal/session.ts';
import { medianMs, printTable } from './report.ts';

const KEYS_TIMED = 101;
const folder = mkdtempSync(join(tmpdir(), 'slideclimb-'));
const store = new Store((warning) => console.error(warning.en), folder);

function measureGame(moves: number): Record<string, number> {
  const history = view2048.start(checkOptions({ size: { rows: 8, columns: 8 } }), 'bench');
  const session = new Session(view2048, { history }, { store, listed: [], language: 'en' });
  const screen = new PlayScreen(session, () => {});
  let presses = 0;
  const press = (): void => screen.press(DIRECTIONS[presses++ % DIRECTIONS.length]);
  while (history.cursor < moves && !history.state.over) press();
  const id = session.id ?? '';
  return {
    Moves: history.cursor,
    'Save, kB': statSync(store.pathOf(id)).size / 1000,
    'Open, ms': medianMs(
      () => store.open(id, ({ record }) => loadRecord(view2048.game, record)),
      3,
    ),
    'Move and save, ms': medianMs(press, KEYS_TIMED),
    'Draw, ms': medianMs(() => screen.draw({ width: 80, height: 24 }), KEYS_TIMED),
  };
}

function measureStart(words: string): Record<string, string | number> {
  const run = (): unknown => execFileSync(process.execPath, words.split(' '));
  return { Command: `\`node ${words}\``, ms: medianMs(run) };
}

try {
  // The long game goes first, so that both meet compiled code.
  printTable('An 8x8 game in the terminal', [50_000, 50].map(measureGame).reverse());
  printTable(
    'From a cold start',
    [
      '-e 0',
      'dist/cli/main.js',
      'dist/cli/main.js 2048 play --moves LURD',
      'dist/cli/main.js snakes analyze',
    ].map(measureStart),
  );
} finally {
  rmSync(folder, { recursive: true });
}
