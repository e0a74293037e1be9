// The built page in Chromium. Run `npm run build` first.
import { chromium } from '@playwright/test';
import { findChromium } from '../e2e/support/browsers.ts';
import { firstLoad } from '../e2e/support/first-load.ts';
import { serveApp } from '../e2e/support/server.ts';
import { measureLongGame } from './page/long-game.ts';
import { measureResponse } from './page/response.ts';
import { printTable } from './report.ts';

const server = await serveApp();
const browser = await chromium.launch({ executablePath: findChromium() });

async function newPage() {
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width: 390, height: 844 },
    locale: 'en',
    serviceWorkers: 'block',
  });
  // tsx wraps named functions in a helper that a page doesn't have.
  await page.addInitScript('globalThis.__name = (value) => value');
  return page;
}

try {
  const files = await firstLoad(await newPage(), '#/2048');
  const kilobytes = (pattern: RegExp) =>
    files.reduce((sum, { name, bytes }) => sum + (pattern.test(name) ? bytes / 1000 : 0), 0);
  printTable('First load of the 2048 page, kB gzipped', [
    {
      Script: kilobytes(/\.js$/),
      Style: kilobytes(/\.css$/),
      Typeface: kilobytes(/\.woff2$/),
      All: kilobytes(/./),
    },
  ]);
  printTable('Keys and frames, with the CPU slowed 4×', await measureResponse(await newPage()));
  printTable('A short game and a long one, on 8x8', await measureLongGame(await newPage()));
} finally {
  await browser.close();
  server.close();
}
