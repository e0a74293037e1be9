import type { Page } from '@playwright/test';

const VECTORS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

/** A finger whose touches go through the browser, so that they could scroll the page. */
export async function fingerOn(page: Page) {
  const browser = await page.context().newCDPSession(page);
  return async function swipe(
    direction: keyof typeof VECTORS,
    from = { x: 195, y: 400 },
    distances = [60],
  ) {
    const [across, down] = VECTORS[direction];
    await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (const distance of distances) {
      const touchPoints = [{ x: from.x + across * distance, y: from.y + down * distance }];
      await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
    }
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
}
