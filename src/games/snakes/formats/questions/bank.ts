// Moodle's kinds of question, which GIFT and Moodle XML both hold, as questions that can be played.
// Whatever is left out or changed on the way is named by its line.
import { checkLength, LIMITS } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/board-files';
import { LONGEST_QUESTION, MOST_CHOICES } from '#snakes/rules/question';
import { checkRowCount, listNote } from '../reading/rows.ts';
import { withLabels } from './choices.ts';
import type { Entries, Entry } from './entries.ts';
import { plainFromHtml } from './html.ts';

/** A text, and the markup that it is in. Moodle's own is plain text in which HTML is allowed. */
export interface Marked {
  readonly text: string;
  readonly format: 'moodle' | 'html' | 'plain' | 'markdown';
}

export interface Answer extends Marked {
  /** The percentage of the marks that it earns. */
  readonly credit: number;
  /** It is marked as the right choice, and so comes before others that earn as much. */
  readonly isKey?: boolean;
}

/** A number with its tolerance, or a range. Numbers stay as they were written: 2.50 is not 2.5. */
export type NumberAnswer = { readonly credit: number } & (
  | { readonly value: string; readonly tolerance?: string }
  | { readonly low: string; readonly high: string }
);

export type Answers =
  | { readonly kind: 'essay' }
  | { readonly kind: 'truefalse'; readonly isTrue: boolean }
  | { readonly kind: 'choice' | 'typed'; readonly answers: readonly Answer[] }
  | { readonly kind: 'number'; readonly answers: readonly NumberAnswer[] }
  | { readonly kind: 'matching'; readonly pairs: readonly (readonly [Marked, string])[] };

export type BankQuestion = Answers & {
  readonly ask: Marked;
  readonly explain: Marked;
  /** Whether single answers have feedback of their own. */
  readonly hasFeedback: boolean;
  /** Whether it has a picture outside its texts. */
  readonly hasMedia?: boolean;
};

const REASONS = ['unreadable', 'unplayable', 'needsMedia', 'tooLong', 'noQuestion'] as const;
const CHANGES = [
  'lostMedia',
  'noRightChoice',
  'tolerance',
  'range',
  'partCredit',
  'wildcard',
  'longExplanation',
  'answerFeedback',
] as const;
/** Why a part of the file gives no question. */
export type Reason = (typeof REASONS)[number];
type Change = (typeof CHANGES)[number];
type Played = Omit<Entry, 'line'>;

export const TRUE_FALSE = ['True', 'False'] as const;
/** A lone <p> is more likely the subject of a question than markup. */
const SURE_HTML = /<\/[a-z]\w*>|<br ?\/?>|<img\s|&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);/i;
const MARKDOWN_PICTURE = /!\[[^\][]*\]\([^()]*\)/g;

export class Bank {
  readonly #entries: Entry[] = [];
  readonly #lines = new Map<Reason | Change, number[]>();
  readonly #categories = new Set<string>();
  #category = '';
  #parts = 0;

  /** Takes a path such as `$course$/top/Year 5/Animals`, in which `//` is a slash. */
  setCategory(path: string): void {
    const name = /(?:[^/]|\/\/)*$/.exec(path.slice(-LIMITS.titleLength))?.[0].trim() ?? '';
    this.#category = name.replaceAll('//', '/').replace(/^(?:top$|\$\w+\$$|Default for )/, '');
  }

