import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { coach } from '#2048/coach/coaching';
import { lineOf } from '#2048/coach/game';
import { game2048 } from '#2048/game';
import { COURSE, LESSONS } from '#2048/progress/lessons';
import { loadRecord } from '#core/record';
import { formatRecords, parseRecords } from '#core/record-file';
import { outcomeText } from '#locales/lessons';
import { finishNow } from '#play/long-work';
import { NAMES } from './support/coach.ts';
import { expectBoard, expectDrawn, openGame, press } from './support/game-2048.ts';
import {
  button,
  chooseFromMenu,
  expect,
  expectAccessible,
  expectNoScrolling,
  test,
} from './support/test.ts';
import { fingerOn } from './support/touch.ts';

const RECORDS = parseRecords(
  readFileSync('src/games/2048/progress/fixtures/progress-1.json', 'utf8'),
);
const POINTS = finishNow(coach(loadRecord(game2048, RECORDS[0])))?.turningPoints ?? [];
const BLUNDER = POINTS[POINTS.length - 1];

function link(page: Page, name: string | RegExp) {
  return page.getByRole('link', { name, exact: true });
}

async function importFile(page: Page, text: string) {
  await page.goto('#/games');
  const file = { name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Choose a file').setInputFiles(file);
  await expect(link(page, 'Review')).toBeVisible();
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a lost game becomes a habit and a puzzle, which an export carries', async ({
    page,
    context,
    browser,
  }) => {
    await importFile(page, formatRecords(RECORDS));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto('#/');
    await link(page, 'Progress').click();
    await expect(page.getByRole('heading', { name: 'Work on this A crowded board' })).toBeVisible();
    await expect(page.getByRole('term')).toHaveText(['256', '512']);
    await expect(page.getByText('That takes 9 more games.')).toBeVisible();
    await expectAccessible(page);

    await link(page, 'Retry your mistakes').click();
    await expect(page.getByRole('status')).toContainText('Find a better move');
    await press(page, [BLUNDER.played, BLUNDER.best]);
    await expect(page.getByRole('status')).toContainText(`Yes, ${NAMES[BLUNDER.best]}`);
    await button(page, 'Finish').dblclick();
    await expect(page.getByText('You solved 0 of 1 at the first try.')).toBeVisible();
    await expect(page.getByText('The next puzzle returns in 10 minutes.')).toBeVisible();
    await expectAccessible(page);

    await page.goto('#/games');
    const download = page.waitForEvent('download');
    await button(page, 'Export everything').click();
    const exported = readFileSync(await (await download).path(), 'utf8');
    const elsewhere = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
    const workers: unknown[] = [];
    // The import has a worker of its own, to decode the file.
    elsewhere.on('worker', (worker) => worker.url().includes('decode') || workers.push(worker));
    await importFile(elsewhere, exported);
    await elsewhere.goto('#/2048/progress');
    await expect(elsewhere.getByText(/The next puzzle returns in \d+ minutes/)).toBeVisible();
    await link(elsewhere, /^Your game of .* At move 236/).click();
    await expect(elsewhere.getByRole('status')).toContainText('Move 236, Right: Blunder.');
    expect(workers, 'The kept review serves both screens').toEqual([]);

    await elsewhere.clock.setFixedTime(Date.now() + 11 * 60_000);
    await elsewhere.goto('#/2048/puzzles');
    await expect(elsewhere.getByRole('status')).toContainText('Find a better move');
    await press(elsewhere, [BLUNDER.best]);
    await button(elsewhere, 'Finish').click();
    await expect(elsewhere.getByText(/The next puzzle returns in \d days?/)).toBeVisible();
    await elsewhere.context().close();
  });
});

test('a review leads to its lesson and to Progress', async ({ page }) => {
  await importFile(page, formatRecords(RECORDS));
  await link(page, 'Review').click();
  await link(page, 'Lesson: A crowded board').click();
  await expect(page.getByRole('heading', { name: 'A crowded board' })).toBeVisible();
  await page.goBack();
  await link(page, 'Your progress').click();
  await expect(page.getByRole('heading', { name: 'Your costliest habits' })).toBeVisible();
});

test('someone with no games can play the whole course', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page);
  await chooseFromMenu(page, 'Progress and lessons');
  await expect(page.getByText('No 4×4 game has been won or lost yet.')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Start the first lesson').click();
  await button(page, 'Right').click();
  await expect(page.getByText('Right takes the 256 out of its corner')).toBeVisible();
  await expect(button(page, 'Next position')).toBeDisabled();
  await expectAccessible(page);
  for (const habit of COURSE) {
    for (const [place, { name, board, line }] of LESSONS[habit].entries()) {
      const game = lineOf(board, line);
      await expectBoard(page, game.stateAt(0));
      await expectNoScrolling(page);
      await press(
        page,
        game.moves.map(({ direction }) => direction),
      );
      await expect(page.getByText(outcomeText('en')[name])).toBeVisible();
      await expectBoard(page, game.state);
      await button(page, place + 1 < LESSONS[habit].length ? 'Next position' : 'Finish').click();
    }
    await link(page, habit === COURSE.at(-1) ? 'Back to Progress' : /^Next lesson/).click();
  }
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Lessons 7 of 7 done' })).toBeVisible();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a lesson takes swipes, buttons and keys, and plays only the right move', async ({
    page,
  }) => {
    const [first, second] = LESSONS.merge.map(({ board, line }) => lineOf(board, line));
    await page.goto('#/2048/lesson?habit=merge');
    await expectDrawn(page, first.stateAt(0));
    const swipe = await fingerOn(page);
    await swipe('up');
    await button(page, 'Show me').tap();
    await expect(page.getByText('Play Right.')).toBeVisible();
    await expectDrawn(page, first.stateAt(0));
    await swipe('right');
    await expectDrawn(page, first.stateAt(1));
    await button(page, 'Down').tap();
    await expectDrawn(page, first.state);
    await page.keyboard.press('Enter');
    await expectDrawn(page, second.stateAt(0));
    await page.keyboard.press('Escape');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Progress');
  });
});
