import { expect, test } from 'vitest';
import { History } from '#core/history';
import { loadRecord, toRecord } from '#core/record';
import { logLines, missedBy, missedQuestions } from '#snakes/formats/log';
import { describeRules } from '#snakes/formats/rule-words';
import { parseMoves } from '#snakes/formats/typed';
import { snakesGame } from '#snakes/game';
import { courseOf, quizBoard, refusalOf } from '#snakes/testing/courses';
import { allQuestions, classic, createBoard, mini } from './board.ts';
import { ruleOptions } from './house-rules.ts';
import { checkOptions, newGame, pass, play } from './play.ts';

const board = createBoard({
  ...quizBoard,
  spareQuestions: [{ ask: '$\\sqrt{49}$?', answer: '7' }],
});

function played(moves, rules = {}, options = {}) {
  const course = courseOf(board, { ask: 'turn', ...rules });
  const history = new History(snakesGame, checkOptions({ ...course, players: 2, ...options }), '1');
  for (const move of parseMoves(moves)) history.play(move);
  return history;
}

/** The questions that are met by answering wrongly again and again. */
function order(opening, count) {
  let state = opening;
  return Array.from({ length: count }, () => {
    const { index } = state.question;
    state = play(state, { answer: 'wrong' }).state;
    return index;
  });
}

test.each([
  ['', [0, 0], 0, true, 0],
  ['wrong', [0, 0], 1, true, 0],
  ['right', [0, 0], 0, false, 0],
  ['unsure 2', [2, 0], 1, true, 1],
  // The question on square 3 is not asked, and square 11 gives a roll that needs no other.
  ['right 3', [11, 0], 0, false, 1],
  ['right 3 1', [12, 0], 1, true, 2],
  ['right 5 wrong', [5, 0], 1, true, 1],
])(
  'after "%s" the tokens are on %j, and seat %i is next',
  (moves, squares, current, asks, rolls) => {
    const { state } = played(moves);
    expect([state.squares, state.current, 'question' in state, state.rolls]).toEqual([
      squares,
      current,
      asks,
      rolls,
    ]);
  },
);

test('a six that is refused still needs no second question', () => {
  const { state } = played('right 6', { again: 'six', enter: [1] });
  expect([state.current, state.question]).toEqual([0, undefined]);
});

test('the cycling die waits for a right answer, and a lone loop is still found', () => {
  expect(play(played('wrong right', { dice: 'cycle' }).state).move.roll).toEqual([1]);
  const looping = createBoard({ ...classic, spareQuestions: [{ ask: '?' }] });
  let state = newGame({ ...courseOf(looping, { dice: 'cycle', ask: 'turn' }), seed: '1' });
  while (state.outcome === 'unfinished' && state.rolls < 5000) state = play(state).state;
  expect(state.outcome).toBe('endless');
});

test('every question comes before any repeats, and none twice running', () => {
  const met = order(played('').state, 200);
  for (let round = 0; round < 200; round += 5) {
    expect(new Set(met.slice(round, round + 5)).size).toBe(5);
  }
  expect(met.filter((index, at) => index === met[at + 1])).toEqual([]);
  const { question } = played('').state;
  expect(question).toEqual({ ...allQuestions(board)[met[0]], index: met[0] });
});

test('each question is as likely to come first, and questionSeed takes the place of the seed', () => {
  const course = courseOf(board, { ask: 'turn' });
  const firsts = [0, 0, 0, 0, 0];
  for (let seed = 0; seed < 1000; seed++) firsts[newGame({ ...course, seed }).question.index]++;
  for (const count of firsts) expect(Math.abs(count - 200)).toBeLessThan(50);
  const [one, other] = ['a', 'b'].map((seed) => newGame({ ...course, seed, questionSeed: '1' }));
  expect(order(one, 20)).toEqual(order(other, 20));
  const history = played('wrong right 2', {}, { questionSeed: 'x' });
  expect(loadRecord(snakesGame, toRecord(history)).state).toEqual(history.state);
});

test('a turn that is passed hands its question on, unless it was answered', () => {
  const { state } = played('');
  expect(pass(state).state).toMatchObject({ current: 1, question: state.question });
  expect(pass(played('right').state).state.question).toEqual(played('wrong').state.question);
});

test('the log and the missed questions tell an unsure answer from a wrong one', () => {
  const one = createBoard({ ...mini, spareQuestions: board.spareQuestions });
  const history = played('unsure 1 wrong', {}, { board: one });
  expect([...history.transitions()].flatMap((each) => logLines(each, 'en'))).toEqual([
    'Question: √49?',
    'Player 1 goes on with an answer to check.',
    'Answer: 7',
    'Roll 1: Player 1 rolls 1 and moves to 1.',
    'Question: √49?',
    'Player 2 answers wrongly.',
    'Answer: 7',
  ]);
  const missed = missedQuestions(history);
  expect(missed).toEqual([{ index: 0, ...one.spareQuestions[0], players: [1], unsure: [0] }]);
  expect(missedBy(missed[0], history.state.players, 'en')).toBe(
    'Missed by Player 2 · To check: Player 1',
  );
});

test('on a square, an unsure answer moves the token as a right one does', () => {
  for (const wrong of ['back', 'jumps']) {
    expect(played('3 unsure', { ask: 'squares', wrong }).state.squares).toEqual([11, 0]);
  }
});

test('a game needs questions, and its answer before its roll', () => {
  expect(refusalOf(() => newGame(courseOf(mini, { ask: 'turn' }))).code).toBe('nothing-to-ask');
  expect(refusalOf(() => played('3')).code).toBe('turn-answer-first');
  expect(refusalOf(() => played('right right')).code).toBe('no-question');
  expect(played('', {}, { right: 0, players: [{ computer: true }] }).state.outcome).toBe('endless');
});

test('the rules in words leave out what has no effect on the board', () => {
  const words = (on, rules) => describeRules(courseOf(on, rules), 'en').join(' ');
  const plain = createBoard({ ...mini, questions: { 2: { ask: '?' } } });
  expect(words(plain, { wrong: 'jumps', chain: true })).toBe(words(plain, {}));
  expect(words(board, { wrong: 'jumps' })).toContain('Where a question is on a jump');
  expect(words(board, { ask: 'turn', wrong: 'back' })).toContain('Begin each turn');
  expect(words(board, { ask: 'turn', wrong: 'back' })).not.toMatch(
    /lands on a question|go back to/,
  );
  expect(ruleOptions(courseOf(board, { ask: 'turn', wrong: 'back' }).rules)).toEqual({
    ask: 'turn',
  });
});
