// Checks on what people and their programs give us: its size, its shape, and how it may be shown.
import * as v from 'valibot';
import { refuse } from '#locales/core';
import type { InputError } from './input-error.ts';

/** Bounds on what people may bring, each well above real use. docs/reference/limits.md explains them. */
export const LIMITS = {
  fileBytes: 16 * 2 ** 20,
  nesting: 32,
  /** Words, numbers and cells in a board file. */
  boardItems: 500_000,
  /** Its lines or rows that are neither blank nor comments. */
  boardLines: 20_000,
  /** The cells and styles of a workbook, unpacked. */
  workbookBytes: 32 * 2 ** 20,
  /** In one list. */
  questions: 2500,
  instructionsLength: 2000,
  moves: 1_000_000,
  /** Lists and objects in a file of records: more than an export of `fileBytes` can have. */
  recordBrackets: 1_000_000,
  /** Characters in a 2048verse replay, which takes three for a move. */
  replayLength: 4_000_000,
  arenaGames: 1_000_000,
  /** The longest that a bot may be given for one move. */
  botSeconds: 86_400,
  positionLength: 4000,
  seedLength: 200,
  /** Of a game's identity or a stored item's key. The name of any file fits. */
  idLength: 255,
  nameLength: 40,
  titleLength: 200,
  labelLength: 200,
} as const;

/** Controls and direction overrides could drive a terminal or disguise the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Users' text as one line that is safe to show anywhere. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(UNPRINTABLE, '\ufffd');
}

const QUOTED_LENGTH = 40;

/** Users' input as an error message shows it: short, printable and in quotes. */
export function quote(input: unknown): string {
  const text = String(input);
  return `"${printable(text.slice(0, QUOTED_LENGTH))}${text.length > QUOTED_LENGTH ? '…' : ''}"`;
}

export function checkLength(text: string, most: number): string {
  if (text.length > most) throw refuse('text-too-long', { text: quote(text), most });
  return text;
}

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    throw refuse('file-too-large', { megabytes: LIMITS.fileBytes / 2 ** 20 });
}

/**
 * Types don't stop plain JavaScript, so the library checks what it is called with. `example` is
 * JavaScript that would have been right.
 */
export function badArgument(name: string, example: string, found: unknown): InputError {
  return refuse('bad-argument', {
    name,
    example,
    found: typeof found === 'string' ? quote(found) : kindOf(found),
  });
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  return Object(value) === value ? '{…}' : String(value);
}

export function checkText(name: string, example: string, text: unknown): string {
  if (typeof text !== 'string') throw badArgument(name, `"${example}"`, text);
  return text;
}

/** A misspelt option would otherwise give a game that nobody asked for. */
export function checkOptionNames<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): Options {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw badArgument('options', `{ ${known.join(', ')} }`, options);
  }
  const unknown = Object.keys(options).find((name) => !known.some((each) => each === name));
  if (unknown !== undefined)
    throw refuse('unknown-option', { name: quote(unknown), known: known.join(', ') });
  return options;
}

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Milliseconds since 1970, in a year of four digits. */
export const instant = v.pipe(count, v.maxValue(253_402_300_799_999));

/** Turns unchecked data into a typed value, or names the first field that doesn't fit. */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = quote(v.getDotPath(issue) ?? 'JSON');
  if (issue.input === undefined) throw refuse('missing-field', { field });
  const found = typeof issue.input === 'string' ? issue.input : issue.received;
  throw refuse('bad-shape', { field, expected: issue.expected ?? issue.type, found: quote(found) });
}

/** Check this before the shape: a newer file should be called newer, not damaged. */
export function checkVersion(format: string, found: unknown, known: number): void {
  if (typeof found === 'number' && found > known) {
    throw refuse('newer-version', { format, found, known });
  }
}
