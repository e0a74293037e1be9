import type { Playable } from '#play/playable';
import { snakesGame } from './game.ts';
import type { GameEvent, GameOptions, GameState, Move } from './rules/play.ts';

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
