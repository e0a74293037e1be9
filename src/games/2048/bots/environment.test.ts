import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { DIRECTIONS } from '#2048/rules/lines';
import { newGame, play } from '#2048/rules/play';
import { legalMoves, slide } from '#2048/rules/slide';
import { anyBoard, anyExponent, boards, sizes } from '#2048/testing/boards';
import { InputError } from '#core/input-error';
import { Environment } from './environment.ts';

const actions = fc.array(fc.nat(3), { maxLength: 40, size: 'max' });
const SQUARE = { rows: 4, columns: 4 };
const starts = fc.oneof(
  fc.record({ size: sizes(5) }),
  fc.record({ board: anyBoard() }),
  // 4x4 has a path of its own, which it leaves above 32768.
  fc.record({ board: boards(SQUARE, fc.constantFrom(0, 1, 2, 3, 8, 15)) }),
  fc.record({ board: boards(SQUARE, fc.nat(15)) }),
  fc.record({ board: boards(SQUARE, anyExponent) }),
);
const seen = ({ board, score, moves, over }) => [formatBoard(board), score, moves, over];

it('plays the game that the readable rules play, from any seed and position', () => {
  fc.assert(
    fc.property(starts, fc.string(), actions, (start, seed, chosen) => {
      const game = new Environment({ ...start, seed });
      let state = newGame({ ...start, seed });
      for (const action of chosen) {
        expect(game.legalMoves().map((legal) => DIRECTIONS[legal])).toEqual(
          legalMoves(state.board),
        );
        const next = play(state, DIRECTIONS[action])?.state;
        expect(game.step(action)).toBe(next ? next.score - state.score : -1);
        state = next ?? state;
        expect(seen(game)).toEqual(seen(state));
      }
      game.reset(`${seed}!`);
      expect(seen(game)).toEqual(seen(newGame({ ...start, seed: `${seed}!` })));
    }),
  );
});

it('slides without adding a tile', () => {
  const board = parseBoard('1120000000000022');
  const game = new Environment({ board });
  expect(game.slide(2)).toBe(12);
  expect(game.board).toEqual(slide(board, 'left').board);
});

function playOut(game) {
  while (!game.over) game.step(game.legalMoves()[0]);
  return seen(game);
}

it('gives a copy the same luck and a life of its own', () => {
  const game = new Environment({ seed: 7 });
  game.step(game.legalMoves()[0]);
  const before = seen(game);
  const ending = playOut(game.copy());
  expect(seen(game)).toEqual(before);
  expect(playOut(game)).toEqual(ending);
});

it('meets new luck after each load, and after a reset without a seed', () => {
  const game = new Environment({ seed: 7 });
  const trial = new Environment({ seed: 8 });
  const endings = [1, 2, 3].flatMap(() => {
    trial.load(game);
    expect(seen(trial)).toEqual(seen(game));
    const loaded = playOut(trial);
    trial.reset();
    return [loaded[0], playOut(trial)[0]];
  });
  expect(new Set(endings).size).toBe(6);
});

it.each([
  () => new Environment().step('left'),
  () => new Environment().step(4),
  () => new Environment({ sead: 1 }),
  () => new Environment({ size: { rows: 9, columns: 4 } }),
  () => new Environment().load(new Environment({ size: { rows: 2, columns: 8 } })),
  () => new Environment().load(undefined),
])('refuses a wrong argument, case %#', (call) => {
  expect(call).toThrow(InputError);
});
