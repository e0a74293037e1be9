import { describe, expect, it } from 'vitest';
import { History } from '#core/history';
import { snakesGame } from '#snakes/game';
import { createRules } from '#snakes/rules/house-rules';
import { checkOptions } from '#snakes/rules/options';
import { Session } from '#web/kit/session';
import { awaitsComputer, roll, rollForComputer, takeBack } from './turns.ts';

function sessionOf(computers, rules = { dice: 'cycle' }) {
  const players = computers.map((computer) => ({ computer }));
  const options = checkOptions({ players, rules: createRules(rules) });
  return new Session(new History(snakesGame, options, 'turns'), 'id');
}

describe('turns', () => {
  it('let waiting computers move before a person who rolls early', () => {
    const session = sessionOf([false, true, true]);
    roll(session);
    expect(awaitsComputer(session)).toBe(true);
    roll(session);
    expect(session.state.squares).toEqual([42, 2, 3]);
  });

  it("don't wait for the end of a turn that could take billions of rolls", () => {
    const session = sessionOf([true, false], {
      again: 'six',
      enter: [1],
      weights: [1, 0, 0, 0, 0, 1e12],
    });
    roll(session);
    expect([session.state.rolls, session.state.current]).toEqual([1000, 0]);
  });

  it('give an entered roll to the person, not to the computer before them', () => {
    const session = sessionOf([true, false], {});
    roll(session, [2]);
    expect([session.state.rolls, session.state.squares[1]]).toEqual([2, 2]);
  });

  it("undo back to a person's roll, and keep all that can be redone", () => {
    const session = sessionOf([false, true]);
    roll(session);
    roll(session);
    rollForComputer(session);
    takeBack(session);
    takeBack(session);
    expect(session.state.rolls).toBe(0);
    session.redo();
    rollForComputer(session);
    expect([session.state.rolls, session.history.moves.length]).toEqual([2, 4]);
  });

  it('pause a game of computers on undo, until the next roll', () => {
    const session = sessionOf([true, true]);
    rollForComputer(session);
    takeBack(session);
    expect(awaitsComputer(session)).toBe(false);
    roll(session);
    expect(awaitsComputer(session)).toBe(true);
  });

  it('stop the computer in a game that can never end', () => {
    const session = sessionOf([true]);
    while (awaitsComputer(session) && session.state.rolls < 1000) rollForComputer(session);
    expect([session.state.outcome, awaitsComputer(session)]).toEqual(['endless', false]);
  });
});
