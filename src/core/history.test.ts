import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { History } from './history.ts';
import { tally } from './testing/tally.ts';

test('any run of plays, undos and redos matches a list of every state', () => {
  const action = fc.tuple(fc.constantFrom('draw', '5', 'undo', 'redo'), fc.nat(70));
  fc.assert(
    fc.property(fc.array(action), (actions) => {
      const history = new History(tally, {}, 'seed');
      const past = [history.state];
      let future = [];
      for (const name of actions.flatMap(([each, times]) => Array(times).fill(each))) {
        if (name === 'undo') {
          history.undo();
          if (past.length > 1) future.push(past.pop());
        } else if (name === 'redo') {
          history.redo();
          past.push(...future.splice(-1));
        } else {
          history.play(name);
          past.push(tally.play(past.at(-1), name).state);
          future = [];
        }
      }
      expect(history.state).toEqual(past.at(-1));
      expect(history.moves).toHaveLength(past.length - 1 + future.length);
      expect(Array.from(history.transitions(), ({ state }) => state)).toEqual(past.slice(1));
    }),
  );
});

test('undo marks the game and never re-rolls', () => {
  const history = new History(tally, {}, 'seed');
  const first = history.play('draw');
  expect([...history.marks]).toEqual([]);
  history.undo();
  expect(history.play('draw')).toEqual(first);
  expect([...history.marks]).toEqual(['undo']);
});

test('a move that does nothing keeps what could be redone', () => {
  const history = new History(tally, {}, 'seed');
  history.play('5');
  history.undo();
  history.play('pass');
  expect(history.redo().state.total).toBe(5);
});

test('seeking in a long game replays only a few moves', () => {
  const play = vi.fn((state, move) => tally.play(state, move));
  const history = new History({ ...tally, play }, {}, 'seed');
  while (history.cursor < 5000) history.play('1');
  play.mockClear();
  history.seek(4321);
  expect(history.state.total).toBe(4321);
  expect(play.mock.calls.length).toBeLessThan(32);
});
