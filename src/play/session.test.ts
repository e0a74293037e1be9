import { describe, expect, it } from 'vitest';
import { playableSnakes } from '#snakes/game';
import { createRules } from '#snakes/rules/house-rules';
import { checkOptions } from '#snakes/rules/play';
import { startGame } from './playable.ts';
import { Session } from './session.ts';

function sessionOf(computers, rules = { dice: 'cycle' }) {
  const players = computers.map((computer) => ({ computer }));
  const options = checkOptions({ players, rules: createRules(rules) });
  return new Session(playableSnakes, startGame(playableSnakes, options, 'turns'));
}

describe('turns', () => {
  it('let waiting computers move before a person who rolls early', () => {
    const session = sessionOf([false, true, true]);
    session.playInTurn({});
    expect(session.awaitsComputer).toBe(true);
    session.playInTurn({});
    expect(session.state.squares).toEqual([42, 2, 3]);
  });

  it("don't wait for the end of a turn that could take billions of rolls", () => {
    const session = sessionOf([true, false], {
      again: 'six',
      enter: [1],
      weights: [1, 0, 0, 0, 0, 1e12],
    });
    session.playInTurn({});
    expect([session.state.rolls, session.state.current]).toEqual([1000, 0]);
  });

  it('give an entered roll to the person, not to the computer before them', () => {
    const session = sessionOf([true, false], {});
    session.playInTurn({ roll: [2] });
    expect([session.state.rolls, session.state.squares[1]]).toEqual([2, 2]);
  });

  it("undo back to a person's roll, and keep all that can be redone", () => {
    const session = sessionOf([false, true]);
    session.playInTurn({});
    session.playInTurn({});
    session.moveComputer();
    session.undo();
    session.undo();
    expect(session.state.rolls).toBe(0);
    session.redo();
    session.moveComputer();
    expect([session.state.rolls, session.history.moves.length]).toEqual([2, 4]);
  });

  it('pause a game of computers on undo, until the next roll', () => {
    const session = sessionOf([true, true]);
    session.moveComputer();
    session.undo();
    expect(session.awaitsComputer).toBe(false);
    session.playInTurn({});
    expect(session.awaitsComputer).toBe(true);
  });

  it('stop the computer in a game that can never end', () => {
    const session = sessionOf([true]);
    while (session.awaitsComputer && session.state.rolls < 1000) session.moveComputer();
    expect([session.state.outcome, session.awaitsComputer]).toEqual(['endless', false]);
  });
});

it("counts a person's win, and not the computer's", () => {
  const wins = [true, false].map((computer) => {
    const session = sessionOf([computer], {});
    while (!session.summary.over) session.play({});
    return session.summary.won;
  });
  expect(wins).toEqual([false, true]);
});
