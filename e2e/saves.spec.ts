import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { formatBoard, newGame } from '#2048/index';
import {
  ARROWS,
  circling,
  expectBoard,
  figure,
  openGame,
  played,
  press,
} from './support/game-2048.ts';
import {
  deleteFirstGame,
  expectStoredMoves,
  leaveApp,
  readStorage,
  type Stored,
  writeStorage,
} from './support/storage.ts';
import { button, chooseFromMenu, expect, test } from './support/test.ts';

/** Frozen: `long` is seed 7 after 70 keys and two undos, and `short` seed 8 after 5 keys. */
function frozen(version = 1): Stored {
  return JSON.parse(
    readFileSync(new URL(`fixtures/storage-${version}.json`, import.meta.url), 'utf8'),
  );
}

const rows = (page: Page) => page.getByRole('listitem');

test('undo and redo survive a reload, never re-roll, and have their own best', async ({ page }) => {
  await openGame(page, 'seed=7');
  const [before, after] = [played('7', circling(8)), played('7', circling(12))];
  await press(page, circling(12));
  for (let undone = before.moves; undone < after.moves; undone++)
    await button(page, 'Undo').click();
  await expectStoredMoves(page, before.moves);
  await page.reload();
  await expectBoard(page, before);
  await expect(figure(page, 'Best with help')).toBeVisible();
  await button(page, 'Redo').click();
  await press(page, circling(12).slice(9));
  await expectBoard(page, after);
  await button(page, 'New game').click();
  await expect(figure(page, 'Best')).toHaveText(String(after.score));
  await page.goto('#/games');
  await expect(rows(page).filter({ hasText: 'Used undo' })).toHaveCount(1);
});

test('a killed tab loses at most the move in flight', async ({ page, context }) => {
  await openGame(page, 'size=5x5&seed=7');
  await press(page, circling(70));
  await page.close();
  const next = await context.newPage();
  await next.goto('#/games');
  const { moves } = played(newGame({ seed: '7', size: { rows: 5, columns: 5 } }), circling(70));
  await expect(rows(next)).toContainText(new RegExp(`in (${moves}|${moves - 1}) moves`));
});

test('moves made as the page goes away are there when it comes back', async ({ page }) => {
  await openGame(page, 'seed=7');
  await expectStoredMoves(page, 0);
  await page.evaluate(
    (keys) => {
      // A transaction that never ends keeps the app's own from starting.
      indexedDB.open('slideclimb').addEventListener('success', ({ target }) => {
        const store = (target as IDBOpenDBRequest).result.transaction('games').objectStore('games');
        const spin = () => store.count().addEventListener('success', spin);
        spin();
        for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key }));
      });
    },
    circling(70).map((direction) => ARROWS[direction]),
  );
  await expectBoard(page, played('7', circling(70)));
  await page.reload();
  await expectBoard(page, played('7', circling(70)));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('New game and opened links leave the game in progress in the list', async ({ page }) => {
  await openGame(page, 'seed=7');
  await press(page, circling(9));
  const state = played('7', circling(9));
  for (let again = 0; again < 3; again++) await button(page, 'New game').click();
  await openGame(page, 'board=1100');
  await press(page, ['left']);
  await openGame(page, 'seed=7');
  await expectBoard(page, state);
  await chooseFromMenu(page, 'Your games');
  await expect(rows(page)).toHaveText([/Practice/, /Unfinished/]);
  await page.getByRole('link', { name: `${state.score} points` }).click();
  await expectBoard(page, state);
});

test('a link to a finished game starts afresh, but its own address shows it', async ({ page }) => {
  await openGame(page, 'size=2x2&seed=7');
  await press(page, circling(24));
  await expectStoredMoves(
    page,
    played(newGame({ seed: '7', size: { rows: 2, columns: 2 } }), circling(24)).moves,
  );
  await page.reload();
  await expect(page.getByRole('status')).toContainText('Game over');
  await openGame(page, 'size=2x2&seed=7');
  await expect(figure(page, 'Score')).toHaveText('0');
});

test('a best score counts on a win', async ({ page }) => {
  await openGame(page, 'target=8&seed=7');
  await press(page, circling(12));
  const { score, won, over } = played(newGame({ seed: '7', target: 8 }), circling(12));
  expect({ won, over }).toEqual({ won: true, over: false });
  await page.goto('#/games');
  const figures = page.getByRole('row', { name: '4×4 to 8' }).getByRole('cell');
  await expect(figures).toHaveText(['1', '1', String(score), '–']);
});

test('two tabs never overwrite each other', async ({ page, context }) => {
  await openGame(page, 'seed=7');
  await press(page, ['left']);
  await expectStoredMoves(page, 1);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectBoard(other, played('7', ['left']));
  await press(page, ['down', 'right']);
  await expectStoredMoves(page, 3);
  await press(other, ['right', 'up', 'left', 'down']);
  await expect(other.getByRole('alert')).toContainText('another tab');
  await expectStoredMoves(other, 5);
  await Promise.all([page.reload(), other.reload()]);
  await expectBoard(page, played('7', ['left', 'down', 'right']));
  await expectBoard(other, played('7', ['left', 'right', 'up', 'left', 'down']));
  await page.goto('#/games');
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole('row', { name: '4×4' }).getByRole('cell').first()).toHaveText('1');
});

