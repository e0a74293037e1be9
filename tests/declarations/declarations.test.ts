import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

function run(script, ...args) {
  const { stdout, stderr } = spawnSync(process.execPath, [`node_modules/${script}`, ...args]);
  return stdout.toString() + stderr.toString();
}

test('the declarations of the first release still hold', () => {
  const files = run('typescript/bin/tsc', '-p', 'tests/declarations', '--listFiles');
  expect(files.match(/^.*error.*TS\d+.*$/gm)).toBeNull();
  expect(files).toMatch(/dist.games.snakes.index\.d\.ts/);
});

test('a program written against the first release still works', () => {
  expect(JSON.parse(run('tsx/dist/cli.mjs', 'tests/declarations/program.ts'))).toEqual({
    record: {
      version: 1,
      game: 'counter',
      options: { step: 1 },
      seed: '7',
      moves: 'add add',
      undone: 1,
      marks: ['undo', 'practice'],
    },
    loaded: [1, 'up'],
    own: ['own', 'Sorry.', 'Sorry.', '抱歉。', 'InputError', '中文'],
    theirs: [true, true],
  });
});
