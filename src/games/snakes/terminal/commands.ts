import { LIMITS } from '#core/limits';
import { checkLength } from '#core/text';
import { phrasesOf } from '#i18n/text';
import { helpText } from '#locales/snakes-terminal';
import { parseMoves } from '#snakes/formats/rolls';
import { MOST_PLAYERS } from '#snakes/rules/options';
import { command, type TerminalGame } from '#terminal/kit/command';
import {
  listOf,
  NEW_FLAG,
  positiveNumber,
  RECORD_FLAG,
  SEED_FLAG,
  someText,
  wholeNumber,
} from '#terminal/kit/flags';
import {
  BOARD,
  PLAYERS_FLAG,
  QUESTION_SECONDS_FLAG,
  RIGHT_FLAG,
  RULE_FLAGS,
  SECONDS_FLAG,
  SQUARES_FLAG,
} from './flags.ts';

const help = phrasesOf(helpText);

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
    rolls: {
      value: 'LIST',
      parse: parseMoves,
      help: help('playRolls'),
    },
    auto: { help: help('playAuto') },
    new: NEW_FLAG,
    out: RECORD_FLAG,
    squares: SQUARES_FLAG,
    ...RULE_FLAGS,
  },
  examples: [
    'snakes play --computers 2',
    'snakes play mini --names Ann,Bo --real-dice',
    'snakes play mini --dice cycle --auto',
    'snakes play --players 2 --rolls 3,5,6 --json',
    'snakes play quiz.json --names Ann,Bo --wrong back',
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
    distribution: {
      value: 'FILE',
      parse: someText,
      help: help('analyzeDistribution'),
    },
    matrix: {
      value: 'FILE',
      parse: someText,
      help: help('analyzeMatrix'),
    },
    squares: SQUARES_FLAG,
    ...RULE_FLAGS,
  },
  examples: [
    'snakes analyze --players 4 --overshoot bounce',
    'snakes analyze mini --exact --json',
    'snakes analyze board.csv --squares 36 --distribution lengths.csv',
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
    sheet: { value: 'NAME', parse: someText, help: help('generateSheet') },
    turns: {
      value: 'T',
      parse: positiveNumber(),
      conflicts: ['minutes', 'players', 'secondsPerTurn', 'secondsPerQuestion'],
      help: help('generateTurns'),
    },
    minutes: {
      value: 'M',
      parse: positiveNumber(),
      help: help('generateMinutes'),
    },
    players: PLAYERS_FLAG,
    secondsPerTurn: SECONDS_FLAG,
    secondsPerQuestion: QUESTION_SECONDS_FLAG,
    right: RIGHT_FLAG,
    columns: {
      value: 'N',
      parse: wholeNumber(1),
      help: help('generateColumns'),
    },
    title: { value: 'TEXT', help: help('generateTitle') },
    seed: SEED_FLAG,
    out: {
      value: 'FILE',
      parse: someText,
      help: help('generateOut'),
    },
    ...RULE_FLAGS,
  },
  examples: [
    'snakes generate --squares 100 --turns 30',
    'snakes generate --squares 64 --minutes 15 --players 4 --out class.json',
    'snakes generate --questions quiz.xlsx --minutes 20 --players 4 --wrong back',
  ],
  run: async (input, context) => (await import('./generate.ts')).generate(input, context),
});

const draw = command({
  name: 'draw',
  summary: help('draw'),
  operand: BOARD,
  flags: {
    out: {
      value: 'FILE.svg',
      parse: someText,
      help: help('drawOut'),
    },
    inkSaving: { help: help('drawInkSaving') },
    squares: SQUARES_FLAG,
  },
  examples: ['snakes draw --out classic.svg', 'snakes draw mini --ink-saving --out mini.svg'],
  run: async (input, context) => (await import('./draw.ts')).draw(input, context),
});

export const terminalSnakes: TerminalGame = {
  id: 'snakes',
  summary: help('game'),
  loadView: async () => (await import('./view.ts')).snakesView,
  commands: [play, analyze, generate, draw],
};