/** The marks of each save that has a move, the fewest first. */
async function storedMarks(page: Page) {
  const { games } = await readStorage(page);
  const listed = games.filter(({ cursor }) => Number(cursor) > 0);
  return listed.map(({ marks }) => String(marks)).sort();
}

for (const [name, query] of [
  ['one save', 'daily=today'],
  ['a save each', 'daily=today&new=1'],
]) {
  test(`of two tabs on the daily game with ${name}, only the first to play is unmarked`, async ({
    page,
    context,
  }) => {
    const other = await context.newPage();
    for (const tab of [page, other]) {
      await openGame(tab, query);
      await expectStoredMoves(tab, 0);
    }
    await press(page, circling(4));
    await expect.poll(() => storedMarks(page)).toEqual(['']);
    await press(other, circling(8).slice(1));
    await expect.poll(() => storedMarks(page)).toEqual(['', 'practice']);
    await openGame(other, 'daily=today');
    expect(other.url()).toBe(page.url());
  });
}

test('deleting a try at the daily game gives no new first try', async ({ page }) => {
  await openGame(page, 'daily=today');
  await press(page, circling(4));
  await page.goto('#/games');
  await deleteFirstGame(page);
  await expect(rows(page)).toHaveCount(0);
  await openGame(page, 'daily=today');
  await press(page, circling(4));
  await expect.poll(() => storedMarks(page)).toEqual(['practice']);
});

test('the frozen list of deleted daily games is read', async ({ page }) => {
  await leaveApp(page);
  const list = readFileSync(new URL('fixtures/deleted-dailies-1.json', import.meta.url), 'utf8');
  await page.evaluate((text) => localStorage.setItem('slideclimb.deleted-dailies', text), list);
  await openGame(page, 'seed=daily-2027-01-01');
  await press(page, circling(4));
  await expect.poll(() => storedMarks(page)).toEqual(['practice']);
});

for (const isAsleep of [false, true]) {
  test(`analysis in another tab marks the game in one that is ${isAsleep ? 'asleep' : 'awake'}`, async ({
    page,
    context,
  }) => {
    if (isAsleep)
      await page.addInitScript('BroadcastChannel.prototype.addEventListener = () => {}');
    const state = played('7', circling(12));
    await openGame(page, 'seed=7');
    await press(page, circling(12));
    await expectStoredMoves(page, state.moves);
    const other = await context.newPage();
    await other.goto(`#/2048/analysis?board=${formatBoard(state.board)}`);
    await expect(other.getByText('now counts as played with a hint')).toBeVisible();
    await other.close();
    await expect(figure(page, 'Best with help')).toBeVisible({ visible: !isAsleep });
    await press(page, circling(8));
    await expectStoredMoves(page, played('7', circling(20)).moves);
    await expect(figure(page, 'Best with help')).toBeVisible();
    expect((await readStorage(page)).games).toMatchObject([
      { marks: ['hint'], summary: { scoreUnmarked: state.score } },
    ]);
  });
}

test('a game deleted in one tab is saved whole if another plays on', async ({ page, context }) => {
  await writeStorage(page, frozen());
  await openGame(page, 'game=long');
  const other = await context.newPage();
  await other.goto('#/games');
  await rows(other).filter({ hasText: 'Used undo' }).getByRole('button', { name: 'More' }).click();
  await button(other, 'Delete').click();
  await other
    .getByRole('dialog', { name: 'Delete this game?' })
    .getByText('Delete', { exact: true })
    .click();
  await expect(rows(other)).toHaveCount(1);
  await button(page, 'Redo').click();
  await expect(page).not.toHaveURL(/game=long/);
  await expectStoredMoves(page, played('7', circling(69)).moves);
  await page.reload();
  await expectBoard(page, played('7', circling(69)));
});

for (const version of [1, 2]) {
  test(`the frozen rows of version ${version} open, and are written as version 2`, async ({
    page,
  }) => {
    await writeStorage(page, frozen(version));
    await openGame(page, 'game=long');
    await expectBoard(page, played('7', circling(68)));
    await button(page, 'Redo').click();
    await button(page, 'Undo').click();
    const written = async () => {
      const { games, moves } = await readStorage(page);
      return { long: games.find(({ id }) => id === 'long'), moves };
    };
    const revision = expect.not.stringMatching(/^frozen/);
    const long = {
      ...frozen(2).games[0],
      ...(version === 1 && { identity: 'long', started: undefined }),
      revision,
      updated: expect.any(Number),
    };
    await expect.poll(written).toEqual({ long, moves: frozen(version).moves });
  });
}

