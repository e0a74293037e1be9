// The smoke test for Firefox: `npm run test:firefox`. Playwright can't drive a system's Firefox.
import assert from 'node:assert/strict';
import { launch, type Page } from 'puppeteer-core';
import { formatPoints } from '#2048/coach/sentences';
import { loadNetwork } from '#2048/engine/network/advisor';
import type { Direction } from '#2048/index';
import { findFirefox } from './support/browsers.ts';
import { NAMES, shippedNetwork } from './support/coach.ts';
import { ARROWS, cellTexts, circling, played } from './support/game-2048.ts';
import { serveApp } from './support/server.ts';

const executablePath = findFirefox();
if (!executablePath) {
  console.error('Firefox was not found. Put firefox-esr or firefox on PATH, or set FIREFOX_PATH.');
  process.exit(1);
}

const SEED = '火狐 7';

async function press(page: Page, directions: readonly Direction[]) {
  await page.bringToFront();
  for (const direction of directions) await page.keyboard.press(ARROWS[direction]);
}

async function expectBoardAfter(page: Page, directions: readonly Direction[]) {
  await page.bringToFront();
  await page.waitForSelector('table');
  const cells = await page.$$eval('td', (all) => all.map((cell) => cell.textContent));
  assert.deepEqual(cells, cellTexts(played(SEED, directions)));
}

/** The list is read after every write that the page has begun. */
async function reopen(page: Page) {
  await page.bringToFront();
  const address = await page.evaluate(() => location.hash);
  await page.evaluate(() => (location.hash = '#/games'));
  await page.waitForSelector('li');
  await page.evaluate((hash) => (location.hash = hash), address);
  await page.reload();
}

const server = await serveApp();
const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
try {
  const link = `${server.url}#/2048?seed=${encodeURIComponent(SEED)}`;
  const page = await browser.newPage();
  await page.goto(link);
  await expectBoardAfter(page, []);
  await press(page, circling(80));
  await expectBoardAfter(page, circling(80));
  console.log('A seed gives the same game in Firefox as in Node.');

  await reopen(page);
  const other = await browser.newPage();
  await other.goto(link);
  await expectBoardAfter(other, circling(80));
  await press(page, ['left', 'down']);
  await reopen(page);
  await press(other, ['right', 'up']);
  await other.waitForSelector('[role=alert]');
  await reopen(other);
  await expectBoardAfter(page, [...circling(80), 'left', 'down']);
  await expectBoardAfter(other, [...circling(80), 'right', 'up']);
  console.log('Games survive a reload, and two tabs keep their own.');

  await other.keyboard.press('i');
  await other.waitForSelector('.hint-chances .grade-best', { timeout: 120_000 });
  await other.click('.hint-panel .coach-actions > .button:last-child');
  await other.waitForSelector('.move-values .better', { timeout: 120_000 });
  const { board } = played(SEED, [...circling(80), 'right', 'up']);
  const [best] = (await loadNetwork(shippedNetwork())).advise(board).moves;
  const status = await other.$eval('[role=status]', ({ textContent }) => textContent);
  assert.ok(status.includes(`${NAMES[best.direction]} ${formatPoints(best.value, 'en')}`), status);
  console.log('The engine gives the same hint in Firefox as in Node.');
} finally {
  await browser.close();
  server.close();
}
