// The database as docs/internals/browser-storage.md describes it, reached without the app's own code.
import { expect, type Page } from '@playwright/test';

export interface Stored {
  games: Record<string, unknown>[];
  moves: [key: [id: string, page: number], words: string][];
}

/** A document of the app's origin in which the app is not running. */
export async function leaveApp(page: Page) {
  await page.goto('icon.svg');
}

export function readStorage(page: Page): Promise<Stored> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) =>
        request.addEventListener('success', () => resolve(request.result)),
      );
    const database = await result(indexedDB.open('slideclimb'));
    const transaction = database.transaction(['games', 'moves']);
    const moves = transaction.objectStore('moves');
    const [games, keys, pages] = await Promise.all([
      result(transaction.objectStore('games').getAll()),
      result(moves.getAllKeys()),
      result(moves.getAll()),
    ]);
    database.close();
    return { games, moves: keys.map((key, index) => [key, pages[index]]) } as Stored;
  });
}

/** Replaces the whole database. */
export async function writeStorage(page: Page, contents: Stored, layoutVersion = 1) {
  await leaveApp(page);
  await page.evaluate(
    async ([{ games, moves }, version]) => {
      indexedDB.deleteDatabase('slideclimb');
      const request = indexedDB.open('slideclimb', version);
      request.addEventListener('upgradeneeded', () => {
        const rows = request.result.createObjectStore('games', { keyPath: 'revision' });
        rows.createIndex('id', 'id', { unique: true });
        const pages = request.result.createObjectStore('moves');
        request.result.createObjectStore('damaged', { autoIncrement: true });
        for (const row of games) rows.add(row);
        for (const [key, words] of moves) pages.add(words, key);
      });
      await new Promise((resolve) => request.addEventListener('success', resolve));
      request.result.close();
    },
    [contents, layoutVersion] as const,
  );
}

/** Waits until the game that the address names is stored at this many moves. */
export async function expectStoredMoves(page: Page, moves: number) {
  const stored = async () => {
    const id = /game=(\w+)/.exec(page.url())?.[1];
    return (await readStorage(page)).games.find((game) => game.id === id)?.summary;
  };
  await expect.poll(stored).toMatchObject({ moves });
}

/** The titles of the boards in IndexedDB, and how many edits wait for it in localStorage. */
export function storedBoards(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('slideclimb-kept');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const reading = opening.result.transaction('kept').objectStore('kept').getAll();
    await new Promise((resolve) => reading.addEventListener('success', resolve));
    opening.result.close();
    return {
      titles: reading.result.map(({ data }) => data.board.title),
      waiting: Object.keys(localStorage).filter((key) => key.includes('.board.')).length,
    };
  });
}

/** On the page Your games. */
export async function deleteFirstGame(page: Page) {
  await page.getByRole('button', { name: 'More', exact: true }).first().click();
  await page.getByRole('dialog').getByText('Delete', { exact: true }).click();
  await page
    .getByRole('dialog', { name: 'Delete this game?' })
    .getByText('Delete', { exact: true })
    .click();
}
