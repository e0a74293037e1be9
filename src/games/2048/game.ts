import * as v from 'valibot';
import type { Game } from '#core/game';
import type { History } from '#core/history';
import { checkShape } from '#core/shape';
import { formatBoard, formatMove, parseBoard, parseMove, parseSize } from './formats/notation.ts';
import { DIRECTIONS } from './rules/lines.ts';
import {
  checkOptions,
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
