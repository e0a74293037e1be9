import fc from 'fast-check';
import { describe, expect, it, test } from 'vitest';
import { History } from '#core/history';
import { loadRecord, toRecord } from '#core/record';
import { anyBoard, boardOf, courseOf, refusalOf } from '#snakes/testing/courses';
import { logLines } from '../formats/log.ts';
import { snakesGame } from '../game.ts';
import { classic, createBoard, mini } from './board.ts';
import { checkOptions, newGame, play } from './play.ts';

/** Plays the rolls, each a face or a list of faces. */
function after(board, rules, rolls, players = 1) {
  let played = { state: newGame({ ...courseOf(board, rules), players, seed: '' }), events: [] };
  for (const roll of rolls) played = play(played.state, { roll: [roll].flat() });
  return { ...played.state, events: played.events, kinds: played.events.map(({ kind }) => kind) };
}

function statesOf(options) {
  const states = [newGame(options)];
  while (states.at(-1).outcome === 'unfinished') states.push(play(states.at(-1)).state);
  return states.slice(1);
}

const plain = boardOf(20);

describe('the basic game', () => {
  test('the reference game', () => {
    const states = statesOf(courseOf(mini, { dice: 'cycle' }));
    expect(states.map(({ squares }) => squares[0]).join(' ')).toBe(
      '1 11 4 8 13 8 18 20 23 23 23 23 16 18 21 25',
    );
    expect(play(states.at(-1))).toBeUndefined();
    expect(statesOf(courseOf(mini, { dice: 'cycle', overshoot: 'win' }))).toHaveLength(10);
  });

  test('a ladder to the last square wins', () => {
    const end = after(boardOf(20, { 2: 20 }), {}, [1, 2], 2);
    expect(end).toMatchObject({
      outcome: 'won',
      current: 1,
      kinds: ['rolled', 'moved', 'ladder', 'won'],
    });
  });

  test('labels are met at both ends of a jump', () => {
    const board = createBoard({
      ...boardOf(20, { 2: 9 }),
      labels: [
        [2, 'Foot'],
        [9, 'Top'],
      ],
    });
    expect(after(board, {}, [2]).events.map(({ kind, text }) => text ?? kind)).toEqual([
      'rolled',
      'moved',
      'Foot',
      'ladder',
      'Top',
    ]);
  });
});

describe('house rules', () => {
  const chained = boardOf(20, { 2: 9, 9: 5, 5: 15 });

  test.each([
    ['a jump is taken once', chained, {}, [2], 9],
    ['chain follows them all', chained, { chain: true }, [2], 15],
    ['start 1 takes no jump at the start', boardOf(20, { 1: 9 }), { start: 1 }, [], 1],
    ['stay refuses a roll that is too high', boardOf(8), {}, [5, 4], 5],
    ['a refused roll takes no jump', boardOf(8, { 1: 6, 6: 2 }), {}, [1, 5], 6],
    ['bounce walks back', boardOf(8), { overshoot: 'bounce' }, [5, 5], 6],
    ['bounce then takes a jump', boardOf(8, { 6: 2 }), { overshoot: 'bounce' }, [5, 5], 2],
    ['bounce stops at 1', boardOf(4), { overshoot: 'bounce' }, [3, 6], 1],
    ['win needs no exact roll', boardOf(8), { overshoot: 'win' }, [5, 6], 8],
    ['enter refuses other totals', plain, { enter: [1, 6] }, [2, 5], 0],
    ['enter moves by its total, once', plain, { enter: [6] }, [6, 2], 8],
    [
      'enter goes by the total of the dice',
      plain,
      { dice: '2d6', enter: [6] },
      [
        [6, 1],
        [2, 4],
      ],
      6,
    ],
    [
      'cancel goes back to where the turn began',
      plain,
      { again: 'six', third: 'cancel' },
      [1, 6, 6, 6],
      1,
    ],
    [
      'restart goes back to the start',
      plain,
      { again: 'six', third: 'restart', start: 1 },
      [1, 6, 6, 6],
      1,
    ],
    [
      'a new turn counts afresh',
      boardOf(40),
      { again: 'six', third: 'cancel' },
      [6, 6, 1, 6, 6],
      25,
    ],
    ['without third, sixes go on', boardOf(40), { again: 'six' }, [6, 6, 6, 6], 24],
  ])('%s', (_, board, rules, rolls, square) => {
    expect(after(board, rules, rolls).squares).toEqual([square]);
  });

  test.each([
    ['a six', plain, { again: 'six' }, [6], 0],
    ['a six on either die', plain, { dice: '2d6', again: 'six' }, [[1, 6]], 0],
    ['a total of six', plain, { dice: '2d6', again: 'six' }, [[3, 3]], 1],
    ['a six that is refused', boardOf(5), { again: 'six' }, [6], 0],
    ['all alike', plain, { dice: '3d6', again: 'doubles' }, [[2, 2, 2]], 0],
    ['two of three alike', plain, { dice: '3d6', again: 'doubles' }, [[2, 2, 3]], 1],
    ['the third six', plain, { again: 'six', third: 'cancel' }, [6, 6, 6], 1],
  ])('who rolls after %s', (_, board, rules, rolls, player) => {
    expect(after(board, rules, rolls, 2).current).toBe(player);
  });

  test('a win ends the turn, even with a six', () => {
    expect(after(boardOf(6), { again: 'six' }, [6]).kinds).toEqual(['rolled', 'moved', 'won']);
  });

  test.each([
    ['only with the rule', plain, { bump: false }, [3, 3], [3, 3]],
    ['to the start', plain, { start: 1 }, [3, 3], [1, 4]],
    ['after the jump', boardOf(20, { 2: 5 }), {}, [5, 2], [0, 5]],
    ['not on the way to it', boardOf(20, { 1: 4, 4: 9 }), {}, [1, 4], [4, 9]],
    [
      'and a cancelled turn leaves them bumped',
      plain,
      { again: 'six', third: 'cancel' },
      [5, 1, 2, 6, 6, 6],
      [0, 1],
    ],
  ])('tokens are bumped %s', (_, board, rules, rolls, squares) => {
    expect(after(board, { bump: true, ...rules }, rolls, 2).squares).toEqual(squares);
  });

  test('any number may stand on the start', () => {
    expect(after(boardOf(20, { 3: 1 }), { bump: true, start: 1 }, [2], 2).kinds).not.toContain(
      'bumped',
    );
  });

  test('all players share the cycling die', () => {
    expect(statesOf({ ...courseOf(plain, { dice: 'cycle' }), players: 2 })[3].squares).toEqual([
      4, 6,
    ]);
  });
});

