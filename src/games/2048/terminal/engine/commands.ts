import { checkTarget } from '#2048/rules/options';
import { type Command, command } from '#terminal/kit/command';
import { wholeNumber } from '#terminal/kit/flags';
import { SEED_FLAG } from '#terminal/kit/play-flags';
import { EFFORT_FLAGS, ENGINE_FLAGS, SIZE_FLAG, THREADS_FLAG } from './flags.ts';
import { trainCommand } from './train-command.ts';

const hint = command({
  name: 'hint',
  summary: { en: 'The value of each move in a position', zh: '给出局面中每种走法的价值' },
  operand: {
    usage: '<CODE>',
    help: {
      en: 'A position code, its link, or rows of tiles',
      zh: '局面代码、其链接，或逐行写出的方块',
    },
  },
  flags: { size: SIZE_FLAG, ...EFFORT_FLAGS, ...ENGINE_FLAGS },
  examples: ['2048 hint 0012001301245678', '2048 hint "2 4 8 / 0 2 16" --json'],
  run: async (input, context) => (await import('./hint.ts')).hint(input, context),
});

const review = command({
  name: 'review',
  summary: { en: 'Grade a game and show where it was lost', zh: '评估一局棋，指出输在哪里' },
  operand: {
    usage: '<FILE>',
    help: {
      en: "A record, a 2048verse replay, a saved game's id, or - for standard input",
      zh: '对局记录、2048verse 回放、存档编号，或 - 表示标准输入',
    },
  },
  flags: ENGINE_FLAGS,
  examples: ['2048 review game.json', '2048 review game.vrs --exact --json'],
  run: async (input, context) => (await import('./review.ts')).reviewGame(input, context),
});

const auto = command({
  name: 'auto',
  summary: { en: 'Let the engine play, and report how it did', zh: '让引擎自己玩，并报告成绩' },
  flags: {
    games: {
      value: 'N',
      parse: wholeNumber(1, 1_000_000),
      help: { en: 'How many games (default: 10, at depth 2)', zh: '对局数（默认 10 局，深度 2）' },
    },
    ...EFFORT_FLAGS,
    threads: THREADS_FLAG,
    seed: SEED_FLAG,
    size: SIZE_FLAG,
    ...ENGINE_FLAGS,
  },
  examples: ['2048 auto --games 100 --depth 2 --seed 1', '2048 auto --games 2 --ms 2 --json'],
  run: async (input, context) => (await import('./auto.ts')).auto(input, context),
});

const solve = command({
  name: 'solve',
  summary: { en: 'Solve a board of up to 9 cells exactly', zh: '精确求解不超过 9 格的棋盘' },
  flags: {
    size: { ...SIZE_FLAG, required: true },
    target: {
      value: 'N',
      parse: (text: string) => checkTarget(wholeNumber(0)(text)),
      help: {
        en: 'The tile whose chance is wanted (default: the largest that 2s can build)',
        zh: '要计算其概率的方块（默认是只用 2 能合成的最大方块）',
      },
    },
  },
  examples: ['2048 solve --size 2x2 --target 32', '2048 solve --size 3x3 --target 512'],
  run: async (input, context) => (await import('./solve.ts')).solveSize(input, context),
});

export const ENGINE_COMMANDS: readonly Command[] = [hint, review, auto, solve, trainCommand];
