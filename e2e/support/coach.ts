import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { formatPoints } from '#2048/coach/sentences';
import { type MoveValue, NETWORK_FILE } from '#2048/engine/advisor';
import { directionText } from '#locales/2048';
import { BUILT_APP } from './server.ts';

export const NAMES = directionText('en');

export function shippedNetwork() {
  return readFileSync(join(BUILT_APP, NETWORK_FILE));
}

/** The page shows these values, best first in Node, each beside its direction. */
export async function expectValues(page: Page, values: readonly MoveValue[]) {
  const texts = (['left', 'up', 'down', 'right'] as const).map((direction) => {
    const value = values.find((move) => move.direction === direction)?.value;
    return `${NAMES[direction]} ${value === undefined ? 'blocked' : `${formatPoints(value, 'en')} `}`;
  });
  await expect(valueList(page).getByRole('listitem')).toContainText(texts);
}

export function valueList(page: Page) {
  return page.getByRole('list', { name: 'Points to come after each move' });
}

/** The wall that an arrow on the board points at, judged by where it is drawn. */
export async function expectArrow(page: Page, kind: 'better' | 'tried', direction: string) {
  const wall = async () => {
    const board = await page.locator('.arrows').boundingBox();
    const arrow = await page.locator(`.arrows .${kind}`).boundingBox();
    if (!board || !arrow) return undefined;
    if (arrow.width > arrow.height) return arrow.x <= board.x ? 'left' : 'right';
    return arrow.y <= board.y ? 'up' : 'down';
  };
  await expect.poll(wall).toBe(direction);
}

/** The names of the files that the engine has kept. */
export function keptFiles(page: Page) {
  return page.evaluate(async () => {
    const requests = await (await caches.open('slideclimb-engine')).keys();
    return requests
      .map(({ url }) => url.slice(new URL('.', location.href).href.length))
      .filter((name) => name.startsWith('engine/'));
  });
}

export function plantFile(page: Page, name: string, bytes: Iterable<number>) {
  return page.evaluate(
    async ([path, content]) =>
      (await caches.open('slideclimb-engine')).put(path, new Response(new Uint8Array(content))),
    [name, [...bytes]] as const,
  );
}
