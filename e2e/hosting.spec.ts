import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { firstLoad } from './support/first-load.ts';
import { circling, expectBoard, openGame, played, press } from './support/game-2048.ts';
import { BUILT_APP, serveApp } from './support/server.ts';
import { expectStoredMoves } from './support/storage.ts';
import { chooseFromMenu, expect, test } from './support/test.ts';

test("the 2048 page's first load is at most 60 kB gzipped", async ({ page, baseURL }) => {
  const files = await firstLoad(page, `${baseURL}#/2048`);
  expect(files.map(({ name }) => name).join()).toMatch(/\.woff2/);
  expect(files.reduce((total, { bytes }) => total + bytes, 0)).toBeLessThanOrEqual(60_000);
});

test('the policy stops inline script', async ({ browser, baseURL }) => {
  // A page of its own, since any other test fails on a breach.
  const page = await browser.newPage({ baseURL });
  await openGame(page);
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'name = "ran"' }));
  });
  expect(await page.evaluate(() => window.name)).toBe('');
  await page.close();
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  async function visitOnce(page: Page, url: string) {
    await page.goto(`${url}#/2048?seed=7`);
    await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    await press(page, circling(4));
    await expectStoredMoves(page, played('7', circling(4)).moves);
  }

  test('one visit makes it installable, and all of it works offline', async ({ page }) => {
    const server = await serveApp();
    await visitOnce(page, server.url);
    const browser = await page.context().newCDPSession(page);
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    server.close();
    await page.reload();
    await expectBoard(page, played('7', circling(4)));
    await chooseFromMenu(page, 'Your games');
    await page.getByRole('link', { name: 'Replay' }).click();
    await expect(page.getByRole('slider')).toBeVisible();
    await page.goto(`${server.url}?from=a-chat`);
    await expect(page.getByRole('link', { name: 'Continue 2048' })).toBeVisible();
  });

  test('an update waits, and never interrupts a game', async ({ page }, { outputDir }) => {
    cpSync(BUILT_APP, outputDir, { recursive: true });
    const server = await serveApp(0, outputDir);
    await visitOnce(page, server.url);
    await page.evaluate(() => (document.title = 'never reloaded'));
    appendFileSync(join(outputDir, 'sw.js'), '\n// A later version.');
    rmSync(join(outputDir, 'assets'), { recursive: true });
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    const waiting = () =>
      page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
    await expect.poll(waiting).toBe('installed');
    await press(page, circling(4));
    await expectBoard(page, played('7', circling(8)));
    await chooseFromMenu(page, 'How to play');
    await expect(page.getByText('largest tile in one corner')).toBeVisible();
    await expect(page).toHaveTitle('never reloaded');
    expect(await waiting()).toBe('installed');
    server.close();
  });
});
