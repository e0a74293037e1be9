import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { coach } from '#2048/coach/coaching';
import { lineOf } from '#2048/coach/game';
import { costOf } from '#2048/coach/grading';
import { game2048 } from '#2048/game';
import { COURSE, LESSONS } from '#2048/progress/lessons';
import { loadRecord } from '#core/record';
import { formatRecords, parseRecords } from '#core/record-file';
import { outcomeText } from '#locales/lessons';
import { finishNow } from '#play/long-work';
import { expectArrow, NAMES } from './support/coach.ts';
import { cellTexts, expectBoard, expectDrawn, openGame, press } from './support/game-2048.ts';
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
  await expect(link(page, 'Review').first()).toBeVisible();
}

/** Imports the game, and gives the address of its blunder as a puzzle in its review. */
async function importPuzzle(page: Page) {
  await importFile(page, formatRecords(RECORDS));
  return `${await link(page, 'Review').getAttribute('href')}&puzzle=${BLUNDER.move}`;
}

async function openPuzzle(page: Page, address: string) {
  await page.goto(address);
  await expect(page.getByRole('status')).toContainText('Find a better move');
}

/** Solves the puzzles that are left after the blunder's, which come costliest first. */
async function solveTheRest(page: Page) {
  const rest = POINTS.slice(0, -1).sort((first, second) => costOf(second) - costOf(first));
  await button(page, 'Solve puzzles').click();
  for (const [at, { best }] of rest.entries()) {
    await expect(page.getByRole('heading', { level: 1 })).toContainText(`Puzzle ${at + 1} of`);
    await press(page, [best]);
    await page.keyboard.press('Enter');
  }
}

/** How many answers each stored schedule has counted. */
function countedAnswers(page: Page) {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) =>
        request.addEventListener('success', () => resolve(request.result)),
      );
    const database = await result(indexedDB.open('slideclimb-kept'));
    const items = await result(database.transaction('kept').objectStore('kept').getAll());
    return items.filter(({ kind }) => kind === 'puzzle').map(({ data }) => data.reps);
  });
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
    await expect(page.getByText('That takes 11 more games.')).toBeVisible();
    await expectAccessible(page);

    await link(page, 'Retry your mistakes').click();
    await expect(page.getByRole('status')).toContainText('Find a better move');
    await press(page, [BLUNDER.played, BLUNDER.best]);
    await expect(page.getByRole('status')).toContainText(`Yes, ${NAMES[BLUNDER.best]}`);
    await button(page, 'Finish').dblclick();
    await expect(page.getByText('You solved 0 of 1 at the first try.')).toBeVisible();
    await solveTheRest(page);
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
    await link(elsewhere, /^Your game of .* Move 236 cut/).click();
    await expect(elsewhere.getByRole('status')).toContainText('Move 236, Right: Big mistake.');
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
  await button(page, 'Summary').click();
  await expect(page).toHaveURL(/summary=1/);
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
  await expect(page.getByText('Right takes the 256 out of the bottom left corner')).toBeVisible();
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

