import { checkGoal } from '#2048/coach/goal';
import { checkTarget } from '#2048/rules/play';
import { LIMITS } from '#core/input';
import { phrasesOf } from '#i18n/text';
import { autoHelpText } from '#locales/bots-terminal';
import { coachHelpText } from '#locales/coach-terminal';
import { helpText } from '#locales/engine-terminal';
import { trainHelpText } from '#locales/train-terminal';
import {
  type Command,
  command,
  oneOf,
  positiveNumber,
  SEED_FLAG,
  someText,
  wholeNumber,
} from '#terminal/kit/command';
import { EFFORT_FLAGS, ENGINE_FLAGS, SIZE_FLAG, THREADS_FLAG } from './flags.ts';

const autoHelp = phrasesOf(autoHelpText);
const ENGINE_ONLY = ['depth', 'ms', 'exact', 'network'];

const autoCommand = command({
  name: 'auto',
  summary: autoHelp('auto'),
  flags: {
    games: { value: 'N', parse: wholeNumber(1, LIMITS.arenaGames), help: autoHelp('games') },
    ...EFFORT_FLAGS,
    threads: { ...THREADS_FLAG, help: autoHelp('threads') },
    seed: SEED_FLAG,
    size: SIZE_FLAG,
    ...ENGINE_FLAGS,
    bot: { value: 'COMMAND', parse: someText, conflicts: ENGINE_ONLY, help: autoHelp('bot') },
    timeout: {
      value: 'SECONDS',
      parse: positiveNumber(LIMITS.botSeconds),
      conflicts: ENGINE_ONLY,
      help: autoHelp('timeout'),
    },
    out: { value: 'FILE', parse: someText, help: autoHelp('out') },
  },
  examples: [
    '2048 auto --games 100 --depth 2 --seed 1',
    '2048 auto --games 2 --ms 2 --json',
    '2048 auto --bot "python3 bot.py" --games 100 --seed 1 --out games.json',
  ],
  run: async (input, context) => (await import('./auto.ts')).auto(input, context),
});

const trainHelp = phrasesOf(trainHelpText);
const parseShape = oneOf(['layered', 'standard', 'small']);

const trainCommand = command({
  name: 'train',
  summary: trainHelp('train'),
  flags: {
    checkpoint: { value: 'FILE', parse: someText, help: trainHelp('checkpoint') },
    shape: { value: 'NAME', parse: parseShape, help: trainHelp('shape') },
    from: { value: 'FILE', parse: someText, conflicts: ['shape'], help: trainHelp('from') },
    moves: { value: 'N', parse: wholeNumber(0), help: trainHelp('moves') },
    minutes: { value: 'M', parse: positiveNumber(), help: trainHelp('minutes') },
    rate: { value: 'R', parse: positiveNumber(16), help: trainHelp('rate') },
    faultRisk: {
      value: 'R',
      parse: (text: string) => (text === '0' ? 0 : positiveNumber(0.1)(text)),
      help: trainHelp('faultRisk'),
    },
    threads: THREADS_FLAG,
    seed: SEED_FLAG,
    saveEvery: { value: 'S', parse: positiveNumber(), help: trainHelp('saveEvery') },
    out: { value: 'FILE', parse: someText, help: trainHelp('out') },
    megabytes: { value: 'MB', parse: positiveNumber(), help: trainHelp('megabytes') },
  },
  examples: [
    '2048 train --minutes 60 --out mine.ntn',
    '2048 train --checkpoint try.checkpoint --moves 50000 --out try.ntn',
  ],
  run: async (input, context) => (await import('./train.ts')).train(input, context),
});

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
