// Exact endgames: the time, memory and storage of a solve, and the wait for each further move.
// Run `npm run build` first, since the solver's threads run the built scripts.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '../e2e/support/browsers.ts';
import { serveApp, serveRooms } from '../e2e/support/server.ts';
import { medianMs, percentile, printTable, QUICK } from './report.ts';

const ENDGAMES = [
  { name: 'Two rows, 128', code: 'ffffffff11120011', goal: 128 },
  { name: 'Perimeter, 128 in a cell', code: 'fff0fff0ff211111', goal: 128, at: [3, 3] },
  { name: 'Two rows, 256 in a cell', code: 'ffffffff11120011', goal: 256, at: [3, 4] },
  { name: 'Nine cells, 256', code: 'fffffff112210011', goal: 256 },
  { name: 'Block, 256', code: 'fff1fff212210011', goal: 256 },
  { name: 'Block, 512', code: 'fff1fff212210011', goal: 512 },
].slice(0, QUICK ? 1 : undefined);
const MOVES = QUICK ? 20 : 1000;

/** Solves in a new process, and then plays perfect games with one move in twenty at random. */
const probe = ({ code, goal, at }: (typeof ENDGAMES)[number]): string => `
  import { newGame, parseBoard, play, tileValue } from 'slideclimb/2048';
  import { createSolver } from 'slideclimb/2048/endgame';
  const [goal, at] = [${goal}, ${at && JSON.stringify({ row: at[0] - 1, column: at[1] - 1 })}];
  // The rules never merge the tile z, so it serves as a lock in play.
  const board = parseBoard('${code.replaceAll('f', 'z')}');
  const solver = createSolver();
  const start = performance.now();
  const first = await solver.chances({ board, goal, at });
  const ms = performance.now() - start;
  const peak = process.resourceUsage().maxRSS * 1024;
  const waits = [];
  for (let game = 0; waits.length < ${MOVES}; game++) {
    for (let state = newGame({ board, seed: game }); ; ) {
      const asked = performance.now();
      const moves = Object.entries(await solver.chances({ board: state.board, goal, at }));
      waits.push(performance.now() - asked);
      if (moves.length === 0 || moves[0][1] === 0) break;
      state = play(state, moves[state.moves % 20 === 19 ? game % moves.length : 0][0]).state;
      if (state.board.items.some((each) => tileValue(each) === goal)) break;
    }
  }
  const [{ bytes }] = await solver.kept();
  console.log(JSON.stringify({ chance: Object.values(first)[0], ms, peak, bytes, waits }));
`;

function commandMs({ code, goal, at }: (typeof ENDGAMES)[number]): number {
  const home = mkdtempSync(join(tmpdir(), 'slideclimb-'));
  const words = [
    '2048',
    'endgame',
    code,
    '--goal',
    String(goal),
    ...(at ? ['--at', at.join()] : []),
  ];
  const env = { ...process.env, SLIDECLIMB_HOME: home };
  try {
    return medianMs(
      () =>
        execFileSync(process.execPath, ['dist/terminal/cli/main.js', ...words], {
          env,
          stdio: 'ignore',
        }),
      1,
    );
  } finally {
    rmSync(home, { recursive: true });
  }
}

printTable(
  'Exact endgames, on every core',
  ENDGAMES.map((endgame) => {
    const { chance, ms, peak, bytes, waits } = JSON.parse(
      execFileSync(process.execPath, ['--input-type=module', '-e', probe(endgame)], {
        encoding: 'utf8',
      }),
    );
    return {
      Endgame: endgame.name,
      'Best chance': chance.toFixed(5),
      'Library, s': ms / 1000,
      'Command, s': commandMs(endgame) / 1000,
      'Peak MB': peak / 1e6,
      'Kept MB': bytes / 1e6,
      'Further move: 95%, ms': percentile(waits, 0.95),
      'Slowest, ms': percentile(waits, 1),
    };
  }),
);

/** From the press on Solve until the chances are on screen, in a browser that has kept nothing. */
async function pageSeconds(serve: typeof serveApp | typeof serveRooms): Promise<number> {
  const server = await serve();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    const { code, goal } = QUICK ? ENDGAMES[0] : ENDGAMES[4];
    await page.goto(`${server.url}#/2048/analysis?board=${code}&goal=${goal}`);
    // A brief solve starts by itself.
    if (!QUICK) await page.getByRole('button', { name: 'Solve' }).click();
    const start = performance.now();
    await page.getByText('Exact.').waitFor({ timeout: 300_000 });
    return (performance.now() - start) / 1000;
  } finally {
    await browser.close();
    server.close();
  }
}

printTable('The block for 256, in the page', [
  {
    'From slideclimb web, s': await pageSeconds(serveRooms),
    'From a plain static host, s': await pageSeconds(serveApp),
  },
]);
