// What counts, what resumes, the daily game and the keys, as a player meets them.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { circling, expectBoard, figure, openGame, played, press } from './support/game-2048.ts';
import { expectStoredMoves } from './support/storage.ts';
import { button, chooseFromMenu, expect, expectAccessible, test } from './support/test.ts';

const BACKUP = 'src/play/fixtures/backup-1.json';
const DAY = 'daily-2027-01-01';

const rows = (page: Page) => page.getByRole('listitem');
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

async function exportEverything(page: Page) {
  await page.goto('#/games');
  const download = page.waitForEvent('download');
  await button(page, 'Export everything').click();
  return (await download).path();
}

test('a later export brings its game up to date, with its own date and all else that is kept', async ({
  page,
  browser,
}) => {
  await page.clock.setFixedTime('2027-03-04T12:00Z');
  const scripts: string[] = [];
  page.on(
    'request',
    (request) => /decode-worker/.test(request.url()) && scripts.push(request.url()),
  );
  await page.goto('#/games');
  await expect(button(page, 'Export everything')).toBeDisabled();
  expect(scripts).toHaveLength(0);
  await page.getByLabel('Choose a file').setInputFiles(BACKUP);
  await expect(rows(page)).toHaveText([/Dec 25, 2026/]);
  expect(scripts).toHaveLength(1);
  expect(readFileSync(await exportEverything(page), 'utf8')).toBe(readFileSync(BACKUP, 'utf8'));
  await rows(page).getByRole('heading').click();
  await expect(figure(page, 'Score')).toBeVisible();
  await press(page, ['down', 'left']);
  await expectStoredMoves(page, 5);
  const later = await exportEverything(page);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await elsewhere.getByLabel('Choose a file').setInputFiles([BACKUP, later]);
  await expect(elsewhere.getByText('Brought 1 game up to date')).toBeVisible();
  await expect(rows(elsewhere)).toHaveText([/5 moves.*Mar 4, 2027/]);
  await elsewhere.close();
});

test('deleting the best game says what the best will be', async ({ page }) => {
  for (const [seed, keys] of [
    ['7', 6],
    ['8', 20],
  ] as const) {
    await openGame(page, `seed=${seed}`);
    await press(page, circling(keys));
  }
  await page.goto('#/games');
  await rows(page).first().getByRole('button', { name: 'More' }).click();
  await button(page, 'Delete').click();
  const [best, next] = [played('8', circling(20)).score, played('7', circling(6)).score];
  await expect(page.getByRole('dialog')).toContainText(
    `${best}. Without it your best will be ${next}.`,
  );
});

test('a game is listed from its first move, and the chosen size is remembered', async ({
  page,
}) => {
  await openGame(page, 'size=5x5');
  await expectStoredMoves(page, 0);
  await page.goto('#/games');
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  await openGame(page);
  await press(page, circling(3));
  await chooseFromMenu(page, 'Replay');
  await button(page, 'Go to the end').click();
  await button(page, 'Play on from here').click();
  await expect(page).toHaveURL(/#.2048\?.*game=/);
  await page.reload();
  await expect(figure(page, 'Practice · Moves')).toBeVisible();
  await page.goto('#/games');
  await expect(rows(page)).toHaveText([/5×5/]);
});

test('a hint on a copy of the live position marks the live game', async ({ page }) => {
  await openGame(page, 'size=5x5&seed=7');
  await press(page, circling(6));
  const live = page.url();
  await chooseFromMenu(page, 'Set up a position');
  await button(page, 'Play from here').click();
  // Goes back in the instant that the hint shows, while the mark is still being stored.
  await page.evaluate((address) => {
    new MutationObserver(() => {
      if (document.querySelector('.hint-chances .grade-best')) location.assign(address);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  }, live);
  await button(page, 'Hint').click();
  await expect(figure(page, 'Best with help')).toBeVisible();
});

test("the daily game is today's, shows its date, and once over gives its result", async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-31T23:59Z');
  await page.goto('#/');
  await expect(link(page, 'Daily')).toBeVisible();
  await page.clock.setFixedTime('2027-01-01T00:01Z');
  await link(page, 'Daily').click();
  await expect(page.locator('time')).toHaveText('Jan 1, 2027');
  await press(page, circling(4));
  await chooseFromMenu(page, 'Replay');
  await button(page, 'Play on from here').click();
  await press(page, ['right', 'down']);
  await chooseFromMenu(page, 'Daily game');
  await expectBoard(page, played(DAY, circling(4)));

  await press(page, circling(400));
  const end = played(DAY, circling(404));
  await expectStoredMoves(page, end.moves);
  await page.goto('#/');
  await link(page, 'Daily').click();
  await expectBoard(page, end);
  await expectAccessible(page);
  await link(page, 'Retry').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily retry');
  await expect(figure(page, 'Practice · Moves')).toHaveText('0');
});

test('Undo first clears a die that was entered', async ({ page }) => {
  await page.goto('#/snakes?dice=2d6&names=Ann,Bo&real-dice=true');
  for (const name of ['2', '3', '5', 'Undo', '1', '2']) await button(page, name).click();
  await expect(page.getByRole('list').filter({ hasText: 'rolls' })).toContainText(
    /Bo rolls 1\+2.*Ann rolls 2\+3/,
  );
});

test('a control that was clicked leaves the keys to the game', async ({ page }) => {
  await page.goto('#/snakes?players=2&seed=7');
  await button(page, 'Roll').click();
  await expectStoredMoves(page, 1);
  await button(page, 'Undo').click();
  await expectStoredMoves(page, 0);
  await page.keyboard.press('Space');
  await expectStoredMoves(page, 1);
  await button(page, 'Undo').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Space');
  await expectStoredMoves(page, 0);

  await openGame(page, 'seed=7');
  await press(page, circling(12));
  await chooseFromMenu(page, 'Replay');
  await page.getByRole('radio', { name: '0.5×' }).check();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('slider')).toHaveValue('1');
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
});
