import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { History } from '#core/history';
import { loadRecord, toRecord } from '#core/record';
import { parseMoves } from '#snakes/formats/typed';
import { snakesGame } from '#snakes/game';
import { anyQuizCourse, courseOf, quizBoard, refusalOf } from '#snakes/testing/courses';
import { createBoard, mini } from './board.ts';
import { checkOptions, newGame, play } from './play.ts';
import { spreadQuestions } from './spread.ts';

/** The state after the moves, with the kinds of the last one's events. */
function after(moves, rules = {}, players = 1, board = quizBoard) {
  let played = { state: newGame({ ...courseOf(board, rules), players }) };
  for (const move of parseMoves(moves)) played = play(played.state, move);
  return { ...played.state, kinds: played.events.map(({ kind }) => kind).join(' ') };
}

describe('special squares', () => {
  test('a miss ends the turn, even after a six, and skips the next', () => {
    const board = createBoard({ squares: 25, specials: { 6: 'miss' } });
    const rules = { again: 'six' };
    expect(after('6', rules, 2, board)).toMatchObject({ current: 1, missing: [true, false] });
    expect(after('6 1', rules, 2, board)).toMatchObject({
      current: 1,
      missing: [false, false],
      kinds: 'rolled moved skipped',
    });
    expect(after('6 6', rules, 2, board)).toMatchObject({
      current: 0,
      kinds: 'rolled moved miss skipped skipped',
    });
  });

  test('a token that is bumped still misses its turn', () => {
    expect(after('5 5', { bump: true }, 3)).toMatchObject({
      squares: [0, 5, 0],
      missing: [true, true, false],
    });
  });

  test('again acts at the top of a ladder, gives one roll with a six, and is not counted', () => {
    expect(after('3 right', {}, 2)).toMatchObject({ current: 0, kinds: 'answered ladder again' });
    const board = createBoard({ squares: 40, specials: { 1: 'again', 7: 'again', 14: 'again' } });
    const rules = { again: 'six', third: 'cancel' };
    expect(after('1 6 1', rules, 2, board)).toMatchObject({ squares: [8, 0], current: 1 });
    expect(after('1 6 6 1', rules, 2, board)).toMatchObject({ squares: [14, 0], current: 0 });
    expect(after('1 6 6 1 6', rules, 2, board)).toMatchObject({ squares: [0, 0], current: 1 });
  });

  test('a refused roll sets nothing off, and asks nothing', () => {
    const board = createBoard({
      squares: 5,
      specials: { 4: 'again' },
      questions: { 4: { ask: '?' } },
    });
    expect(after('4 right 6', {}, 2, board)).toMatchObject({ current: 1, kinds: 'rolled refused' });
  });

  test('a sign is a jump, which chain follows and whose loops it refuses', () => {
    const board = createBoard({ squares: 25, jumps: { 4: 12 }, specials: { 2: 2 } });
    expect(after('2', {}, 1, board).squares).toEqual([4]);
    expect(after('2', { chain: true }, 1, board).kinds).toBe('rolled moved sign ladder');
    const looping = createBoard({ ...board, specials: { 12: -8 } });
    expect(refusalOf(() => courseOf(looping, { chain: true })).code).toBe('jump-loop');
  });

  test.each([
    [{ specials: { 3: 'miss' } }, 'special-on-jump'],
    [{ specials: { 25: -1 } }, 'special-on-finish'],
    [{ specials: { 2: -2 } }, 'special-off-the-board'],
    [{ specials: { 2: 0 } }, 'bad-special'],
    [{ specials: { 2: 'skip' } }, 'bad-special'],
    [{ questions: { 25: { ask: '?' } } }, 'question-on-finish'],
    [{ questions: { 2: { ask: ' ' } } }, 'empty-question'],
    [{ questions: { 2: { ask: 'x'.repeat(1001) } } }, 'text-too-long'],
  ])('%#: a board is refused', (extra, code) => {
    expect(refusalOf(() => createBoard({ ...mini, ...extra })).code).toBe(code);
  });
});

