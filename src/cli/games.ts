import { terminal2048 } from '../games/2048/terminal/commands.ts';
import { terminalSnakes } from '../games/snakes/terminal/commands.ts';
import type { TerminalGame } from '../terminal/command.ts';
import type { GameView } from '../terminal/view.ts';

export const GAMES: readonly TerminalGame[] = [terminal2048, terminalSnakes];

export function loadViews(): Promise<GameView[]> {
  return Promise.all(GAMES.map((game) => game.loadView()));
}
