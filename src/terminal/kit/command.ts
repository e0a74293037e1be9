// What a game tells the shell about its commands. Declarations load at every start, so they stay
// light: `run` imports the code that does the work.

import { checkSeed } from '#core/chance';
import { quote } from '#core/input';
import { type Locale, type Localized, phrasesOf } from '#i18n/text';
import { playFlagText, refuse } from '#locales/terminal';
import type { GameView } from './view.ts';

/** How a running command talks to its user. */
export interface Context {
  readonly language: Locale;
  readonly json: boolean;
  /** Prints the result on standard output: `data` with --json, else the lines. */
  result(data: unknown, lines: () => readonly string[]): void;
  /** Prints lines that are the result as they stand. */
  print(lines: readonly string[]): void;
  /** A remark on standard error. */
  note(text: string): void;
  /** Says on standard error how far the work has come. Call it as often as you like. */
  progress(text: string, fraction?: number): void;
  /** From this call on, the first Ctrl-C aborts the signal and only the second ends the process. */
  interruption(): AbortSignal;
}

export interface Command<Flags extends Record<string, Flag> = Record<string, Flag>> {
  readonly name: string;
  readonly summary: Localized;
  /** `usage` is `<FILE>` where it is needed and `[FILE]` where it is not. */
  readonly operand?: { readonly usage: string; readonly help: Localized };
  /** By their names in camel case: `secondsPerTurn` is --seconds-per-turn. */
  readonly flags: Flags;
  /** Whole command lines, without the program's name. */
  readonly examples: readonly string[];
  /** `operand` is empty where it was left out. */
  run(input: FlagValues<Flags> & { operand: string }, context: Context): Promise<void>;
}

/** Lets the flags set the type of what `run` is given. */
export function command<const Flags extends Record<string, Flag>>(
  declaration: Command<Flags>,
): Command {
  return declaration;
}

/** All that the shell knows of a game. */
export interface TerminalGame {
  readonly id: string;
  readonly summary: Localized;
  readonly commands: readonly Command[];
  loadView(): Promise<GameView>;
}

/** Without `value` it is a switch. The shell adds the flag's name to what `parse` throws. */
export interface Flag {
  readonly help: Localized;
  /** What help shows after the name, such as `N`. */
  readonly value?: string;
  readonly parse?: (text: string) => unknown;
  /** The environment variable that stands for it. The flag overrides that. */
  readonly variable?: string;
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
