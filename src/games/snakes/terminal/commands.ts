import { LIMITS } from '#core/limits';
import { checkLength } from '#core/text';
import { parseRolls } from '#snakes/formats/rolls';
import { MOST_PLAYERS } from '#snakes/rules/options';
import { command, type TerminalGame } from '#terminal/kit/command';
import { listOf, positiveNumber, someText, wholeNumber } from '#terminal/kit/flags';
import { NEW_FLAG, RECORD_FLAG, SEED_FLAG } from '#terminal/kit/play-flags';
import { BOARD, PLAYERS_FLAG, RULE_FLAGS, SECONDS_FLAG, SQUARES_FLAG } from './flags.ts';

const play = command({
  name: 'play',
  summary: {
    en: 'Play by key, by itself, or the given rolls',
    zh: '用按键玩、自动玩，或按给定的点数走',
  },
  operand: BOARD,
  flags: {
    players: PLAYERS_FLAG,
    names: {
      value: 'LIST',
      parse: listOf((name) => checkLength(name, LIMITS.nameLength)),
      help: { en: "The players' names, as in Ann,Bo", zh: '玩家的名字，如 小明,小红' },
    },
    computers: {
      value: 'SEATS',
      parse: listOf(wholeNumber(1, MOST_PLAYERS)),
      help: { en: 'The seats that the computer plays, as in 2,3', zh: '由电脑来玩的座位，如 2,3' },
    },
    realDice: { help: { en: 'Type in what your own dice show', zh: '用真骰子，手动输入点数' } },
    seed: SEED_FLAG,
    rolls: {
      value: 'LIST',
      parse: parseRolls,
      help: {
        en: 'Play these rolls: 3,5,6, or 3+4,1+1 for two dice',
        zh: '按这些点数走：3,5,6；两个骰子写成 3+4,1+1',
      },
    },
    auto: { help: { en: 'Play to the end and print the game', zh: '自动玩到结束，并输出过程' } },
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
  ],
  run: async (input, context) => (await import('./play.ts')).play(input, context),
});

const analyze = command({
  name: 'analyze',
  summary: { en: 'How long a game takes and who wins', zh: '计算一局要多久、谁更可能获胜' },
  operand: BOARD,
  flags: {
    players: PLAYERS_FLAG,
    secondsPerTurn: SECONDS_FLAG,
    exact: { help: { en: 'Give the mean as a fraction too', zh: '同时给出平均值的精确分数' } },
    distribution: {
      value: 'FILE',
      parse: someText,
      help: { en: 'Write the chance of each length as CSV', zh: '把各种长度的概率写成 CSV' },
    },
    matrix: {
      value: 'FILE',
      parse: someText,
      help: { en: 'Write the transition matrix as CSV', zh: '把转移矩阵写成 CSV' },
    },
    squares: SQUARES_FLAG,
    ...RULE_FLAGS,
  },
  examples: [
    'snakes analyze --players 4 --overshoot bounce',
    'snakes analyze mini --exact --json',
    'snakes analyze board.csv --squares 36 --distribution lengths.csv',
  ],
  run: async (input, context) => (await import('./analyze.ts')).analyzeBoard(input, context),
});

const generate = command({
  name: 'generate',
  summary: { en: 'Design a board for a length of game', zh: '按想要的对局长度设计棋盘' },
  flags: {
    squares: { ...SQUARES_FLAG, required: true, help: { en: 'How many squares', zh: '格数' } },
    turns: {
      value: 'T',
      parse: positiveNumber(),
      conflicts: ['minutes', 'players', 'secondsPerTurn'],
      help: { en: "One player's mean number of turns", zh: '单人平均回合数' },
    },
    minutes: {
      value: 'M',
      parse: positiveNumber(),
      help: {
        en: 'Or the mean length of a game for --players',
        zh: '或者：--players 位玩家一局的平均分钟数',
      },
    },
    players: PLAYERS_FLAG,
    secondsPerTurn: SECONDS_FLAG,
    columns: {
      value: 'N',
      parse: wholeNumber(1),
      help: { en: 'Squares in a row', zh: '每行的格数' },
    },
    title: { value: 'TEXT', help: { en: "The board's title", zh: '棋盘的标题' } },
    seed: SEED_FLAG,
    out: {
      value: 'FILE',
      parse: someText,
      help: { en: 'Where to write the board file (default: -)', zh: '棋盘文件写到哪里（默认 -）' },
    },
    ...RULE_FLAGS,
  },
  examples: [
    'snakes generate --squares 100 --turns 30',
    'snakes generate --squares 64 --minutes 15 --players 4 --out class.json',
  ],
  run: async (input) => (await import('./generate.ts')).generate(input),
});

const draw = command({
  name: 'draw',
  summary: { en: 'Draw a board as SVG', zh: '把棋盘画成 SVG' },
  operand: BOARD,
  flags: {
    out: {
      value: 'FILE.svg',
      parse: someText,
      help: { en: 'Where to write the picture (default: -)', zh: '图片写到哪里（默认 -）' },
    },
    inkSaving: { help: { en: 'Line art, for printing', zh: '线稿，打印时省墨' } },
    squares: SQUARES_FLAG,
  },
  examples: ['snakes draw --out classic.svg', 'snakes draw mini --ink-saving --out mini.svg'],
  run: async (input, context) => (await import('./draw.ts')).draw(input, context),
});

export const terminalSnakes: TerminalGame = {
  id: 'snakes',
  summary: { en: 'Snakes & Ladders for 1 to 8 players', zh: '蛇梯棋，1 到 8 人' },
  loadView: async () => (await import('./view.ts')).snakesView,
  commands: [play, analyze, generate, draw],
};
