import { newGame, parseBoard } from '#2048/index';
import {
  boardTable,
  circling,
  expectBoard,
  expectDrawn,
  figure,
  openGame,
  played,
  press,
  shownState,
} from './support/game-2048.ts';
import {
  button,
  chooseFromMenu,
  expect,
  expectNoScrolling,
  SCREENS,
  test,
} from './support/test.ts';
import { fingerOn } from './support/touch.ts';

const sized = (rows: number, columns: number) => newGame({ seed: '7', size: { rows, columns } });

test('a seed gives the game that it gives in Node, played by key to its end', async ({ page }) => {
  await openGame(page, 'size=3x3&seed=7');
  const end = played(sized(3, 3), circling(100));
  expect(end.over).toBe(true);
  await press(page, circling(100));
  await expectBoard(page, end);
  await expect(figure(page, 'Score')).toHaveText(String(end.score));
  await expect(page.getByRole('status')).toContainText('Game over');
  await button(page, 'Play again').click();
  await expect(figure(page, 'Score')).toHaveText('0');
  await expect(figure(page, 'Best')).toHaveText(String(end.score));
  await expect(boardTable(page).getByRole('cell')).toHaveCount(9);
});

test('500 keys without a pause drop no move and leave no ghost tile', async ({ page }) => {
  await openGame(page, 'size=6x7&seed=7');
  const directions = circling(500);
  await press(page, directions);
  const end = played(sized(6, 7), directions);
  expect(end.moves).toBeGreaterThan(490);
  await expectBoard(page, end);
  await expectDrawn(page, end);
});

test('a key is on the board before the next frame, mid-animation too', async ({ page }) => {
  await openGame(page, 'seed=7');
  const sums = await page.evaluate(async () => {
    const sum = (selector: string) =>
      [...document.querySelectorAll(selector)].reduce((all, one) => all + +one.textContent, 0);
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight']) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
    await new Promise(requestAnimationFrame);
    return [sum('td'), sum('.tile:not(.leaving)')];
  });
  const { items } = played('7', circling(3)).board;
  const sum = items.reduce((all, item) => all + (item.kind === 'tile' ? item.value : 0), 0);
  expect(sums).toEqual([sum, sum]);
});

test('a win is told, and play goes on', async ({ page }) => {
  await openGame(page, 'board=aa00000000000000&seed=7');
  await press(page, ['left']);
  await expect(page.getByRole('status')).toContainText(/made 2048.*won.*New \d in row/);
  await button(page, 'Keep going').click();
  await press(page, ['down']);
  const start = newGame({ seed: '7', board: parseBoard('aa00000000000000') });
  await expectBoard(page, played(start, ['left', 'down']));
  await expect(page.getByText('Next: 4096')).toBeVisible();
});

test('a blocked move is told and adds no tile', async ({ page }) => {
  await openGame(page, 'board=1200');
  await press(page, ['up']);
  await expect(page.getByRole('status')).toHaveText('Up is blocked.');
  await expect(boardTable(page).getByRole('cell')).toHaveText(['2', '4', '', '']);
});

test('WASD and hjkl move; modifiers, dialogs and fields are left alone', async ({ page }) => {
  await openGame(page, 'seed=7');
  for (const key of 'asdwhjlk') await page.keyboard.press(key);
  for (const key of ['Control+a', 'Alt+s', 'Meta+d', 'Shift+ArrowUp'])
    await page.keyboard.press(key);
  await chooseFromMenu(page, 'Share');
  await page.getByRole('textbox', { name: 'This position' }).pressSequentially('wasd');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Menu')).toBeFocused();
  await expectBoard(page, played('7', circling(8)));
});

test('a mouse drag moves, and one across a button does not press it', async ({ page }) => {
  await openGame(page, 'seed=7');
  await button(page, 'New game').hover({ position: { x: 90, y: 20 } });
  await page.mouse.down();
  await button(page, 'New game').hover({ position: { x: 20, y: 20 } });
  await page.mouse.up();
  await expectBoard(page, played('7', ['left']));
  await button(page, 'Undo').click();
  await expectDrawn(page, played('7', []));
});

test('any size and target can be chosen', async ({ page }) => {
  await openGame(page);
  await chooseFromMenu(page, 'Size and target');
  await page.getByLabel('Rows').selectOption({ label: '2' });
  await page.getByLabel('Columns').selectOption({ label: '8' });
  await page.getByRole('combobox', { name: 'Target' }).selectOption({ label: '64' });
  await button(page, 'Start').click();
  await expect(page).toHaveURL(/size=2x8&target=64/);
  await expect(boardTable(page).getByRole('row')).toHaveCount(2);
});

test('every tile to 131072 has a colour of its own and digits that fit', async ({ page }) => {
  for (const board of ['123456789abcdefgh'.padEnd(25, '0'), 'efghijkz'.padEnd(64, '0')]) {
    await openGame(page, `board=${board}`);
    await page.evaluate(() => document.fonts.ready);
    const overflowing = await page.locator('.tile').evaluateAll((tiles) =>
      tiles.filter((tile) => {
        const digits = new Range();
        digits.selectNodeContents(tile);
        return digits.getBoundingClientRect().width > tile.clientWidth;
      }),
    );
    expect(overflowing).toHaveLength(0);
  }
  await openGame(page, `board=${'123456789abcdefgh'.padEnd(25, '0')}`);
  const colours = await page
    .locator('.tile')
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundColor));
  expect(new Set(colours).size).toBe(17);
});

test('the board and the buttons fit each screen without scrolling', async ({ page }) => {
  for (const size of ['4x4', '2x8', '8x2']) {
    await openGame(page, `size=${size}`);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expectNoScrolling(page);
      for (const part of [boardTable(page), button(page, 'Undo'), button(page, 'New game')]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  }
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a game is played to its end', async ({ page }) => {
    await openGame(page, 'size=2x3&seed=7');
    const swipe = await fingerOn(page);
    const end = played(sized(2, 3), circling(32));
    expect(end.over).toBe(true);
    for (const direction of circling(32)) await swipe(direction);
    await expectDrawn(page, end);
    await button(page, 'Play again').tap();
    await expect(figure(page, 'Score')).toHaveText('0');
  });

  test('a swipe counts anywhere, once, and is never taken for a scroll', async ({ page }) => {
    await openGame(page, 'seed=7');
    await page.evaluate(() => addEventListener('pointercancel', () => (document.title = 'taken')));
    const swipe = await fingerOn(page);
    await swipe('down', { x: 150, y: 20 }, [30, 90, 200, 400]);
    await swipe('left', { x: 350, y: 700 }, [30, 90, 200]);
    await swipe('up', { x: 300, y: 810 }, [30, 90, 200]);
    await swipe('right', { x: 100, y: 400 }, [5]);
    await expectBoard(page, played('7', ['down', 'left', 'up']));
    await expect(page).not.toHaveTitle('taken');
  });

  for (const [screen, address] of [
    ['a game', '#/2048?board=110000000'],
    ['the analysis board', '#/2048/analysis?board=110000000&goal=8'],
    ['a drill', '#/2048/drill?board=110000000&goal=8'],
  ]) {
    test(`${screen} takes a swipe, and draws its move`, async ({ page }) => {
      await page.goto(address);
      await expectDrawn(page, newGame({ board: parseBoard('110000000') }));
      await (await fingerOn(page))('right');
      await expect(boardTable(page).getByRole('cell').nth(2)).toHaveText('4');
      await expectDrawn(page, await shownState(page));
    });
  }
});
