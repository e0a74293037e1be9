import type { Page } from '@playwright/test';
import { hint } from '#2048/coach/hint';
import { describeHint, formatChance } from '#2048/coach/sentences';
import { FORMER_NETWORK_FILES, NETWORK_FILE } from '#2048/engine/advisor';
import { generalAdvisor } from '#2048/engine/general-advisor';
import { loadNetwork } from '#2048/engine/network/advisor';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import { enginePlayer, playGame } from '#2048/engine/testing/players';
import { checkOptions, game2048, History, newGame, parseBoard } from '#2048/index';
import { finishNow } from '#play/long-work';
import {
  expectArrow,
  expectValues,
  keptFiles,
  NAMES,
  plantFile,
  shippedNetwork,
  valueList,
} from './support/coach.ts';
import {
  boardTable,
  circling,
  expectBoard,
  expectDrawn,
  figure,
  openGame,
  played,
  press,
} from './support/game-2048.ts';
import { serveApp } from './support/server.ts';
import { readStorage } from './support/storage.ts';
import {
  button,
  chooseFromMenu,
  expect,
  expectAccessible,
  expectNoScrolling,
  test,
} from './support/test.ts';

const CODE = '1021234165329871';
const BOARD = parseBoard(CODE);
const NETWORK = `**/${NETWORK_FILE}`;

/** Opens a game for a player who has chosen the engine's hints. */
async function openWithEngine(page: Page, query?: string) {
  await page.addInitScript(() => {
    const key = 'slideclimb.settings';
    if (!localStorage.getItem(key)) localStorage.setItem(key, '{"version":1,"engineHints":true}');
  });
  await openGame(page, query);
}

async function askHint(page: Page, query: string) {
  await openWithEngine(page, query);
  await button(page, 'Hint').click();
}

test("a hint is the coach's, with no download, until the player asks for the engine's", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, 'seed=7');
  await press(page, circling(20));
  const { board } = played('7', circling(20));
  const { moves } = (await loadNetwork(shippedNetwork())).advise(board);
  const before = await boardTable(page).boundingBox();
  await button(page, 'Hint').click();

  const game = new History(game2048, checkOptions(), '7');
  for (const direction of circling(20)) game.play({ direction });
  const advice = finishNow(hint(game));
  await expect(page.locator('.hint-chances p')).toHaveText(describeHint(advice, 'en'));
  await expect(page.locator('.hint-chances .grade-best')).toHaveText(
    `${NAMES[advice.best]} ${formatChance(advice.moves[0].chance, 'en')}`,
  );
  await expectArrow(page, 'better', advice.best);
  await expect(page.getByRole('status')).toContainText(
    `ordinary player's chance of ${advice.goal}`,
  );
  await expectNoScrolling(page);
  await expectAccessible(page);
  expect(await keptFiles(page)).toEqual([]);

  await button(page, 'Engine').click();
  await expectValues(page, moves);
  await expectArrow(page, 'better', moves[0].direction);
  await expect(page.getByRole('status')).toContainText(`Hint: ${NAMES[moves[0].direction]}.`);
  await expect(page.getByRole('status')).toContainText('estimates by the learned engine');
  await expect(figure(page, 'Best with help')).toBeVisible();
  expect(await boardTable(page).boundingBox()).toEqual(before);
  const tops = ['Undo', 'Hint', 'New game'].map((name) => button(page, name).boundingBox());
  expect(new Set((await Promise.all(tops)).map((box) => box?.y)).size).toBe(1);
  await expectNoScrolling(page);
  await expectAccessible(page);

  await press(page, [moves[0].direction]);
  await expect(valueList(page)).toBeHidden();
  await expect(page.locator('.arrows')).toBeHidden();
});

test('hints that are always on follow a burst of keys, and outlive a reload', async ({ page }) => {
  await askHint(page, 'size=5&seed=7');
  await button(page, 'Always').click();
  await press(page, circling(60));
  const state = played(newGame({ size: { rows: 5, columns: 5 }, seed: '7' }), circling(60));
  const { moves } = generalAdvisor().advise(state.board);
  await expectDrawn(page, state);
  await expectValues(page, moves);
  await expect(page.getByRole('status')).toContainText(
    new RegExp(`^Up.*New \\d in row.*Hint: ${NAMES[moves[0].direction]}\\.$`),
  );
  await page.reload();
  await expectValues(page, moves);
  await expect(button(page, 'Rough estimate')).toBeVisible();
});

