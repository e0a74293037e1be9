import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDirections } from '#2048/formats/notation';
import { dailyResult, playable2048 } from '#2048/game';
import { checkOptions as checkOptions2048 } from '#2048/rules/play';
import { History } from '#core/history';
import { LIMITS } from '#core/input';
import { loadRecord, toRecord } from '#core/record';
import { parseRecords } from '#core/record-file';
import { damaged, readOrRefuse } from '#core/testing/fuzz';
import { refuse } from '#locales/terminal';
import { playableSnakes } from '#snakes/game';
import { checkOptions } from '#snakes/rules/play';
import { formatBackup, parseItems } from './backup.ts';
import { importForViewing, importGames, importItems } from './importing.ts';
import { practiceCopy } from './playable.ts';
import { statisticsOf } from './statistics.ts';
import { memoryStore, played, press } from './testing/memory-store.ts';

const FROZEN = readFileSync(new URL('fixtures/backup-1.json', import.meta.url), 'utf8');

const arrival = (record, reader = playable2048) => ({
  reader,
  history: loadRecord(reader.game, record),
});
const bring = (store, ...records) =>
  importGames(
    store,
    records.map((record) => arrival(record)),
  );
const asFirstReleased = (record) => ({
  ...record,
  id: undefined,
  started: undefined,
  updated: undefined,
});
const figures = async (store) => statisticsOf(await store.list());

it('gives one game, at its longest, from exports in any order, with identities or without', async () => {
  const session = played('');
  const exports = ['LD', 'RU', 'LDR'].map((keys) => toRecord(press(session, keys).history));
  const copies = [...exports, ...exports.map(asFirstReleased)];
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(copies, { minLength: 1 }),
      fc.boolean(),
      async (chosen, atOnce) => {
        const store = memoryStore();
        if (atOnce) await bring(store, ...chosen);
        else for (const record of chosen) await bring(store, record);
        const longest = Math.max(...chosen.map(({ moves }) => moves.split(' ').length));
        expect(await store.list()).toMatchObject([{ summary: { moves: longest } }]);
      },
    ),
  );
});

it('tells apart two games that only begin alike', async () => {
  const store = memoryStore();
  await bring(store, toRecord(played('LD').history), toRecord(played('LDRU').history));
  expect(await figures(store)).toMatchObject([{ games: 2 }]);
});

/** The record, as if its latest change had been made at this minute. */
const at = (minute, history) => ({
  ...toRecord(history),
  updated: new Date(minute * 60_000).toISOString(),
});

it.each([
  ['an identity', (record) => record],
  ['none', asFirstReleased],
])('lets the later copy stand after an undo, in any order, for games with %s', async (_, write) => {
  const session = played('LDRU');
  session.undo();
  const earlier = write(at(1, session.history));
  const later = write(at(2, press(session, 'LD').history));
  for (const records of [
    [earlier, later],
    [later, earlier],
    [earlier, later, earlier],
  ]) {
    const store = memoryStore();
    for (const record of records) await bring(store, record);
    const saved = await store.list();
    expect(saved).toHaveLength(1);
    expect(await store.read(saved[0].id)).toMatchObject({ moves: later.moves, undone: 0 });
  }
});

it.each([
  ['made one of the undone moves again', 3, 'D'],
  ['went back to the start and another way', 4, 'R'],
])('lets the later copy stand where it %s', async (_, undos, keys) => {
  const session = played('LDRU');
  for (let undo = 0; undo < undos; undo++) session.undo();
  const [earlier, later] = [at(1, session.history), at(2, press(session, keys).history)];
  for (const records of [
    [earlier, later],
    [later, earlier],
  ]) {
    const store = memoryStore();
    await bring(store, ...records);
    expect(await store.list()).toMatchObject([{ summary: { moves: session.state.moves } }]);
  }
});

