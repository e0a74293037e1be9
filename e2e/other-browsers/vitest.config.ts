import { defineConfig } from 'vitest/config';
import { alias } from '../../scripts/aliases.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['e2e/other-browsers/*.check.ts'],
    // Only guards against hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 90_000, interval: 200 } },
  },
});
