import type { Page } from '@playwright/test';
import { naiveEndgame } from '#2048/endgame/testing/oracle';
import { checkOptions, formatBoard, game2048, History, parseBoard, toRecord } from '#2048/index';
import { packText } from '#core/packed-text';
import { NAMES } from './support/coach.ts';
import { ARROWS, boardTable, figure } from './support/game-2048.ts';
import { serveRooms } from './support/server.ts';
import { button, expect, expectAccessible, expectNoScrolling, test } from './support/test.ts';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const moveButton = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Moves and their chances' }).getByRole('button', { name });
const percent = (chance: number) => `${(100 * chance).toFixed(2)}%`;
const ranked = (chances: Record<string, number>) =>
  Object.entries(chances).sort(([, one], [, other]) => other - one);

async function shownCode(page: Page) {
  const cells = await boardTable(page).locator('td').allTextContents();
  return cells
    .map((text) => (text === 'locked' ? 15 : Math.log2(Number(text) || 1)).toString(16))
    .join('');
}

test('the trainer grades moves, keeps its results, and makes puzzles of mistakes', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const code = 'ffffffffff121100';
  const [[best, bestChance], [worse, worseChance]] = ranked(naiveEndgame(32)(code));
  await page.goto(`#/2048/drill?board=${code}&goal=32`);
  await expect(figure(page, 'Perfect play')).toHaveText(`${(100 * bestChance).toFixed(1)}%`);
  await page.keyboard.press('ArrowDown');
  expect(await shownCode(page)).toBe(code);
  await page.keyboard.press(ARROWS[worse]);
  const grade = `Mistake: ${NAMES[worse]} leaves ${percent(worseChance)}, and ${NAMES[best]} ${percent(bestChance)}.`;
  await expect(page.getByText(grade)).toBeVisible();
  await expectAccessible(page);
  await expectNoScrolling(page);
  await page.reload();
  await expect(page.getByText(grade)).toBeVisible();
  await page.getByRole('button', { name: /^(Give up|Try again)$/ }).click();
  await expect(figure(page, 'You made it')).toHaveText('0 of 1');

  await button(page, 'Watch').click();
  await expect(page.getByText(`Best: ${NAMES[best]} keeps`)).toBeVisible();
  await page.getByRole('button', { name: /^(My turn|Try again)$/ }).click();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(figure(other, 'You made it')).toHaveText('0 of 1');

  await other.goto('#/2048/progress');
  await other.getByRole('link', { name: /^Solve/ }).click();
  await expect(other.getByText(`You played ${NAMES[worse]}.`)).toBeVisible();
  expect(await shownCode(other)).toBe(code);
  await other.keyboard.press(ARROWS[best]);
  await expect(other.getByText(`Best: ${NAMES[best]} keeps`)).toBeVisible();
});

test('a formation is picked and turned, and what was solved is seen and cleared', async ({
  page,
}) => {
  await page.goto('#/2048/endgames');
  await expect(
    page.getByText(/^Solving takes roughly .* of memory and .* of storage/),
  ).toBeVisible();
  await page.getByRole('radio', { name: 'Two rows' }).check();
  await page.getByRole('radio', { name: '64' }).check();
  await button(page, 'Turn').click();
  await expectAccessible(page);
  await link(page, 'Train').click();
  await expect(page.getByText('Make 64 in row 4, column 2')).toBeVisible();
  await expect(figure(page, 'Perfect play')).toHaveText(/\d%/);
  expect(await shownCode(page)).toMatch(/^([0-3]{2}ff){4}$/);

  await link(page, 'Endgames').click();
  await page.getByLabel('A code with f').fill('fff0ff0000000011');
  await button(page, 'Open').click();
  await expect(page.getByRole('alert')).toContainText('11 free cells');
  await page.getByRole('button', { name: /^Clear: Make 64/ }).click();
  await expect(page.getByText('Nothing has been solved yet.')).toBeVisible();
});

