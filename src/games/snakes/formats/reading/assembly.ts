// Checks a draft and turns it into a course, naming the line of whatever is refused.

import { LIMITS } from '#core/limits';
import { within } from '#core/place';
import { checkVersion } from '#core/shape';
import { checkLength, quote } from '#core/text';
import { refuse } from '#locales/board-files';
import { addJump, checkSquare, checkSquares, createBoard } from '#snakes/rules/board';
import { type Course, createCourse, RULE_NAMES } from '#snakes/rules/house-rules';
import { BOARD_VERSION } from '../board-data.ts';
import { parseRules } from '../rule-flags.ts';
import { at, type Draft, type DraftJump, type Setting } from './draft.ts';
import { type Note, note } from './notes.ts';
import { numeral, parseNumber } from './numbers.ts';

const ASSUMED_SQUARES = 100;
/** Lines or keys, in the notes. */
const MOST_NAMED = 10;

export interface ReadBoard {
  readonly course: Course;
  /** What was assumed or passed over, which the person who brought the file should hear. */
  readonly notes: readonly Note[];
}

interface Jump extends Pick<DraftJump, 'kind' | 'line'> {
  readonly from: number;
  readonly to: number;
}

export function assemble(draft: Draft, givenSquares: number | undefined): ReadBoard {
  readSetting(draft, 'version', (text) => checkVersion('board', Number(text), BOARD_VERSION));
  const said: Note[] = [];
  const written = readJumps(draft, said);
  const size = readSize(draft);
  if (written.length === 0 && !(draft.listsJumps && size)) throw refuse('no-jumps');
  const squares = size?.squares ?? givenSquares ?? assumeSquares(written, said);
  if (givenSquares !== undefined && givenSquares !== squares) {
    said.push(note('ownSize', { own: squares, given: givenSquares }));
  }
  const checkColumns = (text: string): number =>
    createBoard({ squares, columns: parseNumber(text) }).columns;
  const board = createBoard({
    title:
      readSetting(draft, 'title', (text) => checkLength(text, LIMITS.titleLength)) ??
      draft.caption.slice(0, LIMITS.titleLength),
    squares,
    columns: readSetting(draft, 'columns', checkColumns) ?? size?.columns,
    jumps: checkJumps(written, squares),
    labels: readLabels(draft, squares),
  });
  return {
    course: withRules(draft, board),
    notes: [
      ...said,
      ...noteHeader(draft),
      ...noteSkipped(draft.skipped),
      ...noteUnknownKeys([...draft.unknownKeys]),
    ],
  };
}

function readSetting<T>(draft: Draft, name: Setting, read: (text: string) => T): T | undefined {
  const written = draft.settings.get(name);
  return written && within({ line: written.line }, () => read(written.text));
}

function readSize(draft: Draft): { squares: number; columns?: number } | undefined {
  const columns = readSetting(draft, 'columns', parseNumber);
  const stated = readSetting(draft, 'squares', (text) => {
    const sides = /^(\d{1,4}) ?[x×*] ?(\d{1,4})$/i.exec(text)?.slice(1).map(Number);
    if (!sides) return { squares: checkSquares(parseNumber(text)) };
    return { squares: checkSquares(sides[0] * sides[1]), columns: sides[1] };
  });
  if (stated || columns === undefined) return stated;
  return readSetting(draft, 'rows', (text) => ({
    squares: checkSquares(parseNumber(text) * columns),
  }));
}

function readJumps({ jumps }: Draft, said: Note[]): Jump[] {
  const guessed = jumps.filter(({ under }) => under !== undefined);
  if (guessed.length > 0 && guessed.length < jumps.length) {
    throw at(guessed[0].line, refuse('unclear-key', { name: quote(guessed[0].under) }));
  }
  const keys = [...new Set(guessed.map(({ under }) => under))];
  for (const key of keys.slice(0, MOST_NAMED)) {
    said.push(note('guessedKey', { name: quote(key) }));
  }

  // The Swift book writes board[03] = +08. With no plus sign, a minus could be a slip.
  const signs = jumps.map(({ to }) => /^[-+]/.exec(numeral(to) ?? '')?.[0]);
  const allSigned = signs.every(Boolean) && signs.includes('+');
  const read = jumps.map(({ line, kind, isOffset, ...ends }, index) =>
    within({ line }, () => {
      const [from, to] = [parseNumber(ends.from), parseNumber(ends.to)];
      if (isOffset || allSigned) return { from, to: from + to, kind, line };
      if (signs[index]) throw refuse('unclear-offset', { text: quote(ends.to) });
      return { from, to, kind, line };
    }),
  );
  if (allSigned) {
    const [{ from, to }] = read;
    said.push(note('offsets', { from, offset: quote(jumps[0].to), to }));
  }
  return read;
}

function assumeSquares(jumps: readonly Jump[], said: Note[]): number {
  for (const { from, to, line } of jumps) {
    if (from >= ASSUMED_SQUARES || to > ASSUMED_SQUARES) {
      throw at(
        line,
        refuse('size-needed', { square: Math.max(from, to), assumed: ASSUMED_SQUARES }),
      );
    }
  }
  said.push(note('assumedSize', { squares: ASSUMED_SQUARES }));
  return ASSUMED_SQUARES;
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

function readLabels(draft: Draft, squares: number): Map<number, string> {
  const labels = new Map<number, string>();
  for (const { square: key, text, line } of draft.labels) {
    within({ line }, () => {
      const square = parseNumber(key);
      checkSquare(square, squares);
      if (labels.has(square)) throw refuse('duplicate-key', { name: quote(key) });
      labels.set(square, checkLength(text, LIMITS.labelLength));
    });
  }
  return labels;
}

function withRules({ settings }: Draft, board: Course['board']): Course {
  const given = RULE_NAMES.flatMap((name) => {
    const written = settings.get(name);
    return written ? [{ name, ...written }] : [];
  });
  const flags = Object.fromEntries(given.map(({ name, text }) => [name, text]));
  // Rules are refused by name, and often as a combination, so the place is where they begin.
  const line = Math.min(...given.map((rule) => rule.line));
  return within({ line }, () => createCourse(board, parseRules(flags)));
}

/** Where the header says nothing that we know, and no kind bears the order out, it is a guess. */
function noteHeader({ unknownHeader: header, jumps }: Draft): Note[] {
  const first = jumps.at(0);
  if (!header || first?.line !== header.line + 1 || first.kind) return [];
  return [note('guessedOrder', { header: quote(header.text) })];
}

function noteSkipped(lines: readonly number[]): Note[] {
  if (lines.length === 0) return [];
  return [note('skipped', { lines: nameSome(lines, String), count: lines.length })];
}

function noteUnknownKeys(keys: readonly string[]): Note[] {
  if (keys.length === 0) return [];
  return [note('unknownKeys', { keys: nameSome(keys, quote), count: keys.length })];
}

function nameSome<T>(all: readonly T[], name: (one: T) => string): string {
  const named = all.slice(0, MOST_NAMED).map((one) => name(one));
  return named.join(', ') + (all.length > MOST_NAMED ? '…' : '');
}
