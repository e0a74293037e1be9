import { resolve } from 'node:path';
import tsconfig from '../tsconfig.json' with { type: 'json' };

/** The `#area/…` imports of tsconfig.json, for Vite, which would skip the tests that it excludes. */
export const alias = Object.fromEntries(
  Object.entries(tsconfig.compilerOptions.paths).map(([area, [files]]) => [
    area.replace('/*', ''),
    resolve(files.replace('/*.ts', '')),
  ]),
);
