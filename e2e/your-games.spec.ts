// Import, export and deletion say only what is true, and lose nothing.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { checkOptions, game2048, History, toRecord } from '#2048/index';
import { boardTable, circling, openGame, press } from './support/game-2048.ts';
import { enter } from './support/snakes.ts';
import {
  deleteFirstGame,
  expectStoredMoves,
  leaveApp,
  readStorage,
  storedBoards,
  writeStorage,
} from './support/storage.ts';
import { button, expect, test } from './support/test.ts';

const BOARD = JSON.parse(readFileSync('src/games/snakes/web/fixtures/kept-board-v1.json', 'utf8'));

const rows = (page: Page) => page.getByRole('listitem');

function games(count: number, firstSeed = 0) {
  return Array.from({ length: count }, (_, index) => {
    const history = new History(game2048, checkOptions(), String(firstSeed + index));
    for (const direction of circling(8)) history.play({ direction });
    history.stamp(1000 * (firstSeed + index));
    return toRecord(history);
  });
}

function boardItem(key: string, title: string, changed: number, more = {}) {
  const data = { ...BOARD, changed, board: { ...BOARD.board, title, ...more } };
  return { kind: 'board', key, updated: changed, data };
}

function importFiles(page: Page, ...files: (string | object)[]) {
  return page.getByLabel('Choose a file').setInputFiles(
    files.map((file, index) => ({
      name: `${index + 1}.json`,
      mimeType: 'application/json',
      buffer: Buffer.from(
        typeof file === 'string' ? file : JSON.stringify({ version: 1, games: [], ...file }),
      ),
    })),
  );
}

async function exportedText(page: Page) {
  await page.goto('#/games');
  const download = page.waitForEvent('download');
  await button(page, 'Export everything').click();
  return readFileSync(await (await download).path(), 'utf8');
}

async function exportedTitles(page: Page) {
  const { kept } = JSON.parse(await exportedText(page));
  return kept.map(({ data }) => data.board.title).sort();
}

async function workshopTitles(page: Page) {
  await page.goto('#/snakes/workshop');
  await button(page, 'Boards').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  const bins = await page.getByRole('button', { name: /^Delete / }).all();
  const labels = await Promise.all(bins.map((bin) => bin.getAttribute('aria-label')));
  return labels.map((label) => label?.replace('Delete ', ''));
}

/** IndexedDB takes this many more calls of `put`, and then is full. */
function fillStorageAfter(page: Page, puts: number) {
  return page.evaluate((left) => {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put')?.value;
    IDBObjectStore.prototype.put = function (...args) {
      if (left-- <= 0) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    };
  }, puts);
}

test('an import that fills storage says how much was stored, and why not the rest', async ({
  page,
}) => {
  await page.goto('#/games');
  await fillStorageAfter(page, 7);
  await importFiles(page, { games: games(10), kept: [boardItem('a', 'A', 1)] });
  await expect(page.getByRole('alert')).toContainText(
    "Imported 7 games. 3 games could not be stored. 1 other item could not be stored. The browser's storage is full.",
  );
  await expect(rows(page)).toHaveCount(7);
  await page.reload();
  await expect(rows(page)).toHaveCount(7);
});

