import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** Everything that a page asks for until it falls quiet, with its size when gzipped. */
export async function firstLoad(page: Page, url: string) {
  const files: Promise<{ name: string; bytes: number }>[] = [];
  page.on('response', (response) => {
    const name = new URL(response.url()).pathname.split('/').at(-1) || 'index.html';
    files.push(response.body().then((body) => ({ name, bytes: gzipSync(body).length })));
  });
  await page.goto(url);
  await page.getByRole('main').waitFor();
  await page.waitForLoadState('networkidle');
  return Promise.all(files);
}
