import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance, squareAt } from '#snakes/drawing/geometry';
import { squaresWalked } from '#snakes/drawing/movement';
import { classic, mini } from '#snakes/rules/board';
import { createRules } from '#snakes/rules/house-rules';
import { newGame, play } from '#snakes/rules/play';
import { planAnimation, spotsOf } from './token-paths.ts';

function plan(state, move) {
  const { board } = state.course;
  const { state: next, events } = play(state, move);
  const [before, after] = [spotsOf(board, state.squares), spotsOf(board, next.squares)];
  return { next, before, after, ...planAnimation(board, events, before, after) };
}

describe('moving tokens', () => {
  it('step on every square, and turn round at a bounce', () => {
    expect(squaresWalked({ from: 0, to: 3 })).toEqual([1, 2, 3]);
    expect(squaresWalked({ from: 23, to: 22, turnsAt: 25 })).toEqual([24, 25, 24, 23, 22]);
  });

  it('hop to the foot of a ladder and then climb it', () => {
    const { paths } = plan(newGame({ board: mini }), { roll: [3] });
    const squares = new Set(paths[0].flatMap((place) => squareAt(mini, place) ?? []));
    expect([...squares].filter((square) => square < 4 || square > 10)).toEqual([1, 2, 3, 11]);
  });

  it('lead each token from its old place to its new one, forward in time', () => {
    const rules = createRules({
      overshoot: 'bounce',
      again: 'six',
      third: 'restart',
      bump: true,
      chain: true,
    });
    fc.assert(
      fc.property(fc.string(), (seed) => {
        let state = newGame({ board: mini, rules, players: 3, seed });
        while (state.outcome === 'unfinished' && state.rolls < 10) {
          const { next, before, after, paths, duration } = plan(state, {});
          for (const [seat, track] of paths.entries()) {
            expect(track[0]).toEqual({ ...before[seat], time: 0 });
            expect(track.at(-1)).toEqual({ ...after[seat], time: duration });
            expect(track.slice(1).every(({ time }, index) => time >= track[index].time)).toBe(true);
          }
          state = next;
        }
      }),
    );
  });
});

describe('spots', () => {
  it.each([2, 3, 4, 5, 6, 7, 8])('keep %i tokens on one square apart, and on it', (count) => {
    const places = spotsOf(classic, Array(count).fill(55));
    for (const [seat, place] of places.entries()) {
      expect(squareAt(classic, place)).toBe(55);
      // A token's body is 52 units across.
      expect(distance(place, places[(seat + 1) % count])).toBeGreaterThan(52 * place.scale);
    }
  });
});
