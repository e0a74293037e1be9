// Goes down the lines of a typed list, and gives each to the question that it belongs to.
import { LIMITS, quote } from '#core/input';
import { refuse } from '#locales/board-files';
import { atLine } from '../reading/rows.ts';
import { areInOrder } from './choices.ts';
import type { TypedLine } from './typed-lines.ts';
import { endsAsQuestion, isNamed, MOST, shareOf } from './words.ts';

export interface Item {
  readonly line: number;
  readonly number?: number;
  ask: string;
  /** Plain lines under the question: the rest of it, its answer, or choices with no labels. */
  readonly under: TypedLine[];
  readonly choices: TypedLine[];
  key?: string;
  explain?: string;
}

type Part = 'ask' | 'choice' | 'key' | 'explain';

/** What comes after a plain line and the plain lines under it. */
interface Ahead {
  /** A first choice. */
  readonly hasChoices: boolean;
  /** That, or an answer. */
  readonly hasParts: boolean;
  /** And no blank line comes between the plain lines. */
  readonly isQuestion: boolean;
  /** A later choice. */
  readonly isAmongChoices: boolean;
}

const LONGEST_PARAGRAPH = 40;

const join = (first: string | undefined, second: string): string =>
  first ? `${first}\n${second}` : second;

function extend(item: Item, part: Part, each: TypedLine): void {
  if (part === 'choice') item.choices[item.choices.length - 1].text += `\n${each.whole}`;
  else if (part === 'key' && !item.key) item.key = each.text;
  else if (part !== 'ask') item.explain = join(item.explain, each.whole);
  else if (item.ask) item.under.push(each);
  else item.ask = each.text;
}

export class ListReader {
  readonly #lines: readonly TypedLine[];
  readonly #items: Item[] = [];
  readonly #others: { readonly text: string; readonly line: number }[] = [];
  readonly #isNumbered: boolean;
  /** The lines that begin questions, in a list that has nothing but plain lines. */
  readonly #starts: ReadonlySet<TypedLine> | undefined;
  /** Set under a heading such as "Answers". */
  #isInKey = false;
  /** The question, and the part of it, that the last line went to. */
  #open: { item: Item; part: Part } | undefined;

  constructor(lines: readonly TypedLine[]) {
    this.#lines = lines;
    const count = (kind: TypedLine['kind']): number =>
      lines.filter((each) => each.kind === kind).length;
    const runs = lines.filter(
      ({ kind }, at) => kind === 'choice' && lines[at - 1].kind !== 'choice',
    ).length;
    this.#isNumbered =
      count('numbered') >= Math.max(runs / 2, lines[0]?.kind === 'numbered' ? 1 : 2);
    this.#starts = lines.every(({ kind }) => kind === 'text' || kind === 'heading')
      ? questionsOverLines(lines)
      : undefined;
  }

