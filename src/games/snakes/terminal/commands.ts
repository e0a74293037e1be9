// The commands of Snakes & Ladders and their flags. Each loads its code only when it is run.
import { checkEncoding } from '#core/encodings';
import { checkLength, LIMITS, quote } from '#core/input';
import { phrasesOf } from '#i18n/text';
import { flagText, helpText, refuse } from '#locales/snakes-terminal';
import { checkSecondsPerQuestion } from '#snakes/analysis/result';
import { COLUMN_ROLES, KEY_STYLES } from '#snakes/formats/questions/options';
import { parseMoves, parseNumber } from '#snakes/formats/typed';
import { FEWEST_SQUARES, MOST_SQUARES } from '#snakes/rules/board';
import { type RuleName, shownBoard } from '#snakes/rules/house-rules';
import { checkRight, MOST_PLAYERS } from '#snakes/rules/play';
import {
  command,
  type Flag,
  listOf,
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

const flagHelp = phrasesOf(flagText);

const BOARD = { usage: '[BOARD]', help: flagHelp('board') };

const SQUARES_FLAG = {
  value: 'N',
  parse: wholeNumber(FEWEST_SQUARES, MOST_SQUARES),
  help: flagHelp('squares'),
} as const satisfies Flag;

const ENCODING_FLAG = {
  value: 'NAME',
  parse: checkEncoding,
  help: flagHelp('encoding'),
} as const satisfies Flag;

const PLAYERS_FLAG = {
  value: 'N',
  parse: wholeNumber(1, MOST_PLAYERS),
  help: flagHelp('players'),
} as const satisfies Flag;

const SECONDS_FLAG = {
  value: 'S',
  parse: positiveNumber(),
  help: flagHelp('seconds'),
} as const satisfies Flag;

const QUESTION_SECONDS_FLAG = {
  value: 'S',
  parse: (text) => checkSecondsPerQuestion(parseNumber(text)),
  help: flagHelp('questionSeconds'),
} as const satisfies Flag;

const RIGHT_FLAG = {
  value: 'P',
  parse: (text) => checkRight(parseNumber(text.replace(/^\./, '0.'))),
  help: flagHelp('right'),
} as const satisfies Flag;

const RULE_FLAGS = {
  dice: { value: 'NdM|cycle', help: flagHelp('dice') },
  weights: { value: 'LIST', help: flagHelp('weights') },
  start: { value: '0|1', help: flagHelp('start') },
  overshoot: { value: 'RULE', help: flagHelp('overshoot') },
  again: { value: 'RULE', help: flagHelp('again') },
  third: { value: 'RULE', help: flagHelp('third') },
  enter: { value: 'LIST', help: flagHelp('enter') },
  bump: { help: flagHelp('bump') },
  chain: { help: flagHelp('chain') },
  ask: { value: 'RULE', help: flagHelp('ask') },
  wrong: { value: 'RULE', help: flagHelp('wrong') },
} as const satisfies Record<RuleName, Flag>;

/** How a file of questions is read. */
const LIST_FLAGS = {
  sheet: { value: 'NAME', parse: someText, help: help('generateSheet') },
  separator: {
    value: 'TEXT',
    parse: (text) => (text === 'tab' || text === '\\t' ? '\t' : someText(text)),
    help: help('generateSeparator'),
  },
  header: {
    value: 'LINE|none',
    parse: (text) => (text === 'none' ? false : wholeNumber(1)(text)),
    help: help('generateHeader'),
  },
  roles: { value: 'LIST', parse: listOf(oneOf(COLUMN_ROLES)), help: help('generateRoles') },
  key: { value: 'STYLE', parse: oneOf(KEY_STYLES), help: help('generateKey') },
  answers: { value: 'LIST', parse: parseAnswers, help: help('generateAnswers') },
} as const satisfies Record<string, Flag>;

/** `3=B,7=none` */
function parseAnswers(text: string): Record<string, string> {
  const toEntry = (item: string): string[] => {
    const entry = /^([1-9]\d*|rest)=(none|text|[A-Za-z]{1,26})$/.exec(item)?.slice(1);
    if (!entry) throw refuse('bad-answers', { text: quote(item) });
    return entry;
  };
  return Object.fromEntries(listOf(toEntry)(text));
}

const play = command({
  name: 'play',
  summary: help('play'),
  operand: BOARD,
  flags: {
    players: PLAYERS_FLAG,
    names: {
      value: 'LIST',
      parse: listOf((name) => checkLength(name, LIMITS.nameLength)),
      help: help('playNames'),
    },
    computers: {
      value: 'SEATS',
      parse: listOf(wholeNumber(1, MOST_PLAYERS)),
      help: help('playComputers'),
    },
    realDice: { help: help('playRealDice') },
    right: RIGHT_FLAG,
    seed: SEED_FLAG,
    rolls: { value: 'LIST', parse: parseMoves, help: help('playRolls') },
    auto: { help: help('playAuto') },
    new: NEW_FLAG,
    out: RECORD_FLAG,
    squares: SQUARES_FLAG,
    encoding: ENCODING_FLAG,
    ...RULE_FLAGS,
  },
  examples: [
    'snakes play --computers 2',
    'snakes play mini --names Ann,Bo --real-dice',
    'snakes play mini --dice cycle --auto',
    'snakes play --players 2 --rolls 3,5,6 --json',
    'snakes play quiz.json --names Ann,Bo --ask turn',
  ],
  run: async (input, context) => (await import('./play.ts')).play(input, context),
});

const analyze = command({
  name: 'analyze',
  summary: help('analyze'),
  operand: BOARD,
  flags: {
    players: PLAYERS_FLAG,
    secondsPerTurn: SECONDS_FLAG,
    secondsPerQuestion: QUESTION_SECONDS_FLAG,
    right: RIGHT_FLAG,
    exact: { help: help('analyzeExact') },
    distribution: { value: 'FILE', parse: someText, help: help('analyzeDistribution') },
    matrix: { value: 'FILE', parse: someText, help: help('analyzeMatrix') },
    squares: SQUARES_FLAG,
    encoding: ENCODING_FLAG,
    ...RULE_FLAGS,
  },
  examples: [
    'snakes analyze --players 4 --overshoot bounce',
    'snakes analyze mini --exact --json',
    'snakes analyze board.csv --squares 36 --distribution lengths.csv',
    'snakes analyze classic --ask turn --right 0.6',
    'snakes analyze quiz.json --players 4 --wrong back --right 0.6',
  ],
  run: async (input, context) => (await import('./analyze.ts')).analyzeBoard(input, context),
});

const generate = command({
  name: 'generate',
  summary: help('generate'),
  flags: {
    squares: { ...SQUARES_FLAG, help: help('generateSquares') },
    questions: { value: 'FILE', parse: someText, help: help('generateQuestions') },
    ...LIST_FLAGS,
    encoding: ENCODING_FLAG,
    turns: {
      value: 'T',
      parse: positiveNumber(),
      conflicts: ['minutes', 'players', 'secondsPerTurn', 'secondsPerQuestion'],
      help: help('generateTurns'),
    },
    minutes: { value: 'M', parse: positiveNumber(), help: help('generateMinutes') },
    players: PLAYERS_FLAG,
    secondsPerTurn: SECONDS_FLAG,
    secondsPerQuestion: QUESTION_SECONDS_FLAG,
    right: RIGHT_FLAG,
    columns: { value: 'N', parse: wholeNumber(1), help: help('generateColumns') },
    title: { value: 'TEXT', help: help('generateTitle') },
    seed: SEED_FLAG,
    out: { value: 'FILE', parse: someText, help: help('generateOut') },
    ...RULE_FLAGS,
  },
  examples: [
    'snakes generate --squares 100 --turns 30',
    'snakes generate --squares 64 --minutes 15 --players 4 --out class.json',
    'snakes generate --questions quiz.xlsx --minutes 20 --players 4 --wrong back',
  ],
  run: async (input, context) => (await import('./generate.ts')).generate(input, context),
});

const questions = command({
  name: 'questions',
  summary: help('questions'),
  operand: { usage: '<FILE>', help: help('questionsFile') },
  flags: {
    format: { value: 'csv|gift', parse: oneOf(['csv', 'gift']), help: help('questionsFormat') },
    out: { value: 'FILE', parse: someText, help: help('questionsOut') },
    ...LIST_FLAGS,
    encoding: ENCODING_FLAG,
  },
  examples: [
    'snakes questions quiz.xlsx',
    'snakes questions quiz.csv --roles skip,question,choice,choice,answer --key letter',
    'snakes questions quiz.json --out quiz.gift',
  ],
  run: async (input, context) => (await import('./questions.ts')).showQuestions(input, context),
});

const draw = command({
  name: 'draw',
  summary: help('draw'),
  operand: BOARD,
  flags: {
    out: { value: 'FILE.svg', parse: someText, help: help('drawOut') },
    inkSaving: { help: help('drawInkSaving') },
    squares: SQUARES_FLAG,
    encoding: ENCODING_FLAG,
  },
  examples: ['snakes draw --out classic.svg', 'snakes draw mini --ink-saving --out mini.svg'],
  async run(input, context) {
    const [{ loadPlan }, { drawBoard }, { writeOutput }] = await Promise.all([
      import('./course.ts'),
      import('#snakes/drawing/picture'),
      import('#terminal/kit/files'),
    ]);
    const board = shownBoard((await loadPlan(input, context)).course);
    writeOutput(input.out ?? '-', drawBoard(board, { inkSaving: input.inkSaving }));
  },
});

export const terminalSnakes: TerminalGame = {
  id: 'snakes',
  summary: help('game'),
  loadView: async () => (await import('./view.ts')).snakesView,
  commands: [play, analyze, generate, questions, draw],
};
