import { checkSeed } from '#core/chance';
import { quote } from '#core/text';
import type { Localized } from '#i18n/text';
import { phrasesOf } from '#i18n/text';
import { playFlagText, refuse } from '#locales/terminal';

/** Without `value` it is a switch. The shell adds the flag's name to what `parse` throws. */
export interface Flag {
  readonly help: Localized;
  /** What help shows after the name, such as `N`. */
  readonly value?: string;
  readonly parse?: (text: string) => unknown;
  readonly required?: boolean;
  readonly conflicts?: readonly string[];
}

type Parsed<Given> = Given extends { parse: (text: string) => infer Value }
  ? Value
  : Given extends { value: string }
    ? string
    : 'value' extends keyof Given
      ? unknown
      : boolean;

export type FlagValues<Flags> = {
  readonly [Name in keyof Flags]: Flags[Name] extends { required: true }
    ? Parsed<Flags[Name]>
    : Parsed<Flags[Name]> | undefined;
};

export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const number = /^\d{1,15}$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw refuse('bad-whole-number', { text: quote(text), least, most });
  };
}

export function positiveNumber(most = Infinity): (text: string) => number {
  return (text) => {
    const number = /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : 0;
    if (number > 0 && number <= most && Number.isFinite(number)) return number;
    throw refuse('bad-number', { text: quote(text), most });
  };
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text);
    if (choice === undefined)
      throw refuse('bad-choice', { text: quote(text), choices: choices.join(', ') });
    return choice;
  };
}

/** An unset shell variable gives an empty value, which should not pass for a choice. */
export function someText(text: string): string {
  if (text === '') throw refuse('empty-value');
  return text;
}

/** Items between commas, English or Chinese. */
export function listOf<Item>(parse: (text: string) => Item): (text: string) => Item[] {
  return (text) => text.split(/[,，、]/).map((item) => parse(item.trim()));
}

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
