import * as v from 'valibot';
import type { Game } from '#core/game';
import type { History } from '#core/history';
import { checkShape } from '#core/shape';
import { fromBoardData, toBoardData } from './formats/board-data.ts';
import { formatRoll, parseMove } from './formats/rolls.ts';
import { checkOptions, type GameOptions } from './rules/options.ts';
import { type GameEvent, type GameState, newGame, play, type QuizMove } from './rules/play.ts';
import { ANSWERS } from './rules/step.ts';

export type SnakesHistory = History<GameOptions, GameState, QuizMove, GameEvent>;

/** A roll or an answer that is left to the seed. */
const UNSAID = '?';

const optionsSchema = v.object({
  board: v.unknown(),
  players: v.array(v.object({ name: v.string(), computer: v.boolean() })),
  realDice: v.boolean(),
  right: v.optional(v.number()),
});

export const snakesGame: Game<GameOptions, GameState, QuizMove, GameEvent> = {
  id: 'snakes',
  start: (options, seed) => newGame({ ...options, seed }),
  play,
  requests({ outcome, question }) {
    if (question) return new Map(ANSWERS.map((answer) => [answer, { answer }]));
    return new Map(outcome === 'won' ? [] : [['roll', {}]]);
  },
  turn: ({ current }) => current,
  isOver: ({ outcome }) => outcome !== 'unfinished',
  computerMove: ({ outcome, players, current }) =>
    outcome !== 'won' && players[current].computer ? {} : undefined,
  formatOptions: ({ players, realDice, right, ...course }) => ({
    board: toBoardData(course),
    players,
    realDice,
    ...(right !== undefined && { right }),
  }),
  parseOptions(data) {
    const { board, ...others } = checkShape(optionsSchema, data);
    return checkOptions({ ...fromBoardData(board), ...others });
  },
  formatMove: ({ roll, answer }) => answer ?? (roll ? formatRoll(roll) : UNSAID),
  parseMove: (text) => (text === UNSAID ? {} : parseMove(text)),
};
