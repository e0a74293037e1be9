import * as v from 'valibot';
import type { Game } from '#core/game';
import type { History } from '#core/history';
import { checkShape } from '#core/shape';
import { fromBoardData, toBoardData } from './formats/board-data.ts';
import { formatRoll, parseRoll } from './formats/rolls.ts';
import { checkOptions, type GameOptions } from './rules/options.ts';
import { type GameEvent, type GameState, type Move, newGame, play } from './rules/play.ts';

export type SnakesHistory = History<GameOptions, GameState, Move, GameEvent>;

/** A roll that is left to the seed. */
const UNROLLED = '?';

const optionsSchema = v.object({
  board: v.unknown(),
  players: v.array(v.object({ name: v.string(), computer: v.boolean() })),
  realDice: v.boolean(),
});

export const snakesGame: Game<GameOptions, GameState, Move, GameEvent> = {
  id: 'snakes',
  start: (options, seed) => newGame({ ...options, seed }),
  play,
  requests: ({ outcome }) => new Map(outcome === 'won' ? [] : [['roll', {}]]),
  turn: ({ current }) => current,
  isOver: ({ outcome }) => outcome !== 'unfinished',
  computerMove: ({ outcome, players, current }) =>
    outcome !== 'won' && players[current].computer ? {} : undefined,
  formatOptions: ({ players, realDice, ...course }) => ({
    board: toBoardData(course),
    players,
    realDice,
  }),
  parseOptions(data) {
    const { board, players, realDice } = checkShape(optionsSchema, data);
    return checkOptions({ ...fromBoardData(board), players, realDice });
  },
  formatMove: ({ roll }) => (roll ? formatRoll(roll) : UNROLLED),
  parseMove: (text) => (text === UNROLLED ? {} : { roll: parseRoll(text) }),
};
