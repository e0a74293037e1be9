import type { Locator, Page } from '@playwright/test';
import { formatCourseLink } from '#snakes/formats/link';
import type { Course } from '#snakes/index';
import { formatAddress } from '#web/kit/address';

export async function addressOf(path: string, course: Course) {
  return formatAddress(path, await formatCourseLink(course));
}

/** A square of the play page's table, or of the editor's grid. */
export function square(page: Page, number: number) {
  const name = new RegExp(`^${number}(,|$)`);
  return page.getByRole('cell', { name }).or(page.getByRole('gridcell', { name }));
}

/** Each player's square, in the list of players. */
export function standings(page: Page) {
  return page.getByRole('list', { name: 'Players' }).locator('b');
}

export async function centreOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error('It is not on screen');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function enter(page: Page, label: string, text: string) {
  const field = page.getByRole('textbox', { name: label, exact: true });
  await field.fill(text);
  await field.press('Enter');
}

export function choose(page: Page, name: string) {
  return page.getByRole('radio', { name, exact: true }).check();
}
