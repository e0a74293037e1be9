import { expect, type Page } from '@playwright/test';
import { type Direction, type GameState, newGame, parseBoard, play, tileValue } from '#2048/index';

export const ARROWS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
} as const;

const ROUND = ['left', 'down', 'right', 'up'] as const;

/** Round and round: it keeps a large board going for ever, and soon ends a small one. */
export function circling(count: number): Direction[] {
  return Array.from({ length: count }, (_, index) => ROUND[index % ROUND.length]);
}

/** The game as Node plays it, which is what the page is held to. */
export function played(start: GameState | string, directions: readonly Direction[]): GameState {
  const opening = typeof start === 'string' ? newGame({ seed: start }) : start;
  return directions.reduce((state, direction) => play(state, direction)?.state ?? state, opening);
}

export function cellTexts({ board }: GameState): string[] {
  return board.items.map((item) => String(tileValue(item) || ''));
}

export function boardTable(page: Page) {
  return page.getByRole('table', { name: 'Board', exact: true });
}

/** The position that the page gives to screen readers, for when a test can't know the new tiles. */
export async function shownState(page: Page): Promise<GameState> {
  const rows = await boardTable(page)
    .locator('tr')
    .evaluateAll((all) =>
      all.map((row) => [...row.children].map((cell) => cell.textContent || '.').join(' ')),
    );
  return newGame({ board: parseBoard(rows.join(' / ')) });
}

export async function openGame(page: Page, query = '') {
  await page.goto(`#/2048${query && `?${query}`}`);
  await expect(page).toHaveURL(/game=/);
  await expect(boardTable(page)).toBeVisible();
}

/** Real key events, in order, none waiting for the one before. */
export async function press(page: Page, directions: readonly Direction[]) {
  await Promise.all(directions.map((direction) => page.keyboard.down(ARROWS[direction])));
}

export async function expectBoard(page: Page, state: GameState) {
  await expect(boardTable(page).getByRole('cell')).toHaveText(cellTexts(state));
}

/** Judged by where each tile is on the screen: two tiles on one cell, or a ghost, would show. */
export async function expectDrawn(page: Page, state: GameState) {
  const drawn = () =>
    page.evaluate(() => {
      const tiles = [...document.querySelectorAll('.tiles .tile')];
      const covers = (tile: Element, cell: Element) => {
        const [one, other] = [tile.getBoundingClientRect(), cell.getBoundingClientRect()];
        return (['left', 'top', 'width'] as const).every(
          (measure) => Math.abs(one[measure] - other[measure]) < 2,
        );
      };
      const texts = [...document.querySelectorAll('td')].map((cell) =>
        tiles
          .filter((tile) => covers(tile, cell))
          .map((tile) => tile.textContent?.replace('\u200b', ''))
          .join('+'),
      );
      return { texts, count: tiles.length };
    });
  const texts = cellTexts(state);
  await expect.poll(drawn).toEqual({ texts, count: texts.filter(Boolean).length });
}

export function figure(page: Page, label: string) {
  return page.locator(`dt:text-is("${label}") + dd`);
}