it('keeps both copies where each has moves of its own, and counts one game', async () => {
  const [store, { history }] = [memoryStore(), played('LD')];
  const lines = ['RU', 'UL'].map((keys) => ({
    ...toRecord(played(`LD${keys}`).history),
    id: history.identity.id,
  }));
  expect((await bring(store, ...lines)).added).toHaveLength(2);
  expect((await bring(store, ...lines)).known).toHaveLength(2);
  expect(await figures(store)).toMatchObject([{ games: 1 }]);
});

it('keeps two copies that each have moves of their own, in either order', async () => {
  const earlier = { ...at(1, played('LDRU').history), id: 'one' };
  const later = { ...at(2, played('LDUL').history), id: 'one', marks: ['undo'] };
  for (const records of [
    [earlier, later],
    [later, earlier],
  ]) {
    const store = memoryStore();
    for (const record of records) await bring(store, record);
    const stored = await Promise.all((await store.list()).map(({ id }) => store.read(id)));
    expect(new Set(stored.map(({ moves }) => moves))).toEqual(
      new Set([earlier.moves, later.moves]),
    );
  }
});

it('leaves only the first of the daily tries from two devices unmarked, and stores each once', async () => {
  const tryAt = (hour, keys) => {
    const history = new History(playable2048.game, checkOptions2048(), 'daily-2027-01-02');
    for (const direction of parseDirections(keys)) history.play({ direction });
    history.stamp(Date.UTC(2027, 0, 2, hour), `try-${hour}`);
    return history;
  };
  const [first, second] = [tryAt(8, 'LDRU'.repeat(3)), tryAt(9, 'DLUR'.repeat(9))];
  expect(second.state.score).toBeGreaterThan(first.state.score);
  for (const order of [
    [first, second],
    [second, first],
  ]) {
    const store = memoryStore();
    for (const history of [...order, ...order]) await bring(store, toRecord(history));
    const marks = (await store.list()).map((save) => [save.identity, save.marks]);
    expect(marks).toHaveLength(2);
    expect(Object.fromEntries(marks)).toEqual({ 'try-8': [], 'try-9': ['practice'] });
    expect(await figures(store)).toMatchObject([{ best: first.state.score }]);
  }
});

it.each([toRecord, (history) => asFirstReleased(toRecord(history))])(
  'stores each game once when two imports run at once',
  async (write) => {
    const store = memoryStore();
    const records = ['1', '2', '3'].map((seed) => write(played('LDRU', {}, seed).history));
    const results = await Promise.all([bring(store, ...records), bring(store, ...records)]);
    expect(await store.list()).toHaveLength(3);
    expect(results.flatMap(({ added }) => added)).toHaveLength(3);
    expect(results.flatMap(({ known }) => known)).toHaveLength(3);
  },
);

it('counts what storage refuses, says why, and goes on', async () => {
  const store = memoryStore();
  const add = (playable, history, id) =>
    history.seed === '2' ? Promise.reject(refuse('disk-full')) : store.add(playable, history, id);
  const records = ['1', '2', '3'].map((seed) => toRecord(played('LDRU', {}, seed).history));
  const result = await bring({ ...store, add }, ...records);
  expect([result.added.length, result.cause.code]).toEqual([2, 'disk-full']);
  expect(result.describeRest('en')).toEqual(['1 game could not be stored.']);
  expect(await bring(store, ...records)).toMatchObject({ added: { length: 1 }, failed: 0 });
});

it('never takes a mark off, nor lets practice overwrite the game that it came from', async () => {
  const [store, session] = [memoryStore(), played('LDRU')];
  const [id] = (await bring(store, { ...toRecord(session.history), marks: ['hint'] })).added;
  press(session, 'LD');
  await bring(store, asFirstReleased(toRecord(practiceCopy(session.history, 6))));
  expect((await store.read(id)).moves.split(' ')).toHaveLength(4);
  expect((await bring(store, toRecord(session.history))).updated).toEqual([id]);
  expect((await store.read(id)).marks).toEqual(['hint']);
});