  /** `read` gives the question on this line, or the reason why there is none. */
  add(line: number, read: () => BankQuestion | Reason | undefined): void {
    checkRowCount(line, ++this.#parts);
    const changes = new Set<Change>();
    const played = unlessTooLong(() => {
      const question = read();
      return typeof question === 'object' ? toPlayed(question, changes) : question;
    });
    if (played === undefined) return;
    for (const code of typeof played === 'string' ? [played] : changes) {
      if (!this.#lines.get(code)?.push(line)) this.#lines.set(code, [line]);
    }
    if (typeof played === 'string') return;
    this.#categories.add(this.#category);
    if (this.#entries.push(...played.map((each) => ({ line, ...each }))) > LIMITS.questions) {
      throw refuse('too-many-listed', { most: LIMITS.questions });
    }
  }

  /** If all the questions are in one category, its name is the title. */
  finish(): Entries {
    const [title] = this.#categories.size === 1 ? this.#categories : [];
    const notes = [...REASONS, ...CHANGES].flatMap((code) =>
      listNote(code, this.#lines.get(code) ?? []),
    );
    return { ...(title && { title }), entries: this.#entries, notes };
  }
}

function unlessTooLong<T>(read: () => T): T | 'tooLong' {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && error.code === 'text-too-long') return 'tooLong';
    throw error;
  }
}

function toPlayed(question: BankQuestion, changes: Set<Change>): Played[] | Reason {
  if (question.hasMedia) changes.add('lostMedia');
  if (question.hasFeedback) changes.add('answerFeedback');
  const ask = plain(question.ask, changes);
  const played = byKind(question, ask, changes);
  if (typeof played === 'string') return played;
  if (played.some((each) => !each.ask))
    return changes.has('lostMedia') ? 'needsMedia' : 'unreadable';
  const general = unlessTooLong(() => [
    checkLength(plain(question.explain, changes), LONGEST_QUESTION),
  ]);
  if (general === 'tooLong') changes.add('longExplanation');
  return played.map(({ explain: margin, ...each }) => {
    const explain = [margin, ...(general === 'tooLong' ? [] : general)].filter(Boolean).join('\n');
    for (const text of [each.ask, ...each.right, ...each.choices, explain]) {
      checkLength(text, LONGEST_QUESTION);
    }
    return { ...each, ...(explain && { explain }) };
  });
}

function byKind(question: Answers, ask: string, changes: Set<Change>): Played[] | Reason {
  if (question.kind === 'essay') return [{ ask, right: [], choices: [] }];
  if (question.kind === 'truefalse') {
    return [{ ask, right: [TRUE_FALSE[Number(!question.isTrue)]], choices: TRUE_FALSE }];
  }
  if (question.kind === 'matching') return matching(ask, question.pairs, changes);
  if (question.answers.length > MOST_CHOICES) return 'tooLong';
  if (question.kind === 'number') return numerical(ask, question.answers, changes);
  return (question.kind === 'choice' ? multipleChoice : shortAnswer)(
    ask,
    question.answers,
    changes,
  );
}

function multipleChoice(
  ask: string,
  written: readonly Answer[],
  changes: Set<Change>,
): Played[] | Reason {
  const all = written.map((answer) => ({ ...answer, ...plainText(answer) }));
  if (all.some(({ text, hasMedia }) => hasMedia && !text)) return 'needsMedia';
  if (all.some(({ hasMedia }) => hasMedia)) changes.add('lostMedia');
  const filled = all.filter(({ text }) => text);
  // Letters that were typed before the choices would be shown twice. Only two may be people's initials.
  const areLettered = filled.length > 2 && /^\(?a[.)]/i.test(filled[0].text);
  const bare = areLettered ? withLabels(filled) : filled;
  const answers = filled.map((each, index) => ({ ...each, text: bare[index].text || each.text }));
  if (answers.length < 2) return 'unreadable';
  // Where no choice earns all the marks, they are shared among the choices that are right.
  const isShared = answers.every(({ credit }) => credit < 100);
  const best = isShared
    ? answers
        .filter(({ credit }) => credit > 0)
        .sort((first, second) => second.credit - first.credit)
    : bestOf(answers, changes);
  const keys = [...best.filter(({ isKey }) => isKey), ...best];
  const right = [...new Set(keys.map(({ text }) => text))];
  // Choices that differed only in their markup, such as what is underlined, now look the same.
  if (answers.some((each) => !best.includes(each) && right.includes(each.text)))
    return 'unplayable';
  if (right.length === 0) changes.add('noRightChoice');
  return [{ ask, right, choices: answers.map(({ text }) => text) }];
}

/** Moodle takes * for any text, and \* for a star. */
function shortAnswer(ask: string, answers: readonly Answer[], changes: Set<Change>): Played[] {
  const right = bestOf(answers, changes).map(({ text }) => {
    if (/(?<!\\)\*/.test(text)) changes.add('wildcard');
    return text.replace(/^\*$|^\*(?=[\p{L}\d])|(?<=[\p{L}\d])\*$/gu, '').replaceAll('\\*', '*');
  });
  return [{ ask, right: [...new Set(right.filter(Boolean))], choices: [] }];
}

/** A key can't hold a margin, so the explanation shows it to whoever may overrule the mark. */
function numerical(
  ask: string,
  answers: readonly NumberAnswer[],
  changes: Set<Change>,
): Played[] | Reason {
  const best = bestOf(answers, changes);
  if (best.length === 0) return 'unreadable';
  const isRange = best.some((each) => 'low' in each && each.low !== each.high);
  const isNear = best.some((each) => 'value' in each && Number(each.tolerance) > 0);
  if (isRange || isNear) changes.add(isRange ? 'range' : 'tolerance');
  const margins = best.map((each) => {
    if ('low' in each) return `${each.low} … ${each.high}`;
    return Number(each.tolerance) > 0 ? `${each.value} ± ${each.tolerance}` : each.value;
  });
  // Any one key would mark the rest of a range wrong.
  const right = isRange ? [] : best.map((each) => ('low' in each ? each.low : each.value));
  const explain = isRange || isNear ? margins.join('; ') : '';
  return [{ ask, right: [...new Set(right)], choices: [], explain }];
}

/** One question for each pair. The choices are sorted, since their order would give away the keys. */
function matching(
  ask: string,
  pairs: readonly (readonly [Marked, string])[],
  changes: Set<Change>,
): Played[] | Reason {
  const matches = [...new Set(pairs.map(([, match]) => match).filter(Boolean))];
  const fits = matches.length >= 2 && matches.length <= MOST_CHOICES;
  const choices = fits ? matches.sort(new Intl.Collator('en', { numeric: true }).compare) : [];
  /** An item may be listed twice, with two matches. A match with no item is only a wrong choice. */
  const items = new Map<string, Set<string>>();
  for (const [item, match] of pairs) {
    const { text, hasMedia } = plainText(item);
    if (hasMedia && !text) return 'needsMedia';
    if (hasMedia) changes.add('lostMedia');
    if (text && !match) return 'unreadable';
    if (text) items.set(text, (items.get(text) ?? new Set()).add(match));
  }
  if (items.size === 0) return 'unreadable';
  if ([...items.values()].some(({ size }) => size > MOST_CHOICES)) return 'tooLong';
  return Array.from(items, ([item, right]) => ({
    ask: `${ask}\n${item}`.trim(),
    right: [...right],
    choices,
  }));
}

/** The answers that earn the most. Part of the marks is not enough beside them. */
function bestOf<T extends { readonly credit: number }>(
  answers: readonly T[],
  changes: Set<Change>,
): T[] {
  const most = Math.min(100, Math.max(...answers.map(({ credit }) => credit)));
  if (answers.some(({ credit }) => credit > 0 && credit < most)) changes.add('partCredit');
  return answers.filter(({ credit }) => credit > 0 && credit >= most);
}

function plain(marked: Marked, changes: Set<Change>): string {
  const { text, hasMedia } = plainText(marked);
  if (hasMedia) changes.add('lostMedia');
  return text;
}

function plainText({ text, format }: Marked): ReturnType<typeof plainFromHtml> {
  if (format === 'html') return plainFromHtml(text);
  const words = format === 'markdown' ? text.replace(MARKDOWN_PICTURE, '') : text;
  const isHtml = format !== 'plain' && SURE_HTML.test(words) && !words.includes('`');
  const read = isHtml ? plainFromHtml(words.replaceAll('\n', '<br>')) : undefined;
  // A choice that is nothing but a tag, such as <br>, is about that tag.
  if (read && (read.text || read.hasMedia))
    return { ...read, hasMedia: read.hasMedia || words !== text };
  return { text: words.trim(), hasMedia: words !== text };
}
