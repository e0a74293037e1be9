// The built page in Chromium: its first load, how soon it answers a key, whether a long game
// slows it, and how long a review takes. Run `npm run build` first.

import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import {
  checkOptions,
  formatRecords,
  type GameOptions,
  game2048,
  History,
  type History2048,
  toRecord,
} from '#2048/index';
import { findChromium } from '../e2e/support/browsers.ts';
import { firstLoad } from '../e2e/support/first-load.ts';
import { ARROWS, circling, openGame, press } from '../e2e/support/game-2048.ts';
import { serveApp } from '../e2e/support/server.ts';
import { percentile, printTable, QUICK } from './report.ts';
import { gameOf, HELD_OUT_SCRIPTS, type Script } from './scripted-players.ts';

const KEYS = QUICK ? 3 : 48;
/** Faster than most people play, and before the last move's animation has ended. */
const KEY_INTERVAL_MS = 140;

/** Half-full boards with room to go on for all the keys. */
const BOARDS = {
  '4x4': '1020030140502601',
  '8x8': '1020304005060708'.repeat(2) + '2030405006070809'.repeat(2),
};

interface Trace {
  /** When each of the main thread's frames began. */
  frames: number[];
  keys: { isInNextFrame: boolean; handledMs: number; paintedMs: number }[];
}

export async function measureResponse(page: Page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const rows = [];
  for (const [size, board] of Object.entries(BOARDS)) {
    await restart(page, board, 7);
    const trace = await page.evaluateHandle(startTrace);
    await pressKeys(page);
    const response = summarize(await trace.jsonValue());
    // Tracing slows the main thread, so the frames on screen get a run of their own.
    await restart(page, board, 8);
    const drawn = gapsIn(await drawnFrames(page));
    rows.push({
      Board: size,
      'Frames drawn a second': perSecond(drawn),
      'Frame, 95% ms': percentile(drawn, 0.95),
      ...response,
    });
  }
  await page.close();
  return rows;
}

async function restart(page: Page, board: string, seed: number) {
  await page.goto('about:blank');
  await openGame(page, `board=${board}&seed=${seed}`);
  await press(page, circling(4));
  await sleep(QUICK ? 0 : 500);
}

async function pressKeys(page: Page) {
  for (const direction of circling(KEYS)) {
    await Promise.all([press(page, [direction]), sleep(KEY_INTERVAL_MS)]);
  }
}

/** Tiles move on the compositor, whose frames a page can't count for itself. */
async function drawnFrames(page: Page): Promise<number[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace');
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await pressKeys(page);
  const events: { name: string; ts: number }[] = JSON.parse(
    String(await browser.stopTracing()),
  ).traceEvents;
  const times = events.filter(({ name }) => name === 'DrawFrame').map(({ ts }) => ts / 1000);
  return times.sort((first, second) => first - second);
}

const gapsIn = (times: number[]) => times.slice(1).map((time, index) => time - times[index]);
const perSecond = (gaps: number[]) => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);

/** Runs in the page. Blocked moves are left out. */
function startTrace(): Trace {
  const trace: Trace = { frames: [], keys: [] };
  const onFrame = (time: number) => {
    trace.frames.push(time);
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);

  const sum = (selector: string) =>
    [...document.querySelectorAll(selector)].reduce((all, one) => all + +one.textContent, 0);
  let pressed = { time: 0, sum: 0 };
  addEventListener('keydown', () => (pressed = { sum: sum('td'), time: performance.now() }), {
    capture: true,
  });
  addEventListener('keydown', ({ timeStamp }) => {
    const before = pressed;
    const handledMs = performance.now() - before.time;
    if (document.querySelector('[role=status]')?.textContent.includes('blocked')) return;
    requestAnimationFrame(() => {
      // Every move adds a tile, so the sum of those drawn tells whether it has arrived.
      const isInNextFrame = sum('.tile:not(.leaving)') > before.sum;
      // A message sent from a frame's callback arrives once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () =>
        trace.keys.push({ isInNextFrame, handledMs, paintedMs: performance.now() - timeStamp });
      port2.postMessage(null);
    });
  });
  return trace;
}

function summarize({ frames, keys }: Trace) {
  const painted = keys.map(({ paintedMs }) => paintedMs);
  const handled = keys.map(({ handledMs }) => handledMs);
  const inNextFrame = keys.filter(({ isInNextFrame }) => isInNextFrame);
  return {
    'Moves in the next frame': `${inNextFrame.length} of ${keys.length}`,
    'Script for a key, median ms': percentile(handled, 0.5),
    'Key to paint, median ms': percentile(painted, 0.5),
    'Key to paint, 95% ms': percentile(painted, 0.95),
    'Main-thread frames a second': perSecond(gapsIn(frames)),
  };
}

const SHORT = 50;
const LONG = QUICK ? 100 : 50_000;
const SAMPLES = QUICK ? 4 : 60;

export async function measureLongGame(page: Page) {
  const long = playOut({ size: { rows: 8, columns: 8 } }, LONG);
  // The short game starts near the long one's end, so that both have as many tiles to move.
  const short = playOut({ board: long.stateAt(LONG - SHORT).board }, SHORT);
  return [await measure(page, short), await measure(page, long)];
}

function playOut(options: Partial<GameOptions>, moves: number): History2048 {
  const history = new History(game2048, checkOptions(options), '7');
  for (const direction of circling(2 * moves)) {
    if (history.cursor < moves) history.play({ direction });
  }
  return history;
}

