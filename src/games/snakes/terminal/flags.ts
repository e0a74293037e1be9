// The flags that several of the commands have.

import { InputError, locate } from '#core/input-error';
import { phrasesOf } from '#i18n/text';
import { flagText } from '#locales/snakes-terminal';
import { checkSecondsPerQuestion } from '#snakes/analysis/pace';
import { parseNumber } from '#snakes/formats/typed-number';
import { FEWEST_SQUARES, MOST_SQUARES } from '#snakes/rules/board';
import type { RuleName } from '#snakes/rules/house-rules';
import { checkRight, MOST_PLAYERS } from '#snakes/rules/options';
import { type Flag, positiveNumber, wholeNumber } from '#terminal/kit/flags';

const help = phrasesOf(flagText);

export const BOARD = {
  usage: '[BOARD]',
  help: help('board'),
};

export const SQUARES_FLAG = {
  value: 'N',
  parse: wholeNumber(FEWEST_SQUARES, MOST_SQUARES),
  help: help('squares'),
} as const satisfies Flag;

export const PLAYERS_FLAG = {
  value: 'N',
  parse: wholeNumber(1, MOST_PLAYERS),
  help: help('players'),
} as const satisfies Flag;

export const SECONDS_FLAG = {
  value: 'S',
  parse: positiveNumber(),
  help: help('seconds'),
} as const satisfies Flag;

export const QUESTION_SECONDS_FLAG = {
  value: 'S',
  parse: (text) => checkSecondsPerQuestion(parseNumber(text)),
  help: help('questionSeconds'),
} as const satisfies Flag;

export const RIGHT_FLAG = {
  value: 'P',
  parse: (text) => checkRight(parseNumber(text.replace(/^\./, '0.'))),
  help: help('right'),
} as const satisfies Flag;

export const RULE_FLAGS = {
  dice: {
    value: 'NdM|cycle',
    help: help('dice'),
  },
  weights: {
    value: 'LIST',
    help: help('weights'),
  },
  start: {
    value: '0|1',
    help: help('start'),
  },
  overshoot: {
    value: 'RULE',
    help: help('overshoot'),
  },
  again: {
    value: 'RULE',
    help: help('again'),
  },
  third: {
    value: 'RULE',
    help: help('third'),
  },
  enter: {
    value: 'LIST',
    help: help('enter'),
  },
  bump: {
    help: help('bump'),
  },
  chain: { help: help('chain') },
  wrong: { value: 'RULE', help: help('wrong') },
} as const satisfies Record<RuleName, Flag>;

/** The page shows these refusals too, so their sentences name no flag. */
const FLAGS_AT_FAULT: Readonly<Record<string, string>> = {
  'jump-loop': '--chain',
  'weights-with-cycle': '--weights',
  'weights-count': '--weights',
  'bad-weights': '--weights',
  'six-without-six': '--again',
  'doubles-with-one-die': '--again',
  'always-again': '--again',
  'third-without-again': '--third',
  'enter-with-start': '--enter',
  'enter-impossible': '--enter',
};

export function namingFlags<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const named = error instanceof InputError && FLAGS_AT_FAULT[error.code];
    throw named ? locate(error, { named }) : error;
  }
}
