import { expect, it } from 'vitest';
import { History } from '#core/history';
import { loadRecord, toRecord } from '#core/record';
import { logLines } from '../formats/log.ts';
import { snakesGame } from '../game.ts';
import { createBoard } from './board.ts';
import { checkOptions } from './options.ts';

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
