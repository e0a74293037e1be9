// The flags that several of the commands have.

import { FEWEST_SQUARES, MOST_SQUARES } from '#snakes/rules/board';
import type { RuleName } from '#snakes/rules/house-rules';
import { MOST_PLAYERS } from '#snakes/rules/options';
import { type Flag, positiveNumber, wholeNumber } from '#terminal/kit/flags';

export const BOARD = {
  usage: '[BOARD]',
  help: {
    en: 'mini, classic (the default), a board file, or -',
    zh: 'mini、classic（默认）、棋盘文件或 -',
  },
};

export const SQUARES_FLAG = {
  value: 'N',
  parse: wholeNumber(FEWEST_SQUARES, MOST_SQUARES),
  help: { en: "The board's size, where its file gives none", zh: '棋盘的格数（文件里没写时使用）' },
} as const satisfies Flag;

export const PLAYERS_FLAG = {
  value: 'N',
  parse: wholeNumber(1, MOST_PLAYERS),
  help: { en: 'How many play, 1 to 8 (default: 1)', zh: '玩家人数，1 到 8（默认 1）' },
} as const satisfies Flag;

export const SECONDS_FLAG = {
  value: 'S',
  parse: positiveNumber(),
  help: { en: 'How long a turn takes (default: 10)', zh: '每回合的秒数（默认 10）' },
} as const satisfies Flag;

export const RULE_FLAGS = {
  dice: {
    value: 'NdM|cycle',
    help: {
      en: 'Up to 4 dice of 100 faces, or 1, 2, … 6, 1, … (default: 1d6)',
      zh: '最多 4 个 100 面骰子，或 1 到 6 循环（默认 1d6）',
    },
  },
  weights: {
    value: 'LIST',
    help: { en: 'Load the faces, as in 1,1,1,1,1,3', zh: '各面的权重，如 1,1,1,1,1,3' },
  },
  start: {
    value: '0|1',
    help: { en: 'The square that tokens start on (default: 0)', zh: '起始格（默认 0）' },
  },
  overshoot: {
    value: 'RULE',
    help: {
      en: 'Past the last square: stay (default), bounce or win',
      zh: '超过终点时：stay（默认）、bounce 或 win',
    },
  },
  again: {
    value: 'RULE',
    help: {
      en: 'What earns another roll: none (default), six or doubles',
      zh: '何时再掷一次：none（默认）、six 或 doubles',
    },
  },
  third: {
    value: 'RULE',
    help: {
      en: 'The third such roll in a turn: cancel or restart',
      zh: '一回合内第三次如此：cancel 或 restart',
    },
  },
  enter: {
    value: 'LIST',
    help: { en: 'The totals that get a token on the board', zh: '掷出这些点数才能进入棋盘' },
  },
  bump: {
    help: {
      en: 'Landing on a token sends it back to the start',
      zh: '落在别人的棋子上，就把它撞回起点',
    },
  },
  chain: { help: { en: 'Follow jumps until none is left', zh: '连续跳转，直到没有蛇或梯子' } },
} as const satisfies Record<RuleName, Flag>;
