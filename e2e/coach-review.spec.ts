import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { coach } from '#2048/coach/coaching';
import { lineOf } from '#2048/coach/game';
import { mistakesOf } from '#2048/coach/grading';
import { explain } from '#2048/coach/reasons';
import { review } from '#2048/coach/review';
import {
  describeBriefly,
  describeFact,
  describeHabit,
  describeLuck,
  describeMove,
} from '#2048/coach/sentences';
import { loadNetwork } from '#2048/engine/network/advisor';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import { cornerPlayer, playGame, randomPlayer } from '#2048/engine/testing/players';
import { readGames } from '#2048/formats/game-file';
import { encodeReplay, formatReplay } from '#2048/formats/verse';
import type { History2048 } from '#2048/game';
import { newGame, parseBoard } from '#2048/index';
import { toRecord } from '#core/record';
import { formatRecords } from '#core/record-file';
import { finishNow } from '#play/long-work';
import { expectArrow, expectValues, keptFiles, NAMES, shippedNetwork } from './support/coach.ts';
import { expectBoard, expectDrawn, figure, openGame, played, press } from './support/game-2048.ts';
import { readStorage } from './support/storage.ts';
import {
  button,
  chooseFromMenu,
  expect,
  expectAccessible,
  expectNoScrolling,
  test,
} from './support/test.ts';

// A small board is judged exactly, so no change of network can change these.
const SMALL = playGame(randomPlayer('6'), { size: { rows: 2, columns: 3 } }, '7');
const VERDICT = finishNow(review(SMALL, new ExactAdvisor()));
const STANDARD = playGame(randomPlayer('7'), {}, '7', 60);

function recordsOf(...games: History2048[]) {
  return formatRecords(games.map((game) => toRecord(game)));
}

async function openIntake(page: Page) {
  await page.goto('#/2048/review');
  await expect(page.getByLabel('Choose a file')).toBeAttached();
}

async function reviewFile(page: Page, content: string | Uint8Array) {
  await openIntake(page);
  const file = { name: 'game.txt', mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.getByLabel('Choose a file').setInputFiles(file);
}

/** Goes to the summary, if that isn't on screen, and waits for the review to end. */
async function expectAccuracy(page: Page, accuracy: number) {
  await expect(page.locator('.review-panel')).toBeVisible();
  await page.keyboard.press('End');
  const shown = `${Math.floor(accuracy)}%`;
  await expect(page.getByRole('status')).toContainText(`Review finished. Accuracy ${shown}`);
  await expect(figure(page, 'Accuracy')).toHaveText(shown);
}

const BLUNDER = readFileSync('src/games/2048/coach/fixtures/one-late-blunder.json');
const COACHING = finishNow(coach(readGames(BLUNDER)[0]));

test('a review opens on one board and one sentence, and Next leads through to the counts', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await reviewFile(page, BLUNDER);
  await expect(page.getByRole('heading', { name: 'Move 236 ended the game.' })).toBeVisible();
  await expect(page.locator('.story')).toHaveText(/^The risk of running out of moves at once/);
  await expect(page.locator('.graph, .grade-counts')).toHaveCount(0);
  expect((await page.getByRole('heading', { name: 'Review' }).boundingBox()).height).toBeLessThan(
    40,
  );
  await expectAccessible(page);

  for (const point of COACHING.turningPoints.slice(0, -1)) {
    await button(page, 'Next').click();
    await expect(page).toHaveURL(new RegExp(`move=${point.move}&tour=1`));
    await page.reload();
    await expect(page.locator('.story')).toHaveText(describeFact(point, 'en'));
    await expect(page.locator('.graph')).toHaveCount(0);
    const rings = await page
      .locator('.arrows .mark')
      .evaluateAll((all) =>
        all.map((one) => ['y', 'x'].map((to) => Math.floor(+one.getAttribute(to)))),
      );
    if (point.marks.length > 0)
      expect(rings).toEqual(point.marks.map(({ row, column }) => [row, column]));
    await expectNoScrolling(page);
  }
  await button(page, 'Next').click();
  const mistakes = mistakesOf(COACHING.graded).length;
  await expect(button(page, `${mistakes} Mistake`)).toBeVisible();
  await expect(button(page, `Retry ${mistakes} mistakes`)).toBeVisible();
  await expect(button(page, "Engine's view")).toBeInViewport({ ratio: 1 });
});

