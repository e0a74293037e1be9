import { checkGoal } from '#2048/coach/goal';
import { checkTarget } from '#2048/rules/options';
import { phrasesOf } from '#i18n/text';
import { coachHelpText } from '#locales/coach-terminal';
import { helpText } from '#locales/engine-terminal';
import { type Command, command } from '#terminal/kit/command';
import { wholeNumber } from '#terminal/kit/flags';
import { autoCommand } from './auto-command.ts';
import { EFFORT_FLAGS, ENGINE_FLAGS, SIZE_FLAG } from './flags.ts';
import { trainCommand } from './train-command.ts';

const help = phrasesOf(helpText);
const coachHelp = phrasesOf(coachHelpText);

const GOAL_FLAG = {
  value: 'TILE',
  parse: (text: string) => checkGoal(wholeNumber(0)(text)),
} as const;

const hint = command({
  name: 'hint',
  summary: help('hint'),
  operand: {
    usage: '<CODE>',
    help: help('hintOperand'),
  },
  flags: {
    size: SIZE_FLAG,
    goal: {
      ...GOAL_FLAG,
      conflicts: ['depth', 'ms', 'exact', 'network'],
      help: coachHelp('hintGoal'),
    },
    ...EFFORT_FLAGS,
    ...ENGINE_FLAGS,
  },
  examples: [
    '2048 hint 0012001301245678',
    '2048 hint 0012001301245678 --goal 2048',
    '2048 hint "2 4 8 / 0 2 16" --json',
  ],
  run: async (input, context) => (await import('./hint.ts')).showHint(input, context),
});

const review = command({
  name: 'review',
  summary: help('review'),
  operand: {
    usage: '<FILE>',
    help: help('reviewOperand'),
  },
  flags: {
    goal: { ...GOAL_FLAG, help: coachHelp('reviewGoal') },
    engine: { help: coachHelp('reviewEngine') },
    ...ENGINE_FLAGS,
  },
  examples: [
    '2048 review game.json',
    '2048 review game.json --goal 2048',
    '2048 review game.vrs --exact --json',
  ],
  run: async (input, context) => (await import('./review.ts')).reviewGame(input, context),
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

export const ENGINE_COMMANDS: readonly Command[] = [hint, review, autoCommand, solve, trainCommand];
