import { checkSeed } from '#core/chance';
import { phrasesOf } from '#i18n/text';
import { playFlagText } from '#locales/terminal';
import { type Flag, someText } from './flags.ts';

const help = phrasesOf(playFlagText);

export const SEED_FLAG = {
  value: 'S',
  parse: (text: string): string => checkSeed(someText(text)),
  help: help('seed'),
} as const satisfies Flag;

export const NEW_FLAG = {
  help: help('new'),
} as const satisfies Flag;

export const RECORD_FLAG = {
  value: 'FILE',
  parse: someText,
  help: help('record'),
} as const satisfies Flag;
