import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { DIRECTIONS } from '#2048/rules/lines';
import { checkOptions } from '#2048/rules/play';
import { view2048 } from '#2048/terminal/view';
import { loadRecord, toRecord } from '#core/record';
import { damaged, readOrRefuse } from '#core/testing/fuzz';
import { startGame } from '#play/playable';
import { markHinted } from '#play/saved-games';
import { statisticsOf } from '#play/statistics';
import { openRequested } from '../play.ts';
import { emptyStore, openScreen, reopen } from '../testing/screen.ts';
import { parseEnds, parseSave } from './format.ts';
import { gameStore } from './journal.ts';
import { itemStore, Store } from './store.ts';

vi.mock('node:fs', { spy: true });

const FROZEN = fs.readFileSync(new URL('./fixtures/version-1.jsonl', import.meta.url), 'utf8');
const LARGE = checkOptions({ size: { rows: 8, columns: 8 } });

const newTable = (store, options = LARGE, seed = '1') =>
  openScreen(view2048, { history: startGame(view2048, options, seed) }, { store });
const savedRecord = ({ store, host }) => toRecord(reopen(view2048, store, host.id).history);

describe('the save format', () => {
  it('still reads version 1', () => {
    const { record } = parseSave(FROZEN);
    expect(record).toMatchObject({
      seed: '7',
      moves: 'L2b1 U2c1 R2c3 D2a3 U2c3 L2c2',
      undone: 1,
      marks: ['undo'],
    });
    expect(loadRecord(view2048.game, record).state).toMatchObject({
      score: parseEnds('old', FROZEN).summary.score,
    });
  });

  it('gives a save of the first release its target, and its name for an identity', () => {
    const { store } = emptyStore();
    fs.writeFileSync(store.pathOf('old'), FROZEN);
    expect(store.list()).toMatchObject([{ identity: undefined, summary: { target: 256 } }]);
    expect(reopen(view2048, store, 'old').history.identity).toEqual({
      id: 'old',
      updated: 1798194077428,
    });
  });

  it('still reads a save with an identity and times', () => {
    const text = fs.readFileSync(
      new URL('./fixtures/version-1-times.jsonl', import.meta.url),
      'utf8',
    );
    const { identity, times, cursor } = loadRecord(view2048.game, parseSave(text).record);
    expect({ identity, times, cursor }).toEqual({
      identity: { id: 'k3f9a2c81b', started: 1798194000000, updated: 1798194003000 },
      times: [420, undefined, 95],
      cursor: 3,
    });
  });

  it('loses only the change in flight, wherever a write is cut', () => {
    const firstEnd = FROZEN.split('\n', 3).join('\n').length;
    for (let length = firstEnd; length < FROZEN.length; length++) {
      const torn = FROZEN.slice(0, length);
      const whole = FROZEN[length] === '\n' ? torn : torn.slice(0, torn.lastIndexOf('\n'));
      expect(parseSave(torn)).toEqual(parseSave(whole));
    }
  });

  it('loses nothing to zeros after a change, and only that change to zeros in it', () => {
    const zeros = '\0'.repeat(512);
    const lines = FROZEN.trimEnd().split('\n');
    for (let count = 3; count <= lines.length; count++) {
      const [before, whole] = [count - 1, count].map((end) => lines.slice(0, end).join('\n'));
      expect(parseSave(whole + zeros)).toEqual(parseSave(whole));
      expect(parseSave(whole.slice(0, -9) + zeros)).toEqual(parseSave(before));
      expect(parseSave(before + zeros)).toEqual(parseSave(before));
    }
  });

  it('notices a line that is missing from the middle', () => {
    expect(() => parseSave(FROZEN.split('\n').toSpliced(4, 1).join('\n'))).toThrow('Line 5');
  });

  it('gives a playable game or an InputError for any damage', () => {
    fc.assert(
      fc.property(damaged(FROZEN), (text) => {
        const history = readOrRefuse(() => loadRecord(view2048.game, parseSave(text).record));
        expect(history?.cursor ?? 0).toBeLessThanOrEqual(history?.moves.length ?? 0);
      }),
    );
  });
});

