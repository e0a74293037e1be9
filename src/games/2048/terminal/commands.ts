import type { TerminalGame } from '../../../terminal/command.ts';

export const terminal2048: TerminalGame = {
  id: '2048',
  summary: { en: 'Slide and merge tiles to 2048', zh: '滑动并合并方块，拼出 2048' },
  commands: [],
};