async function measure(page: Page, history: History2048) {
  await page.goto('about:blank');
  const buffer = Buffer.from(formatRecords([toRecord(history)]));
  await page.goto('#/games');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'game', mimeType: '', buffer });
  await page
    .getByRole('link', { name: `in ${history.cursor.toLocaleString('en')} moves` })
    .waitFor();
  const replay = await page.getByRole('link', { name: 'Replay' }).first().getAttribute('href');

  const openReplayMs = await page.evaluate(timeOpening, String(replay));
  const seeks = await page.evaluate(timeSeeks, SAMPLES);
  const openMs = await page.evaluate(timeOpening, String(replay).replace('/replay', ''));
  const keys = circling(SAMPLES).map((direction) => ARROWS[direction]);
  const moves = await page.evaluate(timeMoves, keys);
  const median = (key: keyof (typeof moves)[0]) =>
    percentile(
      moves.map((move) => move[key]),
      0.5,
    );
  return {
    Moves: history.cursor,
    'A move, median ms': median('playedMs'),
    'Until it is stored, median ms': median('storedMs'),
    'Bytes written, median': median('bytes'),
    'Opening, ms': openMs,
    'Opening the replay, ms': openReplayMs,
    'A seek, median ms': percentile(seeks, 0.5),
  };
}

/** A lost game of about 1,000 moves, reviewed with five others by its player known. */
async function measureReview(page: Page, script: Script) {
  const all = Array.from({ length: QUICK ? 1 : 30 }, (_, seed) =>
    gameOf(script, `page ${seed}`, QUICK ? 40 : undefined),
  );
  const [game, ...others] = all
    .sort((first, second) => Math.abs(first.cursor - 1000) - Math.abs(second.cursor - 1000))
    .slice(0, 6);
  const buffer = Buffer.from(formatRecords([game, ...others].map((one) => toRecord(one))));
  await page.goto('#/games');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'games', mimeType: '', buffer });
  await page.getByRole('link', { name: 'Review' }).nth(others.length).waitFor();
  const row = page
    .getByRole('listitem')
    .filter({ hasText: `in ${game.cursor.toLocaleString('en')} moves` });
  const address = await row.getByRole('link', { name: 'Review' }).first().getAttribute('href');
  const times = await page.evaluate(timeReview, String(address));
  await page.close();
  return { Player: script.name, Moves: game.cursor, ...times };
}

// The next four functions run in the page.

async function timeReview(address: string) {
  const start = performance.now();
  location.hash = address;
  const until = async (isThere: () => unknown) => {
    while (!isThere()) {
      if (performance.now() > start + 60_000) throw new Error('The review did not come');
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  };
  const onward = () => document.querySelector('.screen-controls > :last-child')?.textContent;
  return {
    'First board, ms': await until(() => document.querySelector('.review-panel .story')),
    'All of it, ms': await until(() => onward() === 'Next'),
  };
}

async function timeOpening(address: string) {
  const leaving = document.querySelector('main');
  const start = performance.now();
  location.hash = address;
  while (leaving?.isConnected || !document.querySelector('.tile')) {
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - start;
}

async function timeSeeks(samples: number) {
  const slider = document.querySelector('[type=range]') as HTMLInputElement;
  const times = [];
  for (let sample = 1; sample <= samples; sample++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.valueAsNumber = Math.round(((sample * Math.SQRT2) % 1) * Number(slider.max));
    slider.dispatchEvent(new Event('input'));
    await Promise.resolve();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

async function timeMoves(keys: string[]) {
  let bytes = 0;
  let onStored = () => {};
  for (const method of ['add', 'put'] as const) {
    const write = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (value, key) {
      bytes += JSON.stringify(value).length;
      this.transaction.addEventListener('complete', onStored);
      return write.call(this, value, key);
    };
  }
  const samples = [];
  for (const key of keys) {
    await new Promise(requestAnimationFrame);
    bytes = 0;
    const stored = new Promise<void>((resolve) => (onStored = resolve));
    const start = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key }));
    await Promise.resolve();
    const playedMs = performance.now() - start;
    if (document.querySelector('[role=status]')?.textContent.includes('blocked')) continue;
    await stored;
    samples.push({ playedMs, storedMs: performance.now() - start, bytes });
  }
  return samples;
}

const server = await serveApp();
const browser = await chromium.launch({ executablePath: findChromium() });

async function newPage() {
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width: 390, height: 844 },
    locale: 'en',
    serviceWorkers: 'block',
  });
  // tsx wraps named functions in a helper that a page doesn't have.
  await page.addInitScript('globalThis.__name = (value) => value');
  return page;
}

try {
  const files = await firstLoad(await newPage(), '#/2048');
  const kilobytes = (pattern: RegExp) =>
    files.reduce((sum, { name, bytes }) => sum + (pattern.test(name) ? bytes / 1000 : 0), 0);
  printTable('First load of the 2048 page, kB gzipped', [
    {
      Script: kilobytes(/\.js$/),
      Style: kilobytes(/\.css$/),
      Typeface: kilobytes(/\.woff2$/),
      All: kilobytes(/./),
    },
  ]);
  printTable('Keys and frames, with the CPU slowed 4×', await measureResponse(await newPage()));
  printTable('A short game and a long one, on 8x8', await measureLongGame(await newPage()));
  const reviews = [];
  for (const script of HELD_OUT_SCRIPTS.slice(QUICK ? -1 : 2))
    reviews.push(await measureReview(await newPage(), script));
  printTable('A review, from its link', reviews);
} finally {
  await browser.close();
  server.close();
}
