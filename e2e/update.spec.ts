// The fixture is the app as commit bf7d078 built it, less the engine's network.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { circling, expectBoard, played, press } from './support/game-2048.ts';
import { BUILT_APP, serveApp } from './support/server.ts';
import { enter } from './support/snakes.ts';
import { expectStoredMoves } from './support/storage.ts';
import { button, chooseFromMenu, expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

function installRelease(folder: string) {
  const files = unzipSync(readFileSync('e2e/fixtures/release-bf7d078.zip'));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}

function script(page: Page) {
  return page.locator('script[type=module]').getAttribute('src');
}

test("the first release's games, boards and settings outlive an update", async ({ page, context }, {
  outputDir,
}) => {
  installRelease(outputDir);
  const server = await serveApp(0, outputDir);
  await page.goto(`${server.url}#/2048?seed=7`);
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  const released = await script(page);
  await press(page, circling(12));
  await expectStoredMoves(page, played('7', circling(12)).moves);
  await chooseFromMenu(page, 'Settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.goto(`${server.url}#/snakes?board=mini&dice=cycle&players=1`);
  await page.getByRole('button', { name: /^Roll/ }).click();
  await expectStoredMoves(page, 1);
  await page.goto(`${server.url}#/snakes/workshop?board=mini`);
  await enter(page, 'Title', 'Fruit 水果');
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('水果');

  rmSync(outputDir, { recursive: true });
  cpSync(BUILT_APP, outputDir, { recursive: true });
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), {
      timeout: 90_000,
    })
    .toBe('installed');
  await page.close();
  server.close();

  // The new version takes over once no tab of the old one is open, and then needs no server.
  const tab = await context.newPage();
  await expect(async () => {
    await tab.goto('about:blank');
    await tab.waitForTimeout(500);
    await tab.goto(server.url);
    expect(await script(tab)).not.toBe(released);
  }).toPass();
  await expect(tab.locator('html')).toHaveAttribute('data-theme', 'dark');
  await tab.getByRole('link', { name: 'Continue 2048' }).click();
  await expectBoard(tab, played('7', circling(12)));
  await press(tab, circling(4));
  await expectStoredMoves(tab, played('7', circling(16)).moves);
  await tab.goto(`${server.url}#/snakes`);
  await expectStoredMoves(tab, 1);
  await button(tab, 'Set up').click();
  await expect(tab.getByRole('combobox', { name: 'Board' })).toContainText('Fruit 水果');
});
