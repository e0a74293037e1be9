import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { NETWORK_FILE } from '#2048/engine/advisor';
import { seededRandom } from '#core/chance';
import { jsonOf, scratchFolder, slideclimb, start } from './support/command.ts';

const TRAIN = '2048 train --checkpoint run.checkpoint';
const frozenCheckpoint = (version = 1) =>
  gunzipSync(readFileSync(new URL(`fixtures/checkpoint-${version}.gz`, import.meta.url)));

test('training resumes, and its network plays far better than chance', async () => {
  const folder = scratchFolder();
  // Only one thread trains the same network every time.
  const repeatably = `${TRAIN} --threads 1 --seed 1`;
  const first = await jsonOf(`${repeatably} --moves 100000`, { folder });
  const { stderr } = await slideclimb(
    `${repeatably} --moves 1000000 --out small.ntn --megabytes 1`,
    {
      folder,
    },
  );
  expect(stderr).toContain(`after ${first.moves.toLocaleString('en')} moves`);
  expect(readFileSync(join(folder, 'small.ntn')).length).toBeLessThanOrEqual(1_000_000);
  const { meanScore } = await jsonOf(
    '2048 auto --games 30 --depth 1 --seed 1 --network small.ntn',
    { folder },
  );
  // Random play scores about 1,100.
  expect(meanScore).toBeGreaterThan(5000);
});

test('training on two threads resumes, and its network fits its size', async () => {
  const folder = scratchFolder();
  const train = '2048 train --shape layered --checkpoint run.checkpoint --threads 2';
  const { moves } = await jsonOf(`${train} --moves 100000`, { folder });
  // The threads share the moves. Each only finishes the stretch of play that it has begun.
  expect(moves).toBeGreaterThanOrEqual(100_000);
  expect(moves).toBeLessThan(103_000);
  await jsonOf(`${train} --moves 500000 --out layered.ntn --megabytes 0.8`, { folder });
  expect(readFileSync(join(folder, 'layered.ntn')).length).toBeLessThanOrEqual(800_000);
  const { meanScore } = await jsonOf(
    '2048 auto --games 30 --depth 1 --seed 1 --network layered.ntn',
    { folder },
  );
  expect(meanScore).toBeGreaterThan(2500);
});

test('training goes on from a network file, and then from its own checkpoint', async () => {
  const folder = scratchFolder();
  copyFileSync(`public/${NETWORK_FILE}`, join(folder, 'shipped.ntn'));
  const train = '2048 train --from shipped.ntn --checkpoint run.checkpoint';
  await jsonOf(`${train} --moves 20000 --rate 0.01`, { folder });
  expect((await jsonOf(`${train} --moves 0`, { folder })).moves).toBeGreaterThanOrEqual(20_000);
});

test('a sum of tuples is refused as a start, and no checkpoint is begun', async () => {
  const folder = scratchFolder();
  copyFileSync('src/games/2048/engine/network/fixtures/network-1.ntn', join(folder, 'small.ntn'));
  const { code, stderr } = await slideclimb('2048 train --from small.ntn --checkpoint new', {
    folder,
  });
  expect([code, stderr]).toEqual([2, expect.stringContaining('sum of tuples')]);
  expect(existsSync(join(folder, 'new'))).toBe(false);
});

test('a trainer that is killed at any moment leaves a checkpoint that opens', async () => {
  const folder = scratchFolder();
  const random = seededRandom('kills');
  let moves = 0;
  for (let kill = 0; kill < 4; kill++) {
    const { child, ended } = start(`${TRAIN} --save-every 0.001 --threads 2`, { folder });
    while (!existsSync(join(folder, 'run.checkpoint'))) await pause(2);
    await pause(random.below(900));
    child.kill('SIGKILL');
    await ended;
    const reopened = await jsonOf(`${TRAIN} --moves 0`, { folder });
    expect(reopened.moves).toBeGreaterThanOrEqual(moves);
    moves = reopened.moves;
  }
});

