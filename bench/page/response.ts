import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { circling, openGame, press } from '../../e2e/support/game-2048.ts';
import { percentile } from '../report.ts';

const KEYS = 48;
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
  await sleep(500);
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
