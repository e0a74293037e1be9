import { type Command, command } from '#terminal/kit/command';
import { someText, wholeNumber } from '#terminal/kit/flags';
import { RECORD_FLAG } from '#terminal/kit/play-flags';

export const web = command({
  name: 'web',
  summary: { en: 'Serve the app for your browser', zh: '启动网页版，在浏览器里玩' },
  flags: {
    port: {
      value: 'N',
      parse: wholeNumber(0, 65_535),
      help: {
        en: 'The port on 127.0.0.1; 0 picks a free one (default: 2048)',
        zh: '127.0.0.1 上的端口；0 表示任选空闲端口（默认 2048）',
      },
    },
  },
  examples: ['web', 'web --port 8080'],
  run: async (input, context) => (await import('./server.ts')).serve(input, context),
});

const replay = command({
  name: 'replay',
  summary: {
    en: 'Check and show a game, move by move in a terminal',
    zh: '检查并显示一局对局；在终端里可逐步回看',
  },
  operand: {
    usage: '<FILE>',
    help: {
      en: "A record, a 2048verse replay, a saved game's id, or -",
      zh: '对局记录、2048verse 回放、存档编号或 -',
    },
  },
  flags: {
    game: {
      value: 'N',
      parse: wholeNumber(1),
      help: { en: 'Which game, in a file of several', zh: '文件里有多局时，选第几局' },
    },
    out: {
      ...RECORD_FLAG,
      help: {
        en: 'Convert the game to a record, or to FILE.vrs',
        zh: '把对局转换成对局记录或 FILE.vrs',
      },
    },
  },
  examples: ['replay game.json', 'replay game.vrs --json', 'replay game.json --out game.vrs'],
  run: async (input, context) => (await import('./replay.ts')).replay(input, context),
});

const games = command({
  name: 'games',
  summary: { en: 'List saved games, best scores and statistics', zh: '列出存档、最高分和统计' },
  flags: {
    all: { help: { en: 'Every game, not just the latest', zh: '列出全部对局，而不只是最近的' } },
  },
  examples: ['games', 'games --all --json'],
  run: async (input, context) => (await import('./listing.ts')).listGames(input, context),
});

const SAVE_ID = {
  en: 'A saved game, as listed by slideclimb games',
  zh: '存档编号，见 slideclimb games',
};

const resume = command({
  name: 'resume',
  summary: { en: 'Go on with a saved game', zh: '继续一局存档' },
  operand: { usage: '<ID>', help: SAVE_ID },
  flags: {},
  examples: ['resume k3f9a2'],
  run: async (input, context) => (await import('./saved-games.ts')).resume(input, context),
});

const exportGames = command({
  name: 'export',
  summary: { en: 'Write one saved game, or all of them', zh: '导出一局或全部存档' },
  operand: { usage: '[ID]', help: SAVE_ID },
  flags: {
    out: {
      value: 'FILE',
      parse: someText,
      help: {
        en: 'Where to; FILE.vrs is for 2048verse (default: -)',
        zh: '写到哪里；FILE.vrs 为 2048verse 格式（默认 -）',
      },
    },
  },
  examples: ['export --out games.json', 'export k3f9a2 --out game.vrs'],
  run: async (input, context) => (await import('./saved-games.ts')).exportGames(input, context),
});

const importGames = command({
  name: 'import',
  summary: { en: "Add a file's games to the saved ones", zh: '把文件里的对局加入存档' },
  operand: {
    usage: '<FILE>',
    help: { en: 'Records, a 2048verse replay, or -', zh: '对局记录、2048verse 回放或 -' },
  },
  flags: {},
  examples: ['import games.json'],
  run: async (input, context) => (await import('./saved-games.ts')).importGames(input, context),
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