  read(): { items: Item[]; others: readonly { text: string; line: number }[] } {
    this.#lines.forEach((each, at) => {
      if (each.kind === 'answer') this.#readAnswer(each, at);
      else if (each.kind === 'numbered') this.#readNumbered(each, at);
      else if (each.kind === 'text') this.#readText(each, at);
      else this.#readPart(each);
    });
    return { items: this.#items, others: this.#others };
  }

  #begin({ text, line, number }: TypedLine): void {
    const item = { line, number, ask: text, under: [], choices: [] };
    // Some may yet turn out to be headings.
    if (this.#items.push(item) > 2 * LIMITS.questions) {
      throw refuse('too-many-listed', { most: LIMITS.questions });
    }
    [this.#open, this.#isInKey] = [{ item, part: 'ask' }, false];
  }

  #skip({ whole, text, line }: TypedLine): void {
    this.#others.push({ text: text && whole, line });
    this.#open = undefined;
  }

  #readPart(each: TypedLine): void {
    const item = this.#open?.item ?? (each.kind === 'explanation' ? this.#items.at(-1) : undefined);
    if (each.kind === 'more' && this.#open)
      extend(this.#open.item, this.#open.part, { ...each, text: each.whole });
    else if (each.kind === 'more') this.#begin(each);
    else if (each.kind === 'explanation' && item) {
      item.explain = join(item.explain, each.text);
      this.#open = { item, part: 'explain' };
    } else if (each.kind === 'choice') this.#readChoice(each);
    else this.#skip(each);
  }

  #readChoice(each: TypedLine): void {
    const { item, part } = this.#open ?? {};
    const isSecondRun = each.label !== undefined && item?.choices[0]?.label === each.label;
    if (item && this.#isInKey && part === 'key') item.key = `${item.key} ${each.whole}`.trim();
    else if (item && !isSecondRun) {
      item.choices.push(each);
      this.#open = { item, part: 'choice' };
    } else if (item && part === 'explain') item.explain = join(item.explain, each.whole);
    else {
      // Their question was taken for a heading, or for the end of the question before.
      const ask = this.#others.at(-1);
      if (item || !ask)
        throw atLine(each.line, refuse('choices-alone', { text: quote(each.whole) }));
      this.#others.pop();
      this.#begin({ ...each, ...ask });
      this.#readChoice(each);
    }
  }

  #readAnswer(each: TypedLine, at: number): void {
    const last = this.#open?.item ?? this.#items.at(-1);
    const isForAnother = last?.key !== undefined || each.number !== (last?.number ?? each.number);
    if (!last) this.#skip(each);
    else if (this.#headsKey(each, at, last)) {
      [this.#isInKey, this.#open] = [true, undefined];
      for (const [number, key] of keysIn(each.text)) this.#giveKey(each, number, key);
    } else if (this.#listsKeys(each, at)) {
      const keys = keysListed(each.text);
      if (keys.length !== this.#items.length)
        throw atLine(each.line, refuse('answer-alone', { text: quote(each.text) }));
      for (const key of keys) this.#giveKey(each, undefined, key);
    } else if (each.number && isForAnother) {
      this.#giveKey(each, each.number, each.text);
    } else if (last.key) {
      // After the key, a "Solution" is the working.
      this.#readPart({ ...each, kind: 'explanation' });
    } else {
      last.key = /^[\s_.…]*$/.test(each.text) ? '' : each.text;
      this.#open = { item: last, part: 'key' };
    }
  }

  /** Whether "Answers" heads the keys of many questions, and is not the answer of the last one. */
  #headsKey(each: TypedLine, at: number, last: Item): boolean {
    const isWaiting = this.#items.at(-2) !== undefined && this.#items.at(-2)?.key === undefined;
    if (each.number || !isWaiting) return false;
    if (each.text) return keysIn(each.text).length > 1;
    const { whole = '', number = Infinity } = this.#lines.at(at + 1) ?? {};
    const goesBack = number <= (last.number ?? this.#items.length);
    return goesBack || keysIn(whole).length > 0 || whole.startsWith('|') || each.isParted;
  }

  /** Whether the only line of answers, such as "Answers: B, A, C", has one for each question. */
  #listsKeys(each: TypedLine, at: number): boolean {
    const items = this.#items;
    if (each.number || items.length < 2 || items.some(({ key }) => key !== undefined)) return false;
    if (this.#lines.slice(at + 1).some(({ kind }) => kind === 'answer')) return false;
    const keys = keysListed(each.text);
    const isPlural = /^[^:：]*(?:(?<!an)s|key|en|ы)\W*[:：]/i.test(each.whole);
    const areLetters = keys.every(({ length }) => length === 1);
    return (
      keys.length > 1 &&
      (isPlural || ((each.isParted || areLetters) && keys.length === items.length))
    );
  }

  #readNumbered(each: TypedLine, at: number): void {
    const { hasChoices } = this.#lookAhead(at);
    const keys = keysIn(each.whole);
    const isAwaited = (item: Item): boolean =>
      item.number === each.number && item.choices.length > 0 && !item.key;
    const { item, part } = this.#open ?? {};
    const isStep = part === 'explain' && !each.isParted && each.number !== (item?.number ?? 0) + 1;
    if (hasChoices && (each.text || !this.#isInKey)) this.#begin(each);
    else if (this.#isInKey || (keys.length > 0 && this.#items.some(isAwaited))) {
      this.#isInKey = true;
      if (keys.length > 1) for (const [number, key] of keys) this.#giveKey(each, number, key);
      // A key may repeat its question, with the answer on the next line.
      else this.#giveKey(each, each.number, endsAsQuestion(each.text) ? '' : each.text);
    } else if (item && isStep && !endsAsQuestion(each.text)) extend(item, part, each);
    else this.#begin(each);
  }

  /** Without a number, the key goes to the first question that has none. */
  #giveKey(each: TypedLine, number: number | undefined, key: string): void {
    const item = this.#items.find(
      (one, index) => !one.key && (!number || (one.number ?? index + 1) === number),
    );
    if (!item) throw atLine(each.line, refuse('answer-alone', { text: quote(each.whole) }));
    item.key = key;
    this.#open = { item, part: 'key' };
  }

  #readText(each: TypedLine, at: number): void {
    const { item, part } = this.#open ?? {};
    const keys = keysIn(each.whole);
    const ahead = this.#lookAhead(at);
    if (keys.length > Number(!this.#isInKey) && this.#items.length > 1) {
      for (const [number, key] of keys) this.#giveKey(each, number, key);
    } else if (this.#isInKey && !ahead.isQuestion) this.#readInKey(each);
    else if (item && part && this.#continues(item, part, each, ahead)) extend(item, part, each);
    else if ((this.#isNumbered && !ahead.isQuestion) || this.#isTitle(each, at)) this.#skip(each);
    else this.#begin(each);
  }

  #lookAhead(at: number): Ahead {
    const rest = this.#lines.slice(at + 1, at + LONGEST_PARAGRAPH);
    const end = rest.findIndex(({ kind }) => kind !== 'text' && kind !== 'more');
    const plain = rest.slice(0, Math.max(0, end));
    const next: TypedLine | undefined = rest[plain.length];
    const isChoice = next?.kind === 'choice';
    const isFirstChoice = isChoice && (!next.label || areInOrder([next.label]));
    const hasParts =
      isFirstChoice ||
      (next?.kind === 'answer' && next.text !== '' && keysIn(next.text).length < 2);
    return {
      hasParts,
      isQuestion: hasParts && !plain.some(({ isParted }) => isParted),
      isAmongChoices: isChoice && !isFirstChoice,
      hasChoices: isFirstChoice,
    };
  }

  /** Whether a plain line belongs to the part of a question that is just above it. */
  #continues(item: Item, part: Part, each: TypedLine, ahead: Ahead): boolean {
    if (part === 'choice') {
      if (ahead.isAmongChoices) return true;
      if (each.isParted || ahead.hasChoices) return false;
      return this.#isNumbered || (ahead.hasParts && !endsAsQuestion(each.text));
    }
    if (part === 'explain' && !item.explain) return true;
    if (part === 'key' && !item.key && !ahead.hasChoices && !endsAsQuestion(each.text)) return true;
    if (part !== 'ask')
      return !each.isParted && !ahead.isQuestion && (this.#isNumbered || part === 'explain');
    if (!item.ask) return true;
    if (this.#isNumbered) return !each.isParted || ahead.hasParts;
    if (this.#starts) return !this.#starts.has(each);
    const asksAgain = endsAsQuestion(item.ask) && endsAsQuestion(each.text);
    return ahead.hasChoices && ahead.isQuestion && !each.isParted && !asksAgain;
  }

  #readInKey(each: TypedLine): void {
    const row = /^\|\s*\D{0,9}(\d{1,4})\s*\|([^|]+)\|(.*?)\|?$/.exec(each.whole);
    if (row) this.#giveKey(each, Number(row[1]), row[2].trim());
    else if (!this.#isNumbered) this.#giveKey(each, undefined, each.text);
    else if (this.#open && !each.isParted)
      this.#open.item.explain = join(this.#open.item.explain, each.text);
    else this.#skip(each);
  }

  /** A first line that asks nothing is the title if a blank line follows it alone. So is "Question". */
  #isTitle(each: TypedLine, at: number): boolean {
    if (at < 3 && isNamed('question', each.whole)) {
      for (const { ask, line } of this.#items.splice(0)) this.#others.push({ text: ask, line });
      each.text = '';
      return true;
    }
    if (this.#starts) return !this.#starts.has(each);
    const isSpaced = this.#lines.slice(1).every(({ isParted }) => isParted);
    const next = this.#lines[1];
    return (
      at === 0 && next?.isParted && next.kind === 'text' && !isSpaced && !endsAsQuestion(each.text)
    );
  }
}

/** The keys in a line such as `1. B  2. C`, `1-b, 2-c` or `1-5 BCDAB`, if it holds nothing else. */
function keysIn(text: string): [number: number, key: string][] {
  const pattern =
    /(\d{1,4}) ?[-~—–] ?\d{1,4}[.:：、\s]*([A-H ]{2,30})|(\d{1,4})[\s.):：、．\-–=]{0,3}\(?([A-Ha-hА-Га-г]{1,4}|[√×]|True|False)\)?(?!\p{L})/gu;
  if (text.length > 5000 || /[^\s,;.|，；、]/.test(text.replace(pattern, ''))) return [];
  return Array.from(text.matchAll(pattern)).flatMap(
    ([, first, letters, number, key]): [number, string][] => {
      if (!first) return /^(?:.|[^a-z]+|True|False)$/u.test(key) ? [[Number(number), key]] : [];
      return Array.from(letters.replaceAll(' ', ''), (letter, index) => [
        Number(first) + index,
        letter,
      ]);
    },
  );
}

/** The keys in `Paris, Lima`, `B A C` or `BAC`. */
function keysListed(text: string): string[] {
  if (/^(?:[A-HT] ?)+$|^(?:[a-h] )+[a-h]$/.test(text)) return Array.from(text.replaceAll(' ', ''));
  return text
    .split(text.includes(';') ? ';' : /, |,(?!\d)|[，、]/)
    .map((key) => key.trim())
    .filter(Boolean);
}

/** In a list with nothing but plain lines, the ones that ask, if each has other lines under it. */
function questionsOverLines(all: readonly TypedLine[]): Set<TypedLine> | undefined {
  const lines = all.filter(({ kind }) => kind === 'text');
  const isNumber = (each?: TypedLine): boolean => /^-?[\d.,/]+$/.test(each?.text ?? '');
  const tests: ((each: TypedLine, at: number) => boolean)[] = [
    ({ isParted }, at) => isParted || at === 0,
    (each, at) => endsAsQuestion(each.text) || (!isNumber(each) && isNumber(lines[at + 1])),
  ];
  for (const test of tests) {
    const found = [...lines.keys()].filter((at) => test(lines[at], at));
    const sizeOf = (start: number, index: number): number =>
      (found[index + 1] ?? lines.length) - start;
    const starts = found.filter(
      (start, index) => index > 0 || sizeOf(start, index) > 1 || endsAsQuestion(lines[start].text),
    );
    const sizes = found.map(sizeOf).slice(found.length - starts.length);
    const isAnswered = (start: number, index: number): boolean =>
      sizes[index] > 1 &&
      (sizes[index] === 2 || (endsAsQuestion(lines[start].text) && sizes[index] <= 7)) &&
      !lines.slice(start + 1, start + sizes[index]).some(({ text }) => endsAsQuestion(text));
    if (starts.length > 1 && shareOf(starts, isAnswered) >= MOST)
      return new Set(starts.map((at) => lines[at]));
  }
  return undefined;
}
