// Types don't stop plain JavaScript, so the library checks what it is called with.
import { refuse } from '#locales/core';
import type { InputError } from './input-error.ts';
import { quote } from './text.ts';

/** `example` is JavaScript that would have been right. */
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
