import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { NETWORK_FILE } from '#2048/engine/advisor';
import { parseSize } from '#2048/formats/notation';
import { refuse } from '#locales/page';
import { Advisors } from './advisors.ts';

const SOLUTION = 'engine/solved-2x2.bin';
const network = () => readFileSync(`public/${NETWORK_FILE}`);

function open(files = new Map(), changes = {}) {
  const warnings = [];
  const platform = {
    read: async (file) => files.get(file),
    write: async (file, bytes) => void files.set(file, bytes),
    remove: async (file) => void files.delete(file),
    fetchNetwork: async () => network(),
    ...changes,
  };
  const advisors = new Advisors(platform, {
    preparing() {},
    warn: ({ kind, cause }) => warnings.push([kind, cause.code]),
  });
  const methodFor = async (size) => (await advisors.for(parseSize(size))).method;
  return { advisors, files, warnings, methodFor };
}

it('solves a small board unasked, and leaves 3x3 and large boards to the general search', async () => {
  const { files, warnings, methodFor } = open();
  expect(await Promise.all(['2x2', '3x3', '5x5'].map(methodFor))).toEqual([
    'exact',
    'general',
    'general',
  ]);
  expect([[...files.keys()], warnings]).toEqual([[SOLUTION], []]);
});

it('warns once of a network that cannot be fetched, and tries again only when asked', async () => {
  let isOnline = false;
  const fetchNetwork = async () =>
    isOnline ? network() : Promise.reject(new TypeError('Offline'));
  const { advisors, files, warnings, methodFor } = open(new Map(), { fetchNetwork });
  expect(await methodFor('4x4')).toBe('general');
  isOnline = true;
  expect(await methodFor('4x4')).toBe('general');
  advisors.retryMissing();
  expect(await methodFor('4x4')).toBe('network');
  expect([[...files.keys()], warnings]).toEqual([
    [NETWORK_FILE],
    [['fallback', 'network-unreachable']],
  ]);
});

it('names an installed network that is damaged, which a command refuses and a game does without', async () => {
  const fetchNetwork = async () => network().subarray(0, 500);
  const { advisors, files, methodFor } = open(new Map(), { fetchNetwork, networkPath: 'my.ntn' });
  await expect(advisors.load(parseSize('4x4'))).rejects.toThrow(/^my\.ntn: .*damaged/);
  expect([await methodFor('4x4'), files.size]).toEqual(['general', 0]);
});

it("replaces a damaged solution, and never a newer release's", async () => {
  const first = open();
  await first.methodFor('2x2');
  const sound = first.files.get(SOLUTION);
  const newer = sound.with(4, 9);
  for (const [found, left] of [
    [sound.subarray(0, -9), sound],
    [newer, newer],
  ]) {
    const { files, warnings, methodFor } = open(new Map([[SOLUTION, found]]));
    expect(await methodFor('2x2')).toBe('exact');
    expect(files.get(SOLUTION)).toEqual(left);
    expect(warnings).toEqual([['unreadable', expect.any(String)]]);
  }
});

it('answers where nothing can be cached, and says why', async () => {
  const write = () => Promise.reject(refuse('storage-full'));
  const { warnings, methodFor } = open(new Map(), { write });
  expect([await methodFor('2x2'), warnings]).toEqual(['exact', [['unwritable', 'storage-full']]]);
});
