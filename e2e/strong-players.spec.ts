import type { Page } from '@playwright/test';
import { perfectChances, perfectScores, slidesOf } from '#2048/engine/testing/oracles';
import {
  checkOptions,
  formatBoard,
  formatReplay,
  game2048,
  History,
  legalMoves,
  newGame,
  parseBoard,
  slide,
} from '#2048/index';
import {
  ARROWS,
  boardTable,
  expectBoard,
  expectDrawn,
  figure,
  openGame,
} from './support/game-2048.ts';
import {
  button,
  chooseFromMenu,
  expect,
  expectAccessible,
  expectNoScrolling,
  test,
} from './support/test.ts';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const moveButton = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Moves and their chances' }).getByRole('button', { name });
const expectCode = (page: Page, code: string) =>
  Promise.all(
    [expectBoard, expectDrawn].map((check) => check(page, newGame({ board: parseBoard(code) }))),
  );

/** The game of a seed by the first legal move, up to the move that makes 32. */
function gameTo32(seed: string, timeOf = (_move: number): number | undefined => undefined) {
  const game = new History(game2048, checkOptions(), seed);
  while (!formatBoard(game.state.board).includes('5')) {
    game.play({ direction: legalMoves(game.state.board)[0] }, { time: timeOf(game.cursor) });
  }
  return game;
}

/** From here on, the page's time passes only when the test says so. */
async function stopTime(page: Page) {
  await page.addInitScript(() => {
    performance.now = () => Number(sessionStorage.now ?? 0);
  });
  return (ms: number) =>
    page.evaluate((passed) => (sessionStorage.now = Number(sessionStorage.now ?? 0) + passed), ms);
}

test('the clock times each move, through a pause and a reload, and splits against the best', async ({
  page,
}) => {
  const wait = await stopTime(page);
  const keys = gameTo32('7').moves.map(({ direction }) => ARROWS[direction]);
  const playEach = async (pressed: string[], ms: number) => {
    for (const key of pressed) {
      await wait(ms);
      await page.keyboard.press(key);
    }
  };
  const timer = page.getByRole('timer');
  await openGame(page, 'seed=7');
  await expect(timer).toBeHidden();
  await chooseFromMenu(page, 'Settings');
  await page.getByLabel('Show a clock in 2048').check();
  await page.keyboard.press('Escape');
  await expect(timer).toHaveText('0:00');
  await playEach(keys.slice(0, 3), 1000);

  await wait(3000);
  await timer.click();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('0:05.0');
  await expect(boardTable(page)).toBeHidden();
  await wait(60_000);
  await button(page, 'Back to the game').click();
  await wait(4000);
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('0:09.0');
  await wait(60_000);
  await page.keyboard.press('Escape');
  await playEach(keys.slice(3), 1000);
  const seconds = keys.length - 1 + 7;
  await expect(page.getByText(`32 · 0:${seconds}`)).toBeVisible();

  await openGame(page, 'seed=7&new');
  await expect(timer).toHaveText('0:00');
  await playEach(keys, 1000);
  await expect(page.getByText('32 · −7.0')).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  await expectNoScrolling(page);
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await expect(page.getByRole('row', { name: /^32/ })).toHaveText(
    `320:${seconds - 7}.00:${seconds}.0−7.0`,
  );
  await expectAccessible(page);
});

test('a replay keeps its times, runs in real time, and leads to the analysis board and back', async ({
  page,
}) => {
  const wait = await stopTime(page);
  const game = gameTo32('7', (move) => (move === 1 ? 900 : 100));
  const replay = Buffer.from(formatReplay(game), 'latin1');
  await page.goto('#/games');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.vrs', mimeType: '', buffer: replay });
  await link(page, 'Replay').click();
  const slider = page.getByRole('slider');
  const frames = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  await page.getByLabel('Real time').check();
  await button(page, 'Play').click();
  for (const [ms, moves] of [
    [450, 1],
    [450, 1],
    [350, 4],
  ]) {
    await wait(ms);
    await frames();
    await expect(slider).toHaveValue(String(moves));
  }
  await expect(figure(page, 'Time')).toHaveText('0:01');
  await expectAccessible(page);

  await link(page, 'Analyse').click();
  await expect(page.getByRole('heading', { name: 'Analysis' })).toBeVisible();
  await expectBoard(page, game.stateAt(4));
  await page.goBack();
  await expect(slider).toHaveValue('4');
});

