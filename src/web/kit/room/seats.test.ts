import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';

const FIRST = readFileSync(new URL('fixtures/rooms-1.json', import.meta.url), 'utf8');
const SEAT = { code: 'BCDFGH', seat: 'secret', game: '2048', visited: 1 };

/** A fresh tab on a storage that holds this text. */
async function openTab(storage: { text: string }) {
  vi.resetModules();
  vi.stubGlobal('localStorage', {
    getItem: () => storage.text,
    setItem: (_: string, text: string) => Object.assign(storage, { text }),
  });
  return import('./seats.ts');
}

afterEach(() => vi.unstubAllGlobals());

test('version 1 opens, and keeps its seats beside a new one', async () => {
  const storage = { text: FIRST };
  expect((await openTab(storage)).storeSeat(SEAT)).toBe(true);
  const { readNameAndSeats, seatIn, forgetSeat } = await openTab(storage);
  expect(readNameAndSeats().name).toBe('Ann');
  expect(seatIn('KX47TP')).toBe('00112233445566778899aabbccddeeff');
  forgetSeat('KX47TP');
  expect(readNameAndSeats().seats).toEqual([SEAT]);
});

test('a seat that was left is kept', async () => {
  const text = readFileSync(new URL('fixtures/rooms-1-left.json', import.meta.url), 'utf8');
  const { readNameAndSeats } = await openTab({ text });
  expect(readNameAndSeats().seats).toMatchObject([{ code: 'KX47TP', left: true }]);
});

test('damaged text is replaced', async () => {
  const storage = { text: '{"version":1,"na' };
  (await openTab(storage)).storeSeat(SEAT);
  expect((await openTab(storage)).readNameAndSeats().seats).toEqual([SEAT]);
});

test.each([
  ['of a newer version', { text: '{"version":2}' }],
  ['that is full', Object.freeze({ text: FIRST })],
])('storage %s is left alone, and the seat lasts for the visit', async (_, storage) => {
  const before = storage.text;
  const { storeSeat, seatIn } = await openTab(storage);
  expect(storeSeat(SEAT)).toBe(false);
  expect([seatIn(SEAT.code), storage.text]).toEqual([SEAT.seat, before]);
});
