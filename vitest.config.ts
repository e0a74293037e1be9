import { defineConfig } from 'vitest/config';
import { alias } from './scripts/aliases.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
    setupFiles: ['src/core/testing/seed-properties.ts'],
    maxWorkers: '100%',
    // Only a guard against hangs: speed belongs to the benchmarks.
    testTimeout: 120_000,
  },
});
