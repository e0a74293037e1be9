import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { History } from '#core/history';
import { describeHaste, findHaste } from './coach/haste.ts';
import { game2048 } from './game.ts';
import { largestTile } from './rules/board.ts';
import { checkOptions } from './rules/play.ts';
import { legalMoves } from './rules/slide.ts';
import { compareSplits, formatLag, lagOf, splitsOf, storeEarlierSplits } from './splits.ts';

/** The same game to 64 each time, with the move that made each tile. */
function race(id, timeOf) {
  const history = new History(game2048, checkOptions(), 3, { identity: { id } });
  const made = {};
  while (!made[64]) {
    const direction = legalMoves(history.state.board)[0];
    history.play({ direction }, { time: timeOf(history.cursor + 1) });
    made[largestTile(history.state.board)] ??= history.cursor;
  }
  return { history, made };
}

function memoryStore(...things) {
  const kept = new Map(things.map((thing) => [thing.key, thing]));
  return { list: async () => [...kept.values()], put: async (thing) => kept.set(thing.key, thing) };
}

describe('splits', () => {
  it('are the times of the moves up to the one that made each tile', () => {
    const { history, made } = race('a', (move) => move);
    const sum = (moves) => ({ time: (moves * (moves + 1)) / 2, isComplete: true });
    expect([...splitsOf(history)]).toEqual([
      [32, sum(made[32])],
      [64, sum(made[64])],
    ]);
  });

  it('are compared with the best of the other games', async () => {
    const store = memoryStore();
    const lags = async ({ history }) => (await compareSplits(history, store)).map(lagOf);
    const first = race('first', () => 100);
    const { 32: early, 64: late } = first.made;
    expect(await lags(first)).toEqual([undefined, undefined]);
    expect(await lags(first)).toEqual([undefined, undefined]);
    expect(await lags(race('quick', () => 90))).toEqual([-10 * early, -10 * late]);
    expect(await lags(race('slow', () => 95))).toEqual([5 * early, 5 * late]);
    expect([-1240, 50].map((lag) => formatLag(lag, 'en'))).toEqual(['−1.2', '+0.1']);
  });

  it('set no best after a mark, or past a move of unknown time', async () => {
    const store = memoryStore();
    const helped = race('helped', () => 1);
    helped.history.mark('hint');
    const gap = helped.made[32] + 1;
    await compareSplits(helped.history, store);
    await compareSplits(race('gap', (move) => (move === gap ? undefined : 2)).history, store);
    const splits = await compareSplits(race('next', () => 50).history, store);
    expect(splits.map(({ best }) => best)).toEqual([2 * helped.made[32], undefined]);
  });

  it('count the unaided games that were played with the clock hidden, and read each once', async () => {
    const store = memoryStore();
    const games = { hidden: race('hidden', () => 7), hinted: race('hinted', () => 1) };
    games.hinted.history.mark('hint');
    const saved = Object.entries(games).map(([id, { history }]) => ({
      id,
      identity: id,
      game: '2048',
      updated: 1,
      marks: [...history.marks],
      summary: {},
    }));
    const loaded = [];
    const load = async (id) => loaded.push(id) && games[id].history;
    await storeEarlierSplits(saved, load, store);
    await storeEarlierSplits(saved, load, store);
    const splits = await compareSplits(race('next', () => 50).history, store);
    expect(splits.map(({ best }) => best)).toEqual([
      7 * games.hidden.made[32],
      7 * games.hidden.made[64],
    ]);
    expect(loaded).toEqual(['hidden']);
  });

  it('open from version 1, and pass over other sizes and what is damaged', async () => {
    const frozen = JSON.parse(readFileSync(new URL('fixtures/splits-1.json', import.meta.url)));
    const store = memoryStore(
      frozen,
      { key: 'small', data: { ...frozen.data, size: '3x3', times: { 32: 1 } } },
      { key: 'damaged', data: { ...frozen.data, times: { 32: -1 } } },
    );
    const splits = await compareSplits(race('now', () => 5000).history, store);
    expect(splits.map(({ tile, best, elapsed }) => [tile, best, elapsed !== undefined])).toEqual([
      [32, 9150, true],
      [64, 17_420, true],
      [2048, 612_800, false],
    ]);
  });
});

describe('haste', () => {
  const grades = {
    1: 'blunder',
    4: 'mistake',
    6: 'blunder',
    8: 'blunder',
    9: 'blunder',
    12: 'mistake',
  };
  const moves = Array.from({ length: 20 }, (_, at) => ({
    move: at + 1,
    grade: grades[at + 1] ?? 'best',
  }));
  const timesWith = (others) => moves.map(({ move }) => (move in others ? others[move] : 600));
  const review = { moves, turningPoints: [{ move: 12 }] };

  it('names the mistakes that took much less than the usual time', () => {
    const haste = findHaste(
      timesWith({ 1: 0, 3: 50, 4: 120, 8: 90, 9: undefined, 12: 300 }),
      review,
    );
    expect(haste.hurried.map(({ move }) => move)).toEqual([12, 8, 4]);
    const { summary, moves: named } = describeHaste(haste, 'en');
    expect(summary).toMatch(/0\.6 s.*Of your 4 costly moves, 3 were/);
    expect(named[0]).toEqual({ move: 4, text: 'Move 4 took 0.12 s' });
  });

  it('calls no move costly that is graded best', () => {
    const haste = findHaste(timesWith({ 13: 50 }), { moves, turningPoints: [{ move: 13 }] });
    expect(haste.hurried).toEqual([]);
  });

  it('says so where none did, and nothing of a game without times', () => {
    expect(describeHaste(findHaste(timesWith({}), review), 'en').summary).toMatch(/No costly move/);
    expect(findHaste([], review)).toBeUndefined();
  });
});