test.each([
  [2, 26],
  [3, 107],
])('a checkpoint of version %i opens, and trains on', async (version, moves) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'run.checkpoint'), frozenCheckpoint(version));
  expect(await jsonOf(`${TRAIN} --moves 0`, { folder })).toMatchObject({ moves });
  expect((await jsonOf(`${TRAIN} --moves 5000`, { folder })).moves).toBeGreaterThanOrEqual(5000);
});

// The scores are fixed, so that an old checkpoint always packs into the same network.
test.each([
  [1, 1560.8],
  [2, 824],
  [3, 904],
])('a checkpoint of version %i packs into a network that plays', async (version, meanScore) => {
  const folder = scratchFolder();
  const bytes = frozenCheckpoint(version);
  writeFileSync(join(folder, 'run.checkpoint'), bytes);
  await jsonOf(`${TRAIN} --moves 0 --out old.ntn`, { folder });
  const auto = '2048 auto --games 5 --depth 1 --seed 1 --threads 1 --network old.ntn';
  expect(await jsonOf(auto, { folder })).toMatchObject({ meanScore });
  expect(readFileSync(join(folder, 'run.checkpoint')).equals(bytes)).toBe(true);
});

test.each(['', '--moves 5000', '--minutes 1', '--out old.ntn'])(
  'a checkpoint of tuples is not trained on with "%s", and the refusal says how to pack it',
  async (flags) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'run.checkpoint'), frozenCheckpoint(1));
    const { code, stderr } = await slideclimb(`${TRAIN} ${flags}`.trim(), { folder });
    expect([code, stderr]).toEqual([2, expect.stringContaining('--moves 0 --out FILE')]);
    expect(readFileSync(join(folder, 'run.checkpoint')).equals(frozenCheckpoint(1))).toBe(true);
  },
);

test('a shape of tuples finds its old checkpoint beside the saves, and begins no new one', async () => {
  const folder = scratchFolder();
  const { checkpoint } = await jsonOf('2048 train --moves 0', { folder });
  expect(basename(checkpoint)).toBe('layered.checkpoint');
  const old = join(dirname(checkpoint), 'standard.checkpoint');
  const { code, stderr } = await slideclimb('2048 train --shape standard', { folder });
  expect([code, stderr]).toEqual([2, expect.stringContaining('Leave out --shape')]);
  expect(existsSync(old)).toBe(false);
  writeFileSync(old, frozenCheckpoint(1));
  const packed = await jsonOf('2048 train --shape standard --moves 0 --out old.ntn', { folder });
  expect(packed).toEqual({ moves: 2090, checkpoint: old, network: 'old.ntn' });
});

test.each([
  ['damaged', (bytes) => bytes.with(-1, 1)],
  ['damaged', (bytes) => bytes.subarray(0, 1000)],
  ['version 5', (bytes) => bytes.with(4, 5)],
  ['not a training checkpoint', () => Buffer.from('my notes')],
])('a checkpoint that is %s is refused and left as it is', async (cause, spoil) => {
  const folder = scratchFolder();
  const bytes = Buffer.from(spoil(frozenCheckpoint()));
  writeFileSync(join(folder, 'run.checkpoint'), bytes);
  const { code, stderr } = await slideclimb(`${TRAIN} --moves 10`, { folder });
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(readFileSync(join(folder, 'run.checkpoint')).equals(bytes)).toBe(true);
});

test('packing a checkpoint that is not there is refused, and writes nothing', async () => {
  const folder = scratchFolder();
  const command = '2048 train --checkpoint typo.checkpoint --moves 0 --out typo.ntn';
  const { code, stderr } = await slideclimb(command, { folder });
  expect([code, stderr]).toEqual([2, expect.stringContaining('typo.checkpoint')]);
  expect(readdirSync(folder)).toEqual([]);
});
