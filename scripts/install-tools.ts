// Makes sure that the tests have Chromium and PostgreSQL or, given `other-browsers`, Firefox and WebKit.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium, findFirefox, findWebKitDriver } from '../e2e/support/browsers.ts';
import { findPostgres } from '../tests/support/postgres.ts';

/** Ubuntu is like Debian, but its browser packages only point to snaps. */
const isRootOnDebian =
  process.getuid?.() === 0 &&
  existsSync('/etc/os-release') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

function run(command: string): void {
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function installFromDebian(name: string): void {
  console.log(`No ${name} was found, so Debian's package is being installed.`);
  run('apt-get update -qq');
  run(`apt-get install -y -qq --no-install-recommends ${name}`);
}

function installChromium(): void {
  if (isRootOnDebian) return installFromDebian('chromium chromium-headless-shell');
  console.log("No chromium was found, so Playwright's own is being installed.");
  run('npx playwright install chromium');
}

// Where a browser or PostgreSQL can't be installed, the test that needs it says what to do.
if (process.argv[2] === 'other-browsers') {
  if (!findFirefox() && isRootOnDebian) installFromDebian('firefox-esr');
  if (!findWebKitDriver() && isRootOnDebian) installFromDebian('webkit2gtk-driver xvfb xauth');
} else {
  if (!findChromium() && !existsSync(chromium.executablePath())) installChromium();
  if (!findPostgres() && isRootOnDebian) installFromDebian('postgresql');
}