test('a review names the costly moves that were hurried, and leads to the analysis board', async ({
  page,
}) => {
  const game = new History(game2048, checkOptions({ size: { rows: 2, columns: 3 } }), '7');
  const worth = perfectScores();
  // The best move in a second, until the twentieth: from there on the worst, in a tenth of one.
  while (!game.state.over) {
    const isHurried = game.cursor >= 20;
    const ranked = slidesOf(game.state.board).sort(
      (one, other) => one.gained + worth(one.board) - other.gained - worth(other.board),
    );
    const { direction } = ranked[isHurried ? 0 : ranked.length - 1];
    game.play({ direction }, { time: isHurried ? 100 : 1000 });
  }
  await page.goto('#/2048/review');
  const buffer = Buffer.from(formatReplay(game), 'latin1');
  await page.locator('input[type=file]').setInputFiles({ name: 'a.vrs', mimeType: '', buffer });
  await page.getByRole('button', { name: 'Summary' }).click();
  await page.getByRole('button', { name: /^\d+ costly moves? w\w+ hurried$/ }).click();
  await expect(page.getByText(/usually took 1 s for a move.*played much faster/)).toBeVisible();
  const hurried = page.getByRole('button', { name: /^Move \d+ took 0.1 s$/ }).first();
  const move = Number(/\d+/.exec(await hurried.innerText()));
  await hurried.click();
  await link(page, 'Analyse').click();
  await expect(page.getByRole('heading', { name: 'Analysis' })).toBeVisible();
  await expectBoard(page, game.stateAt(move - 1));
});

test("2048next's and the Tablebase's replays are imported, and a picture is named", async ({
  page,
}) => {
  await page.goto('#/games');
  const choose = (path: string) => page.locator('input[type=file]').setInputFiles(path);
  await choose('src/games/2048/fixtures/replay-tablebase.vrs');
  await expect(link(page, 'Replay')).toHaveCount(1);
  await choose('src/games/2048/fixtures/replay-next.txt');
  await expect(link(page, 'Replay')).toHaveCount(2);
  await choose('public/icon-192.png');
  await expect(page.getByText('This is a picture')).toBeVisible();
});

test('the analysis board gives exact chances, places tiles by hand, and keeps its lines', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#/2048/position?board=432101');
  await link(page, 'Analyse').click();
  await expect(page.getByText('Exact.')).toBeVisible();
  const chance = perfectChances(32)(slide(parseBoard('432101'), 'left').board);
  await expect(moveButton(page, 'Left')).toContainText(`${(100 * chance).toFixed(1)}%`);
  await expect(moveButton(page, 'Up')).toContainText('blocked');

  await page.getByRole('radio', { name: '4' }).check();
  await moveButton(page, 'Left').click();
  await expectAccessible(page);
  await button(page, 'Row 2, column 3: Empty').dblclick();
  await expectCode(page, '432202');
  await button(page, 'Back').click();
  await moveButton(page, 'Right').click();
  await page.keyboard.press('Enter');
  await expectCode(page, '432202');
  await expect(page).toHaveURL(/moves=L4c2\.-\.R4a2/);

  await page.reload();
  await page.getByRole('button', { name: /^Move 1: Right/ }).waitFor();
  await page.keyboard.press('u');
  await expectCode(page, '432101');
  await expect(page.getByRole('button', { name: /^Move 1/ })).toHaveCount(2);
  await page.getByRole('button', { name: /^Move 1: Left/ }).click();
  await expectCode(page, '432202');
  await expect(page.getByRole('button', { name: /^Move 1/ })).toHaveAccessibleName(/Left/);
  await expectNoScrolling(page);
  await page.goto('#/games');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your games');
  await expect(link(page, 'Replay')).toHaveCount(0);
});

test('a larger board gets estimates, and a game in play that is analysed has had a hint', async ({
  page,
}) => {
  await openGame(page, 'size=3x4&seed=7');
  for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
  await chooseFromMenu(page, 'Set up a position');
  await link(page, 'Analyse').click();
  await expect(page.getByText('now counts as played with a hint')).toBeVisible();
  // The goal must be in doubt, or the moves would soon be compared by their points.
  await page.goto('#/2048/analysis?board=987612301010');
  await expect(page.getByText(/Estimated\. The engine played [\d,]+ quick games/)).toBeVisible();
});

test('Drill counts tries beside the rate of perfect play, also after a reload', async ({
  page,
}) => {
  await page.goto('#/2048/analysis?board=4430');
  await link(page, 'Drill').click();
  await expect(figure(page, 'Perfect play')).toHaveText('100%');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('You made 32 in 1 move.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Try again').dblclick();
  await expectCode(page, '4430');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByText('The game ended before a new 32.')).toBeVisible();
  await page.reload();
  await expect(figure(page, 'You made it')).toHaveText('1 of 2 50%');
  await page.goto('#/games');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your games');
  await expect(link(page, 'Replay')).toHaveCount(0);
});
