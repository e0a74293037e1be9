import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { dailyResult, playable2048 } from '#2048/game';
import { checkOptions } from '#2048/rules/play';
import { loadRecord, toRecord } from '#core/record';
import { practiceCopy, summarize } from './playable.ts';
import { isListed, savesToResume, shareMarks, startRequested } from './saved-games.ts';
import { Session } from './session.ts';
import { bestsHeldBy, statisticsOf } from './statistics.ts';
import { memoryStore, played, press } from './testing/memory-store.ts';

const DAY = 'daily-2027-01-01';
const TO_THE_END = 'LDRU'.repeat(300);
const SMALL = { size: { rows: 2, columns: 2 }, target: 16 };

async function savesOf(...sessions) {
  const store = memoryStore();
  for (const session of sessions) await store.keep(session);
  return store.list();
}

function marked(session, mark) {
  session.mark(mark);
  return session;
}

const request = (resume, seed, options) => ({ resume, seed, options: checkOptions(options) });
const resumed = (saved, ...asked) =>
  savesToResume(playable2048, request(...asked), saved).map(({ id }) => id);
const playOn = ({ history }) => new Session(playable2048, practiceCopy(history, history.cursor));

describe('resuming', () => {
  it('never goes back to the earlier of two saves of one game', async () => {
    const session = played('LD', SMALL);
    const store = memoryStore();
    await store.keep(session);
    await store.keep(press(session, 'RU'));
    expect(resumed(await store.list(), 'any')).toEqual(['2']);
    await store.keep(press(session, TO_THE_END));
    expect(resumed(await store.list(), 'any')).toEqual([]);
  });

  it('takes the unfinished games, the last first, and never a replay or an untouched one', async () => {
    const replay = marked(played('LD'), 'imported');
    const saved = await savesOf(played('L'), played('LD'), played(TO_THE_END), replay, played(''));
    expect([resumed(saved, 'any'), resumed(saved, 'none')]).toEqual([['2', '1'], []]);
  });

  it('takes a game that its players set up from the request, even before a move, unless a seed is asked for', async () => {
    const saved = await savesOf(played('L'), played(TO_THE_END, SMALL), played('', SMALL));
    const lenient = { ...playable2048, isSetUpFrom: (_, { target }) => target === SMALL.target };
    const ids = (seed) => savesToResume(lenient, request('same', seed), saved).map(({ id }) => id);
    expect([ids(), ids('another')]).toEqual([['3', '1'], []]);
  });

  it('starts with the size and target last chosen, which a daily game or practice is not', async () => {
    const practice = played('', { board: played('').state.board });
    const saved = await savesOf(played('', SMALL), played('L', {}, DAY), practice);
    expect(startRequested(playable2048, request('any'), saved).options).toEqual(SMALL);
    expect(startRequested(playable2048, request('same', '7'), saved).options).toEqual(
      checkOptions(),
    );
  });

  it('keeps a hint that came before the first move', async () => {
    const saved = await savesOf(marked(played('', {}, DAY), 'hint'));
    expect([saved.filter(isListed), resumed(saved, 'same', DAY)]).toEqual([[], ['1']]);
  });

  it('lists a practice copy from its own first move', async () => {
    const saved = await savesOf(playOn(played('LD')), press(playOn(played('LD')), 'R'));
    expect(saved.filter(isListed).map(({ id }) => id)).toEqual(['2']);
  });
});