test('times, identity and dates go from a save to its record', async ({ page }) => {
  await writeStorage(page, frozen(2));
  await page.goto('#/games');
  const download = page.waitForEvent('download');
  await button(page, 'Export everything').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toMatchObject({
    id: 'k3f9a2c81b',
    started: '2026-12-25T09:00:00.000Z',
    updated: '2026-12-25T09:13:20.000Z',
    times: expect.stringMatching(/^420 \? 95( \?){67}$/),
  });
});

test('a connection that closes with no event is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const original = Object.getOwnPropertyDescriptor(IDBDatabase.prototype, 'transaction')?.value;
    IDBDatabase.prototype.transaction = function (...args) {
      addEventListener('cut', () => this.close());
      return original.apply(this, args);
    };
  });
  await openGame(page, 'seed=7');
  await press(page, circling(2));
  await expectStoredMoves(page, 2);
  await page.evaluate(() => dispatchEvent(new Event('cut')));
  await press(page, circling(4).slice(2));
  await expectStoredMoves(page, 4);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('practice is saved whole even if another tab has dropped it as untouched', async ({
  page,
  context,
}) => {
  await writeStorage(page, frozen());
  await page.goto('#/2048/replay?game=long');
  await button(page, 'Go to the end').click();
  await button(page, 'Play on from here').click();
  await expectStoredMoves(page, 68);
  await openGame(await context.newPage(), 'seed=9');
  await expect.poll(async () => (await readStorage(page)).moves).toEqual(frozen().moves);
  await press(page, ['left']);
  await expectStoredMoves(page, 69);
  await page.reload();
  await expect(figure(page, 'Practice · Moves')).toHaveText('69');
});

test('a frozen last write is completed', async ({ page }) => {
  await leaveApp(page);
  const write = readFileSync(new URL('fixtures/last-write-1.json', import.meta.url), 'utf8');
  await page.evaluate((text) => localStorage.setItem('slideclimb.last-write.short', text), write);
  await openGame(page, 'game=short');
  await expectBoard(page, played('8', circling(5)));
});

const TEARS: Record<string, (stored: Stored) => void> = {
  'a lost page': ({ moves }) => moves.splice(1, 1),
  'a garbled move': ({ moves }) => (moves[0][1] = moves[0][1].replace(/^\S+/, 'L2z9')),
  'half a row': ({ games }) => delete games[0].summary,
};

for (const [name, tear] of Object.entries(TEARS)) {
  test(`a save with ${name} is set aside, and the rest opens`, async ({ page }) => {
    const stored = frozen();
    tear(stored);
    await writeStorage(page, stored);
    await openGame(page);
    await expect(page.getByRole('alert')).toContainText('set aside');
    await expectBoard(page, played('8', circling(5)));
    await page.goto('#/games');
    await expect(rows(page)).toHaveCount(1);
    await expect(page.getByRole('heading', { name: '1 damaged save' })).toBeVisible();
  });
}

test('a newer save or database is refused by name and left untouched', async ({ page }) => {
  const stored = frozen();
  stored.games[0].version = 3;
  await writeStorage(page, stored);
  await openGame(page);
  await expect(page.getByRole('alert')).toContainText('version 3 of the save format');
  expect(await readStorage(page)).toEqual(stored);

  await writeStorage(page, frozen(), 2);
  await openGame(page, 'seed=9');
  await press(page, circling(2));
  await expect(page.getByRole('alert')).toContainText('version 2 of the storage format');
  expect(await readStorage(page)).toEqual(frozen());
});

test('with storage full, play goes on with a warning, and saving catches up', async ({ page }) => {
  await openGame(page, 'seed=7');
  await expectStoredMoves(page, 0);
  await page.evaluate(() => {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put') ?? {};
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    addEventListener('room', () => Object.defineProperty(IDBObjectStore.prototype, 'put', put));
  });
  await press(page, circling(68));
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await expectBoard(page, played('7', circling(68)));
  await expectStoredMoves(page, 0);
  await page.evaluate(() => dispatchEvent(new Event('room')));
  await press(page, ['left']);
  await expectStoredMoves(page, played('7', circling(69)).moves);
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await expectBoard(page, played('7', circling(69)));
});

test("the browser's own quota gives the warning too", async ({ page, baseURL }) => {
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(String(baseURL));
  await page.goto('icon.svg');
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openGame(page, 'seed=7');
  await press(page, circling(4));
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await expectBoard(page, played('7', circling(4)));
});

test('with storage blocked, games last as long as the tab', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await openGame(page, 'seed=7');
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await press(page, circling(9));
  await button(page, 'New game').click();
  await openGame(page, 'seed=7');
  await expectBoard(page, played('7', circling(9)));
});

test('the browser is asked to keep the storage once there is a move', async ({ page }) => {
  await openGame(page, 'seed=7');
  await page.evaluate(() => {
    navigator.storage.persist = async () => Boolean((document.title += ' asked'));
  });
  await press(page, circling(4));
  await expect(page).toHaveTitle(/Climb asked$/);
});
