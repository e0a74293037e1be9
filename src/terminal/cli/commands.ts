import { phrasesOf } from '#i18n/text';
import { helpText } from '#locales/terminal';
import {
  type Command,
  command,
  listOf,
  RECORD_FLAG,
  someText,
  wholeNumber,
} from '#terminal/kit/command';

const help = phrasesOf(helpText);
const textList = listOf(someText);

export const web = command({
  name: 'web',
  summary: help('web'),
  flags: {
    port: {
      value: 'N',
      parse: wholeNumber(0, 65_535),
      variable: 'SLIDECLIMB_PORT',
      help: help('webPort'),
    },
    host: { value: 'ADDRESS', parse: someText, variable: 'SLIDECLIMB_HOST', help: help('webHost') },
    database: {
      value: 'URL',
      parse: someText,
      variable: 'SLIDECLIMB_DATABASE',
      help: help('webDatabase'),
    },
    proxy: { value: 'LIST', parse: textList, variable: 'SLIDECLIMB_PROXY', help: help('webProxy') },
    origin: {
      value: 'LIST',
      parse: textList,
      variable: 'SLIDECLIMB_ORIGIN',
      help: help('webOrigin'),
    },
  },
  examples: ['web', 'web --port 8080', 'web --host 0.0.0.0'],
  run: async (input, context) => (await import('./server.ts')).serve(input, context),
});

const replay = command({
  name: 'replay',
  summary: help('replay'),
  operand: {
    usage: '<FILE>',
    help: help('replayOperand'),
  },
  flags: {
    game: {
      value: 'N',
      parse: wholeNumber(1),
      help: help('replayGame'),
    },
    out: {
      ...RECORD_FLAG,
      help: help('replayOut'),
    },
  },
  examples: ['replay game.json', 'replay game.vrs --json', 'replay game.json --out game.vrs'],
  run: async (input, context) => (await import('./replay.ts')).replay(input, context),
});

const games = command({
  name: 'games',
  summary: help('games'),
  flags: {
    all: { help: help('gamesAll') },
  },
  examples: ['games', 'games --all --json'],
  run: async (input, context) => (await import('./saved-games.ts')).listGames(input, context),
});

const SAVE_ID = help('saveId');

const resume = command({
  name: 'resume',
  summary: help('resume'),
  operand: { usage: '<ID>', help: SAVE_ID },
  flags: {},
  examples: ['resume k3f9a2'],
  run: async (input, context) => (await import('./saved-games.ts')).resume(input, context),
});

const exportGames = command({
  name: 'export',
  summary: help('export'),
  operand: { usage: '[ID]', help: SAVE_ID },
  flags: {
    out: {
      value: 'FILE',
      parse: someText,
      help: help('exportOut'),
    },
  },
  examples: ['export --out games.json', 'export k3f9a2 --out game.vrs'],
  run: async (input, context) => (await import('./saved-games.ts')).exportGames(input, context),
});

const importGames = command({
  name: 'import',
  summary: help('import'),
  operand: {
    usage: '<FILE>',
    help: help('importOperand'),
  },
  flags: {},
  examples: ['import games.json'],
  run: async (input, context) => (await import('./saved-games.ts')).importFile(input, context),
});

/** The commands that belong to no one game. */
export const SHELL_COMMANDS: readonly Command[] = [
  web,
  replay,
  games,
  resume,
  exportGames,
  importGames,
];
