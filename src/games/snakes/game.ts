// Snakes & Ladders as the `Game` that histories, records, saved games and rooms work with.
import * as v from 'valibot';
import type { Game } from '#core/game';
import type { History } from '#core/history';
import { checkShape } from '#core/input';
import type { Playable } from '#play/playable';
import { fromBoardData, toBoardData } from './formats/board-data.ts';
import { formatRoll, parseMove } from './formats/typed.ts';
import {
  checkOptions,
  type GameEvent,
  type GameOptions,
  type GameState,
  type Move,
  newGame,
  pass,
  play,
  type RecordedMove,
} from './rules/play.ts';

export type SnakesHistory = History<GameOptions, GameState, RecordedMove, GameEvent>;

/** How a record writes a roll or an answer that is still to be drawn at random. */
const UNSAID = '?';
const PASS = '-';
/** What a person may say of an answer. Only marking gives `unsure`. */
const VERDICTS = ['right', 'wrong'] as const;

const optionsSchema = v.object({
  board: v.unknown(),
  players: v.array(v.object({ name: v.string(), computer: v.boolean() })),
  realDice: v.boolean(),
  right: v.optional(v.number()),
  questionSeed: v.optional(v.string()),
});

export const snakesGame: Game<GameOptions, GameState, RecordedMove, GameEvent> = {
  id: 'snakes',
  start: (options, seed) => newGame({ ...options, seed }),
  play: (state, move) => (move?.pass ? pass(state) : play(state, move)),
  requests({ outcome, question }) {
    if (question) return new Map(VERDICTS.map((answer) => [answer, { answer }]));
    return new Map(outcome === 'won' ? [] : [['roll', {}]]);
  },
  turn: ({ current }) => current,
  isOver: ({ outcome }) => outcome !== 'unfinished',
  computerMove: ({ outcome, players, current }) =>
    outcome !== 'won' && players[current].computer ? {} : undefined,
  formatOptions: ({ players, realDice, right, questionSeed, ...course }) => ({
    board: toBoardData(course),
    players,
    realDice,
    ...(right !== undefined && { right }),
    ...(questionSeed !== undefined && { questionSeed }),
  }),
  parseOptions(data) {
    const { board, ...others } = checkShape(optionsSchema, data);
    return checkOptions({ ...fromBoardData(board), ...others });
  },
  formatMove({ roll, answer, pass: passes }) {
    if (passes) return PASS;
    return answer ?? (roll ? formatRoll(roll) : UNSAID);
  },
  parseMove(text) {
    if (text === PASS) return { pass: true };
    return text === UNSAID ? {} : parseMove(text);
  },
};

export const playableSnakes: Playable<GameOptions, GameState, Move, GameEvent> = {
  game: snakesGame,
  standing: ({ course: { board }, rolls, outcome, players, current }) => ({
    kind: board.title || `1–${board.squares}`,
    moves: rolls,
    won: outcome === 'won' && !players[current].computer,
  }),
  leaveToChance: (move, { realDice }) => (realDice || move.answer || !move.roll ? move : {}),
  hasPerson: ({ players }) => players.some(({ computer }) => !computer),
};
