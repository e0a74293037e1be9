import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NETWORK_FILE } from '#2048/engine/advisor';
import { formatRecords } from '#core/record-file';
import { jsonOf, scratchFolder, slideclimb } from './support/command.ts';

const NETWORK = `dist/app/${NETWORK_FILE}`;

describe('hint', () => {
  test('values each legal move, best first, and says that it estimates', async () => {
    const { best, exact, moves } = await jsonOf('2048 hint 0012001301245678 --depth 2');
    expect(exact).toBe(false);
    expect(new Set(moves.map(({ direction }) => direction))).toEqual(
      new Set(['up', 'down', 'left']),
    );
    expect(best).toBe(moves[0].direction);
    expect(best).not.toBe('up');
  });

  test.each([
    ['two 32768s that can merge', 'ff98123423451234', ['left', 'right']],
    ['a 65536 that should stay in its corner', 'gcb9567834501200', ['right', 'up', 'left']],
  ])('is sensible with %s', async (_, code, sensible) => {
    expect(sensible).toContain((await jsonOf(`2048 hint ${code} --ms 20`)).best);
  });

  test('does not take the certain death that halved tiles hide', async () => {
    const { best, moves } = await jsonOf('2048 hint hgfeabcd77154635');
    expect(best).toBe('up');
    expect(moves).toContainEqual({ direction: 'left', value: 0 });
  });

  test('names the depth that works when the one asked for does not', async () => {
    const board = '1234567823456781345678120000000000010000000000200000000000000000';
    const { code, stdout, stderr } = await slideclimb(`2048 hint ${board} --depth 8`);
    expect([code, stdout]).toEqual([0, expect.stringContaining('Best: ')]);
    expect(stderr).toMatch(/Depth 8 would take too long.* from depth \d/);
  });

  test('is exact on a small board, and has nothing to say on a dead one', async () => {
    expect(await jsonOf('2048 hint 1100')).toMatchObject({ exact: true });
    expect(await jsonOf('2048 hint 1212212112122121')).toMatchObject({ best: null, moves: [] });
  });

  test('estimates on 3x3 until it is solved, and on 5x5', async () => {
    expect(await jsonOf('2048 hint 110000000')).toMatchObject({ exact: false });
    expect(await jsonOf(`2048 hint 11${'0'.repeat(23)}`)).toMatchObject({ exact: false });
  });

  test('refuses a damaged network by name', async () => {
    const folder = scratchFolder();
    const bytes = readFileSync(NETWORK);
    bytes[bytes.length >> 1] ^= 1;
    writeFileSync(join(folder, 'bad.ntn'), bytes);
    const { code, stderr } = await slideclimb('2048 hint 0012001301245678 --network bad.ntn', {
      folder,
    });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/bad\.ntn: .*damaged/)]);
  });
});

test("hint --goal gives the coach's move, and its chances", async () => {
  const { best, goal, moves } = await jsonOf('2048 hint 0001001213549875 --goal 1024');
  expect([best, goal, moves.map(({ direction }) => direction)]).toEqual([
    'left',
    1024,
    ['left', 'up'],
  ]);
  expect(moves[0].chance).toBeGreaterThan(moves[1].chance + 0.2);
});

describe('auto', () => {
  test('gives the same games on any number of threads', async () => {
    const run = (threads) => jsonOf(`2048 auto --games 5 --depth 1 --seed 3 --threads ${threads}`);
    const [one, three] = [await run(1), await run(3)];
    expect(three).toEqual({ ...one, movesPerSecond: expect.any(Number) });
    expect(new Set(one.results.map(({ score }) => score)).size).toBe(5);
  });

  test('the shipped network is strong, and small enough for a page', async () => {
    const { meanScore, reached } = await jsonOf('2048 auto --games 30 --depth 1 --seed test');
    expect(meanScore).toBeGreaterThan(150_000);
    expect(reached[2048]).toBeGreaterThan(0.9);
    expect(statSync(NETWORK).size).toBeLessThanOrEqual(16e6);
  });
});

describe('solve', () => {
  const solve = '2048 solve --size 2x2 --target 32';
  const published = {
    states: 110,
    expectedScore: expect.closeTo(66.964149457, 4),
    winProbability: expect.closeTo(0.082887289072, 6),
  };

  test('mends a damaged cache, and leaves a newer one alone', async () => {
    const folder = scratchFolder();
    const cache = join(folder, 'home/solved-2x2.bin');
    expect(await jsonOf(solve, { folder })).toMatchObject(published);
    const sound = readFileSync(cache);

    writeFileSync(cache, sound.subarray(0, -9));
    expect(await jsonOf(solve, { folder })).toMatchObject(published);
    expect(readFileSync(cache)).toEqual(sound);

    writeFileSync(cache, sound.with(4, 9));
    expect((await slideclimb(solve, { folder })).stderr).toContain('version 9');
    expect(readFileSync(cache)[4]).toBe(9);
  });

  test('answers even where it can keep nothing', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'home'), '');
    expect(await jsonOf(solve, { folder })).toMatchObject(published);
    expect(readdirSync(folder)).toEqual(['home']);
  });
});

describe('review', () => {
  test.each([
    ['4x4', false],
    ['2x3', true],
  ])('grades a careless %s game', async (size, exact) => {
    const folder = scratchFolder();
    const moves = 'LURD'.repeat(200);
    const game = await jsonOf(
      `2048 play --size ${size} --seed 2 --moves ${moves} --out game.json`,
      { folder },
    );
    const review = await jsonOf('2048 review game.json', { folder });
    expect(review).toMatchObject({
      moves: game.moves,
      score: game.score,
      board: game.board,
      exact,
    });
    expect(review.accuracy).toBeLessThan(90);
    expect(Object.keys(review.mistakes[0])).toEqual(
      expect.arrayContaining(['move', 'played', 'best', 'grade', 'loss']),
    );
    expect((await slideclimb('2048 review game.json --lang zh', { folder })).stdout).toContain(
      '准确率',
    );
  });

  test('gives a list for a file of several games, with the chances of the goal asked for', async () => {
    const folder = scratchFolder();
    const records = [];
    for (const seed of [1, 2]) {
      await jsonOf(
        `2048 play --size 3x4 --seed ${seed} --moves ${'LDRD'.repeat(12)} --out game.json`,
        { folder },
      );
      records.push(JSON.parse(readFileSync(join(folder, 'game.json'), 'utf8')));
    }
    writeFileSync(join(folder, 'both.json'), formatRecords(records));
    const reviews = await jsonOf('2048 review both.json --goal 128', { folder });
    expect(reviews.map(({ goal, chances }) => [goal, chances.length])).toEqual(
      records.map(({ moves }) => [128, moves.split(' ').length]),
    );
  });
});

test.each([
  ['2048 hint 12!4', 'Character 3'],
  ['2048 hint 1100 --depth 0', '--depth'],
  ['2048 hint 1100 --depth 2 --ms 5', '--ms'],
  ['2048 hint 1100000000000000 --exact', 'too large'],
  ['2048 solve --size 3x4 --target 512', 'too large'],
  ['2048 auto --games 0', '--games'],
  ['2048 auto --size 5x5 --network missing.ntn', 'missing.ntn'],
  ['2048 train --out no/such.ntn', 'no/such.ntn'],
  ['2048 hint 1100 --goal 100', 'power of two'],
  ['2048 hint 1100 --goal 16 --depth 2', '--goal'],
  ['2048 review missing.json', 'missing.json'],
])('%s is refused', async (args, cause) => {
  const { code, stdout, stderr } = await slideclimb(args);
  expect({ code, stdout, stderr }).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
