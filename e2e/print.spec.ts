import type { Page } from '@playwright/test';
import { createBoard, createCourse, createRules } from '#snakes/index';
import { addressOf, choose } from './support/snakes.ts';
import { button, expect, test } from './support/test.ts';
import { printedPages } from './support/workshop.ts';

const MAMMAL = {
  ask: 'Which is a mammal?',
  choices: ['Shark', 'Whale', 'Trout'],
  answer: 'Whale',
  explain: 'It breathes air.',
};

/** The texts that reach outside their card, their cell or their sheet, as they are printed. */
async function overflowing(page: Page) {
  await page.emulateMedia({ media: 'print' });
  return page.locator('.printout .entry bdi').evaluateAll((texts) =>
    texts.flatMap((text) => {
      const inner = text.getBoundingClientRect();
      const isInside = ['td, .entry', '.sheet'].every((around) => {
        const { left, right, top, bottom } = (text.closest(around) ?? text).getBoundingClientRect();
        const spare = [
          inner.left - left,
          right - inner.right,
          inner.top - top,
          bottom - inner.bottom,
        ];
        // A font's own box is a little higher than its line.
        return Math.min(...spare) > -2;
      });
      return isInside ? [] : text.textContent.slice(0, 40);
    }),
  );
}

test('a deck holds every question whole, however long, and only the key has answers', async ({
  page,
}) => {
  const lines = Array.from({ length: 150 }, (_, line) => `L${line}`);
  const choices = Array.from({ length: 26 }, (_, index) => `${index} ${'Wide words. '.repeat(40)}`);
  const spareQuestions = [
    { ask: 'כמה רגליים יש לעכביש?', choices: ['שש', 'שמונה'], answer: 'שמונה' },
    { ask: lines.join('\n'), answer: 'W'.repeat(1000), explain: '水'.repeat(1000) },
    { ask: 'Which?', choices, answer: choices[25] },
    { ask: `Find $\\frac{${'x+'.repeat(60)}1}{2}$ and $\\sqrt{49}$` },
    { ask: 'What is $\\frac{1}{2}+\\frac{1}{4}$?', answer: '$\\frac{3}{4}$' },
  ];
  const board = createBoard({ squares: 16, questions: { 5: MAMMAL }, spareQuestions });
  await page.goto(
    await addressOf('snakes/workshop', createCourse(board, createRules({ ask: 'turn' }))),
  );
  await button(page, 'Print').click();
  await choose(page, 'Letter');
  const label = await page.getByRole('button', { name: /^Print \d+ sheets/ }).innerText();
  expect(`Print ${(await printedPages(page)).length} sheets`).toBe(label);
  expect(await overflowing(page)).toEqual([]);

  const printout = page.locator('.printout');
  await expect(printout.locator('.sheet-board')).toContainText('Shuffle the question cards');
  await expect(printout.locator('.sign.question')).toHaveCount(0);
  const cards = printout.locator('.sheet-cards .entry');
  await expect(cards.first()).toHaveText(/^Question 1\s*Which is a mammal\?ASharkBWhaleCTrout$/);
  const parts = await cards.filter({ hasText: 'Question 3 (part' }).locator('bdi').allInnerTexts();
  expect(parts.join('\n').split('\n')).toEqual(lines);
  await expect(cards.filter({ hasText: 'Question 4 (part' }).locator('b')).toHaveCount(26);
  await expect(cards.last().locator('.katex')).toHaveCount(1);
  const [letter, choice] = await Promise.all(
    ['b', '.as-choice bdi'].map((part) => cards.nth(1).locator(part).first().boundingBox()),
  );
  expect(letter?.x).toBeGreaterThan(choice?.x ?? Infinity);

  const key = printout.locator('.sheet-answers tr');
  await expect(key.first()).toHaveText('1Which is a mammal?BWhaleIt breathes air.');
  await expect(printout.getByText('It breathes air.')).toHaveCount(1);
});

test('Ctrl+P waits for formulas and their fonts, which the browser’s menu prints as text', async ({
  page,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/KaTeX_*', (route) => held.then(() => route.continue()));
  await page.addInitScript(() => {
    window.print = () => dispatchEvent(new Event('beforeprint'));
  });
  const board = createBoard({ squares: 9, questions: { 5: { ask: 'What is $\\sqrt{49}$?' } } });
  await page.goto(await addressOf('snakes/workshop', createCourse(board)), { waitUntil: 'commit' });
  await page.getByRole('grid').waitFor();
  const card = page.locator('.printout .sheet-cards');
  await page.keyboard.press('Control+p');
  await page.evaluate(() => print());
  await expect(card).toContainText('What is √49?');
  release();
  await expect(card.locator('.katex')).toBeAttached();
});
