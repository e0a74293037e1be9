// The addresses of Progress, its puzzles and its lessons. Each says which games are counted.
import type { Habit } from '#2048/coach/result';
import { parseSize } from '#2048/formats/notation';
import type { Scope } from '#2048/progress/progress';
import { formatSize } from '#2048/rules/play';
import { InputError } from '#core/input-error';
import { formatAddress, type Query } from '#web/kit/address';

/** A size that can't be read counts as none. */
export function parseScope(query: URLSearchParams): Scope {
  const imported = query.has('imported');
  try {
    return { imported, size: formatSize(parseSize(query.get('size') ?? '')) };
  } catch (error) {
    if (error instanceof InputError) return { imported };
    throw error;
  }
}

function formatScope({ size, imported }: Scope): Query {
  return { size, imported: imported ? 1 : undefined };
}

export function overviewAddress(scope: Scope = {}): string {
  return formatAddress('2048/progress', formatScope(scope));
}

export function puzzlesAddress(scope: Scope, habit?: Habit): string {
  return formatAddress('2048/puzzles', { habit, ...formatScope(scope) });
}

export function lessonAddress(habit: Habit, scope: Scope = {}): string {
  return formatAddress('2048/lesson', { habit, ...formatScope(scope) });
}
