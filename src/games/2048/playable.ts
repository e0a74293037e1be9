import type { Playable } from '#play/playable';
import { dayOf } from './daily.ts';
import { formatBoard } from './formats/position.ts';
import { game2048 } from './game.ts';
import { formatSize, type GameOptions } from './rules/options.ts';
import type { GameEvent, GameState, Move } from './rules/play.ts';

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
