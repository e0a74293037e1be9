import { quote } from '#core/text';
import { type Translated, translate } from '#i18n/language';
import { type Locale, type Values, type ValuesOf, word } from '#i18n/text';
import { noteText } from '#locales/board-files';

const MOST_NAMED = 10;

type Notes = ReturnType<typeof noteText>;

/** What the reader assumed or left out. It is plain data, so that it can leave a worker. */
export interface Note extends Translated {
  readonly code: keyof Notes;
  readonly values?: Values;
}

export function note<Code extends keyof Notes>(
  code: Code,
  ...[given]: ValuesOf<Notes[Code]>
): Note {
  const remark = { code, values: given as Values | undefined };
  return { ...remark, ...translate((language) => wordNote(remark, language)) };
}

type ListCode = {
  [Code in keyof Notes]: ValuesOf<Notes[Code]> extends [{ list: unknown }] ? Code : never;
}[keyof Notes];

/** A note that names the first few of some lines or names, or no note where there are none. */
export function listNote(code: ListCode, items: Iterable<number | string>): Note[] {
  const all = [...items];
  const named = all
    .slice(0, MOST_NAMED)
    .map((item) => (typeof item === 'string' ? quote(item) : item));
  const list = named.join(', ') + (all.length > MOST_NAMED ? '…' : '');
  return all.length > 0 ? [note(code, { list, count: all.length })] : [];
}

/** Reads as its code where the language is not at hand. */
export function wordNote({ code, values }: Omit<Note, keyof Translated>, language: Locale): string {
  return word((noteText(language)?.[code] ?? code) as Parameters<typeof word>[0], values);
}
