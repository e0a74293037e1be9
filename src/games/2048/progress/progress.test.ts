import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { coach } from '#2048/coach/coaching';
import { REVIEW_VERSION } from '#2048/coach/result';
import { game2048 } from '#2048/game';
import { seededRandom } from '#core/chance';
import { loadRecord } from '#core/record';
import { parseRecords } from '#core/record-file';
import { parseItems } from '#play/backup';
import { finishNow } from '#play/long-work';
import { ReviewCache } from '../coach/review-cache.ts';
import { deckOf, readSchedules, reschedule, roundOf, storeSchedule } from './deck.ts';
import { readFinishedLessons, storeFinishedLesson } from './lessons.ts';
import {
  confirmedMistakes,
  examplesOf,
  habitsOf,
  readProgress,
  resultsOf,
  tileRates,
  trendOf,
  unreviewed,
} from './progress.ts';

const [MINUTE, DAY] = [60_000, 86_400_000];
const FROZEN = readFileSync(new URL('fixtures/progress-1.json', import.meta.url), 'utf8');
const frozenGame = () => loadRecord(game2048, parseRecords(FROZEN)[0]);
const fail = (error) => expect.unreachable(error);

const coachOnce = (store, game, make, onTrouble) =>
  new ReviewCache(store, onTrouble).coaching(game, make);

function storeOf(things = []) {
  const rows = new Map(things.map((thing) => [`${thing.kind} ${thing.key}`, thing]));
  return {
    get: async (kind, key) => rows.get(`${kind} ${key}`),
    list: async (kind) => [...rows.values()].filter((row) => row.kind === kind),
    put: async (row) => void rows.set(`${row.kind} ${row.key}`, JSON.parse(JSON.stringify(row))),
    remove: async (kind, key) => void rows.delete(`${kind} ${key}`),
  };
}

/** A lost game whose largest tile is `tile`. */
function save(id, tile, { marks = [], identity = id, ...summary } = {}) {
  const position = Math.log2(tile).toString(36).padEnd(16, '0');
  const unranked = marks.includes('imported') || marks.includes('practice');
  return {
    id,
    identity,
    game: '2048',
    updated: Number(id),
    marks,
    summary: { kind: '4x4', moves: tile, score: tile, over: true, position, unranked, ...summary },
  };
}

describe('a stored review', () => {
  const made = finishNow(coach(frozenGame()));
  const kept = async () => {
    const store = storeOf();
    await coachOnce(store, frozenGame(), async () => made, fail);
    const [row] = await store.list('review');
    return { store, row };
  };

  it('comes back whole without the coach, from a fraction of the bytes', async () => {
    const { store, row } = await kept();
    expect(made.turningPoints).not.toEqual([]);
    expect(await coachOnce(store, frozenGame(), fail, fail)).toEqual(made);
    expect(JSON.stringify(row).length).toBeLessThan(JSON.stringify(made).length / 7);
  });

  const point = (changes) => (data) => Object.assign(data.findings.turningPoints[0], changes);
  it.each([
    ['by another coach', (data) => (data.coach = REVIEW_VERSION - 1)],
    ['of a shorter game', (data) => data.moves--],
    ['of another line', (data) => (data.grades = data.grades.replace(/ 0L /, ' 0R '))],
    ['cut short', (data) => (data.chances = data.chances.slice(0, 99))],
    ['with a stray word', (data) => (data.chances = data.chances.replace(/\d+/, 'x'))],
    ['without findings', (data) => delete data.findings],
    ['with no position', point({ board: '<b>' })],
    ['with a move out of the game', point({ move: 9999 })],
    ['with a line that is not legal', point({ line: 'L2h8' })],
    ['with no chance', point({ chanceBest: 7 })],
  ])('%s is made again', async (_, damage) => {
    const { store, row } = await kept();
    damage(row.data);
    const make = vi.fn(async () => made);
    expect(await coachOnce(store, frozenGame(), make, fail)).toEqual(made);
    expect(make).toHaveBeenCalledOnce();
    expect(await coachOnce(store, frozenGame(), fail, fail)).toEqual(made);
  });

  it('is untouched by a review that is cancelled, and by an older release', async () => {
    const { store, row } = await kept();
    const shorter = frozenGame();
    shorter.undo();
    const cancel = () => Promise.reject(new Error('Cancelled'));
    await expect(coachOnce(store, shorter, cancel, fail)).rejects.toThrow('Cancelled');
    expect(await coachOnce(store, frozenGame(), fail, fail)).toEqual(made);
    row.data.version = 2;
    expect(await coachOnce(store, frozenGame(), async () => made, fail)).toEqual(made);
    expect(await store.list('review')).toMatchObject([{ data: { version: 2 } }]);
  });

  it('remembers that no stand-in could play the game', async () => {
    const store = storeOf();
    await coachOnce(store, frozenGame(), async () => undefined, fail);
    expect(await coachOnce(store, frozenGame(), fail, fail)).toBeUndefined();
  });

  it("serves a review that is asked for in the player's view, and is passed on where the view is open", async () => {
    const { store } = await kept();
    const cache = new ReviewCache(store, fail);
    expect(await cache.grading(frozenGame(), { view: 'player' }, fail)).toMatchObject({
      coaching: made,
    });
    const grade = vi.fn(async ({ coaching }) => ({ view: 'player', coaching }));
    await cache.grading(frozenGame(), {}, grade);
    await cache.grading(frozenGame(), { goal: 64 }, grade);
    expect(grade.mock.calls).toEqual([[{ coaching: made }], [{ goal: 64, coaching: undefined }]]);
  });

  it.each([
    ['network', 1],
    ['general', 2],
  ])(
    "is not made of the %s engine's view of 4x4, which is graded %i times when asked for twice",
    async (method, times) => {
      const store = storeOf();
      const cache = new ReviewCache(store, fail);
      const grade = vi.fn(async () => ({ view: 'engine', engine: { method } }));
      await cache.grading(frozenGame(), {}, grade);
      await cache.grading(frozenGame(), { view: 'engine' }, grade);
      expect([grade.mock.calls.length, await store.list('review')]).toEqual([times, []]);
    },
  );

  it('is still shown where storage is blocked', async () => {
    const blocked = { get: () => Promise.reject(new Error('Blocked')) };
    const onTrouble = vi.fn();
    expect(await coachOnce(blocked, frozenGame(), async () => made, onTrouble)).toEqual(made);
    expect(onTrouble).toHaveBeenCalled();
  });

  it('serves progress until its game grows, and goes with its game', async () => {
    const { store, row } = await kept();
    const { moves, score, board: position } = row.data;
    const saved = save('1', 256, { identity: row.key, moves, score, position });
    const read = (saves) => readProgress(saves, store, {}, fail);
    expect(confirmedMistakes(await read([saved]))).toMatchObject([{ game: '1', move: 236 }]);
    saved.summary.moves++;
    expect(unreviewed(await read([saved]))).toHaveLength(1);
    await read([]);
    expect(await store.list('review')).toEqual([]);
  });
});

