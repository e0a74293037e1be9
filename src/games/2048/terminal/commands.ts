import { parseDirections } from '#2048/formats/moves';
import { parseSize } from '#2048/formats/position';
import { checkTarget } from '#2048/rules/options';
import { command, type TerminalGame } from '#terminal/kit/command';
import { wholeNumber } from '#terminal/kit/flags';
import { NEW_FLAG, RECORD_FLAG, SEED_FLAG } from '#terminal/kit/play-flags';
import { ENGINE_COMMANDS } from './engine/commands.ts';

const play = command({
  name: 'play',
  summary: { en: 'Play by key, or the given moves', zh: '用按键玩，或按给定的走法走' },
  flags: {
    size: {
      value: 'RxC',
      parse: parseSize,
      help: {
        en: 'Rows and columns, 2 to 8 each (default: 4x4)',
        zh: '行数和列数，各 2 到 8（默认 4x4）',
      },
    },
    target: {
      value: 'N',
      parse: (text: string) => checkTarget(wholeNumber(0)(text)),
      help: { en: 'The tile that wins (default: 2048)', zh: '获胜所需的方块（默认 2048）' },
    },
    seed: SEED_FLAG,
    board: {
      value: 'CODE',
      help: {
        en: 'Start from a position code, or rows of tiles',
        zh: '从局面代码（或逐行写出的方块）开始',
      },
    },
    moves: {
      value: 'LURD',
      parse: parseDirections,
      help: { en: 'Play these moves and print the result', zh: '按这些走法走，并输出结果' },
    },
    daily: {
      conflicts: ['size', 'target', 'seed', 'board'],
      help: { en: "Today's game, the same for everyone", zh: '今日对局，人人相同' },
    },
    new: NEW_FLAG,
    out: RECORD_FLAG,
  },
  examples: [
    '2048 play',
    '2048 play --daily',
    '2048 play --size 3x3 --target 256',
    '2048 play --seed 7 --moves LURD --json',
  ],
  run: async (input, context) => (await import('./play.ts')).play(input, context),
});

export const terminal2048: TerminalGame = {
  id: '2048',
  summary: { en: 'Slide and merge tiles to 2048', zh: '滑动并合并方块，拼出 2048' },
  loadView: async () => (await import('./view.ts')).view2048,
  commands: [play, ...ENGINE_COMMANDS],
};
