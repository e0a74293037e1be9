// A board as its file has it, with the line of each part, and the checks that make a course of it.
import { LIMITS } from '#core/limits';
import { within } from '#core/place';
import { checkVersion } from '#core/shape';
import { checkLength, quote } from '#core/text';
import { refuse } from '#locales/board-files';
import {
  addJump,
  type Board,
  checkSpecial,
  checkSquare,
  checkSquares,
  createBoard,
  MOST_SQUARES,
  type Question,
  type Special,
} from '#snakes/rules/board';
import { type Course, createCourse, RULE_NAMES, type RuleName } from '#snakes/rules/house-rules';
import { BOARD_VERSION } from '../board-data.ts';
import { parseRules } from '../rule-flags.ts';
import { specialIn } from '../special-words.ts';
import { listNote, type Note, note } from './notes.ts';
import { at } from './rows.ts';
import { type Kind, meaningOf, numeral, parseNumber, type Role } from './vocabulary.ts';

const ASSUMED_SQUARES = 100;
const MOST_GUESSES = 10;
const SETTINGS = ['squares', 'columns', 'rows', 'title', 'version'] as const;
type Setting = (typeof SETTINGS)[number];

interface Written<Value = string> {
  readonly value: Value;
  readonly line: number;
}
type OnSquare<Value = string> = Written<Value> & { readonly square: string };

/** What the file has said of the jumps at some place in it. */
export interface Context {
  readonly line: number;
  /** What it calls them, which their direction must bear out. */
  readonly kind?: Kind;
  /** The key that they are under, where that key means nothing to us. */
  readonly under?: string;
}

export interface DraftJump extends Context {
  readonly from: string;
  readonly to: string;
  /** `to` is known to be a distance. */
  readonly isOffset?: boolean;
}
type Jump = Context & { readonly from: number; readonly to: number };

export const settingOf = (role?: Role): Setting | undefined =>
  SETTINGS.find((each) => each === role);
const ruleNamed = (name: string): RuleName | undefined =>
  RULE_NAMES.find((rule) => rule === name.trim().toLowerCase());

export class Draft {
  readonly jumps: DraftJump[] = [];
  readonly labels: OnSquare[] = [];
  readonly specials: OnSquare[] = [];
  readonly questions: OnSquare<Question>[] = [];
  /** Lines that have numbers and yet are no part of the board. */
  readonly skipped = new Set<number>();
  /** Lines that have words beside their jumps. */
  readonly remarks = new Set<number>();
  /** Keys and columns whose values went unused. */
  readonly unused = new Set<string>();
  /** The file has a place for jumps, so having none is deliberate. */
  listsJumps = false;
  /** The line above the jumps, which is the title unless another is given. */
  caption = '';
  readonly #settings = new Map<Setting | RuleName, Written>();
  readonly #guesses = new Set<Note>();

  /** Grows with everything that is understood. */
  get found(): number {
    return this.jumps.length + this.#marks + this.#settings.size;
  }