test('a won game opens on its win, and is reviewed toward it', async ({ page }) => {
  const won = playGame(cornerPlayer, { target: 64 }, '7', 90);
  const move = [...won.transitions()].findIndex(({ state }) => state.won) + 1;
  await reviewFile(page, recordsOf(won));
  await expect(page.locator('.story')).toHaveText(`You made 64 at move ${move}.`);
  await expectDrawn(page, won.stateAt(move));
  await button(page, 'Summary').click();
  await expect(page.locator('.graph')).toContainText('Your chance of 64');
  await expect(page.getByText('unfinished')).toHaveCount(0);
});

test('a slip that no fact explains shows the two boards, and no sentence', async ({ page }) => {
  const slip = COACHING.graded.find(
    (move) => move.grade === 'inaccuracy' && explain(move).reasons.length === 0,
  );
  await reviewFile(page, BLUNDER);
  await expectAccuracy(page, COACHING.accuracy);
  await page.getByRole('slider', { name: 'Moves of the game' }).fill(`${slip.move}`);
  await expect(page.locator('.outcomes figcaption')).toHaveText(
    [slip.played, slip.best].map((direction) => `After ${NAMES[direction]}`),
  );
  await expect(page.locator('.reason')).toHaveCount(0);
  await expectAccessible(page);
});

test('the summary has no board where that would be a thumbnail', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 780 });
  await reviewFile(page, recordsOf(SMALL));
  await expectAccuracy(page, VERDICT.accuracy);
  await expect(page.getByRole('table')).toBeHidden();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('table')).toBeVisible();
});

test('one button after a game tells its story, and the list leads there too', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, 'size=2x3&seed=7');
  await press(
    page,
    SMALL.moves.map(({ direction }) => direction),
  );
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expectAccuracy(page, VERDICT.accuracy);
  await expect(button(page, 'Exact')).toBeVisible();
  await expect(button(page, `${VERDICT.counts.best} Best`)).toBeVisible();
  await expect(page.getByText(describeLuck(VERDICT, 'en'))).toBeVisible();
  await expectAccessible(page);

  expect(VERDICT.turningPoints.length).toBeGreaterThan(1);
  for (const [index, point] of VERDICT.turningPoints.entries()) {
    await button(page, index === 0 ? 'Turning points' : 'Next').click();
    await expect(page.getByRole('status')).toHaveText(describeMove(point, 'en'));
    await expectDrawn(page, SMALL.stateAt(point.move - 1));
    await expectArrow(page, 'tried', point.played);
    await expectArrow(page, 'better', point.best);
    await expectValues(page, point.values);
    await expect(page.locator('.reason')).toHaveText(describeFact(point, 'en'));
  }
  await expectNoScrolling(page);
  await expectAccessible(page);

  await page.keyboard.press('End');
  await button(page, `${VERDICT.counts.best} Best`).click();
  await button(page, 'Next: Best').click();
  const secondBest = VERDICT.judged.filter(({ grade }) => grade === 'best')[1];
  await expect(page.getByRole('status')).toHaveText(describeMove(secondBest, 'en'));

  await page.getByRole('link', { name: 'Your games' }).click();
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expectAccuracy(page, VERDICT.accuracy);
});

test('an ordinary player is told why they lost, on the smallest phone and with no download', async ({
  page,
}) => {
  const coaching = COACHING;
  const [point] = coaching.turningPoints;
  await page.setViewportSize({ width: 360, height: 640 });
  await reviewFile(page, BLUNDER);
  await expectAccuracy(page, coaching.accuracy);
  await expect(page.getByText(describeBriefly(coaching, 'en').join(' '))).toBeInViewport({
    ratio: 1,
  });
  await expect(page.getByText(describeHabit(coaching.habit, 'en'))).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.graph')).toContainText(/Your chance of 512.*0%/);
  const retry = page.getByRole('button', { name: /^Retry \d/ });
  await expect(retry).toBeInViewport({ ratio: 1 });
  await expectNoScrolling(page);
  await expectAccessible(page);

  for (const leave of [() => page.goBack(), () => page.keyboard.press('Escape')]) {
    await retry.click();
    await expect(page.getByRole('status')).toContainText('Find a better move');
    await expect(page.locator('main')).toBeFocused();
    await leave();
    await expectAccuracy(page, coaching.accuracy);
    await expect(page.locator('main')).toBeFocused();
  }

  await button(page, 'Turning points').click();
  await expectArrow(page, 'better', point.best);
  await expect(page.locator('.reason')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, 'What follows').click();
  await page.keyboard.press('ArrowRight');
  await button(page, 'Next move').click();
  await expectDrawn(page, lineOf(point.board, point.line).stateAt(2));
  await button(page, 'Back to your game').click();
  await expect(page.getByRole('status')).toHaveText(describeMove(point, 'en'));

  await page.keyboard.press('End');
  await page.getByLabel('Goal').selectOption('256');
  await expect(page.getByText(/^You made 256 at move \d+\./)).toBeVisible();
  await expect(page).toHaveURL(/goal=256/);
  expect(await keptFiles(page)).toEqual([]);
});