test.describe('a puzzle after a reload', () => {
  const STATES = [
    ['a wrong try', (page: Page) => press(page, [BLUNDER.played]), 'Try again'],
    ['a shown answer', (page: Page) => button(page, 'Show answer').click(), NAMES[BLUNDER.best]],
  ] as const;

  for (const [name, miss, words] of STATES) {
    test(`${name} stays, and counts once in two tabs`, async ({ page, context }) => {
      await importFile(page, formatRecords(RECORDS));
      const [solver, misser] = [await context.newPage(), await context.newPage()];
      for (const tab of [page, solver, misser]) await openPuzzle(tab, '#/2048/puzzles?habit=space');
      await miss(page);
      await expect.poll(() => countedAnswers(page)).toEqual([1]);
      await page.reload();
      await expect(page.getByRole('status')).toContainText(words);
      await miss(misser);
      for (const tab of [page, solver, misser]) {
        await press(tab, [BLUNDER.best]);
        await button(tab, 'Finish').click();
        await expect(tab.getByText(/^You solved/)).toBeVisible();
      }
      await expect(page.getByText('You solved 0 of 1 at the first try.')).toBeVisible();
      expect(await countedAnswers(page)).toEqual([1]);
      await solveTheRest(page);
      await expect(page.getByText('The next puzzle returns in 10 minutes.')).toBeVisible();
      await link(page, 'Back to Progress').click();
      await link(page, 'Retry your mistakes').click();
      await expect(page.getByRole('status')).toContainText('Find a better move');
    });
  }

  test('a round keeps its place and its count', async ({ page }) => {
    await importFile(page, formatRecords(RECORDS));
    await page.goto('#/2048/progress');
    await expect(page.getByRole('heading', { name: 'Your costliest habits' })).toBeVisible();
    await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 90_000 });
    await openPuzzle(page, '#/2048/puzzles');
    const heading = page.getByRole('heading', { level: 1 });
    const count = Number((await heading.innerText()).split(' ').at(-1));
    expect(count).toBeGreaterThan(1);
    const blunder = loadRecord(game2048, RECORDS[0]).stateAt(BLUNDER.move - 1);
    for (let place = 1; place <= count; place++) {
      await expect(heading).toHaveText(`Puzzle ${place} of ${count}`);
      const cells = await page.getByRole('cell').allTextContents();
      if (String(cells) === String(cellTexts(blunder))) await press(page, [BLUNDER.best]);
      else await button(page, 'Show answer').click();
      await expect(button(page, 'Show answer')).toBeDisabled();
      const status = await page.getByRole('status').textContent();
      await page.reload();
      await expect(heading).toHaveText(`Puzzle ${place} of ${count}`);
      await expect(page.getByRole('status')).toHaveText(`${status}`);
      await page.keyboard.press('Enter');
    }
    await page.reload();
    await expect(page.getByText(`You solved 1 of ${count} at the first try.`)).toBeVisible();
    expect(await countedAnswers(page)).toEqual(Array(count).fill(1));
  });

  test("a review's puzzle keeps its state until it is opened afresh", async ({ page }) => {
    await page.clock.install();
    await openPuzzle(page, await importPuzzle(page));
    await press(page, [BLUNDER.played]);
    // The review writes its address a moment after it opens.
    await page.clock.runFor(1000);
    await page.reload();
    await expect(page.getByRole('status')).toContainText('Try again');
    await button(page, 'Show answer').click();
    await page.reload();
    await expectArrow(page, 'better', BLUNDER.best);
    await page.keyboard.press('Escape');
    await button(page, 'Retry').click();
    await expect(page.getByRole('status')).toContainText('Find a better move');
  });
});

test('a lesson comes back from a reload where it was', async ({ page }) => {
  const [first, ...others] = LESSONS.merge.map(({ board, line }) => lineOf(board, line));
  await page.goto('#/2048/lesson?habit=merge');
  await expectBoard(page, first.stateAt(0));
  await press(page, ['right']);
  await button(page, 'Show me').click();
  await page.reload();
  await expectDrawn(page, first.stateAt(1));
  await expect(page.getByText('Play Down.')).toBeVisible();
  await press(page, ['down']);
  for (const game of others) {
    await button(page, 'Next position').click();
    await page.reload();
    await expectBoard(page, game.stateAt(0));
    await press(
      page,
      game.moves.map(({ direction }) => direction),
    );
  }
  await button(page, 'Finish').click();
  await page.reload();
  await link(page, /^Next lesson/).click();
  await expectBoard(page, lineOf(LESSONS.space[0].board, LESSONS.space[0].line).stateAt(0));
});

test('Enter goes onward, however a puzzle was ended', async ({ page }) => {
  const places = [
    [await importPuzzle(page), 'Show answer', BLUNDER.best],
    ['#/2048/puzzles?habit=space', 'Show answer', BLUNDER.best],
    ['#/2048/lesson?habit=corner', 'Show me', 'left'],
  ] as const;
  for (const [address, show, best] of places) {
    const ways = [
      () => press(page, [best]),
      () => button(page, NAMES[best]).click(),
      () => button(page, NAMES[best]).press('Enter'),
      // A lesson leaves the move that it shows to be made.
      () =>
        button(page, show)
          .click()
          .then(() => press(page, [best])),
      () =>
        button(page, show)
          .press('Enter')
          .then(() => press(page, [best])),
    ];
    for (const end of ways) {
      await page.goto('#/');
      await expect(link(page, 'Progress')).toBeVisible();
      await page.goto(address);
      await expect(button(page, show)).toBeEnabled();
      await end();
      const over = page.getByRole('button', { name: show, disabled: true });
      await expect(over).toBeVisible();
      await page.keyboard.press('Enter');
      await expect(over).toBeHidden();
    }
  }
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
