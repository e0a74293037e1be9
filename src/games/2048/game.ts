import * as v from 'valibot';
import type { Game } from '#core/game';
import type { History } from '#core/history';
import { checkShape } from '#core/input';
import type { Locale } from '#i18n/text';
import { dailyText } from '#locales/2048';
import type { Playable } from '#play/playable';
import { formatBoard, formatMove, parseBoard, parseMove, parseSize } from './formats/notation.ts';
import { largestTile } from './rules/board.ts';
import { DIRECTIONS } from './rules/lines.ts';
import {
  checkOptions,
  DEFAULT_SIZE,
  DEFAULT_TARGET,
  formatSize,
  type GameEvent,
  type GameOptions,
  type GameState,
  type Move,
  newGame,
  play,
} from './rules/play.ts';

export type History2048 = History<GameOptions, GameState, Move, GameEvent>;

const optionsSchema = v.object({
  size: v.string(),
  target: v.number(),
  board: v.optional(v.string()),
});

const SLIDES = new Map<string, Move>(DIRECTIONS.map((direction) => [direction, { direction }]));

export const game2048: Game<GameOptions, GameState, Move, GameEvent> = {
  id: '2048',
  start: (options, seed) => newGame({ ...checkOptions(options), seed }),
  play,
  requests: (state) => (state.over ? new Map() : SLIDES),
  isOver: (state) => state.over,
  score: (state) => state.score,
  formatOptions(options) {
    const { size, target, board } = checkOptions(options);
    return { size: formatSize(size), target, ...(board && { board: formatBoard(board) }) };
  },
  parseOptions(data) {
    const { size, target, board } = checkShape(optionsSchema, data);
    return checkOptions({
      size: parseSize(size),
      target,
      board: board === undefined ? undefined : parseBoard(board),
    });
  },
  formatMove,
  parseMove,
};

export const playable2048: Playable<GameOptions, GameState, Move, GameEvent> = {
  game: game2048,
  standing: ({ board, target, moves, won }) => ({
    kind: formatSize(board),
    target,
    moves,
    won,
    position: formatBoard(board),
  }),
  leaveToChance: ({ direction }) => ({ direction }),
  isPractice: ({ board }) => board !== undefined,
  isDaily: (options, seed) => dayOf({ options, seed }) !== undefined,
  preferences: ({ size, target }) => ({ size, target }),
};

/** The date of the daily game that starts so. Undefined for any other start. */
function dayOf({ seed, options }: Pick<History2048, 'seed' | 'options'>): string | undefined {
  const { board, size, target } = options;
  if (board || target !== DEFAULT_TARGET || formatSize(size) !== formatSize(DEFAULT_SIZE))
    return undefined;
  const day = /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
  return day && !Number.isNaN(Date.parse(day)) ? day : undefined;
}

/** As `dayOf`, but only where the player's own moves made the game. */
export function ownDayOf(history: History2048): string | undefined {
  return history.marks.has('imported') ? undefined : dayOf(history);
}

/** A line to copy and share. Undefined for any game but the player's own daily one. */
export function dailyResult(history: History2048, language: Locale): string | undefined {
  const { state, marks } = history;
  const day = ownDayOf(history);
  if (!day) return undefined;
  const figures = { day, score: state.score, tile: largestTile(state.board), moves: state.moves };
  const say = dailyText(language);
  return marks.has('practice')
    ? say.retry(figures)
    : say.result({ ...figures, marked: marks.size > 0 });
}