it('reads the first version of a review, a schedule and a finished lesson', async () => {
  const things = parseItems(FROZEN);
  // The format is frozen, and the coach is not.
  things.find(({ kind }) => kind === 'review').data.coach = REVIEW_VERSION;
  const store = storeOf(things);
  const coaching = await coachOnce(store, frozenGame(), fail, fail);
  expect(coaching).toMatchObject({ goal: 512, moves: 236, habit: 'space' });
  const point = coaching.turningPoints.at(-1);
  expect(point).toMatchObject({ move: 236, played: 'right', best: 'up', grade: 'blunder' });
  const schedule = (await readSchedules(store)).get(point.board);
  expect(reschedule(schedule, true, schedule.due).due).toBeGreaterThan(schedule.due + DAY);
  await storeFinishedLesson(store, 'merge', 0);
  expect(await readFinishedLessons(store)).toEqual(['corner', 'merge']);
});

describe('the results', () => {
  const saved = [
    save('1', 512),
    save('2', 1024, { marks: ['undo'] }),
    save('3', 256, { identity: '2' }),
    save('4', 2048, { over: false, won: true }),
    save('5', 64, { over: false }),
    save('6', 8192, { marks: ['imported'] }),
    save('7', 4096, { marks: ['practice'] }),
    save('8', 128, { kind: '3x3' }),
    { ...save('9', 2), game: 'snakes' },
  ];

  it("count each of the player's own finished games once", () => {
    const results = resultsOf(saved);
    expect(results).toMatchObject({
      size: '4x4',
      sizes: ['4x4', '3x3'],
      leftOut: { unfinished: 1, imported: 1 },
    });
    expect(tileRates(results.games)).toEqual([
      { tile: 512, games: 3, helped: 1 },
      { tile: 1024, games: 2, helped: 1 },
      { tile: 2048, games: 1, helped: 0 },
      { tile: 4096, games: 0, helped: 0 },
    ]);
  });

  it('take another size, or imported games, when asked', () => {
    const ids = (scope) => resultsOf(saved, scope).games.map(({ id }) => id);
    expect(ids({ size: '3x3' })).toEqual(['8']);
    expect(ids({ imported: true })).toEqual(['1', '2', '4', '6']);
    expect(tileRates(resultsOf([]).games)).toEqual([]);
  });
});

