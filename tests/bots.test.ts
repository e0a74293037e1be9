// `2048 auto` with other programs, and the other ways in which programs reach the command.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { arena } from '#2048/bots/arena';
import { readGames } from '#2048/formats/game-file';
import { toRecord } from '#core/record';
import { formatRecords } from '#core/record-file';
import { jsonOf, scratchFolder, slideclimb, start } from './support/command.ts';

const NODE = `"${process.execPath}"`;
const TSX = `${NODE} "${join(process.cwd(), 'node_modules/tsx/dist/cli.mjs')}"`;
const auto = (bot, flags) => ['2048', 'auto', '--bot', bot, '--seed', '1', ...flags.split(' ')];

/** A folder with a bot that runs `body` for each line, which is the `count`th, with `legal` moves. */
function withBot(body) {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'bot.mjs'),
    `import { writeFileSync } from 'node:fs';
     import { createInterface } from 'node:readline';
     writeFileSync('pid', String(process.pid));
     let count = 0;
     for await (const line of createInterface(process.stdin)) {
       const { legal } = JSON.parse(line);
       count++;
       ${body}
     }
     writeFileSync('finished', '');`,
  );
  return { folder };
}

/** Signal 0 only asks. An orphan that nobody has reaped yet still answers, so its state is read too. */
function isAlive({ folder }) {
  const pid = Number(readFileSync(join(folder, 'pid'), 'utf8'));
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test.each([
  ['typescript', 'bot.mts', TSX],
  ['python', 'bot.py', process.platform === 'win32' ? 'python' : 'python3'],
])('the %s bot of the docs plays as it says, in ten lines', async (language, name, runner) => {
  const docs = readFileSync('docs/guide/write-a-bot.md', 'utf8');
  const [, source] = RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'ms').exec(docs);
  expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(10);
  const folder = scratchFolder();
  writeFileSync(join(folder, name), source);
  const printed = await jsonOf(auto(`${runner} ${name}`, '--games 3 --timeout 60'), { folder });
  const corner = ({ legal }) =>
    ['down', 'left', 'right', 'up'].find((move) => legal.includes(move));
  const expected = await arena(corner, { games: 3, seed: 1 });
  expect(printed).toEqual({ ...expected, movesPerSecond: expect.any(Number) });
});

test('several copies of a bot give the same games, and may finish by themselves', async () => {
  const place = withBot('console.log(`\\n"${legal[0].toUpperCase()}"\\r`);');
  const flags = '--games 4 --size 2x3 --threads 2 --timeout 60 --out games.json';
  const { results } = await jsonOf(auto(`${NODE} bot.mjs`, flags), place);
  const size = { rows: 2, columns: 3 };
  expect(results).toEqual(
    (await arena(({ legal }) => legal[0], { games: 4, seed: 1, size })).results,
  );
  const kept = readGames(readFileSync(join(place.folder, 'games.json')));
  expect(kept.map(({ seed, state }) => [seed, state.score])).toEqual(
    results.map(({ seed, score }) => [seed, score]),
  );
  expect(existsSync(join(place.folder, 'finished'))).toBe(true);
});

test("the engine's games are kept too, and are the same as when they are not", async () => {
  const folder = scratchFolder();
  const line = '2048 auto --size 2x2 --games 3 --seed 1';
  const { results } = await jsonOf(`${line} --threads 1`, { folder });
  await jsonOf(`${line} --threads 2 --out games.json`, { folder });
  const kept = readGames(readFileSync(join(folder, 'games.json')));
  expect(kept.map(({ state }) => state.score)).toEqual(results.map(({ score }) => score));
});

describe('a bot that fails is named with the game and move, and ended', () => {
  test.each([
    ['console.log("banana")', 'answered "banana" on the board'],
    ['process.exit(3)', 'exited with status 3'],
    [
      'for (;;) await new Promise((go) => process.stdout.write("x".repeat(999), go))',
      'answered "xxx',
    ],
  ])('after %s', async (fault, words) => {
    const place = withBot(`if (count === 3) ${fault}; else console.log(legal[0]);`);
    const { code, stdout, stderr } = await slideclimb(
      auto(`${NODE} bot.mjs`, '--timeout 60 --out games.json'),
      place,
    );
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toContain(`bot.mjs: Game 1: Move 3: The bot ${words}`);
    expect(readGames(readFileSync(join(place.folder, 'games.json')))[0].cursor).toBe(2);
    await expect.poll(() => isAlive(place)).toBe(false);
  });

  test('when it is silent', async () => {
    const { code, stderr } = await slideclimb(
      auto(`${NODE} bot.mjs`, '--timeout 0.2'),
      withBot(''),
    );
    expect(code).toBe(2);
    expect(stderr).toContain('Game 1: Move 1: The bot gave no answer within 0.2 seconds');
  });

  test('on Ctrl-C', async () => {
    const place = withBot('setInterval(() => {}, 1000); writeFileSync("asked", "");');
    const { child, ended } = start(auto(`${NODE} bot.mjs`, '--timeout 60'), place);
    await expect
      .poll(() => existsSync(join(place.folder, 'asked')), { timeout: 30_000 })
      .toBe(true);
    child.kill('SIGINT');
    expect((await ended).code).toBe(130);
    await expect.poll(() => isAlive(place)).toBe(false);
  });
});

test('moves that are piped into play are played, and an open pipe holds nothing up', async () => {
  const given = await jsonOf('2048 play --seed 7 --moves LURD');
  expect(await jsonOf('2048 play --seed 7 --moves -', { input: 'left\nup\nRD\n' })).toEqual(given);
  expect(await jsonOf('2048 play --seed 7', { input: 'LURD\n' })).toEqual(given);
  const { code, stdout, stderr } = await start('2048 play --seed 7 --json').ended;
  expect([code, JSON.parse(stdout).moves]).toEqual([0, 0]);
  expect(stderr).toContain('--moves -');
});

test('a position that is drawn with dashes is no flag', async () => {
  const drawn = '---------\n| 4 | 2 |\n---------\n| 2 |   |\n---------';
  const hint = await jsonOf(['2048', 'hint', drawn, '--depth', '1']);
  expect(hint).toEqual(await jsonOf('2048 hint 2110'));
});

test('a review has the haste of a timed game, and of no other', async () => {
  const size = { rows: 2, columns: 3 };
  const { histories } = await arena(({ legal }) => legal[0], {
    games: 1,
    seed: 1,
    size,
    keep: true,
  });
  const record = toRecord(histories[0]);
  const timed = { ...record, times: record.moves.replace(/\S+/g, '700') };
  const reports = await jsonOf('2048 review -', { input: formatRecords([record, timed]) });
  expect(reports.map(({ haste }) => haste)).toEqual([
    undefined,
    { usual: 700, mistakes: expect.any(Number), hurried: [] },
  ]);
});
