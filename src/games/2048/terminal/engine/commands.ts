import { checkTarget } from '#2048/rules/options';
import { phrasesOf } from '#i18n/text';
import { helpText } from '#locales/engine-terminal';
import { type Command, command } from '#terminal/kit/command';
import { SEED_FLAG, wholeNumber } from '#terminal/kit/flags';
import { EFFORT_FLAGS, ENGINE_FLAGS, SIZE_FLAG, THREADS_FLAG } from './flags.ts';
import { trainCommand } from './train-command.ts';

const help = phrasesOf(helpText);

const hint = command({
  name: 'hint',
  summary: help('hint'),
  operand: {
    usage: '<CODE>',
    help: help('hintOperand'),
  },
  flags: { size: SIZE_FLAG, ...EFFORT_FLAGS, ...ENGINE_FLAGS },
  examples: ['2048 hint 0012001301245678', '2048 hint "2 4 8 / 0 2 16" --json'],
  run: async (input, context) => (await import('./hint.ts')).hint(input, context),
});

const review = command({
  name: 'review',
  summary: help('review'),
  operand: {
    usage: '<FILE>',
    help: help('reviewOperand'),
  },
  flags: ENGINE_FLAGS,
  examples: ['2048 review game.json', '2048 review game.vrs --exact --json'],
  run: async (input, context) => (await import('./review.ts')).reviewGame(input, context),
});

const auto = command({
  name: 'auto',
  summary: help('auto'),
  flags: {
    games: {
      value: 'N',
      parse: wholeNumber(1, 1_000_000),
      help: help('autoGames'),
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
  summary: help('solve'),
  flags: {
    size: { ...SIZE_FLAG, required: true },
    target: {
      value: 'N',
      parse: (text: string) => checkTarget(wholeNumber(0)(text)),
      help: help('solveTarget'),
    },
  },
  examples: ['2048 solve --size 2x2 --target 32', '2048 solve --size 3x3 --target 512'],
  run: async (input, context) => (await import('./solve.ts')).solveSize(input, context),
});

export const ENGINE_COMMANDS: readonly Command[] = [hint, review, auto, solve, trainCommand];
