import type { Page } from '@playwright/test';
import {
  circling,
  expectBoard,
  expectDrawn,
  openGame,
  played,
  press,
} from './support/game-2048.ts';
import { button, chooseFromMenu, expect, expectAccessible, test } from './support/test.ts';

async function choose(page: Page, setting: string, choice: string) {
  await page.getByRole('group', { name: setting }).getByRole('radio', { name: choice }).check();
}

/** How long each animation that a move starts would last. */
function animationsOfMove(page: Page, key: string) {
  return page.evaluate((name) => {
    dispatchEvent(new KeyboardEvent('keydown', { key: name }));
    return document.getAnimations().map(({ effect }) => Number(effect?.getTiming().duration));
  }, key);
}

test('axe finds nothing in play, at a win or at the end', async ({ page }) => {
  await openGame(page, `board=${'123456789acdefghi'.padEnd(25, '0')}&target=524288`);
  await expectAccessible(page);
  await openGame(page, 'board=aa00');
  await press(page, ['left']);
  await expectAccessible(page);
  await openGame(page, 'board=1221');
  await expect(button(page, 'Play again')).toBeVisible();
  await expectAccessible(page);
});

test('axe finds nothing in the dialogs', async ({ page }) => {
  await openGame(page);
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  for (const name of ['Size and target', 'Share', 'How to play', 'Settings']) {
    await page.keyboard.press('Escape');
    await chooseFromMenu(page, name);
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await expectAccessible(page);
  }
});

test('axe finds nothing on the other pages', async ({ page }) => {
  await openGame(page, 'target=8&seed=7');
  await press(page, circling(12));
  await button(page, 'Undo').click();
  const replay = page.url().replace('#/2048', '#/2048/replay');
  await button(page, 'New game').click();
  for (const [address, heading] of [
    [replay, 'Replay'],
    ['#/games', 'Your games'],
    ['#/', 'Slide & Climb'],
    ['#/nowhere', "Can't open"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expectAccessible(page);
  }
});

test('the keyboard alone leads from home to a game and its buttons', async ({ page }) => {
  await page.goto('#/');
  await expect(page.getByRole('main')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/2048.*game=/);
  const seed = /seed=(\w+)/.exec(page.url())?.[1] ?? '';
  await press(page, circling(4));
  await page.keyboard.press('Tab');
  await expect(button(page, 'Undo')).toBeFocused();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press('Enter');
  await expectBoard(page, played(seed, []));
  await expect(button(page, 'Undo')).toBeFocused();
});

test('the theme and the direction buttons are kept', async ({ page }) => {
  await openGame(page, 'seed=7');
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  await chooseFromMenu(page, 'Settings');
  await choose(page, 'Theme', 'Light');
  await page.getByRole('switch', { name: 'Direction buttons' }).check();
  await page.reload();
  await button(page, 'Left').click();
  await expectBoard(page, played('7', ['left']));
  expect(await background()).toBe(light);
});

test('animation follows the speed, and stops for reduced motion', async ({ page }) => {
  await openGame(page, 'seed=7');
  const normal = Math.min(...(await animationsOfMove(page, 'ArrowLeft')));
  await chooseFromMenu(page, 'Settings');
  await choose(page, 'Animation speed', 'Fast');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(Math.min(...(await animationsOfMove(page, 'ArrowDown')))).toBe(normal / 2);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  expect(await animationsOfMove(page, 'ArrowRight')).toEqual([]);
  await expectDrawn(page, played('7', circling(3)));
});

test('there is no sound until it is asked for', async ({ page }) => {
  await openGame(page, 'seed=7');
  await page.evaluate(() => {
    OscillatorNode.prototype.start = () => void (document.title = 'heard');
    OscillatorNode.prototype.stop = () => undefined;
  });
  await press(page, ['left']);
  await chooseFromMenu(page, 'Settings');
  await page.getByRole('switch', { name: 'Sound' }).check();
  await page.keyboard.press('Escape');
  await expect(page).not.toHaveTitle('heard');
  await press(page, ['down']);
  await expect(page).toHaveTitle('heard');
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page speaks Chinese until it is switched', async ({ page }) => {
    await page.goto('#/2048?board=1100');
    await expect(page.getByRole('table', { name: '棋盘' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await press(page, ['left']);
    await expect(page.getByRole('status')).toContainText('向左，合成 4。');
    await button(page, '菜单').click();
    await button(page, '设置').click();
    await page.getByRole('combobox', { name: '语言' }).selectOption('English');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('status')).toContainText('Left, made 4.');
    await expect(button(page, 'New game')).toBeVisible();
  });

  test('the statistics name a built-in board in Chinese', async ({ page }) => {
    await page.goto('#/snakes');
    await button(page, '掷骰子').click();
    await page.goto('#/games');
    await expect(page.getByRole('rowheader')).toHaveText('经典');
  });
});
