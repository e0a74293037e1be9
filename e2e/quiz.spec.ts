import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { createBoard, createCourse, createRules, type RuleOptions } from '#snakes/index';
import { quizBoard } from '#snakes/testing/courses';
import { serveApp } from './support/server.ts';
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

/** A digit enters a roll; a, c and x wait for the card, and judge aloud. */
async function type(page: Page, keys: string) {
  for (const key of keys) {
    if (/[acx]/.test(key)) await button(page, key === 'a' ? 'Show answer' : 'Right').waitFor();
    if (key === 'a') await page.keyboard.press('Escape');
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
  await expect(card(page)).toHaveText('A question for Ann7 × 8?Your answerCheckShow answer');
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
  await expect(card(page)).toHaveText('A question for AnnWrong7 × 8?Answer: 56');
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
  await expect(page.getByLabel('How questions count').locator(':checked')).toHaveText(/goes back/);
  await expectAccessible(page);
});

test('a computer plays only if it is asked for, and answers by itself', async ({ page }) => {
  const first = createBoard({ squares: 25, questions: { 1: { ask: '7 × 8?', answer: '56' } } });
  await open(page, 'seed=1', { dice: 'cycle' }, first);
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Player 2');
  await open(page, 'players=2&computers=1', { dice: 'cycle' }, first);
  await expect(page.getByRole('status')).toContainText(/Computer 1 answers \w+\. Answer: 56/);
});

const WHALE = {
  ask: 'Which is a mammal?',
  choices: ['Shark', 'Whale', 'Trout', 'Bat'],
  answer: 'Whale',
  accept: ['Bat'],
  explain: 'It breathes air.',
};
const EVERY_TURN = { ask: 'turn', dice: 'cycle' };
const asking = (question) => createBoard({ squares: 25, spareQuestions: [question] });

test('a choice marks itself, outlasts a reload, and can be overruled', async ({ page }) => {
  await open(page, 'names=Ann,Bo', EVERY_TURN, asking(WHALE));
  await expectAccessible(page);
  await button(page, 'A Shark').click();
  const stored = await page.evaluate(() => localStorage.getItem('slideclimb.answers'));
  expect(stored?.replace(/"game":"\w+"/, '"game":"ID"')).toBe(
    readFileSync(new URL('fixtures/answers-1.json', import.meta.url), 'utf8').trim(),
  );
  await page.reload();
  await expect(card(page)).toContainText('AnnWrong');
  await expect(card(page)).toContainText('Answer: (B) WhaleAlso right: (D) BatIt breathes air.');
  await expect(button(page, 'B Whale')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Continue').click();

  await expect(card(page)).toContainText('A question for Bo');
  await page.keyboard.press('c');
  await page.keyboard.press('c');
  await button(page, 'Count as right').click();
  await button(page, 'Roll').click();
  await expect(standings(page)).toHaveText(['0', '1']);
  await button(page, 'D Bat').click();
  await expect(card(page)).toContainText('AnnRight');
  await expect(card(page).getByRole('button', { name: 'Roll' })).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(standings(page)).toHaveText(['2', '1']);

  await chooseFromMenu(page, 'Questions that were missed');
  await expect(page.locator('.missed-list > li')).toHaveText([
    /Shark.*Whale Right.*Trout.*Bat Right.*It breathes air\.Missed by Ann$/,
  ]);
});

test('an unsure answer goes on uncounted, and a computer takes its turn between', async ({
  page,
}) => {
  const question = { ask: 'Needed?', answer: 'necessary' };
  await open(page, 'names=Ann&players=2&computers=2', EVERY_TURN, asking(question));
  const field = page.getByLabel('Your answer');
  await field.press('Enter');
  await field.fill('neccessary');
  await field.press('Enter');
  await expect(card(page)).toContainText('To checkNeeded?Answered: neccessaryAnswer: necessary');
  await card(page).getByRole('button', { name: 'Roll' }).click();
  // Roll must not answer Ann's next question for her while the computer plays.
  await page.keyboard.press('Space');
  await expect(field).toBeVisible();
  await expect(standings(page).first()).toHaveText('1');
  await expect(
    page.getByRole('list', { name: 'Log' }).getByText(/Ann (answers|goes on)/),
  ).toHaveCount(1);
  await chooseFromMenu(page, 'Questions that were missed');
  await expect(page.locator('.missed-list > li')).toHaveText([/necessaryTo check: Ann$/]);
});

test('a tap just after the roll picks no choice, and six long ones fit a phone', async ({
  page,
}) => {
  const choices = [1, 2, 3, 4, 5, 6].map((number) => `${number}: ${'a long choice '.repeat(5)}`);
  const questions = { 1: { ask: 'long words '.repeat(15), choices, answer: choices[0] } };
  await page.clock.install();
  await open(page, 'names=Ann,Bo', { dice: 'cycle' }, createBoard({ squares: 25, questions }));
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await page.locator('.dice').click();
  await page.clock.runFor(200);
  const buttons = card(page).getByRole('button');
  await buttons.last().click({ force: true });
  await page.clock.resume();
  await expect(buttons).toHaveCount(6);
  for (const screen of [...SCREENS, { width: 640, height: 360 }]) {
    await page.setViewportSize(screen);
    await expectNoScrolling(page);
    for (const part of [card(page).getByText('long words'), buttons.last()])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('formulas are drawn offline, prices stay text, and Hebrew runs right to left', async ({
    page,
  }) => {
    const server = await serveApp();
    await page.goto(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    const ask = 'איך אומרים cat בעברית?';
    // An arrow has a style attribute, which the page's policy would refuse.
    const choices = ['$\\vec{v}+\\frac{1}{2}$', '$3 and $4', '$\\text{<img src=x style="">}$'];
    const questions = { 1: { ask, choices, answer: choices[0] } };
    const course = createCourse(createBoard({ squares: 25, questions }));
    await page.goto(`${server.url}${await addressOf('snakes', course)}&dice=cycle`);
    await button(page, 'Roll').click();
    await expect(card(page).locator('.katex')).toHaveCount(2);
    await expect(card(page).locator('img')).toHaveCount(0);
    await expect(button(page, 'B $3 and $4')).toHaveText('B $3 and $4');
    await expect(card(page).locator('p', { hasText: ask })).toHaveCSS('direction', 'rtl');
    await expect(square(page, 1)).toContainText(`\u2067${ask}\u2069`);
    await expect(page.getByRole('list', { name: 'Log' })).toContainText(`\u2067${ask}\u2069`);
    const fonts = await page.evaluate(() => document.fonts.load('italic 1em KaTeX_Math'));
    expect(fonts).toHaveLength(1);
  });
});
