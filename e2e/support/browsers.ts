import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Undefined leaves the choice to Playwright, which then uses its own. */
export function findChromium(): string | undefined {
  // The headless shell runs the tests a quarter faster, having no windows to draw.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM_PATH || findOnPath(names);
}

export function findFirefox(): string | undefined {
  return process.env.FIREFOX_PATH || findOnPath(['firefox-esr', 'firefox']);
}

export function findWebKitDriver(): string | undefined {
  return findOnPath(['xvfb-run']) && findOnPath(['WebKitWebDriver']);
}

function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((path) => existsSync(path));
}