test('a long solve says its cost, runs on several threads, and goes on after a stop and a reload', async ({
  page,
}) => {
  const server = await serveRooms();
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  try {
    await page.goto(`${server.url}#/2048/analysis?board=110012212fff1fff&goal=256`);
    await button(page, 'Solve').click();
    await expect
      .poll(() => page.getByRole('progressbar').getAttribute('aria-valuenow').then(Number), {
        timeout: 60_000,
      })
      .toBeGreaterThan(15);
    await button(page, 'Stop').click();
    await page.reload();
    await button(page, 'Resume').click();
    // The block of the reference values, upside down.
    await expect(moveButton(page, 'Down')).toContainText('99.38%', { timeout: 120_000 });
    await expect(moveButton(page, 'Up')).toContainText('blocked');
    expect(workers.join()).toContain('browser-thread');
  } finally {
    await server.close();
  }
});

test('chances without the network say so, and are found again once the connection is back', async ({
  page,
  context,
}) => {
  await context.route('**/*.ntn', (route) => route.abort(), { times: 2 });
  await page.goto('#/2048/analysis?board=eba1dc9212210011&goal=32768');
  await expect(page.getByText('these may be far too low')).toBeVisible();
  const request = context.waitForEvent('requestfailed');
  await button(page, 'Try again').click();
  await request;
  await expect(async () => {
    await context.setOffline(true);
    await context.setOffline(false);
    await expect(page.getByText(/The engine played \d{3} quick games/)).toBeVisible();
  }).toPass();
  // With its large tiles locked, perfect play makes the next 512 in 82.6% of games.
  const shown = Number(/\d+(?=%)/.exec(await moveButton(page, 'Right').innerText()));
  expect(shown).toBeGreaterThan(70);
});

test('a real board shows no chance below its endgame, and a review grades the stretch', async ({
  page,
}) => {
  const real = 'edcba98765121100';
  const oracle = naiveEndgame(32);
  const lockedCode = (board) => formatBoard(board).replace(/[5-9a-e]/g, 'f');
  const [[best, chance]] = ranked(oracle(lockedCode(parseBoard(real))));
  await page.goto(`#/2048/analysis?board=${real}&goal=32`);
  await expect(page.getByText('≥ is exact')).toBeVisible();
  const shown = Number(/[\d.]+(?=%)/.exec(await moveButton(page, NAMES[best]).innerText()));
  expect(shown).toBeGreaterThanOrEqual(Math.floor(1000 * chance) / 10);

  const game = new History(game2048, checkOptions({ board: parseBoard(real) }), 'stretch');
  while (game.cursor < 6) {
    game.play({
      direction: ranked(oracle(lockedCode(game.state.board)))[game.cursor === 0 ? 1 : 0][0],
    });
  }
  const record = await packText(JSON.stringify(toRecord(game)));
  await page.goto(`#/2048/review?record=${record}&summary=1`);
  await button(page, '1 endgame, graded exactly').click();
  await expect(page.getByText('Moves 1 to 6 are a solved endgame for 32.')).toBeVisible();
  await page.getByRole('button', { name: /^Move 1\. Mistake/ }).click();
  await expect(page.getByText('Exact, for 32 with the large tiles locked')).toBeVisible();
  await button(page, 'Retry').click();
  await page.keyboard.press(ARROWS[best]);
  await expect(page.getByText(`Yes, ${NAMES[best]}`)).toBeVisible();
});

test('the lines that were tried outlive Drill, and a reload straight after a move', async ({
  page,
}) => {
  await page.goto('#/2048/analysis?board=110000');
  await page.getByText('Swipe, or press a move').waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.reload();
  await expect(page.getByRole('button', { name: /^Move 1: Left/ })).toBeVisible();
  await link(page, 'Drill').click();
  await link(page, 'Analysis').click();
  await expect(page.getByRole('button', { name: /^Move 1: Left/ })).toHaveAttribute(
    'aria-current',
    'true',
  );
});

test('where every move is sure of the goal, the moves are compared by their points', async ({
  page,
}) => {
  await page.goto('#/2048/analysis?board=112000');
  await expect(page.getByText('Every move is all but sure of 8')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Moves and their chances' })).not.toContainText(
    '100%',
  );
  await expect(moveButton(page, 'best')).toHaveCount(1);
});
