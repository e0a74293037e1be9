import type { TerminalGame } from '../../../terminal/command.ts';

export const terminalSnakes: TerminalGame = {
  id: 'snakes',
  summary: { en: 'Snakes & Ladders for 1 to 8 players', zh: '蛇梯棋，1 到 8 人' },
  commands: [],
};
