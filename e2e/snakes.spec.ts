import type { Page } from '@playwright/test';
import { announceRoll } from '#snakes/formats/log';
import {
  createBoard,
  createCourse,
  createRules,
  type GameState,
  mini,
  newGame,
  play,
} from '#snakes/index';
import { addressOf, centreOf, choose, enter, square, standings } from './support/snakes.ts';
import {
  button,
  chooseFromMenu,
  expect,
  expectAccessible,
  expectNoScrolling,
  SCREENS,
  test,
} from './support/test.ts';

const REFERENCE = '#/snakes?board=mini&dice=cycle&players=1';

const status = (page: Page) => page.getByRole('status');

async function open(page: Page, address: string) {
  await page.goto(address);
  await page.getByRole('table').waitFor({ state: 'attached' });
}

async function press(page: Page, key: string, times: number) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

/** The same game in Node, to its end. */
function playOut(start: GameState) {
  const transitions = [];
  for (let next = play(start); next; next = play(next.state)) transitions.push(next);
  return transitions;
}

test('the reference game, roll for roll', async ({ page }) => {
  await open(page, REFERENCE);
  for (const number of [1, 11, 4, 8, 13, 8, 18, 20, 23, 23, 23, 23, 16, 18, 21, 25]) {
    await expect(status(page)).not.toContainText('wins');
    await button(page, 'Roll').click();
    await expect(square(page, number)).toContainText('Player 1');
  }
  await expect(status(page)).toContainText('Player 1 wins after 16 rolls');
  await expect(page.getByRole('heading', { name: 'Player 1 wins!' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play again').click();
  await expect(standings(page)).toHaveText(['0']);
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('the reference game has its log', async ({ page }) => {
    await open(page, REFERENCE);
    await press(page, 'Space', 16);
    const log = page.getByRole('list', { name: '记录' });
    await expect(log).toContainText('第2步: 骰子: 2, 走到 11');
    await expect(log).toContainText('第10步: 骰子: 4, 太大, 不走');
    await expect(log).toContainText('第16步: 骰子: 4, 走到 25.');
  });
});

test('keys without a pause play the game that Node plays, and the tokens end in place', async ({
  page,
}) => {
  const rules = createRules({ overshoot: 'bounce', again: 'six', third: 'cancel', bump: true });
  const game = playOut(newGame({ rules, players: 3, seed: 'keys' }));
  const last = game[game.length - 1];
  await open(page, '#/snakes?overshoot=bounce&again=six&third=cancel&bump&players=3&seed=keys');
  await press(page, 'Space', game.length);
  await expect(status(page)).toHaveText(announceRoll(last, 'en'));
  await expect(standings(page)).toHaveText(last.state.squares.map(String));

  const numbers = page.locator('.numbers text');
  const side = (await centreOf(numbers.nth(1))).x - (await centreOf(numbers.nth(0))).x;
  for (const [seat, number] of last.state.squares.entries()) {
    const token = await centreOf(page.locator('.pieces .token').nth(seat));
    const corner = await numbers.nth(number - 1).boundingBox();
    for (const axis of ['x', 'y'] as const) {
      expect(Math.floor((token[axis] - Number(corner?.[axis])) / side)).toBe(0);
    }
  }
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('quick taps finish a game against the computer', async ({ page }) => {
    const players = [{}, { computer: true }];
    const game = playOut(newGame({ board: mini, players, seed: 'taps' }));
    await open(page, '#/snakes?board=mini&seed=taps');
    const { x, y } = await centreOf(button(page, 'Roll'));
    for (const { events } of game) if (events[0].player === 0) await page.touchscreen.tap(x, y);
    await expect(status(page)).toHaveText(announceRoll(game[game.length - 1], 'en'));
  });
});

test('computers play by themselves', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(
    page,
    '#/snakes?board=mini&dice=1d100&overshoot=win&players=2&computers=1,2&seed=alone',
  );
  await expect(status(page)).toContainText(/Computer . wins/);
});

test('a reload goes on with the game, its undo and its redo', async ({ page }) => {
  await open(page, REFERENCE);
  await press(page, 'Enter', 3);
  await button(page, 'Undo').click();
  await expect(standings(page)).toHaveText(['11']);
  await expect(async () => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await expect(standings(other))
      .toHaveText(['11'], { timeout: 5000 })
      .finally(() => other.close());
  }).toPass();
  await page.reload();
  await expect(standings(page)).toHaveText(['11']);
  await page.keyboard.press('r');
  await expect(status(page)).toContainText('slides down a snake to 4');
  await press(page, 'u', 3);
  await expect(standings(page)).toHaveText(['0']);
});

test('an endless game is said to be so', async ({ page }) => {
  await open(page, '#/snakes?dice=cycle&players=1');
  await press(page, 'Space', 60);
  await expect(status(page)).toContainText('can never end');
  await expect(page.getByRole('heading', { name: 'No way to the finish' })).toBeVisible();
});

test('set-up starts a game with names, rules and real dice, and its link does too', async ({
  page,
  browser,
}) => {
  const name = '<img src=x>, \\&';
  await open(page, '#/snakes');
  await button(page, 'Set up').click();
  await page.getByRole('combobox', { name: 'Board' }).selectOption({ label: 'Mini' });
  await page.getByLabel('Name of player 1').fill(name);
  await button(page, 'The computer plays seat 2').click();
  await page.getByLabel('We roll real dice').check();
  await page.getByText('House rules').click();
  await choose(page, 'Doubles');
  await expect(page.getByRole('alert')).toContainText('needs two or more dice');
  await expect(button(page, 'Start')).toBeDisabled();
  await page.getByRole('combobox', { name: 'Dice' }).selectOption({ label: '2 dice' });
  await enter(page, 'Faces', '4');
  await expect(page.getByRole('dialog').locator('[aria-live]')).not.toBeEmpty();
  await expectAccessible(page);
  await button(page, 'Start').click();

  await button(page, '3').click();
  await page.keyboard.press('3');
  await expect(status(page)).toHaveText(
    `${name} rolls 3+3, moves to 6 and climbs a ladder to 17. Roll again!`,
  );
  await expect(page.locator('main img')).toHaveCount(0);
  await expectAccessible(page);

  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expect(friend.getByRole('list', { name: 'Players' })).toContainText(name);
  await expect(friend.getByRole('group', { name: 'What does die 1 of 2 show?' })).toBeVisible();
  await friend.close();
});

test('a label is shown and spoken on landing, as text', async ({ page }) => {
  const label = '<b>Name</b> a fruit';
  const board = createBoard({ squares: 30, labels: [[15, label]] });
  const course = createCourse(board, createRules({ dice: '1d20' }));
  await open(page, `${await addressOf('snakes', course)}&players=1&real-dice=true`);
  await page.getByLabel('What did you roll?').fill('15');
  await button(page, 'Move').click();
  await expect(status(page)).toContainText(`Square 15: ${label}`);
  await expect(page.locator('.banner')).toHaveText(label);
  await expect(square(page, 15)).toHaveText(`15, ${label}, Player 1`);
});

test('chances of winning follow the game on request', async ({ page }) => {
  await open(page, '#/snakes?players=2&real-dice=true');
  await chooseFromMenu(page, 'Show chances of winning');
  await expect(standings(page)).toContainText(['50.8%', '49.2%']);
  await button(page, '1').click();
  await expect(standings(page).first()).toContainText(/^38.*5[1-9]/);
});

test('a game can be watched again', async ({ page }) => {
  await open(page, REFERENCE);
  await press(page, 'Space', 16);
  await chooseFromMenu(page, 'Replay');
  await page.getByRole('slider').fill('7');
  await expect(square(page, 18)).toContainText('Player 1');
  await expectAccessible(page);
});

test('a bad link names its fault', async ({ page }) => {
  await page.goto('#/snakes?board=maxi');
  await expect(page.getByText('There is no board called "maxi"')).toBeVisible();
});

test('eight players and four dice fit every screen', async ({ page }) => {
  await open(page, '#/snakes?players=8&dice=4d6');
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expectNoScrolling(page);
    for (const name of ['Roll', 'Undo', 'New game'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);
  await chooseFromMenu(page, 'How to play');
  await expect(page.getByRole('dialog')).toContainText('Roll 4 dice and move by their total.');
});
