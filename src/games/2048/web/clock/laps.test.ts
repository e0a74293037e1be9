import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { readLap, writeLap } from './laps.ts';

function storageWith(text) {
  const storage = {
    text,
    getItem: () => storage.text,
    setItem: (_, written) => Object.assign(storage, { text: written }),
    removeItem: () => Object.assign(storage, { text: null }),
  };
  vi.stubGlobal('localStorage', storage);
  return storage;
}

afterEach(() => vi.unstubAllGlobals());

it('opens version 1, and keeps its laps beside a new one', () => {
  storageWith(readFileSync(new URL('fixtures/laps-1.json', import.meta.url), 'utf8'));
  writeLap('new 3', 70);
  writeLap('p07c5d11e4 0', undefined);
  expect(['k3f9a2c81b 12', 'new 3', 'p07c5d11e4 0'].map(readLap)).toEqual([4200, 70, undefined]);
});

it('replaces what is damaged, and leaves what is newer', () => {
  storageWith('{"version":1,"laps":{"a 1":-5}}');
  expect(readLap('a 1')).toBeUndefined();
  writeLap('a 1', 70);
  expect(readLap('a 1')).toBe(70);

  const newer = '{"version":2,"laps":{"a 1":5}}';
  const storage = storageWith(newer);
  writeLap('a 1', 70);
  expect([readLap('a 1'), storage.text]).toEqual([undefined, newer]);
});

it("keeps a game's lap while a hundred other games are left", () => {
  storageWith(null);
  writeLap('unfinished 12', 4200);
  for (let game = 0; game < 100; game++) writeLap(`game${game} 1`, 70);
  expect(readLap('unfinished 12')).toBe(4200);
});
