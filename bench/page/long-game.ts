import type { Page } from '@playwright/test';
import {
  checkOptions,
  formatRecords,
  type GameOptions,
  game2048,
  History,
  type History2048,
  toRecord,
} from '#2048/index';
import { ARROWS, circling } from '../../e2e/support/game-2048.ts';
import { percentile } from '../report.ts';

const SHORT = 50;
const LONG = 50_000;
const SAMPLES = 60;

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

// The rest runs in the page.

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