  get #marks(): number {
    return this.labels.length + this.specials.length + this.questions.length;
  }

  note(guess: Note): void {
    if (this.#guesses.size < MOST_GUESSES) this.#guesses.add(guess);
  }

  addJump(jump: DraftJump): void {
    if (this.jumps.push(jump) > MOST_SQUARES) {
      throw at(jump.line, refuse('too-many-jumps', { most: MOST_SQUARES }));
    }
  }

  checkVersion({ value, line }: Written): void {
    within({ line }, () => checkVersion('board', Number(value), BOARD_VERSION));
  }

  set(name: Setting | RuleName, written: Written): void {
    if (name === 'version') this.checkVersion(written);
    if (this.#settings.has(name))
      throw at(written.line, refuse('duplicate-key', { name: quote(name) }));
    this.#settings.set(name, written);
  }

  /** Takes a name and value outside the list of rules, and says whether they meant anything. */
  offer(name: string, written: Written): boolean {
    const rule = ruleNamed(name);
    // Out here, "start", "wrong" and "dice: 6" belong to somebody else's program.
    const isRule =
      rule !== 'start' && rule !== 'wrong' && (rule !== 'dice' || /d\d|cycle/i.test(written.value));
    const setting = settingOf(meaningOf(name).role) ?? (isRule ? rule : undefined);
    if (setting) this.set(setting, written);
    return setting !== undefined;
  }

  setRule(name: string, written: Written): void {
    const rule = ruleNamed(name);
    if (rule) return this.set(rule, written);
    throw at(
      written.line,
      refuse('unknown-rule', { name: quote(name), rules: RULE_NAMES.join(', ') }),
    );
  }

  /** `given` is the size where the file has none. Whatever is refused names its line. */
  assemble(given: number | undefined): { course: Course; notes: Note[] } {
    const written = this.#readJumps();
    const size = this.#readSize();
    if (written.length + this.#marks === 0 && !(this.listsJumps && size)) throw refuse('no-jumps');
    const squares = size?.squares ?? given ?? ASSUMED_SQUARES;
    const notes = [...this.#guesses];
    if (!size && given === undefined) {
      const far = written.find(({ from, to }) => from >= squares || to > squares);
      if (far)
        throw at(
          far.line,
          refuse('size-needed', { square: Math.max(far.from, far.to), assumed: squares }),
        );
      notes.push(note('assumedSize', { squares }));
    } else if (given && given !== squares) notes.push(note('ownSize', { own: squares, given }));

    const jumps = checkJumps(written, squares);
    const board = createBoard({
      title:
        this.#read('title', (text) => checkLength(text, LIMITS.titleLength)) ??
        this.caption.slice(0, LIMITS.titleLength),
      squares,
      columns:
        this.#read(
          'columns',
          (text) => createBoard({ squares, columns: parseNumber(text) }).columns,
        ) ?? size?.columns,
      jumps,
      labels: bySquare(this.labels, squares, (text) => checkLength(text, LIMITS.labelLength)),
      specials: bySquare(this.specials, squares, (text, square) => {
        const special = numeral(text)
          ? parseNumber(text)
          : (specialIn(text, square)?.special ?? text);
        return checkSpecial(square, special as Special, { squares, jumps });
      }),
      questions: bySquare(this.questions, squares, (question, square) => {
        createBoard({ squares, questions: [[square, question]] });
        return question;
      }),
    });
    notes.push(
      ...listNote('skipped', this.skipped),
      ...listNote('remarks', this.remarks),
      ...listNote('unknownKeys', this.unused),
    );
    return { course: this.#withRules(board), notes };
  }

  #read<T>(name: Setting, read: (text: string) => T): T | undefined {
    const written = this.#settings.get(name);
    return written && within({ line: written.line }, () => read(written.value));
  }

  #readSize(): { squares: number; columns?: number } | undefined {
    const stated = this.#read('squares', (text) => {
      const sides = /^(\d{1,4}) ?[x×*] ?(\d{1,4})$/i.exec(text)?.slice(1).map(Number);
      return {
        squares: checkSquares(sides ? sides[0] * sides[1] : parseNumber(text)),
        columns: sides?.[1],
      };
    });
    const columns = this.#read('columns', parseNumber);
    if (!stated && columns)
      return this.#read('rows', (text) => ({ squares: checkSquares(parseNumber(text) * columns) }));
    const rows = Number(this.#settings.get('rows')?.value);
    if (rows && rows * (columns ?? rows) !== stated?.squares) this.unused.add('rows');
    return stated;
  }

  #readJumps(): Jump[] {
    const { jumps } = this;
    const guessed = jumps.filter(({ under }) => under !== undefined);
    if (guessed.length > 0 && guessed.length < jumps.length) {
      throw at(guessed[0].line, refuse('unclear-key', { name: quote(guessed[0].under) }));
    }
    for (const key of new Set(guessed.map(({ under }) => under)))
      this.note(note('guessedKey', { name: quote(key) }));
    // The Swift book writes board[03] = +08. With no plus sign, a minus could be a slip.
    const signs = jumps.map(
      ({ to, isOffset }) => !isOffset && /^[-+]/.exec(numeral(to) ?? '')?.[0],
    );
    const allSigned = signs.every(Boolean) && signs.includes('+');
    return jumps.map((jump, index) =>
      within({ line: jump.line }, () => {
        const [from, to] = [parseNumber(jump.from), parseNumber(jump.to)];
        if (allSigned && index === 0)
          this.note(note('offsets', { from, offset: quote(jump.to), to: from + to }));
        if (signs[index] && !allSigned) throw refuse('unclear-offset', { text: quote(jump.to) });
        return { ...jump, from, to: jump.isOffset || allSigned ? from + to : to };
      }),
    );
  }

  #withRules(board: Board): Course {
    const given = [...this.#settings].filter(([name]) => ruleNamed(name));
    const flags = Object.fromEntries(given.map(([name, { value }]) => [name, value]));
    // Rules are refused by name, and often as a combination, so the place is where they begin.
    return within({ line: given.at(0)?.[1].line ?? 1 }, () =>
      createCourse(board, parseRules(flags)),
    );
  }
}

function checkJumps(written: readonly Jump[], squares: number): Map<number, number> {
  const jumps = new Map<number, number>();
  for (const { from, to, kind, line } of written) {
    within({ line }, () => {
      addJump(jumps, from, to, squares);
      if (kind === 'snake' && to > from) throw refuse('snake-goes-up', { from, to });
      if (kind === 'ladder' && to < from) throw refuse('ladder-goes-down', { from, to });
    });
  }
  return jumps;
}

function bySquare<Value, Checked>(
  written: readonly OnSquare<Value>[],
  squares: number,
  check: (value: Value, square: number) => Checked,
): Map<number, Checked> {
  const checked = new Map<number, Checked>();
  for (const { square: key, value, line } of written) {
    within({ line }, () => {
      const square = parseNumber(key);
      checkSquare(square, squares);
      if (checked.has(square)) throw refuse('duplicate-key', { name: quote(key) });
      checked.set(square, check(value, square));
    });
  }
  return checked;
}
