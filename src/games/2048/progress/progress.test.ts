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

  it("is not made of the engine's view", async () => {
    const store = storeOf();
    const grade = async () => ({ view: 'engine', engine: { method: 'network' } });
    await new ReviewCache(store, fail).grading(frozenGame(), {}, grade);
    expect(await store.list('review')).toEqual([]);
  });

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
    expect(confirmedMistakes(await read([saved]))[0]).toMatchObject({ game: '1', move: 236 });
    expect((await read([saved])).reviews.get('1').played).toEqual(
      frozenGame().moves.map(({ direction }) => direction),
    );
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

  it('says nothing of fewer than twelve games without help', () => {
    const rising = Array.from({ length: 12 }, (_, at) => at);
    expect(trend(rising.slice(1))).toEqual({ verdict: 'tooFew', needed: 1 });
    expect(trend(rising, true)).toMatchObject({ needed: 12 });
  });

  it("follows Mann and Whitney's table: with six and six, only U of 0 is rarer than 1 in 250", () => {
    expect(trend([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13])).toEqual({
      verdict: 'better',
      games: 6,
      earlier: 4,
      later: 10,
    });
    expect(trend([1, 2, 3, 4, 5, 7, 6, 8, 9, 10, 11, 12]).verdict).toBe('unclear');
    expect(trend([7, 8, 9, 10, 11, 12, 1, 2, 3, 4, 5, 6]).verdict).toBe('worse');
  });

  it('tells few players who look after each of 30 games of a change that is pure luck', () => {
    const random = seededRandom('luck');
    const misled = Array.from({ length: 1000 }, () =>
      Array.from({ length: 30 }, () => random.below(20_000)),
    ).filter((scores) =>
      scores.some((_, at) => /better|worse/.test(trend(scores.slice(0, at + 1)).verdict)),
    );
    expect(misled.length).toBeLessThan(50);
  });
});

describe('the habits', () => {
  const point = (habit, cost, best = 'left') => ({
    habit,
    best,
    chancePlayed: 0,
    chanceBest: cost,
  });
  const review = (habit, ...turningPoints) => ({
    habit,
    goal: 2048,
    played: ['left', 'up'],
    turningPoints,
  });
  const habits = (...reviews) =>
    habitsOf({
      games: reviews.map((_, id) => ({ id })),
      reviews: new Map(reviews.entries()),
    });

  it('are ranked by what their confirmed mistakes cost', () => {
    const found = habits(
      review('merge', point('merge', 0.125), point('merge', 0.125), point('corner', 0.125)),
      review('corner', point('corner', 0.25), point(undefined, 0.5)),
      review(undefined),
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

  it('name the direction that the better moves share and the player shuns', () => {
    const one = review('merge', point('merge', 0.5, 'down'));
    expect(habits(one).shunned).toBeUndefined();
    expect(habits(one, one).shunned).toMatchObject({ direction: 'down', played: 0, moves: 4 });
  });

  it('fade with old games', () => {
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
