// Playwright drives only its own builds of Firefox and WebKit. These drive the system's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type KeyInput, launch } from 'puppeteer-core';
import { Builder, By, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findFirefox, findWebKitDriver } from '../support/browsers.ts';

export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page. */
  read(expression: string): Promise<unknown>;
  press(key: KeyInput): Promise<unknown>;
  /** These two fail at once where the XPath finds nothing. */
  click(path: string): Promise<unknown>;
  type(path: string, text: string): Promise<unknown>;
}

export interface Browser {
  openTab(): Promise<Tab>;
  close(): Promise<void>;
}

export async function startFirefox(): Promise<Browser> {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error('Put firefox-esr or firefox on PATH, or set FIREFOX_PATH.');
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  return {
    async openTab() {
      const page = await browser.newPage();
      const front = () => page.bringToFront().then(() => page);
      return {
        goto: async (url) => (await front()).goto(url),
        reload: async () => (await front()).reload(),
        read: async (expression) => (await front()).evaluate(expression),
        press: async (key) => (await front()).keyboard.press(key),
        click: async (path) => (await front()).click(`xpath/${path}`),
        type: async (path, text) => (await front()).type(`xpath/${path}`, text),
      };
    },
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function startWebKit(): Promise<Browser> {
  const driverPath = findWebKitDriver();
  if (!driverPath) throw new Error("Install Debian's webkit2gtk-driver, xvfb and xauth.");
  const port = await findFreePort('127.0.0.1');
  const service = spawn('xvfb-run', ['-a', driverPath, '--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    detached: true,
  });
  await once(service, 'spawn');
  const stop = () => void process.kill(-Number(service.pid));
  const url = `http://127.0.0.1:${port}`;
  const driver = await waitForServer(url, 60_000)
    .then(() =>
      new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' }).build(),
    )
    .catch((error: unknown) => {
      stop();
      throw error;
    });
  return {
    async openTab() {
      await driver.switchTo().newWindow('tab');
      const handle = await driver.getWindowHandle();
      const front = async <T>(act: () => Promise<T>) => driver.switchTo().window(handle).then(act);
      const codeOf = (key: string) => Key[key.replace(/\B[A-Z]/g, '_$&').toUpperCase()] ?? key;
      return {
        goto: (address) => front(() => driver.get(address)),
        reload: () => front(() => driver.navigate().refresh()),
        read: (expression) => front(() => driver.executeScript(`return ${expression}`)),
        press: (key) => front(() => driver.actions().sendKeys(codeOf(key)).perform()),
        click: (path) => front(() => driver.findElement(By.xpath(path)).click()),
        type: (path, text) => front(() => driver.findElement(By.xpath(path)).sendKeys(text)),
      };
    },
    close: () => driver.quit().finally(stop),
  };
}
