import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { button } from './test.ts';

export async function save(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

export async function boardFile(page: Page) {
  await button(page, 'Share').click();
  return save(page, 'Save as a board file');
}

/** The width and height in points of each page that the browser prints. */
export async function printedPages(
  page: Page,
  options: Parameters<Page['pdf']>[0] = { preferCSSPageSize: true },
) {
  const pdf = (await page.pdf(options)).toString('latin1');
  return Array.from(pdf.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g), ([, ...size]) =>
    size.map((points) => Math.round(Number(points))).join(' by '),
  );
}
