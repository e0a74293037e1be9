// Collects the parts of a board as the readers find them, each with its line, and then checks them
// and builds the course.

import { checkLength, checkVersion, LIMITS, quote } from '#core/input';
import { type Note, within } from '#core/input-error';
import { note, refuse } from '#locales/board-files';
import { addJump, checkSquares, createBoard, MOST_SQUARES } from '#snakes/rules/board';
import { createCourse, RULE_NAMES, type RuleName } from '#snakes/rules/house-rules';
import type { Question } from '#snakes/rules/question';
import { BOARD_VERSION, type BoardPlan } from '../board-data.ts';
import { parseRules } from '../rule-flags.ts';
import { atLine, listNote } from './rows.ts';
import { type Kind, meaningOf, numeral, parseNumber, type Role, specialIn } from './vocabulary.ts';

const ASSUMED_SQUARES = 100;
const MOST_GUESSES = 10;
const SETTINGS = ['squares', 'columns', 'rows', 'title', 'version'] as const;
type Setting = (typeof SETTINGS)[number];

interface Written {
  readonly value: string;
  readonly line: number;
}

/** Something written on a square. */
type SquareText = { readonly square: string; readonly line: number } & (
  | { readonly part: 'labels' | 'specials'; readonly value: string }
  | { readonly part: 'questions'; readonly value: Question }
);

/** What only our own format holds. */
export type Extras = Omit<BoardPlan, 'course'> & { readonly spareQuestions?: readonly Question[] };

/** What a heading or a key has said about the jumps under it. */
export interface Context {
  readonly line: number;
  /** What the file calls them. Their direction must agree. */
  readonly kind?: Kind;
  /** The key that they are under, if it is not a name that we know. */
  readonly under?: string;
}

export interface WrittenJump extends Context {
  readonly from: string;
  readonly to: string;
  /** `to` is known to be a distance. */
  readonly isOffset?: boolean;
}

export const settingOf = (role?: Role): Setting | undefined =>
  SETTINGS.find((each) => each === role);
const ruleNamed = (name: string): RuleName | undefined =>
  RULE_NAMES.find((rule) => rule === name.trim().toLowerCase());

export class BoardBuilder {
  readonly jumps: WrittenJump[] = [];
  readonly texts: SquareText[] = [];
  /** Lines that have numbers but are not part of the board. */
  readonly skipped = new Set<number>();
  /** Lines that have words beside their jumps. */
  readonly remarks = new Set<number>();
  /** Keys and columns whose values went unused. */
  readonly unused = new Set<string>();
  extras: Extras = {};
  /** The version of our own format that the file says it has. */
  version?: number;
  /** The file has a list of jumps, so a board with none is deliberate. */
  listsJumps = false;
  /** The line above the jumps, which is the title unless another is given. */
  caption = '';
  readonly #settings = new Map<Setting | RuleName, Written>();
  readonly #guesses = new Set<Note>();

  /** How many parts have been found. If it hasn't grown, an entry was not understood. */
  get found(): number {
    return (
      this.jumps.length + this.texts.length + this.#settings.size + Object.keys(this.extras).length
    );
  }

