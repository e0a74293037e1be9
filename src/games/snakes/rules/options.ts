import { badArgument, checkOptionNames, checkText } from '#core/arguments';
import { LIMITS } from '#core/limits';
import { checkLength, quote } from '#core/text';
import { refuse } from '#locales/snakes';
import type { Board } from './board.ts';
import { classic } from './built-in.ts';
import { createCourse, type Rules } from './house-rules.ts';

export const MOST_PLAYERS = 8;
/** The default chance that an answer is right, for the analysis and for computer players. */
export const CHANCE_RIGHT = 0.75;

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
  /** The chance that a computer answers rightly. Absent where it is `CHANCE_RIGHT`. */
  readonly right?: number;
}

/** `GameOptions` as a caller gives them: any may be left out, and `players` may be a number. */
export interface NewGameOptions extends Partial<Omit<GameOptions, 'players'>> {
  readonly players?: number | readonly Partial<Player>[];
}

export const OPTION_NAMES = ['board', 'rules', 'players', 'realDice', 'right'] as const;

/** Fills in the defaults and refuses what can't be played. */
export function checkOptions(wanted: NewGameOptions = {}): GameOptions {
  const {
    board = classic,
    rules,
    players = 1,
    realDice = false,
    right,
  } = checkOptionNames(wanted, OPTION_NAMES);
  return {
    ...createCourse(board, rules),
    players: seatsOf(players),
    realDice: Boolean(realDice),
    ...(checkRight(right) !== CHANCE_RIGHT && { right }),
  };
}

export function checkRight(right: number = CHANCE_RIGHT): number {
  if (typeof right !== 'number' || !(right >= 0 && right <= 1)) {
    throw refuse('bad-right', { found: quote(right) });
  }
  return right;
}

function seatsOf(players: number | readonly Partial<Player>[]): Player[] {
  const wanted =
    typeof players === 'number'
      ? Array<Partial<Player>>(checkPlayerCount(players)).fill({})
      : players;
  if (!Array.isArray(wanted) || wanted.some((player) => Object(player) !== player)) {
    throw badArgument('players', "2 or [{ name: 'Ann' }, { computer: true }]", players);
  }
  checkPlayerCount(wanted.length);
  return wanted.map(({ name = '', computer = false }: Partial<Player>) => ({
    name: checkLength(checkText('name', 'Ann', name), LIMITS.nameLength),
    computer: Boolean(computer),
  }));
}

export function checkPlayerCount(count: number): number {
  if (!Number.isInteger(count) || count < 1 || count > MOST_PLAYERS) {
    throw refuse('bad-players', { count, most: MOST_PLAYERS });
  }
  return count;
}