it("opens a record with tiles that its seed doesn't give, but counts it nowhere", async () => {
  const record = toRecord(played('LDRU', {}, 'daily-2027-01-01').history);
  const forged = arrival({ ...record, moves: record.moves.replace(/2(..)$/, '4$1') });
  expect(dailyResult(forged.history, 'en')).toContain('Daily');
  const store = memoryStore();
  expect((await importGames(store, [forged])).added).toHaveLength(1);
  expect([await figures(store), dailyResult(forged.history, 'en')]).toEqual([[], undefined]);
});

it.each([
  [{ realDice: true }, [], 1],
  [{ realDice: false }, [], 0],
  [{ realDice: true }, ['practice'], 0],
])('counts given rolls with %j and the marks %j as %i games', async (options, marks, count) => {
  const history = new History(playableSnakes.game, checkOptions(options), '7');
  history.play({ roll: [1] });
  const store = memoryStore();
  await importGames(store, [arrival({ ...toRecord(history), marks }, playableSnakes)]);
  expect(await figures(store)).toHaveLength(count);
});

it('leaves out a game without moves', async () => {
  expect(await bring(memoryStore(), toRecord(played('').history))).toMatchObject({
    added: [],
    empty: 1,
  });
});

it("keeps a game brought for review apart from the player's own, unless it is the very same", async () => {
  const [store, session] = [memoryStore(), played('LD')];
  await store.keep(session);
  const view = () => importForViewing(store, arrival(toRecord(session.history)));
  expect(await view()).toBe('1');
  press(session, 'RU');
  const viewed = await view();
  expect([viewed === '1', await view()]).toEqual([false, viewed]);
  expect(await figures(store)).toMatchObject([{ games: 1, meanMoves: 2 }]);
});

it('reads and writes a backup as it always did', () => {
  const { history } = arrival(parseRecords(FROZEN)[0]);
  expect([history.identity, history.times]).toEqual([
    {
      id: 'k3f9a2c81b',
      started: Date.UTC(2026, 11, 25, 10, 20),
      updated: Date.UTC(2026, 11, 25, 10, 20, 3),
    },
    [420, undefined, 95],
  ]);
  expect(formatBackup([toRecord(history)], parseItems(FROZEN))).toEqual([FROZEN]);
});

it('reads a damaged backup back, or refuses it', () => {
  const rewrite = (text) =>
    formatBackup(
      parseRecords(text).map((record) => toRecord(arrival(record).history)),
      parseItems(text),
    )[0];
  fc.assert(
    fc.property(damaged(FROZEN), (text) => {
      const written = readOrRefuse(() => rewrite(text));
      expect(written && rewrite(written)).toBe(written);
    }),
  );
});

it('splits a backup into files that each can be read', () => {
  const [record] = parseRecords(FROZEN);
  const data = '蛇'.repeat(LIMITS.fileBytes / 7);
  const things = ['a', 'b', 'c'].map((key) => ({ kind: 'board', key, updated: 0, data }));
  const files = formatBackup([record], things);
  expect(files.map((file) => Buffer.byteLength(file) <= LIMITS.fileBytes)).toEqual([true, true]);
  expect([files.flatMap(parseRecords), files.flatMap(parseItems)]).toEqual([[record], things]);
});

it('takes the later of two items', async () => {
  const here = new Map([
    ['a', { updated: 5 }],
    ['b', { updated: 5 }],
  ]);
  const store = {
    get: async (_, key) => here.get(key),
    put: async (kept) => here.set(kept.key, kept),
  };
  const arriving = Object.entries({ a: 4, b: 6, c: 1 }).map(([key, updated]) => ({ key, updated }));
  expect((await importItems(store, arriving)).items).toEqual({ stored: 2, known: 1, failed: 0 });
  expect([...here.values()].map(({ updated }) => updated)).toEqual([5, 6, 1]);
});
