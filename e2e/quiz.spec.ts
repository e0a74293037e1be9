import type { Page } from '@playwright/test';
import { createBoard, createCourse, createRules, type RuleOptions } from '#snakes/index';
import { quizBoard } from '#snakes/testing/courses';
import { addressOf, choose, square, standings } from './support/snakes.ts';
import {
  button,
  chooseFromMenu,
  expect,
  expectAccessible,
  expectNoScrolling,
  SCREENS,
  test,
} from './support/test.ts';

const card = (page: Page) => page.getByRole('region', { name: /^A question for/ });
const board = createBoard({ ...quizBoard, title: 'Times tables' });

async function open(page: Page, query: string, rules: RuleOptions = { wrong: 'back' }, on = board) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${await addressOf('snakes', createCourse(on, createRules(rules)))}&${query}`);
  await page.getByRole('table').waitFor({ state: 'attached' });
}

/** A digit enters a roll; a, c and x wait for the card. */
async function type(page: Page, keys: string) {
  for (const key of keys) {
    if (/[acx]/.test(key)) await button(page, key === 'a' ? 'Show answer' : 'Right').waitFor();
    await page.keyboard.press(key);
  }
}

test('a question waits through stray keys, a reload and undo, and its answer has its effect', async ({
  page,
}) => {
  await open(page, 'names=Ann,Bo&real-dice=true');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Times tables');
  await expect(square(page, 21)).toHaveText('21, back to 17, question: 9 × 9?');
  await type(page, '33 ');
  await expect(card(page)).toHaveText('A question for Ann7 × 8?Show answer');
  await expect(page.getByRole('status')).toContainText('Question on square 3: 7 × 8?');
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Show answer').click();
  await expect(card(page)).toContainText('56');
  await button(page, 'Wrong').click();
  await expect(standings(page)).toHaveText(['0', '0']);

  await button(page, 'Undo').click();
  await expect(card(page)).not.toContainText('56');
  await type(page, 'ac');
  await expect(page.getByRole('status')).toContainText(
    'Ann answers correctly and climbs a ladder to 11. Roll again!',
  );
  await expect(card(page)).toHaveCount(0);
});

test('a second tap takes neither the next turn nor the answer', async ({ page }) => {
  await page.clock.install();
  await open(
    page,
    'names=Ann,Bo',
    { dice: 'cycle' },
    createBoard({ squares: 25, questions: { 2: { ask: '7 × 8?', answer: '56' } } }),
  );
  // With the clock stopped, no load on the machine can draw a double tap apart.
  const doubleTap = async (name: string) => {
    await expect(button(page, name)).toBeEnabled();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await button(page, name).dblclick();
    await page.clock.resume();
  };
  await doubleTap('Roll');
  await expect(standings(page)).toHaveText(['1', '0']);
  await button(page, 'Roll').click();
  await doubleTap('Show answer');
  await expect(card(page)).toContainText('56');
  await doubleTap('Right');
  await expect(standings(page)).toHaveText(['1', '2']);
});

test('the end lists the missed questions, and the replay shows the card', async ({ page }) => {
  await open(page, 'names=Ann,Bo&real-dice=true');
  await type(page, '3ax5');
  await expect(page.locator('.banner')).toHaveText('Bo will miss a turn.');
  await type(page, '3ax3ac61612');
  const missed = page.getByRole('region', { name: 'Questions that were missed' });
  await expect(missed.getByRole('listitem')).toHaveText([
    '7 × 8?Answer: 56Missed by Ann (2 times)',
  ]);
  await expectAccessible(page);

  await chooseFromMenu(page, 'Replay');
  await page.getByRole('slider').fill('1');
  await expect(card(page)).toHaveText('A question for Ann7 × 8?');
  await page.getByRole('button', { name: 'Step forward' }).click();
  await expect(card(page)).toContainText('56Wrong');
});

test('the longest question stays text and fits every screen, and a short one fills a whiteboard', async ({
  page,
}) => {
  const ask = `<img src=x> ${'long words '.repeat(89)}`;
  const questions = { 1: { ask, answer: ask }, 2: { ask: '7 × 8?' } };
  await open(page, 'players=8&real-dice=true', {}, createBoard({ squares: 36, questions }));
  await type(page, '1a');
  await expect(card(page)).toContainText('<img src=x>');
  for (const screen of [...SCREENS, { width: 640, height: 360 }]) {
    await page.setViewportSize(screen);
    await expectNoScrolling(page);
    for (const name of ['Right', 'Wrong', 'Undo'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize({ width: 1920, height: 1080 });
  await type(page, 'c2');
  const words = await card(page).getByText('7 × 8?').boundingBox();
  const drawn = await page.locator('.snakes-board').boundingBox();
  expect(words?.height).toBeGreaterThan(80);
  expect(drawn?.height).toBeGreaterThan(1000);
});

test("set-up keeps the rules just chosen, and offers the board's own", async ({ page }) => {
  await page.goto(
    await addressOf('snakes/workshop', createCourse(board, createRules({ wrong: 'back' }))),
  );
  await page.getByRole('textbox', { name: 'Title' }).fill('Kept quiz');
  await page.keyboard.press('Tab');
  await page.goto('#/snakes?board=mini');
  await button(page, 'Set up').click();
  await page.getByText('House rules').click();
  await choose(page, 'Bounce');
  await page.getByRole('combobox', { name: 'Board' }).selectOption({ label: 'Kept quiz' });
  await expect(page.getByRole('radio', { name: 'Bounce' })).toBeChecked();
  await expect(button(page, 'The computer plays seat 2')).toHaveAttribute('aria-pressed', 'false');
  await button(page, "Use the board's rules").click();
  await expect(page.getByRole('radio', { name: 'Sends you back' })).toBeChecked();
  await expectAccessible(page);
});

test('a computer plays only if it is asked for, and answers by itself', async ({ page }) => {
  const first = createBoard({ squares: 25, questions: { 1: { ask: '7 × 8?', answer: '56' } } });
  await open(page, 'seed=1', { dice: 'cycle' }, first);
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Player 2');
  await open(page, 'players=2&computers=1', { dice: 'cycle' }, first);
  await expect(page.getByRole('status')).toContainText(/Computer 1 answers \w+\. Answer: 56/);
});