describe('a session', () => {
  it('has saved exactly its game after any keys', () => {
    const keys = fc.array(fc.constantFrom('a', 'w', 's', 'd', 'u', 'r'), { maxLength: 12 });
    const { store } = emptyStore();
    fc.assert(
      fc.property(keys, (pressed) => {
        const table = newTable(store);
        table.press(['a', ...pressed].join(' '));
        expect(savedRecord(table)).toEqual(toRecord(table.session.history));
        fs.rmSync(store.pathOf(table.host.id));
      }),
      { numRuns: 40 },
    );
  });

  it('adds one short line for a move, and rewrites nothing', () => {
    const table = newTable();
    table.press('a w d s '.repeat(100));
    const read = () => fs.readFileSync(table.store.pathOf(table.host.id), 'utf8');
    const before = read();
    table.press('a');
    expect(read().startsWith(before)).toBe(true);
    expect(read().slice(before.length)).toMatch(/^\n.{1,300}$/);
  });

  it('compacts a long save when play ends, and goes on from it', () => {
    const first = newTable();
    const { store, host, session } = first;
    first.press(`${'a w d s '.repeat(100)}u`);
    host.close();
    expect(fs.readFileSync(store.pathOf(host.id), 'utf8').split('\n')).toHaveLength(3);
    expect(savedRecord(first)).toEqual(toRecord(session.history));
    const second = openScreen(view2048, reopen(view2048, store, host.id), { store });
    second.press('r a');
    expect(second.host.id).toBe(host.id);
    expect(savedRecord(second)).toEqual(toRecord(second.session.history));
  });

  it.each(['before', 'during', 'after'])(
    "keeps another terminal's move made %s compacting",
    (when) => {
      const first = newTable();
      const { store } = first;
      first.press('a w d s '.repeat(100));
      const second = openScreen(view2048, reopen(view2048, store, first.host.id), { store });
      if (when === 'before') second.press('a');
      if (when === 'during') {
        vi.mocked(fs.renameSync).mockImplementationOnce((draft, path) => {
          second.press('a');
          fs.renameSync(draft, path);
        });
      }
      first.host.close();
      if (when === 'after') second.press('a');
      expect(second.session.history.cursor).toBe(first.session.history.cursor + 1);
      expect(savedRecord(second)).toEqual(toRecord(second.session.history));
    },
  );

  it("keeps each move's time through an undo and compacting", () => {
    const table = newTable();
    const { session, host } = table;
    for (let move = 0; move < 210; move++) {
      session.play({ direction: DIRECTIONS[move % 4] }, { time: move % 3 ? move : undefined });
    }
    table.press('u u a');
    expect(session.history.times.slice(0, 4)).toEqual([undefined, 1, 2, undefined]);
    expect(savedRecord(table)).toEqual(toRecord(session.history));
    host.close();
    expect(savedRecord(table)).toEqual(toRecord(session.history));
  });

  it('goes on after a torn write', () => {
    const { store, host, press } = newTable();
    press('a w d');
    fs.appendFileSync(store.pathOf(host.id), '\n{"step":3,"ti');
    const second = openScreen(view2048, reopen(view2048, store, host.id), { store });
    second.press('s');
    expect(second.host.id).toBe(host.id);
    expect(savedRecord(second)).toEqual(toRecord(second.session.history));
  });

  it('goes on from the last change before a hole of zeros', () => {
    const { store, host, press } = newTable();
    press('a w d s a');
    const lines = fs.readFileSync(store.pathOf(host.id), 'utf8').split('\n');
    const holed = `${lines.slice(0, 4).join('\n')}${'\0'.repeat(300)}\n${lines.slice(5).join('\n')}`;
    fs.writeFileSync(store.pathOf(host.id), holed);
    expect(store.list()).toMatchObject([{ summary: { moves: 2 } }]);
    const second = openScreen(view2048, reopen(view2048, store, host.id), { store });
    second.press('s d w a');
    expect(second.host.id).toBe(host.id);
    expect(savedRecord(second)).toEqual(toRecord(second.session.history));
  });

  it('goes on from its record when its only change is torn', () => {
    const { store, host, press, session } = newTable();
    press('a w d s '.repeat(60));
    host.close();
    const listed = store.list();
    fs.truncateSync(store.pathOf(host.id), fs.statSync(store.pathOf(host.id)).size - 30);
    expect(store.withSummaries(store.list(), [view2048])).toEqual(listed);
    const second = openScreen(view2048, reopen(view2048, store, host.id), { store });
    expect(toRecord(second.session.history)).toEqual(toRecord(session.history));
    second.press('a');
    expect(second.host.id).toBe(host.id);
    expect(savedRecord(second)).toEqual(toRecord(second.session.history));
  });

  it('takes a hint mark that another terminal gave, and stays one game', async () => {
    const table = newTable(undefined, checkOptions());
    const { store, session } = table;
    table.press('a w d s a w d s');
    const { score } = session.state;
    expect(await markHinted(view2048, gameStore(store), [session.summary])).toBe(true);
    table.press('a w d s');
    expect(store.list()).toMatchObject([{ marks: ['hint'], summary: { scoreUnmarked: score } }]);
    expect(savedRecord(table)).toEqual(toRecord(session.history));
  });

  it('marks its copy of a daily game as practice', () => {
    const first = newTable(undefined, checkOptions(), 'daily-2027-01-01');
    const { store } = first;
    first.press('a w');
    const second = openScreen(view2048, reopen(view2048, store, first.host.id), { store });
    first.press('d s');
    second.press('s d');
    expect(store.list()).toHaveLength(2);
    expect([first, second].map((table) => savedRecord(table).marks)).toEqual([[], ['practice']]);
  });

  it('goes on in a copy when another terminal has moved', () => {
    const first = newTable();
    const { store } = first;
    first.press('a w');
    const second = openScreen(view2048, reopen(view2048, store, first.host.id), { store });
    second.press('d');
    first.press('s');
    expect(first.text()).toContain('another terminal');
    second.press('w');
    expect(store.list()).toHaveLength(2);
    expect(statisticsOf(store.list())).toMatchObject([{ games: 1 }]);
    for (const table of [first, second])
      expect(savedRecord(table)).toEqual(toRecord(table.session.history));
  });

  it('keeps both games when two terminals write at the same instant', async () => {
    const first = newTable();
    const { store } = first;
    first.press('a w');
    const second = openScreen(view2048, reopen(view2048, store, first.host.id), { store });
    vi.mocked(fs.appendFileSync).mockImplementationOnce((path, data) => {
      second.press('d');
      fs.appendFileSync(path, data);
    });
    first.press('s');
    expect(first.host.id).not.toBe(second.host.id);
    for (const table of [first, second])
      expect(savedRecord(table)).toEqual(toRecord(table.session.history));
  });

  it('plays on with a warning on a full disk, and catches up when there is room', () => {
    const table = newTable();
    table.press('a');
    vi.mocked(fs.appendFileSync).mockImplementationOnce((path, data) => {
      fs.appendFileSync(path, data.slice(0, 20));
      throw Object.assign(new Error('full'), { code: 'ENOSPC', syscall: 'write' });
    });
    table.press('w');
    expect(table.host.failure).toContain('The disk is full');
    expect(table.text()).toContain('Not saved, but you can play on');
    expect(table.text().replace(/\s+/g, ' ')).toContain('The disk is full.');
    table.press('d s');
    table.host.save();
    expect(table.text()).not.toContain('Not saved');
    expect(table.store.list()).toHaveLength(1);
    expect(savedRecord(table)).toEqual(toRecord(table.session.history));
  });
});