describe('a game that can never end', () => {
  test('is known at once where the finish is out of reach', () => {
    expect(newGame(courseOf(boardOf(9, { 7: 1, 8: 2 }), { dice: '1d2' })).outcome).toBe('endless');
  });

  test('is known when the last token is trapped, unless a bump could free one', () => {
    const rolls = [
      [4, 4],
      [4, 4],
    ];
    expect(after(boardOf(9), { dice: '2d6' }, rolls.slice(0, 1), 2).outcome).toBe('unfinished');
    expect(after(boardOf(9), { dice: '2d6' }, rolls, 2).kinds.at(-1)).toBe('endless');
    expect(after(boardOf(9), { dice: '2d6', bump: true }, rolls, 2).outcome).toBe('unfinished');
  });

  test('is known soon with the cycling die on classic', () => {
    const end = statesOf(courseOf(classic, { dice: 'cycle' })).at(-1);
    expect(end.outcome).toBe('endless');
    expect(end.rolls).toBeLessThan(30);
  });

  test('is never won afterwards', () => {
    const rules = fc.record({ bump: fc.boolean(), again: fc.constantFrom('none', 'six') });
    fc.assert(
      fc.property(anyBoard(40), rules, fc.integer({ min: 1, max: 8 }), (board, chosen, players) => {
        const opening = { ...courseOf(board, { dice: 'cycle', ...chosen }), players };
        const end = statesOf(opening).at(-1) ?? newGame(opening);
        let state = end;
        for (let roll = 0; roll < 500; roll++) state = play(state)?.state ?? state;
        expect(state.outcome).toBe(end.outcome);
      }),
    );
  });
});

describe('dice', () => {
  /** Pearson's statistic for the opening rolls of consecutive seeds. */
  function chiSquared(rules, chanceOf) {
    const games = 7200;
    const course = courseOf(boardOf(4), { ...rules, overshoot: 'win' });
    const counts = new Map();
    for (let seed = 0; seed < games; seed++) {
      const roll = play(newGame({ ...course, seed: `${seed}` })).move.roll.join();
      counts.set(roll, (counts.get(roll) ?? 0) + 1);
    }
    const terms = [...counts].map(
      ([roll, count]) => (count - games * chanceOf(roll)) ** 2 / (games * chanceOf(roll)),
    );
    return { kinds: counts.size, statistic: terms.reduce((total, term) => total + term) };
  }

  // The bounds are passed once in 1,000 times by fair dice.
  test('all 36 opening pairs are as likely, over consecutive seeds', () => {
    const { kinds, statistic } = chiSquared({ dice: '2d6' }, () => 1 / 36);
    expect(kinds).toBe(36);
    expect(statistic).toBeLessThan(66.6);
  });

  test('loaded faces come up by their weights, and a weight of 0 never', () => {
    const weights = [0.5, 0, 1, 2.5];
    const { kinds, statistic } = chiSquared(
      { dice: '1d4', weights },
      (face) => weights[face - 1] / 4,
    );
    expect(kinds).toBe(3);
    expect(statistic).toBeLessThan(13.8);
  });

  test.each([
    [{}, [7], 'bad-face'],
    [{}, [1.5], 'bad-face'],
    [{ weights: [0, 1, 1, 1, 1, 1] }, [1], 'bad-face'],
    [{}, [[1, 2]], 'wrong-dice-count'],
    [{ dice: 'cycle' }, [1, 3], 'not-in-cycle'],
  ])('%j refuses the rolls %j', (rules, rolls, code) => {
    expect(refusalOf(() => after(plain, rules, rolls)).code).toBe(code);
  });
});

it('a pass ends the turn, takes an unanswered roll back, and replays from a record', () => {
  const board = createBoard({
    squares: 25,
    jumps: {},
    specials: { 2: 'miss' },
    questions: { 4: { ask: 'Why?' } },
  });
  const history = new History(snakesGame, checkOptions({ board, players: 3 }));
  const play = (word) => history.play(snakesGame.parseMove(word));
  for (const word of ['1', '2', '-']) play(word);
  expect(history.state).toMatchObject({ squares: [1, 2, 0], current: 0, rolls: 2 });
  play('3');
  expect(play('-').events).toEqual([
    { kind: 'back', player: 0, from: 4, to: 1 },
    { kind: 'skipped', player: 0 },
    { kind: 'skipped', player: 1 },
  ]);
  expect(history.state).toMatchObject({ squares: [1, 2, 0], current: 2, rolls: 3 });
  expect(history.state.question).toBeUndefined();
  expect(logLines([...history.transitions()].at(-1), 'en')).toEqual([
    'Player 1 misses this turn.',
    'Player 2 misses this turn.',
  ]);
  expect(toRecord(history).moves).toBe('1 2 - 3 -');
  expect(loadRecord(snakesGame, toRecord(history)).state).toEqual(history.state);
});
