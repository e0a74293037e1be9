// The controller: who rolls when, with computer players among the people.
import type { Roll } from '#snakes/rules/dice';
import type { SnakesSession } from '../contract.ts';

/** With dice loaded to earn another roll nearly always, a computer's turn could hang the page. */
const MOST_HURRIED_ROLLS = 1000;

function hasPerson({ state }: SnakesSession): boolean {
  return state.players.some(({ computer }) => !computer);
}

function isComputersTurn({ state }: SnakesSession): boolean {
  return state.outcome !== 'won' && state.players[state.current].computer;
}

/** Computers stop in an endless game, and, where they play alone, after an undo. */
export function awaitsComputer(session: SnakesSession): boolean {
  if (!isComputersTurn(session) || session.state.outcome === 'endless') return false;
  return hasPerson(session) || !session.canRedo;
}

/** It would roll the same again, so it redoes where it can and keeps the moves that follow. */
export function rollForComputer(session: SnakesSession): void {
  if (!session.redo()) session.play({});
}

/** Computers that were still to move do so at once, and then the person rolls. */
export function roll(session: SnakesSession, entered?: Roll): void {
  for (let rolls = 0; hasPerson(session) && isComputersTurn(session); rolls++) {
    if (rolls === MOST_HURRIED_ROLLS) return;
    rollForComputer(session);
  }
  session.play({ roll: entered });
}

/** Back to before a person's last roll, since a computer would only repeat its own. */
export function takeBack(session: SnakesSession): void {
  session.undo();
  while (hasPerson(session) && isComputersTurn(session) && session.canUndo) session.undo();
}
