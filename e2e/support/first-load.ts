import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** Everything that a page asks for until it falls quiet, with its size when gzipped. */
export async function firstLoad(page: Page, url: string) {
  const addresses = new Set<string>();
  page.on('request', (request) => addresses.add(request.url()));
  await page.goto(url);
  await page.getByRole('main').waitFor();
  await page.evaluate(async () => {
    // Fonts are asked for only once there is text laid out in them.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  });
  await page.waitForLoadState('networkidle');
  return Promise.all(
    [...addresses].map(async (address) => ({
      name: new URL(address).pathname,
      bytes: gzipSync(await (await page.request.get(address)).body()).length,
    })),
  );
}