test("a short game opens in the engine's view, as it does in the command", async ({ page }) => {
  await reviewFile(
    page,
    recordsOf(playGame(randomPlayer('7'), { size: { rows: 3, columns: 4 } }, '7', 10)),
  );
  await button(page, 'Summary').click();
  await expect(button(page, 'Rough estimate')).toBeVisible();
  await button(page, 'Your view').click();
  await expect(page.getByText("This game isn't over")).toBeVisible();
  await expect(page).toHaveURL(/view=player/);
});

test('a replay with no moves is refused, and not kept', async ({ page }) => {
  await reviewFile(page, recordsOf(playGame(randomPlayer('7'), {}, '7', 0)));
  await expect(page.getByRole('alert')).toContainText('no moves');
  await page.goto('#/games');
  await expect(page.getByRole('heading', { name: 'Your games' })).toBeVisible();
  expect((await readStorage(page)).games).toEqual([]);
});

test('a 2048verse file is judged as in Node, and a reload keeps the review and the place', async ({
  page,
}) => {
  const { accuracy, judged } = finishNow(
    review(STANDARD, await loadNetwork(shippedNetwork()), { view: 'engine' }),
  );
  await page.setViewportSize({ width: 1440, height: 900 });
  await reviewFile(page, encodeReplay(STANDARD));
  await button(page, 'Summary').click();
  await button(page, "Engine's view").click();
  await expectAccuracy(page, accuracy);
  await expect(button(page, 'Estimated')).toBeVisible();

  const graph = page.getByRole('slider', { name: 'Moves of the game' });
  const box = await graph.boundingBox();
  await graph.click({ position: { x: (box?.width ?? 0) / 2, y: 3 } });
  await expect(graph).toHaveAttribute('aria-valuetext', describeMove(judged[30], 'en'));
  await page.keyboard.press('ArrowRight');
  await expectDrawn(page, STANDARD.stateAt(31));
  await expectAccessible(page);

  await expect(page).toHaveURL(/move=32/);
  await page.reload();
  await expect(page.getByRole('status')).toHaveText(describeMove(judged[31], 'en'));
  expect(page.workers(), 'The kept review needs no work').toEqual([]);
  await page.keyboard.press('Home');
  await expectDrawn(page, STANDARD.stateAt(0));
});

test('a game can be dropped or pasted, and a file of several offers a choice', async ({ page }) => {
  const deliver = (type: 'drop' | 'paste', content: string) =>
    page.evaluate(
      ([kind, text]) => {
        const data = new DataTransfer();
        if (kind === 'drop') data.items.add(new File([text], 'game.json'));
        else data.setData('text', text);
        dispatchEvent(
          kind === 'drop'
            ? new DragEvent(kind, { dataTransfer: data })
            : new ClipboardEvent(kind, { clipboardData: data }),
        );
      },
      [type, content],
    );
  await openIntake(page);
  await deliver('paste', formatReplay(SMALL));
  await expectAccuracy(page, VERDICT.accuracy);
  await openIntake(page);
  await deliver('drop', recordsOf(SMALL, STANDARD));
  await page.getByRole('dialog').getByRole('button', { name: '2×3' }).click();
  await expectAccuracy(page, VERDICT.accuracy);
  const { games } = await readStorage(page);
  expect(games.map(({ marks }) => marks)).toEqual([['imported'], ['imported']]);
});

