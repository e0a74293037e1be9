// The commands of 2048 and their flags. This loads at every start, so each command's code is imported when it runs.
import { checkGoal } from '#2048/coach/goal';
import { DEEPEST, LONGEST_MS } from '#2048/engine/advisor';
import { parseDirections, parseSize } from '#2048/formats/notation';
import { checkTarget } from '#2048/rules/play';
import { LIMITS } from '#core/input';
import { phrasesOf } from '#i18n/text';
import { helpText } from '#locales/2048-terminal';
import { autoHelpText } from '#locales/bots-terminal';
import { coachHelpText } from '#locales/coach-terminal';
import { endgameHelpText } from '#locales/endgame-terminal';
import { helpText as engineHelpText, flagText } from '#locales/engine-terminal';
import { progressHelpText } from '#locales/progress-terminal';
import { trainHelpText } from '#locales/train-terminal';
import {
  command,
  type Flag,
  NEW_FLAG,
  oneOf,
  positiveNumber,
  RECORD_FLAG,
  SEED_FLAG,
  someText,
  type TerminalGame,
  wholeNumber,
} from '#terminal/kit/command';

const help = phrasesOf(helpText);
const autoHelp = phrasesOf(autoHelpText);
const coachHelp = phrasesOf(coachHelpText);
const endgameHelp = phrasesOf(endgameHelpText);
const engineHelp = phrasesOf(engineHelpText);
const flagHelp = phrasesOf(flagText);
const progressHelp = phrasesOf(progressHelpText);
const trainHelp = phrasesOf(trainHelpText);

const THREADS_FLAG = {
  value: 'N',
  parse: wholeNumber(1, 256),
  help: flagHelp('threads'),
} as const satisfies Flag;

const SIZE_FLAG = {
  value: 'RxC',
  parse: parseSize,
  help: flagHelp('size'),
} as const satisfies Flag;

const EFFORT_FLAGS = {
  depth: { value: 'D', parse: wholeNumber(1, DEEPEST), conflicts: ['ms'], help: flagHelp('depth') },
  ms: { value: 'T', parse: positiveNumber(LONGEST_MS), help: flagHelp('ms') },
} as const satisfies Record<string, Flag>;

const ENGINE_FLAGS = {
  exact: { conflicts: ['network'], help: flagHelp('exact') },
  network: { value: 'FILE', parse: someText, help: flagHelp('network') },
} as const satisfies Record<string, Flag>;

const GOAL_FLAG = {
  value: 'TILE',
  parse: (text: string) => checkGoal(wholeNumber(0)(text)),
} as const;

const TARGET_FLAG = {
  value: 'N',
  parse: (text: string) => checkTarget(wholeNumber(0)(text)),
} as const;

const parseShape = oneOf(['layered', 'standard', 'small']);
const ENGINE_ONLY = ['depth', 'ms', 'exact', 'network'];

const play = command({
  name: 'play',
  summary: help('play'),
  flags: {
    size: { ...SIZE_FLAG, help: help('playSize') },
    target: { ...TARGET_FLAG, help: help('playTarget') },
    seed: SEED_FLAG,
    board: { value: 'CODE', help: help('playBoard') },
    moves: {
      value: 'LURD',
      parse: (text: string) => (text === '-' ? text : parseDirections(text)),
      help: help('playMoves'),
    },
    daily: { conflicts: ['size', 'target', 'seed', 'board'], help: help('playDaily') },
    clock: { conflicts: ['moves'], help: help('playClock') },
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

const progress = command({
  name: 'progress',
  summary: progressHelp('progress'),
  flags: {
    size: { ...SIZE_FLAG, help: progressHelp('size') },
    imported: { help: progressHelp('imported') },
  },
  examples: ['2048 progress', '2048 progress --size 5x5 --json'],
  run: async (input, context) => (await import('./progress.ts')).showProgress(input, context),
});

const hint = command({
  name: 'hint',
  summary: engineHelp('hint'),
  operand: { usage: '<CODE>', help: engineHelp('hintOperand') },
  flags: {
    size: SIZE_FLAG,
    goal: { ...GOAL_FLAG, conflicts: ENGINE_ONLY, help: coachHelp('hintGoal') },
    ...EFFORT_FLAGS,
    ...ENGINE_FLAGS,
  },
  examples: [
    '2048 hint 0012001301245678',
    '2048 hint 0012001301245678 --goal 2048',
    '2048 hint "2 4 8 / 0 2 16" --json',
  ],
  run: async (input, context) => (await import('./engine/hint.ts')).showHint(input, context),
});

const review = command({
  name: 'review',
  summary: engineHelp('review'),
  operand: { usage: '<FILE>', help: engineHelp('reviewOperand') },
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
  run: async (input, context) => (await import('./engine/review.ts')).reviewGame(input, context),
});

const auto = command({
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
  run: async (input, context) => (await import('./engine/auto.ts')).auto(input, context),
});

const solve = command({
  name: 'solve',
  summary: engineHelp('solve'),
  flags: {
    size: { ...SIZE_FLAG, required: true },
    target: { ...TARGET_FLAG, help: engineHelp('solveTarget') },
  },
  examples: ['2048 solve --size 2x2 --target 32', '2048 solve --size 3x3 --target 512'],
  run: async (input, context) => (await import('./engine/solve.ts')).solveSize(input, context),
});

const endgame = command({
  name: 'endgame',
  summary: endgameHelp('endgame'),
  operand: { usage: '<CODE>', help: endgameHelp('operand') },
  flags: {
    goal: { value: 'TILE', parse: TARGET_FLAG.parse, required: true, help: endgameHelp('goal') },
    at: { value: 'ROW,COLUMN', help: endgameHelp('at') },
    threads: THREADS_FLAG,
  },
  examples: [
    '2048 endgame ffffffff11120011 --goal 128',
    '2048 endgame fff0fff0ff211111 --goal 128 --at 3,3 --json',
  ],
  run: async (input, context) => (await import('./engine/endgame.ts')).showEndgame(input, context),
});

const endgames = command({
  name: 'endgames',
  summary: endgameHelp('endgames'),
  flags: { clear: { help: endgameHelp('clear') } },
  examples: ['2048 endgames', '2048 endgames --clear'],
  run: async (input, context) => (await import('./engine/endgame.ts')).listEndgames(input, context),
});

const train = command({
  name: 'train',
  summary: trainHelp('train'),
  flags: {
    checkpoint: { value: 'FILE', parse: someText, help: trainHelp('checkpoint') },
    shape: {
      value: 'NAME',
      parse: parseShape,
      help: trainHelp('shape'),
    },
    from: { value: 'FILE', parse: someText, conflicts: ['shape'], help: trainHelp('from') },
    moves: { value: 'N', parse: wholeNumber(0), help: trainHelp('moves') },
    minutes: { value: 'M', parse: positiveNumber(), help: trainHelp('minutes') },
    rate: { value: 'R', parse: positiveNumber(16), help: trainHelp('rate') },
    faultRisk: {
      value: 'R',
      parse: (text: string) => (text === '0' ? 0 : positiveNumber(0.1)(text)),
      help: trainHelp('faultRisk'),
    },
    teach: { help: trainHelp('teach') },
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
  run: async (input, context) => (await import('./engine/train.ts')).train(input, context),
});

export const terminal2048: TerminalGame = {
  id: '2048',
  summary: help('game'),
  loadView: async () => (await import('./view.ts')).view2048,
  commands: [play, progress, hint, review, auto, solve, endgame, endgames, train],
};