describe('the store', () => {
  it('sets a damaged save aside and opens the rest', () => {
    const { store, folder, warnings } = emptyStore();
    fs.writeFileSync(store.pathOf('good'), FROZEN);
    fs.writeFileSync(store.pathOf('bad'), '\0\0\0');
    expect(store.list().map(({ id }) => id)).toEqual(['good']);
    expect(warnings).toEqual([expect.stringContaining('set aside')]);
    const aside = fs.readdirSync(folder).find((name) => name.endsWith('.damaged'));
    expect(fs.readFileSync(join(folder, aside), 'utf8')).toBe('\0\0\0');
  });

  it.each([
    ['save', FROZEN.replace('"version":1', '"version":99')],
    ['record', FROZEN.replace('\n{"version":1', '\n{"version":99')],
  ])('refuses a newer %s by name and leaves it alone', (format, text) => {
    const { store } = emptyStore();
    fs.writeFileSync(store.pathOf('new'), text);
    store.list();
    expect(() => reopen(view2048, store, 'new')).toThrow(`version 99 of the ${format} format`);
    expect(fs.readFileSync(store.pathOf('new'), 'utf8')).toBe(text);
  });

  it('lists a save that a power cut left with a long tail of zeros', () => {
    const { store, warnings } = emptyStore();
    fs.writeFileSync(store.pathOf('cut'), `${FROZEN}\n${'\0'.repeat(20_000)}`);
    expect([store.list().map(({ summary }) => summary.moves), warnings]).toEqual([[5], []]);
  });

  it('takes no path for an id', () => {
    const { store, folder } = emptyStore();
    fs.writeFileSync(store.pathOf('outside'), FROZEN);
    expect(new Store(() => {}, join(folder, 'saves')).has('../outside')).toBe(false);
  });

  it('resumes only an unfinished game that fits the flags', () => {
    const { store } = emptyStore();
    const tiny = checkOptions({ size: { rows: 2, columns: 2 } });
    newTable(store).press('a w');
    newTable(store, tiny).press('a w d s '.repeat(30));
    const found = (options, seed, resume = 'same') =>
      openRequested(view2048, { options, seed, resume }, store, store.list()).history.cursor;
    expect([found(LARGE), found(LARGE, '1')]).toEqual([2, 2]);
    expect([
      found(LARGE, '2'),
      found(LARGE, '1', 'none'),
      found(tiny),
      found(checkOptions()),
    ]).toEqual([0, 0, 0, 0]);
  });
});

it('stores items under any key, and passes over a damaged one', async () => {
  const { folder } = emptyStore();
  const store = itemStore(folder);
  const things = ['../a', 'A', 'a'].map((key) => ({ kind: 'board', key, updated: 1, data: [key] }));
  for (const thing of things) await store.put(thing);
  await store.put({ ...things[0], kind: 'board-2' });
  fs.writeFileSync(join(folder, 'board.torn.json'), '{"kind"');
  await store.remove('board', 'A');
  expect(new Set(await store.list('board'))).toEqual(new Set([things[0], things[2]]));
  expect([await store.get('board', 'a'), await store.get('board', 'A')]).toEqual([
    things[2],
    undefined,
  ]);
  expect(await store.list()).toHaveLength(3);
});
