import * as v from 'valibot';
import { inputErrors } from './input-error.ts';
import { quote } from './text.ts';

const refuse = inputErrors({
  en: {
    'bad-shape': (field: string, expected: string, found: string) =>
      `${field} should be ${expected}, but is ${found}.`,
    'missing-field': (field: string) => `${field} is missing.`,
    'newer-version': (format: string, found: number, known: number) =>
      `This is version ${found} of the ${format} format, from a newer Slide & Climb; ` +
      `this one reads up to version ${known}. Update to open it.`,
  },
  zh: {
    'bad-shape': (field, expected, found) => `${field} 应为 ${expected}，实际是 ${found}。`,
    'missing-field': (field) => `缺少 ${field}。`,
    'newer-version': (format, found, known) =>
      `这是 ${format} 格式的第 ${found} 版，来自更新的 Slide & Climb；` +
      `当前程序最高支持第 ${known} 版。请更新后再打开。`,
  },
});

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Turns unchecked data into a typed value, or names the first field that doesn't fit. */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = quote(v.getDotPath(issue) ?? 'JSON');
  if (issue.input === undefined) throw refuse('missing-field', field);
  const found = typeof issue.input === 'string' ? issue.input : issue.received;
  throw refuse('bad-shape', field, issue.expected ?? issue.type, quote(found));
}

/** Check this before the shape: a newer file should be called newer, not damaged. */
export function checkVersion(format: string, found: unknown, known: number): void {
  if (typeof found === 'number' && found > known) {
    throw refuse('newer-version', format, found, known);
  }
}
