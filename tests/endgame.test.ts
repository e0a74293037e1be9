import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkOptions, formatRecords, game2048, History, parseBoard, toRecord } from '#2048/index';
import { scratchFolder, slideclimb, start } from './support/command.ts';

const json = async (line, options) =>
  JSON.parse((await slideclimb(`${line} --json`, options)).stdout);
const PERIMETER = '2048 endgame fff0fff0ff211111 --goal 256 --at 3,3';

test('gives the same reference values on one thread and on four, and keeps them until cleared', async () => {
  const folder = scratchFolder();
  const result = await json(`${PERIMETER} --threads 4`, { folder });
  const close = (chance) => expect.closeTo(chance, 4);
  expect(result).toEqual({
    exact: true,
    chances: { up: close(0.172_561), down: close(0.172_394), left: close(0.163_94) },
  });
  expect(await json(`${PERIMETER} --threads 1`)).toEqual(result);
  expect((await slideclimb(PERIMETER, { folder })).stdout).toMatch(/Up +17\.256%/);
  expect(await json('2048 endgames', { folder })).toEqual({
    endgames: [
      {
        board: 'fff0fff0ff000000',
        goal: 256,
        at: '3,3',
        bytes: expect.any(Number),
        partial: false,
      },
    ],
  });
  await slideclimb('2048 endgames --clear', { folder });
  expect(readdirSync(join(folder, 'home/endgames'))).toEqual([]);
});

test('says what a long solve costs, and stops at Ctrl-C with its work kept', async () => {
  const folder = scratchFolder();
  const { child, ended } = start('2048 endgame fff1fff212210011 --goal 512 --threads 1', {
    folder,
  });
  const [cost] = await once(child.stderr, 'data');
  expect(cost).toMatch(/^Solving takes roughly .+ MB of memory and \d+ MB of storage/);
  await vi.waitUntil(() => existsSync(join(folder, 'home/endgames')), { timeout: 30_000 });
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);
  expect((await json('2048 endgames', { folder })).endgames).toMatchObject([
    { goal: 512, partial: true },
  ]);
});

test('reads a code whose rows are set apart', async () => {
  const chancesOf = async (code) =>
    (await slideclimb(['2048', 'endgame', code, '--goal', '32', '--json'])).stdout;
  const plain = await chancesOf('ffffffffff121100');
  expect(plain).toContain('right');
  for (const code of ['ffff ffff ff12 1100', 'FFFF,FFFF,FF12,1100'])
    expect(await chancesOf(code)).toBe(plain);
});

test('answers where nothing can be kept', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'home'));
  writeFileSync(join(folder, 'home/endgames'), '');
  const { code, stdout, stderr } = await slideclimb('2048 endgame ffffffff11120011 --goal 128', {
    folder,
  });
  expect([code, stdout]).toEqual([0, expect.stringContaining('79.523%')]);
  expect(stderr).toContain("can't be kept");
});

test.each([
  ['1120000000000000 --goal 64', '16 free cells'],
  ['fff1fff21221001 --goal 64', 'this one has 15'],
  ['fff1fff212210011 --goal 1024', 'from 8 to 512'],
  ['fff1fff212210011 --goal 64 --at 1,1', 'row 1, column 1 is locked'],
  ['fff1fff212210011 --goal 64 --at 5', '--at'],
])('refuses %s', async (words, cause) => {
  const { code, stderr } = await slideclimb(`2048 endgame ${words}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('a review grades the stretches of an endgame once it is solved', async () => {
  const folder = scratchFolder();
  const game = new History(
    game2048,
    checkOptions({ board: parseBoard('edcba98711000000') }),
    'stretch',
  );
  for (const direction of ['left', 'right', 'left', 'right', 'left', 'right'])
    game.play({ direction });
  writeFileSync(join(folder, 'game.json'), formatRecords([toRecord(game)]));
  await slideclimb('2048 endgame ffffffff11000000 --goal 128', { folder });
  const { endgames } = await json('2048 review game.json --engine', { folder });
  expect(endgames).toMatchObject([
    { board: 'ffffffff11000000', goal: 128, moves: { length: game.cursor } },
  ]);
});