describe('questions', () => {
  test('one waits before the jump, and takes only an answer', () => {
    const { kinds, ...state } = after('3', {}, 2);
    expect(kinds).toBe('rolled moved question');
    expect(state).toMatchObject({
      squares: [3, 0],
      current: 0,
      question: { ask: '7 × 8?', answer: '56' },
    });
    expect([...snakesGame.requests(state).keys()]).toEqual(['right', 'wrong']);
    expect(refusalOf(() => play(state, { roll: [1] })).code).toBe('answer-first');
    expect(refusalOf(() => after('1 right')).code).toBe('no-question');
  });

  test.each([
    ['none', '3 wrong', 11],
    ['back', '1 2 wrong', 1],
    ['back', '1 2 right', 11],
    ['jumps', '3 wrong', 3],
    ['jumps', '3 right 3 right', 14],
    ['jumps', '3 right 3 wrong', 4],
    ['jumps', '6 4 wrong', 17],
  ])('with wrong %s, %s ends on %i', (wrong, moves, square) => {
    expect(after(moves, { wrong }).squares).toEqual([square]);
  });

  test('going back ends the turn after a six, and bumps nobody', () => {
    const rules = { wrong: 'back', again: 'six', bump: true };
    expect(after('1 2 6 wrong', rules, 2)).toMatchObject({ squares: [1, 2], current: 1 });
    expect(after('3 right 1 3 wrong', rules, 2).squares).toEqual([12, 0]);
  });

  test('a jump onto a question asks nothing', () => {
    const board = createBoard({ squares: 9, jumps: { 1: 5 }, questions: { 5: { ask: '?' } } });
    expect(after('1', {}, 1, board).question).toBeUndefined();
  });

  test('a list is laid in order on plain squares first, and the rest is handed back', () => {
    const list = Array.from({ length: 30 }, (_, index) => ({ ask: `${index}` }));
    const few = spreadQuestions(quizBoard, list.slice(0, 12)).board;
    expect([...few.questions.keys()]).toEqual([1, 2, 4, 7, 8, 12, 15, 16, 17, 18, 20, 23]);
    const { board, spare } = spreadQuestions(quizBoard, list);
    expect([...board.questions.values(), ...spare]).toEqual(list);
    expect(spare).toHaveLength(8);
    const { rules } = courseOf(mini, { wrong: 'jumps' });
    expect([...spreadQuestions(mini, list.slice(0, 8), rules).board.questions.keys()]).toEqual([
      ...mini.jumps.keys(),
    ]);
  });
});

test('a loaded quiz goes on as the original would have, even from a waiting question', () => {
  fc.assert(
    fc.property(anyQuizCourse(20), fc.nat(12), (course, moves) => {
      const history = new History(
        snakesGame,
        checkOptions({ ...course, players: 2, right: 0.5 }),
        's',
      );
      for (let move = 0; move < moves; move++) history.play({});
      const loaded = loadRecord(snakesGame, JSON.parse(JSON.stringify(toRecord(history))));
      expect(loaded.play({})).toEqual(history.play({}));
    }),
    { numRuns: 40 },
  );
});

test('with the cycling die and no answer that matters, a game is won or known to be endless', () => {
  fc.assert(
    fc.property(anyQuizCourse(12), fc.integer({ min: 1, max: 3 }), ({ board }, players) => {
      let state = newGame({ ...courseOf(board, { dice: 'cycle', again: 'six' }), players });
      while (state.outcome === 'unfinished' && state.rolls < 5000) state = play(state).state;
      expect(state.outcome).not.toBe('unfinished');
      const { outcome } = state;
      for (let move = 0; move < 200; move++) state = play(state)?.state ?? state;
      expect(state.outcome).toBe(outcome);
    }),
    { numRuns: 40 },
  );
});
