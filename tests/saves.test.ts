import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { jsonOf, scratchFolder, slideclimb, start } from './support/command.ts';

const RESTORED = '\x1b[?25h\x1b[?1049l<cooked>';

async function playByKey(args, keys, folder) {
  const { child, ended, shows } = start(args, { folder, terminal: true });
  await shows('quit');
  child.stdin.write(keys);
  return ended;
}

describe('the terminal is restored', () => {
  it.each([
    ['q', 0],
    ['\x03', 130],
  ])('after the key %j', async (key, code) => {
    const outcome = await playByKey('snakes play', key);
    expect([outcome.code, outcome.stdout.endsWith(RESTORED)]).toEqual([code, true]);
  });

  it('after an error, which is told in a sentence', async () => {
    const fault = "process.stdin.on('keypress', () => { throw new Error('boom'); })";
    const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(fault)}` };
    const { child, ended, shows } = start('2048 play', { terminal: true, env });
    await shows('quit');
    child.stdin.write('a');
    const { code, stdout, stderr } = await ended;
    expect([code, stdout.endsWith(RESTORED)]).toEqual([1, true]);
    expect(stderr).toMatch(/^slideclimb: .*boom\n$/);
  });

  it('after a signal', async () => {
    const { child, ended, shows } = start('2048 play', { terminal: true });
    await shows('quit');
    child.kill('SIGTERM');
    const { code, stdout } = await ended;
    expect([code, stdout.endsWith(RESTORED)]).toEqual([143, true]);
  });
});

it('resumes a game, but never for --moves', async () => {
  const folder = scratchFolder();
  await playByKey('2048 play --seed 5', 'aw\x1b[Cq', folder);
  await playByKey('2048 play', 'sq', folder);
  const { games } = await jsonOf('games', { folder });
  expect(games).toHaveLength(1);
  expect(await jsonOf(`replay ${games[0].id}`, { folder })).toEqual(
    await jsonOf('2048 play --seed 5 --moves LURD', { folder }),
  );
});

it('exports everything, and imports it elsewhere once', async () => {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
  await playByKey('2048 play --seed 5', 'awdsawdsuuuuuuaq', folder);
  await playByKey('snakes play mini --names 小明', '  q', folder);
  const { stdout: input } = await slideclimb('export', { folder });
  expect((await jsonOf('import -', { folder: elsewhere, input })).imported).toHaveLength(2);
  expect(await jsonOf('import -', { folder: elsewhere, input })).toEqual({
    imported: [],
    skipped: 2,
  });
  const { statistics } = await jsonOf('games', { folder });
  expect(statistics.map(({ kind }) => kind)).toEqual(['4x4', 'Mini']);
  expect(statistics[0].best).toBeGreaterThan(statistics[0].bestMarked);
  expect((await jsonOf('games', { folder: elsewhere })).statistics).toEqual(statistics);
  expect((await jsonOf('replay - --game 2', { input })).steps).toHaveLength(2);
});

it('brings a game up to date from a later export, with its own date and the other items', async () => {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
  const backup = resolve('src/play/fixtures/backup-1.json');
  const { imported, kept } = await jsonOf(['import', backup], { folder });
  expect(kept).toBe(1);
  expect((await jsonOf('games', { folder })).games[0].played).toBe('2026-12-25T10:20:03.000Z');
  expect((await slideclimb('export', { folder })).stdout).toBe(readFileSync(backup, 'utf8'));
  await playByKey(`resume ${imported[0]}`, 'sawdq', folder);
  const { stdout: input } = await slideclimb('export', { folder });
  await jsonOf(['import', backup], { folder: elsewhere });
  expect((await slideclimb('import -', { folder: elsewhere, input })).stdout).toContain(
    'Brought 1 game up to date',
  );
  expect((await slideclimb('export', { folder: elsewhere })).stdout).toBe(input);
});

const MANY = JSON.stringify({
  version: 1,
  games: Array.from({ length: 200 }, (_, index) => ({
    version: 1,
    game: '2048',
    id: `game${index}`,
    options: { size: '3x3', target: 256 },
    seed: '7',
    moves: 'L2b1 U2c1 R2c3',
  })),
});

it('stores each game once when two commands import one file at once', async () => {
  const folder = scratchFolder();
  const run = () => jsonOf('import -', { folder, input: MANY });
  const [first, second] = await Promise.all([run(), run()]);
  expect(readdirSync(join(folder, 'home', 'saves'))).toHaveLength(200);
  expect(first.imported.length + second.imported.length).toBe(200);
  expect(first.skipped + second.skipped).toBe(200);
});

it('says what an import stored and what it could not', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'home'));
  writeFileSync(join(folder, 'home', 'kept'), '');
  const backup = resolve('src/play/fixtures/backup-1.json');
  const { code, stdout, stderr } = await slideclimb(['import', backup], { folder });
  expect(stdout).toContain('Imported 1 game.\n1 other item could not be stored.');
  expect([code, stderr]).toEqual([2, expect.stringContaining('kept')]);
});

it.each([
  ['zeros after it', (text) => text + '\0'.repeat(4096)],
  ['its last line torn', (text) => text.slice(0, -40) + '\0'.repeat(4096)],
])('lists and exports a save with %s', async (_, tear) => {
  const folder = scratchFolder();
  const backup = resolve('src/play/fixtures/backup-1.json');
  const { imported } = await jsonOf(['import', backup], { folder });
  const listed = await jsonOf('games', { folder });
  const path = join(folder, 'home', 'saves', `${imported[0]}.jsonl`);
  writeFileSync(path, tear(readFileSync(path, 'utf8')));
  expect(await jsonOf('games', { folder })).toEqual(listed);
  expect((await slideclimb('export', { folder })).stdout).toBe(readFileSync(backup, 'utf8'));
});

it("shows today's result once the daily game is over, and marks a retry", async () => {
  const folder = scratchFolder();
  await playByKey('2048 play --daily', `${'awds'.repeat(400)}q`, folder);
  const screenOf = async (args) => (await playByKey(args, 'awq', folder)).stdout;
  expect(await screenOf('2048 play --daily')).toMatch(/Daily 2048, \d{4}.* moves\./);
  expect(await screenOf('2048 play --daily --new')).toContain('· retry');
  const { games, statistics } = await jsonOf('games', { folder });
  expect([games.length, statistics[0].games]).toEqual([2, 1]);
});

it('exports more than one file can hold as several that all import', async () => {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
  const record = JSON.parse(readFileSync('src/games/snakes/fixtures/record-v1.json', 'utf8'));
  // Words on every square make a game of 1.5 MB that is quick to replay.
  const labels = Array.from({ length: 2400 }, (_, index) => [index + 1, '蛇'.repeat(200)]);
  Object.assign(record.options.board, {
    squares: 2500,
    columns: 50,
    labels: Object.fromEntries(labels),
  });
  for (const seeds of ['abcdef', 'ghijkl']) {
    const games = seeds.split('').map((seed) => ({ ...record, seed }));
    await jsonOf('import -', { folder, input: JSON.stringify({ version: 1, games }) });
  }
  expect(await slideclimb('export', { folder })).toMatchObject({ code: 2, stdout: '' });
  const { stderr } = await slideclimb('export --out all.json', { folder });
  expect(stderr).toContain('all.json, all-2.json');
  for (const name of ['all.json', 'all-2.json']) {
    await jsonOf(['import', join(folder, name)], { folder: elsewhere });
  }
  expect((await jsonOf('games', { folder: elsewhere })).games).toHaveLength(12);
});

it('leaves alone the save of a game that only a newer version has', async () => {
  const folder = scratchFolder();
  const saves = join(folder, 'home', 'saves');
  const save = readFileSync('src/terminal/kit/saves/fixtures/version-1.jsonl', 'utf8');
  mkdirSync(saves, { recursive: true });
  writeFileSync(join(saves, 'later.jsonl'), save.replaceAll('"2048"', '"chess"'));
  expect((await slideclimb('export', { folder })).stderr).toContain('"chess"');
  expect(readdirSync(saves)).toEqual(['later.jsonl']);
});

it('plays on when the home cannot be written', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'home'), '');
  const { child, ended, shows } = start('2048 play --seed 5', { folder, terminal: true });
  child.stdin.write('aw');
  await shows('Not saved, but you can play on');
  child.stdin.write('q');
  expect(await ended).toMatchObject({ code: 0, stderr: expect.stringContaining('were not saved') });
});

it.each([
  ['4x4', 'estimate'],
  ['2x2', 'exact'],
])('gives a hint on %s from a worker, and marks the game', async (size, kind) => {
  const folder = scratchFolder();
  const { child, ended, shows } = start(`2048 play --size ${size}`, { folder, terminal: true });
  child.stdin.write('i');
  await shows('typical chance of');
  child.stdin.write('e');
  await shows(kind);
  expect((await jsonOf('games', { folder })).games).toEqual([]);
  child.stdin.write('awdsq');
  await ended;
  expect((await jsonOf('games', { folder })).games).toMatchObject([{ marked: true }]);
});

it('keeps every move that was shown when it is killed at any moment', async () => {
  const folder = scratchFolder();
  for (const delay of [0, 3, 11, 29]) {
    const { child, ended, shows } = start('2048 play --size 8x8 --seed 1', {
      folder,
      terminal: true,
    });
    child.stdin.write('awds');
    await shows('New ');
    child.stdin.write('awds'.repeat(500));
    await setTimeout(delay);
    child.kill('SIGKILL');
    const shown = [...(await ended).stdout.matchAll(/Moves ([\d,]+)/g)].at(-1)[1];
    const { stdout, stderr } = await slideclimb('export', { folder });
    expect(stderr).toBe('Exported 1 game.\n');
    expect(JSON.parse(stdout).moves.split(' ').length).toBeGreaterThanOrEqual(
      Number(shown.replace(',', '')),
    );
  }
});