describe('the trend', () => {
  const trend = (scores, helped = false) => trendOf(scores.map((score) => ({ score, helped })));

  it('says nothing of fewer than ten games without help', () => {
    expect(trend([1, 2, 3, 4, 5, 6, 7, 8, 9])).toEqual({ verdict: 'tooFew', needed: 1 });
    expect(trend([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], true)).toMatchObject({ needed: 10 });
  });

  it("follows Mann and Whitney's table: with five and five, U must be 2 or less", () => {
    expect(trend([1, 2, 3, 4, 7, 5, 6, 8, 9, 10])).toEqual({
      verdict: 'better',
      games: 5,
      earlier: 3,
      later: 8,
    });
    expect(trend([1, 2, 3, 4, 8, 5, 6, 7, 9, 10]).verdict).toBe('unclear');
    expect(trend([5, 6, 8, 9, 10, 1, 2, 3, 4, 7]).verdict).toBe('worse');
  });

  it.each([10, 17, 60])('finds a change in %i games of pure luck once in 20 times', (length) => {
    const random = seededRandom(length);
    const claims = Array.from({ length: 2000 }, () =>
      trend(Array.from({ length }, () => random.below(20_000))),
    ).filter(({ verdict }) => verdict !== 'unclear');
    expect(claims.length / 2000).toBeGreaterThan(0.02);
    expect(claims.length / 2000).toBeLessThan(0.06);
  });
});

describe('the habits', () => {
  const point = (habit, cost, grade = 'mistake') => ({
    habit,
    grade,
    chancePlayed: 0,
    chanceBest: cost,
  });
  const review = (habit, ...turningPoints) => ({ habit, goal: 2048, turningPoints });
  const habits = (...reviews) =>
    habitsOf({
      games: reviews.map((_, id) => ({ id })),
      reviews: new Map(reviews.entries()),
    });

  it('are ranked by what their confirmed mistakes cost', () => {
    const found = habits(
      review('merge', point('merge', 0.125), point('merge', 0.125), point('corner', 0.125)),
      review('corner', point('corner', 0.25), point(undefined, 0.5)),
      review(undefined, point('space', 0.75, 'inaccuracy')),
      null,
    );
    expect(found).toMatchObject({
      reviewed: 3,
      focus: 'corner',
      costs: [
        { habit: 'corner', games: 2, cost: 0.375, mistakes: [{ game: 1 }, { game: 0 }] },
        { habit: 'merge', games: 1, cost: 0.25 },
      ],
    });
    expect(found.costs.map((cost) => examplesOf(cost, 3).length)).toEqual([2, 1]);
  });

  it('give way to what most reviews advise, and fade with old games', () => {
    const aimless = review('corner');
    expect(habits(aimless, aimless, review('merge', point('merge', 0.5))).focus).toBe('corner');
    const clean = Array(30).fill(review(undefined));
    expect(habits(review('merge', point('merge', 0.5)), ...clean)).toEqual({
      reviewed: 30,
      costs: [],
    });
  });
});

describe('the deck', () => {
  const [first, second, third] = ['a', 'b', 'c'].map((board) => ({ board, habit: board }));

  it('brings a miss back in minutes, and a solved puzzle after longer and longer', () => {
    let schedule = reschedule(undefined, false, DAY);
    expect(schedule.due).toBe(DAY + 10 * MINUTE);
    const waits = Array.from({ length: 5 }, () => {
      schedule = reschedule(schedule, true, schedule.due);
      return schedule.due - schedule.last_review;
    });
    expect(waits[0]).toBeGreaterThanOrEqual(DAY);
    expect(waits).toEqual([...new Set(waits)].sort((one, other) => one - other));
    expect(reschedule(schedule, false, schedule.due).due).toBe(schedule.due + 10 * MINUTE);
    expect(reschedule(schedule, true, 0).due).toBeGreaterThan(schedule.last_review);
  });

  it('asks what is due before what is new, and takes a damaged schedule as new', async () => {
    const store = storeOf([{ kind: 'puzzle', key: 'a', data: { version: 1, due: 'soon' } }]);
    await storeSchedule(store, 'b', reschedule(undefined, true, DAY));
    await storeSchedule(store, 'c', reschedule(undefined, false, DAY));
    const deckAt = async (now) =>
      deckOf([first, second, third, first], await readSchedules(store), now);
    expect(await deckAt(DAY)).toMatchObject({ ready: [first], nextDue: DAY + 10 * MINUTE });
    expect(roundOf(await deckAt(DAY + 11 * MINUTE))).toEqual([third, first]);
    expect(roundOf(await deckAt(9 * DAY))).toEqual([third, second, first]);
    expect(roundOf(await deckAt(DAY), 'b')).toEqual([second]);
  });
});