test('a broken replay is refused at its first bad move, and a lost game by name', async ({
  page,
}) => {
  const record = toRecord(SMALL);
  const words = record.moves.split(' ');
  await reviewFile(page, JSON.stringify({ ...record, moves: words.with(4, 'X').join(' ') }));
  await expect(page.getByRole('alert')).toContainText('game.txt: Move 5:');
  await page.getByLabel('Or paste it here').fill(formatReplay(SMALL).slice(0, -1));
  await page.getByRole('button', { name: /^Read/ }).click();
  await expect(page.getByRole('alert')).toContainText(`Move ${SMALL.cursor}:`);
  await expectAccessible(page);
  await page.goto('#/2048/review?game=gone');
  await expect(page.getByRole('alert')).toContainText('game');
  await expect(page.getByLabel('Choose a file')).toBeAttached();
});

test('a long review shows results as they come, stops, and holds up no hint', async ({ page }) => {
  const long = playGame(randomPlayer('7'), { size: { rows: 8, columns: 8 } }, '7', 20_000);
  await reviewFile(page, recordsOf(long));
  await button(page, 'Summary').click();
  await expect(figure(page, 'Accuracy')).toHaveText(/\d/);
  await button(page, 'Cancel').click();
  await expect(page.getByText(/^Stopped after [1-9][\d,]* of 20,000 moves/)).toBeVisible();
  await page.keyboard.press('Home');
  await expect(page.getByRole('status')).toContainText('Move 1,');
  await page.keyboard.press('End');
  await button(page, 'Start again').click();
  await expect(page.getByRole('progressbar', { name: 'Judging the moves' })).toBeVisible();
  await openGame(page, 'size=5');
  await button(page, 'Hint').click();
  await expect(page.getByRole('status')).toContainText('Hint:');
});

test('a mistake is retried as a puzzle, and played on as practice', async ({ page }) => {
  const mistakes = mistakesOf(VERDICT.judged);
  const [first, second] = mistakes;
  await reviewFile(page, recordsOf(SMALL));
  await expectAccuracy(page, VERDICT.accuracy);
  await button(page, `Retry ${mistakes.length} mistakes`).click();
  await expectBoard(page, SMALL.stateAt(first.move - 1));
  await press(page, [first.played]);
  await expect(page.getByRole('status')).toContainText('Try again');
  await expect(page.locator('.arrows .better')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, NAMES[first.best]).click();
  await expect(page.getByRole('status')).toContainText(`Yes, ${NAMES[first.best]} is the coach's`);
  await expectAccessible(page);

  await button(page, 'Next puzzle').click();
  await expect(page).toHaveURL(new RegExp(`puzzle=${second.move}$`));
  await page.reload();
  await button(page, 'Show answer').click();
  await expectArrow(page, 'better', second.best);

  await button(page, 'Play on from here').click();
  await expect(figure(page, 'Practice · Moves')).toHaveText(`${second.move - 1}`);
  await press(page, [second.best]);
  await expectBoard(page, played(SMALL.stateAt(second.move - 1), [second.best]));
  const lengths = async () =>
    (await readStorage(page)).games.map(({ summary }) => (summary as { moves: number }).moves);
  await expect.poll(lengths).toEqual(expect.arrayContaining([second.move, SMALL.cursor]));
});

test('a position is set up by hand or by code, and played as practice', async ({ page }) => {
  const shown = (code: string) => expectBoard(page, newGame({ board: parseBoard(code) }));
  const code = page.getByLabel('Position code');
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, 'size=3&seed=7');
  await chooseFromMenu(page, 'Set up a position');
  await button(page, 'Clear').click();
  await expect(button(page, 'Play from here')).toBeDisabled();
  await page.getByRole('radio', { name: '64', exact: true }).check();
  await button(page, 'Row 1, column 2: Empty').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(code).toHaveValue('060060000');
  await page.getByLabel('Rows').selectOption('2');
  await page.reload();
  await shown('060060');
  await expectNoScrolling(page);
  await expectAccessible(page);

  await code.fill('12?4');
  await expect(page.getByRole('status')).toContainText('Character 3');
  await expect(button(page, 'Play from here')).toBeDisabled();
  await code.fill('1221');
  await expect(page.getByRole('status')).toContainText('No move is possible');
  await code.fill('2 2 0\n0 0 512');
  await button(page, 'Play from here').click();
  await expect(figure(page, 'Practice · Moves')).toHaveText('0');
  await shown('110009');
});
