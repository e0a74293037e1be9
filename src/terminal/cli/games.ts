import { terminal2048 } from '#2048/terminal/commands';
import { terminalSnakes } from '#snakes/terminal/commands';
import type { TerminalGame } from '#terminal/kit/command';
import type { GameView } from '#terminal/kit/view';

export const GAMES: readonly TerminalGame[] = [terminal2048, terminalSnakes];

export function loadViews(): Promise<GameView[]> {
  return Promise.all(GAMES.map((game) => game.loadView()));
}
