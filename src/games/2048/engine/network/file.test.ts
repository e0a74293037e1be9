import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBoard } from '#2048/formats/notation';
import { InputError } from '#core/input-error';
import { randomLayers, randomNetwork } from '../testing/networks.ts';
import { loadNetwork, NetworkAdvisor } from './advisor.ts';
import { formatEntries, MOST_ENTRIES } from './book.ts';
import { encodeWeights, formatNetwork, parseNetwork, WeightDecoder } from './file.ts';
import { createKernel, runAt, WIDTH } from './kernel.ts';

const network = await randomNetwork('file');
const file = await formatNetwork(network);
const bufferOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
const sameWeights = ({ kernel }) => kernel.weights.join() === network.kernel.weights.join();

test('a network reads back as itself', async () => {
  const read = await parseNetwork(file);
  expect(read.header).toEqual(network.header);
  expect(sameWeights(read)).toBe(true);
});

test('a network of version 1 gives the advice that it always gave', async () => {
  const advisor = await loadNetwork(
    readFileSync(new URL('fixtures/network-1.ntn', import.meta.url)),
  );
  expect(advisor.advise(parseBoard('0012001301245678'), { depth: 2 }).moves).toEqual([
    { direction: 'down', value: expect.closeTo(1176.84, 1) },
    { direction: 'left', value: expect.closeTo(1131.01, 1) },
    { direction: 'up', value: expect.closeTo(1120.94, 1) },
  ]);
});

test('a network of version 2 gives the advice that it always gave', async () => {
  const advisor = await loadNetwork(
    readFileSync(new URL('fixtures/network-2.ntn', import.meta.url)),
  );
  expect(advisor.advise(parseBoard('0012001301245678'), { depth: 2 }).moves).toEqual([
    { direction: 'left', value: expect.closeTo(2174.27, 1) },
    { direction: 'down', value: expect.closeTo(2136.05, 1) },
    { direction: 'up', value: expect.closeTo(2130.49, 1) },
  ]);
});

describe('a network of version 3', () => {
  const frozen = readFileSync(new URL('fixtures/network-3.ntn', import.meta.url));

  test('gives the advice that it always gave, and the move of its book', async () => {
    const advisor = await loadNetwork(frozen);
    expect(advisor.advise(parseBoard('eba1dc9212210011'), { depth: 2 }).moves).toEqual([
      { direction: 'up', value: expect.closeTo(4334.77, 1) },
      { direction: 'down', value: expect.closeTo(4066.56, 1) },
      { direction: 'left', value: expect.closeTo(3895.4, 1) },
      { direction: 'right', value: expect.closeTo(3816.92, 1) },
    ]);
    // Without its book this network would play Right.
    expect(advisor.advise(parseBoard('fedc89ab12340011'), { depth: 1 }).best).toBe('left');
  });

  test.each([
    ['no book', (bytes) => bytes.subarray(0, 16 + bytes.readUInt32LE(8) + bytes.readUInt32LE(12))],
    ['a book that is cut short', (bytes) => bytes.subarray(0, -9)],
    ['a book that is changed', (bytes) => bytes.with(-100, ~bytes.at(-100))],
  ])('is refused with %s', async (_, spoil) => {
    await expect(parseNetwork(spoil(frozen))).rejects.toMatchObject({ code: 'damaged-network' });
  });

  test('is refused with more entries than the kernel can hold', async () => {
    const book = formatEntries(
      Array.from({ length: MOST_ENTRIES + 1 }, (_, key) => ({ key, chance: 1 })),
    );
    const bytes = await formatNetwork({ ...(await parseNetwork(frozen)), book });
    await expect(parseNetwork(bytes)).rejects.toMatchObject({ code: 'damaged-network' });
  });
});