  note(guess: Note): void {
    if (this.#guesses.size < MOST_GUESSES) this.#guesses.add(guess);
  }

  addJump(jump: WrittenJump): void {
    if (this.jumps.push(jump) > MOST_SQUARES) {
      throw atLine(jump.line, refuse('too-many-jumps', { most: MOST_SQUARES }));
    }
  }

  checkVersion({ value, line }: Written): void {
    within({ line }, () => checkVersion('board', Number(value), BOARD_VERSION));
    this.version = Number(value);
  }

  set(name: Setting | RuleName, written: Written): void {
    if (name === 'version') this.checkVersion(written);
    const { line } = written;
    if (this.#settings.has(name))
      throw atLine(line, refuse('duplicate-key', { name: quote(name) }));
    this.#settings.set(name, written);
  }

  /** Takes a name and value from outside the list of rules, if the name is a setting or a rule. */
  trySetting(name: string, written: Written): boolean {
    const rule = ruleNamed(name);
    // Outside that list, "start", "wrong", "ask" and "dice: 6" are likely to be another program's variables.
    const isRule =
      !['start', 'wrong', 'ask'].includes(rule ?? '') &&
      (rule !== 'dice' || /d\d|cycle/i.test(written.value));
    const setting = settingOf(meaningOf(name).role) ?? (isRule ? rule : undefined);
    if (setting) this.set(setting, written);
    return setting !== undefined;
  }

  setRule(name: string, written: Written): void {
    const rule = ruleNamed(name);
    const rules = RULE_NAMES.join(', ');
    if (!rule) throw atLine(written.line, refuse('unknown-rule', { name: quote(name), rules }));
    this.set(rule, written);
  }

  /** `given` is the size to use if the file has none. Every refusal names its line. */
  build(given: number | undefined): BoardPlan & { notes: Note[] } {
    const size = this.#readSize();
    const isEmpty = this.jumps.length + this.texts.length === 0;
    if (isEmpty && !(this.listsJumps && size)) throw refuse('no-jumps');
    const squares = size?.squares ?? given ?? ASSUMED_SQUARES;
    const jumps = this.#readJumps(size?.squares ?? given);
    const notes = [...this.#guesses];
    if (!size && !given) notes.push(note('assumedSize', { squares }));
    if (given && given !== squares) notes.push(note('ownSize', { own: squares, given }));
    notes.push(...listNote('skipped', this.skipped), ...listNote('remarks', this.remarks));
    notes.push(...listNote('unknownKeys', this.unused));

    const title = this.#read('title', (text) => checkLength(text, LIMITS.titleLength));
    const { spareQuestions, ...extras } = this.extras;
    const board = createBoard({
      spareQuestions,
      title: title ?? this.caption.slice(0, LIMITS.titleLength),
      squares,
      columns: this.#readColumns(squares) ?? size?.columns,
      jumps,
      ...this.#readTexts(squares, jumps),
    });
    const rules = [...this.#settings].filter(([name]) => ruleNamed(name));
    const flags = Object.fromEntries(rules.map(([name, { value }]) => [name, value]));
    // Rules are often refused as a combination, so the refusal names the line of the first.
    const line = rules.at(0)?.[1].line ?? 1;
    return {
      course: within({ line }, () => createCourse(board, parseRules(flags))),
      ...extras,
      notes,
    };
  }

  #read<T>(name: Setting, read: (text: string) => T): T | undefined {
    const written = this.#settings.get(name);
    return written && within({ line: written.line }, () => read(written.value));
  }

  #readColumns(squares: number): number | undefined {
    return this.#read(
      'columns',
      (text) => createBoard({ squares, columns: parseNumber(text) }).columns,
    );
  }

  #readSize(): { squares: number; columns?: number } | undefined {
    const stated = this.#read('squares', (text) => {
      const [, rows, columns] = /^(\d{1,4}) ?[x×*] ?(\d{1,4})$/i.exec(text)?.map(Number) ?? [];
      return { squares: checkSquares(rows * columns || parseNumber(text)), columns };
    });
    const columns = this.#read('columns', parseNumber);
    const area = (text: string): number => checkSquares(parseNumber(text) * (columns ?? 0));
    if (!stated && columns) return this.#read('rows', (text) => ({ squares: area(text) }));
    const rows = Number(this.#settings.get('rows')?.value);
    if (rows && rows * (columns ?? rows) !== stated?.squares) this.unused.add('rows');
    return stated;
  }

  #readJumps(squares: number | undefined): Map<number, number> {
    const guessed = this.jumps.filter(({ under }) => under !== undefined);
    for (const [under, line] of new Map(guessed.map((jump) => [jump.under, jump.line]))) {
      const name = quote(under);
      if (guessed.length < this.jumps.length) throw atLine(line, refuse('unclear-key', { name }));
      this.note(note('guessedKey', { name }));
    }
    // The Swift book writes board[03] = +08. With no plus sign, a minus could be a typo.
    const signs = this.jumps.map(
      ({ to, isOffset }) => !isOffset && numeral(to)?.match(/^[-+]/)?.[0],
    );
    const allSigned = signs.every(Boolean) && signs.includes('+');
    const jumps = new Map<number, number>();
    this.jumps.forEach(({ line, kind, isOffset, ...ends }, index) => {
      within({ line }, () => {
        const [from, text] = [parseNumber(ends.from), quote(ends.to)];
        const to = parseNumber(ends.to) + (isOffset || allSigned ? from : 0);
        if (allSigned && index === 0) this.note(note('offsets', { from, offset: text, to }));
        if (signs[index] && !allSigned) throw refuse('unclear-offset', { text });
        if (!squares && (from >= ASSUMED_SQUARES || to > ASSUMED_SQUARES)) {
          throw refuse('size-needed', { square: Math.max(from, to), assumed: ASSUMED_SQUARES });
        }
        addJump(jumps, from, to, squares ?? ASSUMED_SQUARES);
        if (kind === 'snake' && to > from) throw refuse('snake-goes-up', { from, to });
        if (kind === 'ladder' && to < from) throw refuse('ladder-goes-down', { from, to });
      });
    });
    return jumps;
  }

  #readTexts(squares: number, jumps: ReadonlyMap<number, number>): object {
    const parts = { labels: new Map(), specials: new Map(), questions: new Map() };
    for (const { part, square: key, value, line } of this.texts) {
      within({ line }, () => {
        const square = parseNumber(key);
        const read =
          part === 'specials'
            ? Number(numeral(value)) || (specialIn(value, square)?.special ?? value)
            : value;
        if (parts[part].has(square)) throw refuse('duplicate-key', { name: quote(key) });
        // Building a board of just this square finds any fault while its line is known.
        const to = jumps.get(square);
        createBoard({ squares, jumps: to ? [[square, to]] : [], [part]: [[square, read]] });
        parts[part].set(square, read);
      });
    }
    return parts;
  }
}
