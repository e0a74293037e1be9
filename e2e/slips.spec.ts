// What a slip of the finger, a small screen or an unhelpful browser must not cost a player.
import type { Page } from '@playwright/test';
import { newGame } from '#2048/index';
import { circling, expectBoard, openGame, played, press } from './support/game-2048.ts';
import { expectStoredMoves, readStorage } from './support/storage.ts';
import { button, chooseFromMenu, expect, expectAccessible, test } from './support/test.ts';

const BEGUN = played('7', circling(8));

async function begin(page: Page) {
  await openGame(page, 'seed=7');
  await press(page, circling(8));
  await expectStoredMoves(page, BEGUN.moves);
}

async function deleteFirstGame(page: Page) {
  await page.getByRole('button', { name: /^More/ }).click();
  await button(page, 'Delete').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('listitem')).toHaveCount(0);
}

test('a second tap counts on the same button, and on nothing that took its place', async ({
  page,
}) => {
  await begin(page);
  await button(page, 'Undo').dblclick();
  await expectStoredMoves(page, BEGUN.moves - 2);
  await button(page, 'Menu').click();
  await button(page, 'Close').click();
  // The first tap opens the menu, and the second falls on its backdrop.
  await button(page, 'Menu').dblclick({ delay: 100 });
  await page.getByRole('dialog').getByText('Your games').click();
  await page.getByRole('button', { name: /^More/ }).click();
  await button(page, 'Delete').dblclick({ delay: 100 });
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Keep/ })).toBeVisible();
});

test('New game can be taken back, from a notice that leaves the top bar free', async ({ page }) => {
  await begin(page);
  await button(page, 'New game').dblclick();
  const [bar, notice] = await Promise.all(
    ['.top-bar', '.notice'].map((part) => page.locator(part).boundingBox()),
  );
  expect(notice.y).toBeGreaterThanOrEqual(bar.y + bar.height);
  await expectAccessible(page);
  await button(page, 'Go back to it').click();
  await expectBoard(page, BEGUN);
});

test('a deleted game comes back with its date', async ({ page }) => {
  await begin(page);
  const [{ updated }] = (await readStorage(page)).games;
  await page.goto('#/games');
  await deleteFirstGame(page);
  await button(page, 'Undo').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  expect((await readStorage(page)).games).toContainEqual(expect.objectContaining({ updated }));
  await page.reload();
  await page.locator('.game-link').click();
  await expectBoard(page, BEGUN);
});

test('a row that another tab has deleted says so', async ({ page, context }) => {
  await begin(page);
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto('#/games');
  await deleteFirstGame(other);
  await page.locator('.game-link').click();
  await expect(page.getByRole('alert')).toContainText('not saved in this browser');
});

test('the end of a won game says that it is over, and offers the export once', async ({ page }) => {
  await openGame(page, 'size=2x2&target=8&seed=7');
  await press(page, circling(80));
  await expect(page.getByRole('heading', { name: 'Won, no moves left' })).toBeVisible();
  await expect(page.getByText('may clear your games')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^slideclimb-2048-.*\.json$/);
  await openGame(page, 'size=2x2&seed=7');
  await press(page, circling(4));
  await expect(page.getByText('No tile on this board can pass 32.')).toBeVisible();
  await press(page, circling(76));
  await expectStoredMoves(
    page,
    played(newGame({ size: { rows: 2, columns: 2 }, seed: '7' }), circling(80)).moves,
  );
  await expect(page.getByText('may clear your games')).toBeHidden();
});

test('Share says that only this computer opens its links, and shows what it may not copy', async ({
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await begin(page);
  await chooseFromMenu(page, 'Share');
  await expect(page.getByText('open only on this computer')).toBeVisible();
  await page.getByRole('button', { name: 'Copy link: The same start' }).click();
  await expect(page.getByRole('alert')).toContainText('#/2048?seed=7');
});

test('on a low screen the direction buttons and the title are whole', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.addInitScript(() =>
    localStorage.setItem('slideclimb.settings', '{"version":1,"directionButtons":true}'),
  );
  await openGame(page, 'daily=1');
  await expect(page.locator('.direction-buttons')).toBeInViewport({ ratio: 1 });
  const title = page.getByRole('heading', { name: 'Daily 2048' });
  expect(await title.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThan(4);
});

test('a browser that lacks a feature gets a sentence in place of the app', async ({ page }) => {
  await page.route('**/*.css', async (route) => {
    const style = await (await route.fetch()).text();
    const body = style.replace('selector(:has(a))', 'selector(:unknown)');
    await route.fulfill({ body, contentType: 'text/css' });
  });
  await page.goto('#/2048');
  await expect(page.locator('main')).toBeAttached();
  await expect(page.locator('main')).toBeHidden();
  const said = await page.evaluate(
    () => getComputedStyle(document.documentElement, '::before').content,
  );
  expect(said).toContain('too old');
});