describe('a layered network', async () => {
  const layered = await randomLayers('file', 0.002);
  const bytes = encodeWeights(layered.kernel);
  const isSame = (kernel) =>
    bufferOf(kernel.stacks).equals(bufferOf(layered.kernel.stacks)) &&
    layered.kernel.places.every((index) =>
      bufferOf(runAt(kernel, index)).equals(bufferOf(runAt(layered.kernel, index))),
    );
  const decode = async (code, size) => {
    const kernel = await createKernel(layered.header);
    const decoder = new WeightDecoder(kernel);
    for (let at = 0; at < code.length; at += size) decoder.add(code.subarray(at, at + size));
    decoder.finish();
    return kernel;
  };

  test('reads back as itself', async () => {
    const read = await parseNetwork(await formatNetwork(layered));
    expect(read.header).toEqual(layered.header);
    expect(isSame(read.kernel)).toBe(true);
  });

  test('holds its vectors together once it is read, and still gives the same advice', async () => {
    const dense = await randomLayers('close', 0.5);
    const read = await loadNetwork(await formatNetwork(dense));
    const { weights, places } = read.network.kernel;
    const last = weights.findLastIndex((weight) => weight !== 0);
    expect(Math.ceil(last / WIDTH)).toBe(Math.ceil(places.length / 2));
    for (const code of ['0012001301245678', 'eba1dc9212210011', 'fedc89ab12340011']) {
      const board = parseBoard(code);
      expect(read.advise(board)).toEqual(new NetworkAdvisor(dense).advise(board));
    }
  });

  test.each([97, 4096, bytes.length])('reads back in chunks of %i bytes', async (size) => {
    expect(isSame(await decode(bytes, size))).toBe(true);
  });

  test.each([
    ['nothing', new Uint8Array()],
    ['a byte too few', bytes.subarray(0, -1)],
    ['a byte too many', Buffer.concat([bytes, Uint8Array.of(0)])],
    ['a weight that is no number', bytes.slice().fill(255, 0, 4)],
  ])('is refused with %s', async (_, code) => {
    await expect(decode(code, 4096)).rejects.toMatchObject({ code: 'damaged-network' });
  });
});

test('weights read back wherever the chunks are cut', () => {
  const [stacks, places] = [new Float32Array(), new Uint32Array()];
  const weights = fc
    .int16Array({ minLength: 1, maxLength: 400, size: 'max' })
    .map((all) => all.map((each) => each >> (each & 8)));
  fc.assert(
    fc.property(
      weights,
      fc.constantFrom(1, 2, 8),
      fc.integer({ min: 1, max: 5 }),
      (written, step, size) => {
        const bytes = encodeWeights({ stacks, places, weights: written }, step);
        const read = new Int16Array(written.length);
        const decoder = new WeightDecoder({ stacks, places, weights: read }, step);
        for (let at = 0; at < bytes.length; at += size) decoder.add(bytes.subarray(at, at + size));
        decoder.finish();
        expect(read).toEqual(written);
      },
    ),
  );
});

test('a changed byte is refused, unless it leaves the network as it was', async () => {
  const place = fc.oneof(fc.nat(200), fc.nat(file.length - 1));
  await fc.assert(
    fc.asyncProperty(place, fc.integer({ min: 1, max: 255 }), async (at, flips) => {
      const outcome = await parseNetwork(file.with(at, file[at] ^ flips)).catch((error) => error);
      expect(outcome instanceof InputError || sameWeights(outcome)).toBe(true);
    }),
  );
});

test.each([
  ['cut short', file.subarray(0, -1), 'damaged-network'],
  ['added to', Uint8Array.of(...file, 0), 'damaged-network'],
  ['changed', file.with(-100, ~file.at(-100)), 'damaged-network'],
  [
    'a web page',
    new TextEncoder().encode('<!doctype html><title>Not found</title>'),
    'not-a-network',
  ],
  ['empty', new Uint8Array(), 'not-a-network'],
  ['newer', file.with(4, 4), 'newer-version'],
])('a file that is %s is refused', async (_, bytes, code) => {
  await expect(parseNetwork(bytes)).rejects.toMatchObject({ name: 'InputError', code });
});

test.each([
  [
    'too few weights',
    { tuples: [...network.header.tuples, network.header.tuples[0]] },
    'damaged-network',
  ],
  ['too many weights', { tuples: [network.header.tuples[0]] }, 'damaged-network'],
  ['a view that falls', { tuples: [{ cells: '012345', view: '0123456789abcde1' }] }, 'bad-shape'],
  [
    'more memory than allowed',
    { tuples: Array(6).fill({ cells: '012345', view: '0123456789abcdee' }) },
    'bad-shape',
  ],
])('a sound file with %s is refused', async (_, change, code) => {
  const bytes = await formatNetwork({ ...network, header: { ...network.header, ...change } });
  await expect(parseNetwork(bytes)).rejects.toMatchObject({ code });
});
