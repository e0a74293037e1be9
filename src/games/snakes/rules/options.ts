import { LIMITS } from '../../../core/limits.ts';
import { checkLength } from '../../../core/text.ts';
import type { Board } from './board.ts';
import { classic } from './built-in.ts';
import { refuse } from './errors.ts';
import { createCourse, type Rules } from './house-rules.ts';

export const MOST_PLAYERS = 8;

export interface Player {
  /** Empty where the player goes by their number. */
  readonly name: string;
  readonly computer: boolean;
}

export interface GameOptions {
  readonly board: Board;
  readonly rules: Rules;
  readonly players: readonly Player[];
  /** People enter what their own dice show. */
  readonly realDice: boolean;
}

export interface WantedOptions extends Partial<Omit<GameOptions, 'players'>> {
  readonly players?: number | readonly Partial<Player>[];
}

/** Fills in the defaults and refuses what can't be played. */
export function checkOptions({
  board = classic,
  rules,
  players = 1,
  realDice = false,
}: WantedOptions = {}): GameOptions {
  const count = checkPlayerCount(typeof players === 'number' ? players : players.length);
  const seats = Array.from({ length: count }, (_, seat): Player => {
    const { name = '', computer = false } = typeof players === 'number' ? {} : players[seat];
    return { name: checkLength(name, LIMITS.nameLength), computer };
  });
  return { ...createCourse(board, rules), players: seats, realDice };
}

export function checkPlayerCount(count: number): number {
  if (!Number.isInteger(count) || count < 1 || count > MOST_PLAYERS) {
    throw refuse('bad-players', count, MOST_PLAYERS);
  }
  return count;
}