describe('the daily game', () => {
  it("is the player's own, never practice from a replay", async () => {
    const theirs = press(playOn(marked(played('LDRU', {}, DAY), 'imported')), 'L');
    const saved = await savesOf(theirs, press(playOn(played('LD', {}, DAY)), 'R'));
    expect(resumed(saved, 'same', DAY)).toEqual([]);
    expect(dailyResult(theirs.history, 'en')).toBeUndefined();
  });

  it('is a retry after playing on from a replay or deleting a try, but not after watching one', async () => {
    const marksAfter = async (sessions, deleted) => [
      ...startRequested(playable2048, request('same', DAY), await savesOf(...sessions), deleted)
        .marks,
    ];
    const replay = marked(played('LDRU', {}, DAY), 'imported');
    expect(await marksAfter([replay, playOn(replay)], ['daily-2026-12-31'])).toEqual([]);
    expect(await marksAfter([press(playOn(replay), 'L')])).toEqual(['practice']);
    expect(await marksAfter([], [DAY])).toEqual(['practice']);
  });

  it('is a retry if another try was made between its start and its first move', async () => {
    const [store, first, second] = [memoryStore(), played('', {}, DAY), played('', {}, DAY)];
    for (const session of [first, second]) shareMarks(session, store, expect.unreachable);
    await store.keep(press(first, 'LD'));
    press(second, 'RU');
    await vi.waitFor(() => expect([...second.history.marks]).toEqual(['practice']));
    expect([...first.history.marks]).toEqual([]);
  });

  it('opens on its result once it is over, and a retry says that it is one', async () => {
    const saved = await savesOf(played(TO_THE_END, {}, DAY));
    expect([saved[0].summary.over, resumed(saved, 'same', DAY)]).toEqual([true, ['1']]);
    expect(dailyResult(startRequested(playable2048, request('none', DAY), saved), 'en')).toMatch(
      /on a retry/,
    );
  });
});

it('marks the unfinished game whose position got a hint in practice, and no other', async () => {
  const [store, live] = [memoryStore(), played('LDRULD')];
  await store.keep(live);
  await store.keep(played('LDR'));
  const practice = played('', { board: live.state.board });
  shareMarks(practice, store, expect.unreachable);
  press(practice, 'R').mark('hint');
  await vi.waitFor(async () =>
    expect(await store.read('1')).toMatchObject({
      marks: ['hint'],
      scoreUnmarked: live.state.score,
    }),
  );
  expect((await store.read('2')).marks).toEqual([]);
});

describe('statistics', () => {
  const save = (id, summary, identity) => ({
    id,
    identity,
    game: '2048',
    summary: { kind: '4x4', target: 2048, moves: 10, won: false, marked: false, ...summary },
  });

  it('keep kinds and targets apart, and marked scores from the others', () => {
    const rows = statisticsOf([
      save('a', { score: 20, target: 8, won: true }),
      save('b', { score: 300, won: true, moves: 40 }),
      save('c', { score: 900, marked: true, scoreUnmarked: 400 }),
      save('d', { score: 9000, marked: true, unranked: true }),
      save('e', { kind: '3x3' }),
    ]);
    expect(rows.map((row) => Object.values(row).slice(1))).toEqual([
      ['3x3', 2048, 1, 0, 10, undefined, undefined],
      ['4x4', 2048, 2, 1, 25, 400, 900],
      ['4x4', 8, 1, 1, 10, 20, undefined],
    ]);
  });

  it('count a game that went two ways once', () => {
    const lines = [
      save('a', { score: 50, won: true }),
      save('b', { score: 70, won: true, moves: 12 }, 'a'),
    ];
    expect(statisticsOf(lines)).toMatchObject([{ games: 1, won: 1, meanMoves: 12, best: 70 }]);
  });

  it('say which best scores a deletion would lower', () => {
    const saved = [
      save('a', { score: 100 }),
      save('b', { score: 500, marked: true, scoreUnmarked: 200 }),
    ];
    expect(saved.map((each) => bestsHeldBy(each, saved))).toEqual([
      [],
      [
        { marked: false, score: 200, next: 100 },
        { marked: true, score: 500, next: 0 },
      ],
    ]);
  });
});

it("keeps a room's result with its game, which only a practice copy can play on", () => {
  const fixture = new URL('../games/2048/fixtures/record-v1-room.json', import.meta.url);
  const record = JSON.parse(readFileSync(fixture, 'utf8'));
  const history = loadRecord(playable2048.game, record);
  expect(toRecord(history)).toEqual(record);
  expect(summarize(playable2048, history)).toMatchObject({ won: true, over: true });
  expect(summarize(playable2048, practiceCopy(history, 2))).toMatchObject({
    won: false,
    over: false,
  });
});
