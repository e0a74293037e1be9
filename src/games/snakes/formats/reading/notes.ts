import type { Note } from '#core/input-error';
import { quote } from '#core/text';
import { note } from '#locales/board-files';

const MOST_NAMED = 10;

type ListCode =
  | 'skipped'
  | 'unknownKeys'
  | 'strictOnly'
  | 'remarks'
  | 'otherSheets'
  | 'dates'
  | 'formulas'
  | 'noQuestion'
  | 'joined'
  | 'unusedColumns';

/** A note that names the first few of some lines or names, or no note where there are none. */
export function listNote(code: ListCode, items: Iterable<number | string>): Note[] {
  const all = [...items];
  const named = all
    .slice(0, MOST_NAMED)
    .map((item) => (typeof item === 'string' ? quote(item) : item));
  const list = named.join(', ') + (all.length > MOST_NAMED ? '…' : '');
  return all.length > 0 ? [note(code, { list, count: all.length })] : [];
}
