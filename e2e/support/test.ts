import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import axe from 'axe-core';

export { expect };

/** A small phone, a usual one both ways up, and a desktop. */
export const SCREENS = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

/** A name for the loopback address, at which a page lacks all that needs HTTPS. */
export const PLAIN_HOST = 'school.test';

export function watchForFaults(context: BrowserContext, faults: string[]) {
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  context.on('request', (request) => {
    const { hostname } = new URL(request.url().replace(/^blob:/, ''));
    if (hostname !== '127.0.0.1' && hostname !== PLAIN_HOST) faults.push(request.url());
  });
}

/** Any test also fails on an uncaught error, a breach of the policy, or a request elsewhere. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    watchForFaults(context, faults);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

export async function chooseFromMenu(page: Page, name: string) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByText(name, { exact: true }).click();
}

/** Runs axe on the screen as it stands, in the light theme and the dark. */
export async function expectAccessible(page: Page) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })(); undefined`);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async () => {
      // Colours half-way through a fade are not the ones to judge.
      for (const animation of document.getAnimations()) animation.finish();
      const results = await (window as unknown as { axe: typeof axe }).axe.run({ preload: false });
      return results.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    });
    expect(violations, colorScheme).toEqual([]);
  }
}

export async function expectNoScrolling(page: Page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}
