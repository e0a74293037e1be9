import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/package/*.check.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
