// The real `slideclimb web`, and devices that each have their own storage and their own network.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { findChromium } from './browsers.ts';
import { serveRooms } from './server.ts';
import { test as base, button, expect, PLAIN_HOST, watchForFaults } from './test.ts';

export interface Device {
  readonly page: Page;
  /** Drops every connection, and refuses new ones until it is mended. */
  cut(): void;
  mend(): void;
}

type DeviceOptions = BrowserContextOptions & { blocksWebSockets?: boolean };

/** A device's way to the server, which a test can cut. */
async function openNetwork(port: number, blocksWebSockets = false) {
  const sockets = new Set<Socket>();
  let isCut = false;
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    const drop = () => [near, far].map((socket) => sockets.delete(socket.destroy()));
    for (const socket of [near, far]) sockets.add(socket.on('error', drop).on('close', drop));
    near.on('data', (data) => {
      if (isCut || (blocksWebSockets && /^upgrade: websocket/im.test(String(data)))) drop();
    });
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    relay,
    url: `http://${PLAIN_HOST}:${(relay.address() as AddressInfo).port}/`,
    cut: () => {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => void (isCut = false),
  };
}

export const test = base.extend<
  { device: (options?: DeviceOptions) => Promise<Device> },
  { server: string }
>({
  launchOptions: [
    {
      executablePath: findChromium(),
      args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, '--no-proxy-server'],
    },
    { scope: 'worker' },
  ],
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const { url, close } = await serveRooms();
      await use(url);
      await close();
    },
    { scope: 'worker' },
  ],
  device: async ({ browser, server }, use) => {
    const faults: string[] = [];
    const endings: (() => Promise<void>)[] = [];
    await use(async ({ blocksWebSockets, ...options } = {}) => {
      const { relay, url, cut, mend } = await openNetwork(+new URL(server).port, blocksWebSockets);
      const context = await browser.newContext({
        baseURL: url,
        reducedMotion: 'reduce',
        ...options,
      });
      watchForFaults(context, faults);
      endings.push(async () => {
        await context.close();
        relay.close();
        cut();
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
