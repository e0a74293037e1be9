import { readFileSync } from 'node:fs';
import { crc32, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '#core/input-error';
import { NETWORK_FILE } from '../advisor.ts';
import { formatCheckpoint, parseCheckpoint } from './checkpoint.ts';
import { startLearner, startTraining, startTrainingFrom, usedVectors } from './training.ts';

const frozen = (version) => gunzipSync(readFileSync(`tests/fixtures/checkpoint-${version}.gz`));

/** With its checksum put right, so that the damage gets past it. */
function resealed(bytes) {
  if (bytes.length >= 12) bytes.writeUInt32LE(crc32(bytes.subarray(12)), 8);
  return bytes;
}

test.each([3, 4])('a checkpoint of version %i is written back byte for byte', async (version) => {
  const bytes = frozen(version);
  expect(formatCheckpoint(await parseCheckpoint(bytes)).equals(bytes)).toBe(true);
});

test('a checkpoint of version 2 keeps all it held, with each sum doubling as its use', async () => {
  const old = frozen(2);
  const state = old.subarray(16 + old.readUInt32LE(12));
  const { stacks, stackSquares, startPool, squares, vectors } = await parseCheckpoint(old);
  const used = usedVectors(squares).map((index) => vectors.subarray(index * 64, (index + 1) * 64));
  for (const half of [0, 1]) {
    const sums = squares.filter((_, at) => at % 2 === half);
    const parts = [stacks, stackSquares, startPool, sums, ...used];
    const bytes = Buffer.concat(parts.map((part) => Buffer.from(part.slice().buffer)));
    expect(bytes.equals(state)).toBe(true);
  }
});

test('layers learn the same from a checkpoint as from memory', async () => {
  const learnOn = async (training, seed) => {
    (await startLearner(training.addLearner(), seed)).learn(20_000, 1, 0.0001);
    return formatCheckpoint(training);
  };
  const training = await startTraining();
  const resumed = await parseCheckpoint(await learnOn(training, 'first'));
  expect((await learnOn(resumed, 'second')).equals(await learnOn(training, 'second'))).toBe(true);
});

test.each([1, 2, 3, 4])(
  'a spoiled checkpoint of version %i opens or is refused',
  async (version) => {
    const sound = frozen(version);
    const place = fc.oneof(fc.nat(15), fc.nat(120), fc.nat(sound.length - 1));
    const changed = fc
      .tuple(place, fc.integer({ min: 1, max: 255 }))
      .map(([at, flips]) => sound.with(at, sound[at] ^ flips));
    const spoiled = fc.oneof(
      changed,
      place.map((at) => sound.subarray(0, at)),
      fc.uint8Array(),
    );
    const property = fc.asyncProperty(spoiled, fc.boolean(), async (bytes, reseal) => {
      const file = reseal ? resealed(Buffer.from(bytes)) : Buffer.from(bytes);
      const outcome = await parseCheckpoint(file).catch((error) => error);
      expect(outcome instanceof InputError || (reseal && !(outcome instanceof Error))).toBe(true);
    });
    await fc.assert(property, { seed: 2048, numRuns: 150 });
  },
);

test('training that starts from a network plays like it, also once it is saved', async () => {
  const training = await startTrainingFrom(readFileSync(`public/${NETWORK_FILE}`));
  for (const each of [training, await parseCheckpoint(formatCheckpoint(training))]) {
    const learner = await startLearner(each.addLearner(), 'games');
    // An untrained network lasts a few hundred moves.
    expect(Math.max(learner.playGame(), learner.playGame())).toBeGreaterThan(5000);
  }
});