test('play goes on while the network downloads, and the late answer is dropped', async ({
  page,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.context().route(NETWORK, (route) => released.then(() => route.continue()));
  await askHint(page, 'seed=7');
  await expect(page.getByRole('progressbar', { name: 'Downloading the engine' })).toBeVisible();
  await expectAccessible(page);
  await press(page, circling(8));
  await expectBoard(page, played('7', circling(8)));
  release();
  await expect.poll(() => keptFiles(page)).toEqual([NETWORK_FILE]);
  await expect(valueList(page)).toBeHidden();
  expect((await readStorage(page)).games[0].marks).toEqual([]);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one hint, the network works offline', async ({ page }) => {
    const server = await serveApp();
    await page.goto(`${server.url}#/2048?board=${CODE}`);
    await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    await button(page, 'Hint').click();
    await button(page, 'Engine').click();
    await expect(button(page, 'Estimated')).toBeVisible();
    server.close();
    await page.reload();
    await button(page, 'Hint').click();
    await expect(button(page, 'Estimated')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

for (const [fault, answer, words] of [
  ['missing', () => ({ status: 404 }), "couldn't be loaded"],
  ['cut short', () => ({ body: shippedNetwork().subarray(0, 50_000) }), 'damaged or incomplete'],
] as const) {
  test(`a network that is ${fault} is told, not kept, and tried again`, async ({ page }) => {
    await page.context().route(NETWORK, (route) => route.fulfill(answer()), { times: 1 });
    await askHint(page, `board=${CODE}`);
    await expect(page.getByRole('alert')).toContainText(new RegExp(`${words}.*general search`));
    await expectValues(page, generalAdvisor().advise(BOARD).moves);
    await expect(button(page, 'Rough estimate')).toBeVisible();
    expect(await keptFiles(page)).toEqual([]);

    await button(page, 'New game').click();
    await button(page, 'Hint').click();
    await expect(button(page, 'Estimated')).toBeVisible();
  });
}

test('a kept network that has gone bad is fetched again, and former ones dropped', async ({
  page,
}) => {
  await openWithEngine(page);
  for (const file of [...FORMER_NETWORK_FILES, NETWORK_FILE]) {
    await plantFile(page, file, shippedNetwork().subarray(0, 500));
  }
  await button(page, 'Hint').click();
  await expect(button(page, 'Estimated')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await keptFiles(page)).toEqual([NETWORK_FILE]);
});

test('the engine plays its own moves to the end, at the chosen speed', async ({ page }) => {
  const board = parseBoard('312000');
  const { state } = playGame(enginePlayer(new ExactAdvisor()), { board }, '7');
  await askHint(page, 'board=312000&seed=7');
  await expect(button(page, 'Exact')).toBeVisible();
  await expectValues(page, new ExactAdvisor().advise(board).moves);
  expect(await keptFiles(page)).toEqual(['engine/solved-2x3.bin']);
  await button(page, 'Watch').click();
  await button(page, 'Speed 3×').click();
  await expect(page.getByRole('status')).toContainText('Game over');
  await expectDrawn(page, state);
});

test('the engine waits while the menu is open', async ({ page }) => {
  await openGame(page, 'size=5&seed=7');
  await chooseFromMenu(page, 'Watch the engine');
  for (const speed of ['3×', '10×']) await button(page, `Speed ${speed}`).click();
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  const cells = () => page.locator('.board-2048 td').allTextContents();
  const before = await cells();
  await page.waitForTimeout(700);
  expect(await cells()).toEqual(before);
  await page.keyboard.press('Escape');
  await expect.poll(cells).not.toEqual(before);
});

test('without WebAssembly the network is not fetched, and the page says why', async ({ page }) => {
  const fetched = [];
  await page.context().route(NETWORK, (route) => route.abort().then(() => fetched.push(1)));
  await page.context().route('**/assets/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `delete globalThis.WebAssembly;${await response.text()}`,
    });
  });
  await askHint(page, `board=${CODE}`);
  await expect(page.getByRole('alert')).toContainText('WebAssembly');
  await expect(button(page, 'Rough estimate')).toBeVisible();
  expect(fetched).toEqual([]);
});

test('any move takes over from the engine', async ({ page }) => {
  await openGame(page, 'size=8&seed=7');
  await chooseFromMenu(page, 'Watch the engine');
  for (const speed of ['3×', '10×', '30×']) await button(page, `Speed ${speed}`).click();
  await expect(button(page, 'Top speed')).toBeVisible();
  await expect(figure(page, 'Score')).not.toHaveText('0');
  await expect(page.getByRole('status')).toContainText('The engine is playing');
  await press(page, ['left']);
  await expect(button(page, 'Take over')).toBeHidden();
  await expect(figure(page, 'Best with help')).toBeVisible();

  // Undo and redo come back to the same board only if nobody else is moving.
  const cells = await boardTable(page).getByRole('cell').allTextContents();
  await button(page, 'Undo').click();
  await expectAccessible(page);
  await button(page, 'Redo').click();
  await expect(boardTable(page).getByRole('cell')).toHaveText(cells);
});

test('3x3 is estimated until the player agrees to solve it, and can cancel', async ({ page }) => {
  const board = parseBoard('102030071');
  await openWithEngine(page, 'board=102030071');
  await plantFile(page, 'engine/solved-3x3.bin', [1, 2, 3]);
  await button(page, 'Hint').click();
  await expect(page.getByRole('alert')).toContainText('saved solution is damaged');
  expect(await keptFiles(page)).toEqual([]);
  await expectValues(page, generalAdvisor().advise(board).moves);

  await button(page, 'Estimated. Solve?').click();
  await expect(page.getByRole('dialog', { name: 'Solve 3×3 exactly?' })).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await expectAccessible(page);
  await button(page, 'Solve').click();
  await expect(page.getByRole('progressbar', { name: 'Solving this board' })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(2);
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers().length).toBe(1);
  await button(page, 'Not now').click();
  await expect(button(page, 'Estimated. Solve?')).toBeVisible();
});

test('a solution from a newer version is refused by name and left alone', async ({ page }) => {
  await openWithEngine(page, 'size=3');
  await plantFile(page, 'engine/solved-3x3.bin', [...Buffer.from('SCSB'), 99, 0, 0, 0]);
  await button(page, 'Hint').click();
  await expect(page.getByRole('alert')).toContainText('99');
  expect(await keptFiles(page)).toEqual(['engine/solved-3x3.bin']);
});
