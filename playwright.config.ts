import { defineConfig } from '@playwright/test';
import { findChromium } from './e2e/support/browsers.ts';
import { APP_PATH } from './e2e/support/server.ts';

const port = Number(process.env.E2E_PORT ?? 4173);

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: Number(process.env.E2E_WORKERS ?? 2),
  reporter: 'list',
  // Only guards against hangs: speed belongs to the benchmarks.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}${APP_PATH}`,
    launchOptions: { executablePath: findChromium() },
    locale: 'en-GB',
    viewport: { width: 390, height: 844 },
    // The worker fetches the whole app on each visit. The offline tests allow it.
    serviceWorkers: 'block',
  },
  webServer: { command: `tsx e2e/support/serve.ts ${port}`, port },
});