test('several files give one count, a damaged one stops no other, and a repeat restores nothing', async ({
  page,
}) => {
  const files = [{ games: games(2), kept: [boardItem('a', 'A', 1)] }, { games: games(3, 2) }];
  await page.goto('#/games');
  await importFiles(page, '{"version":1,"ga', ...files);
  await expect(page.getByText('Imported 5 games. Restored 1 other item')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('1.json: This is not a complete game record');
  await importFiles(page, ...files);
  await expect(
    page.getByText('Imported 0 games. Already here: 5. 1 other item was already here.'),
  ).toBeVisible();
});

test('a long import shows its progress, and two tabs that import at once store each game once', async ({
  page,
  context,
}) => {
  const [file, other] = [{ games: games(400) }, await context.newPage()];
  for (const tab of [page, other]) await tab.goto('#/games');
  await page.evaluate(() => {
    const note = () => {
      const now = document.querySelector('[role=progressbar]')?.getAttribute('aria-valuenow');
      if (Number(now) > 0 && Number(now) < 99) document.title = 'Progress was drawn';
      else requestAnimationFrame(note);
    };
    note();
  });
  await Promise.all([importFiles(page, file), importFiles(other, file)]);
  await expect(page).toHaveTitle('Progress was drawn');
  for (const tab of [page, other]) await expect(rows(tab)).toHaveCount(20, { timeout: 90_000 });
  expect((await readStorage(page)).games).toHaveLength(400);
});

test('of exports from an undo and from play that went on another way, the later stands, in either order', async ({
  page,
}) => {
  await openGame(page, 'seed=7');
  await press(page, circling(8));
  await expectStoredMoves(page, 8);
  const address = page.url();
  for (const moves of [7, 6, 5]) {
    await button(page, 'Undo').click();
    await expectStoredMoves(page, moves);
  }
  const earlier = await exportedText(page);
  await page.goto(address);
  await expect(boardTable(page)).toBeVisible();
  await press(page, ['up']);
  await expectStoredMoves(page, 6);
  const later = await exportedText(page);
  for (const files of [
    [earlier, later],
    [later, earlier],
  ]) {
    await writeStorage(page, { games: [], moves: [] });
    await page.goto('#/games');
    await importFiles(page, ...files);
    await expect(page.getByText('Imported 1 game.')).toBeVisible();
    expect(await exportedText(page)).toBe(later);
  }
});

test('boards that localStorage could not hold all reach the workshop', async ({ page }) => {
  const labels = Object.fromEntries(
    Array.from({ length: 398 }, (_, index) => [index + 1, 'word '.repeat(38).trim()]),
  );
  const large = { squares: 400, columns: 20, labels };
  const kept = Array.from({ length: 80 }, (_, id) => boardItem(`b${id}`, `B${id}`, id, large));
  await page.goto('#/games');
  await importFiles(page, { kept });
  await expect(page.getByText('Restored 80 other items')).toBeVisible();
  expect(await workshopTitles(page)).toHaveLength(80);
});

test('an export holds what another tab has just edited', async ({ page, context }) => {
  await page.goto('#/snakes/workshop?board=mini');
  await enter(page, 'Title', 'First');
  const other = await context.newPage();
  await other.goto('#/games');
  await expect(button(other, 'Export everything')).toBeEnabled();
  await enter(page, 'Title', 'Second');
  await expect.poll(() => exportedTitles(other)).toEqual(['Second']);
});

test('an edit that IndexedDB never got outlives a reload, and is exported', async ({ page }) => {
  await page.goto('#/snakes/workshop?board=mini');
  await enter(page, 'Title', 'First');
  await expect.poll(() => storedBoards(page)).toEqual({ titles: ['First'], waiting: 0 });
  await fillStorageAfter(page, 0);
  await enter(page, 'Title', 'Second');
  expect(await storedBoards(page)).toEqual({ titles: ['First'], waiting: 1 });
  await leaveApp(page);
  await page.goto('#/games');
  expect(await exportedTitles(page)).toEqual(['Second']);
  expect(await workshopTitles(page)).toEqual(['Second']);
  await expect.poll(() => storedBoards(page)).toEqual({ titles: ['Second'], waiting: 0 });
});

test('boards that earlier releases left in localStorage, IndexedDB or both move to one home', async ({
  page,
}) => {
  const inDatabase = [
    boardItem('a', 'Only imported', 1),
    boardItem('b', 'Stale copy', 2),
    boardItem('c', 'Imported since', 5),
  ];
  const inLocalStorage = [
    boardItem('b', 'Edited since', 3),
    boardItem('c', 'Stale edit', 4),
    boardItem('d', 'Never copied', 6),
  ];
  await page.goto('#/games');
  await importFiles(page, { kept: inDatabase });
  await expect(page.getByText('Restored 3 other items')).toBeVisible();
  await leaveApp(page);
  await page.evaluate((items) => {
    for (const { key, data } of items)
      localStorage.setItem(`slideclimb.board.${key}`, JSON.stringify(data));
  }, inLocalStorage);
  const titles = ['Only imported', 'Edited since', 'Imported since', 'Never copied'];
  expect(await workshopTitles(page)).toEqual(titles.toReversed());
  await expect.poll(() => storedBoards(page)).toEqual({ titles, waiting: 0 });
});

test('each of several deletions can be undone, and puts the save back as it was', async ({
  page,
}) => {
  for (const seed of ['7', '8']) {
    await openGame(page, `seed=${seed}`);
    await press(page, circling(2));
    await expectStoredMoves(page, 2);
  }
  const before = await readStorage(page);
  await page.goto('#/games');
  for (const left of [1, 0]) {
    await deleteFirstGame(page);
    await expect(rows(page)).toHaveCount(left);
  }
  await expect(button(page, 'Undo')).toHaveCount(2);
  for (const back of [1, 2]) {
    await button(page, 'Undo').first().click();
    await expect(rows(page)).toHaveCount(back);
  }
  expect(await readStorage(page)).toEqual(before);
});
