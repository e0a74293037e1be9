// The main jobs in Firefox and WebKit, each held to what Node computes: `npm run test:other-browsers`.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { coach } from '#2048/coach/coaching';
import { hint } from '#2048/coach/hint';
import { describeBriefly, describeHint, formatPoints } from '#2048/coach/sentences';
import { loadNetwork } from '#2048/engine/network/advisor';
import { checkOptions, game2048, History, readGames } from '#2048/index';
import { packText } from '#core/packed-text';
import { joinRoom } from '#online/index';
import { finishNow } from '#play/long-work';
import { analyze, classic, createCourse } from '#snakes/index';
import { NAMES, shippedNetwork } from '../support/coach.ts';
import { ARROWS, cellTexts, circling, played } from '../support/game-2048.ts';
import { serveRooms } from '../support/server.ts';
import { startFirefox, startWebKit } from './drivers.ts';

const SEED = '火狐 7';
const OPENING = circling(24);

let server;
beforeAll(async () => void (server = await serveRooms()));
afterAll(() => server.close());

const patiently = (act) => vi.waitFor(act, { timeout: 90_000, interval: 200 });
const click = (tab, name) => patiently(() => tab.click(`//button[normalize-space()="${name}"]`));
const textOf = (tab) => expect.poll(() => tab.read('document.body.textContent'));
const cellsOf = (tab) =>
  expect.poll(() => tab.read("[...document.querySelectorAll('td')].map((it) => it.textContent)"));

async function press(tab, directions) {
  for (const direction of directions) await tab.press(ARROWS[direction]);
}

/** The list is read after every write that the page has begun. */
async function reopen(tab) {
  const address = await tab.read('location.hash');
  await tab.read("location.hash = '#/games'");
  await textOf(tab).toContain('Export everything');
  await tab.read(`location.hash = ${JSON.stringify(address)}`);
  await tab.reload();
}

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('%s', (_, start) => {
  let browser;
  beforeAll(async () => void (browser = await start()));
  afterAll(() => browser?.close());

  async function open(address) {
    const tab = await browser.openTab();
    await tab.goto(`${server.url}#/${address}`);
    return tab;
  }

  async function playOpening(seed) {
    const tab = await open(`2048?seed=${encodeURIComponent(seed)}`);
    await cellsOf(tab).toEqual(cellTexts(played(seed, [])));
    await press(tab, OPENING);
    await cellsOf(tab).toEqual(cellTexts(played(seed, OPENING)));
    return tab;
  }

  test('a seed gives the same game, which outlives a reload and a second tab', async () => {
    const after = (...more) => cellTexts(played(SEED, [...OPENING, ...more]));
    const first = await playOpening(SEED);
    await reopen(first);
    const second = await open(`2048?seed=${encodeURIComponent(SEED)}`);
    await cellsOf(second).toEqual(after());
    await cellsOf(first).toEqual(after());
    await press(first, ['left', 'down']);
    await reopen(first);
    await press(second, ['right', 'up']);
    await textOf(second).toContain('moved on in another tab');
    await reopen(second);
    await cellsOf(first).toEqual(after('left', 'down'));
    await cellsOf(second).toEqual(after('right', 'up'));
    expect(after('left', 'down')).not.toEqual(after('right', 'up'));
  });

  test("the coach's hint and the engine's are the same", async () => {
    const game = new History(game2048, checkOptions(), 'hint');
    for (const direction of OPENING) game.play({ direction });
    const tab = await playOpening('hint');
    await click(tab, 'Hint');
    await textOf(tab).toContain(describeHint(finishNow(hint(game)), 'en'));
    await tab.click('//*[contains(@class, "hint-panel")]/div[last()]/button[last()]');
    const [best] = (await loadNetwork(shippedNetwork())).advise(game.state.board).moves;
    const advised = `${NAMES[best.direction]} ${formatPoints(best.value, 'en')}`;
    await expect.poll(() => tab.read('document.body.textContent')).toContain(advised);
  });

  test('a review tells the same story', async () => {
    const file = readFileSync('src/games/2048/coach/fixtures/one-late-blunder.json', 'utf8');
    const tab = await open(`2048/review?record=${await packText(file)}&summary=1`);
    const story = describeBriefly(finishNow(coach(readGames(file)[0])), 'en').join(' ');
    await expect.poll(() => tab.read('document.body.textContent')).toContain(story);
  });

  test('an endgame has its published chance', async () => {
    const tab = await open('2048/analysis?board=fff0fff0ff211111&goal=256&cell=3,3');
    await expect.poll(() => tab.read('document.body.textContent')).toContain('17.26%');
  });

  test('the workshop analyses a board, and keeps an edit', async () => {
    const tab = await open('snakes/workshop?board=classic');
    await patiently(() => tab.type('//label[span="Title"]//input', ' fruit'));
    await tab.press('Enter');
    await expect.poll(() => tab.read('location.hash')).toContain('kept=');
    await tab.reload();
    await expect
      .poll(() => tab.read("[...document.querySelectorAll('input')].map((it) => it.value).join()"))
      .toContain('fruit');
    await patiently(() => tab.click('//label[span="Analysis"]'));
    await textOf(tab).toContain(analyze(createCourse(classic)).rolls.mean.toFixed(2));
  });

  test('a room is made, played and found again after a reload', async () => {
    const tab = await open('together?game=snakes&board=classic');
    await patiently(() => tab.type('//label[span="Your name"]//input', 'Ann'));
    await click(tab, 'Create room');
    await expect.poll(() => tab.read('location.hash')).toMatch(/room\/\w+/);
    const code = (await tab.read('location.hash')).split('/').at(-1);
    const bo = await joinRoom(server.url, code, { name: 'Bo' });
    onTestFinished(() => bo.close());
    await textOf(tab).toContain('Bo');
    await click(tab, 'Start');
    await textOf(tab).toContain('Roll');
    await tab.reload();
    await patiently(async () => {
      if (bo.view.moves === 0) await click(tab, 'Roll');
      expect(bo.view.moves).toBe(1);
    });
    await bo.play('roll');
    await textOf(tab).toContain('Bo rolls');
  });
});
