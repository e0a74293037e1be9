// The real `slideclimb web`, and devices that each have their own storage and their own network.

import type { BrowserContextOptions, Page } from '@playwright/test';
import { openNetwork } from '../../tests/support/network.ts';
import { findChromium } from './browsers.ts';
import { serveRooms } from './server.ts';
import { test as base, button, expect, PLAIN_HOST, watchForFaults } from './test.ts';

export interface Device {
  readonly page: Page;
  /** Drops every connection, and refuses new ones until it is mended. */
  readonly cut: () => void;
  readonly mend: () => void;
}

type DeviceOptions = BrowserContextOptions & { blocksWebSockets?: boolean };

export const test = base.extend<
  { device: (options?: DeviceOptions) => Promise<Device>; killServer: () => Promise<void> },
  { rooms: Awaited<ReturnType<typeof serveRooms>>; server: string }
>({
  launchOptions: [
    {
      executablePath: findChromium(),
      args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, '--no-proxy-server'],
    },
    { scope: 'worker' },
  ],
  rooms: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const rooms = await serveRooms();
      await use(rooms);
      await rooms.close();
    },
    { scope: 'worker' },
  ],
  server: [({ rooms }, use) => use(rooms.url), { scope: 'worker' }],
  killServer: ({ rooms }, use) => use(rooms.kill),
  device: async ({ browser, server }, use) => {
    const faults: string[] = [];
    const endings: (() => Promise<void>)[] = [];
    await use(async ({ blocksWebSockets, ...options } = {}) => {
      const refuses = (sent: string) => !!blocksWebSockets && /^upgrade: websocket/im.test(sent);
      const { port, cut, mend, close } = await openNetwork(+new URL(server).port, refuses);
      const context = await browser.newContext({
        baseURL: `http://${PLAIN_HOST}:${port}/`,
        reducedMotion: 'reduce',
        ...options,
      });
      watchForFaults(context, faults);
      endings.push(async () => {
        await context.close();
        close();
      });
      return { page: await context.newPage(), cut, mend };
    });
    await Promise.all(endings.map((end) => end()));
    expect(faults).toEqual([]);
  },
});

/** From the form for a new room. Gives the code. */
export async function createRoomAs(page: Page, name?: string) {
  if (name) await page.getByLabel('Your name').fill(name);
  await button(page, 'Create room').dblclick();
  return page.locator('.room-code').innerText();
}

export async function joinAs(page: Page, code: string, name: string) {
  await page.goto(`#/room/${code}`);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').dblclick();
  await expect(page.getByText('Online', { exact: true })).toBeVisible();
}

export function heading(page: Page, name: string | RegExp) {
  return page.getByRole('heading', { name, exact: true });
}

export function people(page: Page) {
  return page.getByRole('list', { name: 'People' }).locator('bdi');
}
