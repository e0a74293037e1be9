import * as v from 'valibot';
import { refuse } from '#locales/core';
import { quote } from './text.ts';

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
