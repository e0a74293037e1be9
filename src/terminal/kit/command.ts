// What a game tells the shell about its commands. Declarations load at every start, so they stay
// light: `run` imports the code that does the work.
import type { Locale, Localized } from '#i18n/text';
import type { Flag, FlagValues } from './flags.ts';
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
