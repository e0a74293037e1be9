// Reads jumps and the text of squares from named values: a row of a table, or a record in brackets.

import { quote } from '#core/input';
import { within } from '#core/input-error';
import { refuse } from '#locales/board-files';
import type { Question } from '#snakes/rules/question';
import type { BoardBuilder, Context, WrittenJump } from './builder.ts';
import { type Kind, kindNamed, type Meaning, type Role } from './vocabulary.ts';

export interface Named extends Meaning {
  readonly name: string;
}

export interface Field extends Named {
  readonly text: string;
}

const SIDES = Object.entries({
  start: ['from', 'head', 'square'],
  arrival: ['to', 'tail', 'offset', 'length'],
  top: ['top'],
  bottom: ['bottom', 'foot'],
});
/** These count as ends only if the plainer names are missing. */
const WEAK_ENDS: readonly Meaning['role'][] = ['square', 'offset', 'length'];
const SQUARE_TEXT: readonly Meaning['role'][] = ['label', 'labels', 'question', 'special'];
const CHOICES =
  /^(?:[a-h]|answer ?[a-h\d])[.)]?$|choice|^op(?:t|tions?|ci[oó]n(?:es)?)[a-h]?(?![a-z])|distractor|^(?:wrong|incorrect)|选项|選項|विकल्प/i;

/** Adds the jumps and the text of squares. Any other field that holds something is named in a note. */
export function readFields(
  builder: BoardBuilder,
  fields: readonly Field[],
  context: Context,
): void {
  const { line } = context;
  const typed = fields.filter(({ role }) => role === 'type');
  const types =
    typed.length > 0 ? typed : fields.filter((each) => !isSquareText(each) && kindNamed(each.text));
  const used = new Set([...types.filter(({ text }) => kindNamed(text)), ...endsAmong(fields)]);
  const starts = within({ line }, () =>
    pairEnds(fields).flatMap((ends, index, { length }) => {
      const type = length === 1 || types.length === length ? types.at(index) : undefined;
      const kind = kindNamed(type?.text ?? '');
      const empty = ends.filter(({ text }) => text === '');
      const isTextOnly =
        !kind &&
        fields.some((each) => isSquareText(each) && (each.text || ends[0].role === 'square'));
      if (empty.length === 2 && (length > 1 || isTextOnly)) return [];
      if (empty.length === 1 && sideOf(empty[0]) === 'arrival' && isTextOnly) return [];
      if (empty.length > 0) throw refuse('missing-number', { name: quote(empty[0].name) });
      const jump = jumpBetween(ends, kind ?? context.kind);
      builder.addJump({ ...context, ...jump });
      return jump.from;
    }),
  );
  const take = (...roles: Role[]): string | undefined => {
    const field = fields.find(({ role, text }) => text && role && roles.includes(role));
    if (field) used.add(field);
    return field?.text;
  };
  const hasText = starts.length < 2 && fields.some(isSquareText);
  const square = hasText && (take('square') ?? starts.at(0) ?? take('from', 'head'));
  if (square) {
    const add = (part: 'labels' | 'specials', value?: string): void => {
      if (value) builder.texts.push({ part, square, value, line });
    };
    add('labels', take('label', 'labels'));
    const ask = take('question');
    if (ask) {
      const question = { ask, answer: take('answer') };
      const others = fields.filter((field) => field.text && !used.has(field));
      within({ line }, () => checkNoChoices(question, others));
      builder.texts.push({ part: 'questions', square, value: question, line });
    }
    if (starts.length === 0) add('specials', take('special'));
  }
  for (const field of fields) if (field.text && !used.has(field)) builder.unused.add(field.name);
}

/** `others` are the values that go unused. Without its choices, a question could have the key "B". */
export function checkNoChoices({ answer = '' }: Question, others: readonly Named[]): void {
  const isLetter = /^\(?[A-H][.)]?$/i.test(answer) && others.length >= 2;
  const choice = isLetter ? others[0] : others.find(({ name }) => CHOICES.test(name));
  if (choice) throw refuse('has-choices', { name: quote(choice.name) });
}

export const sideOf = ({ role }: Meaning): string | undefined =>
  role && SIDES.find(([, roles]) => roles.includes(role))?.[0];

/** Whether it names something that is written on a square. */
export const isSquareText = ({ role }: Meaning): boolean => SQUARE_TEXT.includes(role);

export function endsAmong<T extends Meaning>(fields: readonly T[]): T[] {
  const ends = fields.filter(sideOf);
  const plain = ends.filter(({ role }) => !WEAK_ENDS.includes(role));
  const measured = ends.filter(({ role }) => role !== 'length');
  return [plain, measured].find(({ length }) => length >= 2) ?? ends;
}

/** Pairs each start with an end of its own kind, so snakes and ladders may stand side by side. */
export function pairEnds<T extends Named>(fields: readonly T[]): [T, T][] {
  const ends = endsAmong(fields);
  if (ends.length === 1 && sideOf(ends[0]) === 'start' && fields.some(isSquareText)) return [];
  const unclear = ({ name }: T): Error => refuse('unclear-ends', { name: quote(name) });
  const waiting = new Map<Kind | undefined, T>();
  const pairs: [T, T][] = [];
  for (const end of ends) {
    // If there are only two ends they are a pair, even if just one names the kind.
    const kind = ends.length > 2 ? end.kind : undefined;
    const first = waiting.get(kind);
    if (first && sideOf(first) === sideOf(end)) throw unclear(end);
    if (first) pairs.push([first, end]);
    if (!waiting.delete(kind)) waiting.set(kind, end);
  }
  for (const single of waiting.values()) throw unclear(single);
  return pairs;
}

/** `stated` is the kind that the record or its list names. */
export function jumpBetween(
  ends: readonly Omit<Field, 'name'>[],
  stated: Kind | undefined,
): Omit<WrittenJump, 'line'> {
  const [roles, sides] = [ends.map(({ role }) => role), ends.map(sideOf)];
  const implied = roles.includes('foot') ? 'ladder' : undefined;
  const kind =
    ends[0].kind ?? ends[1].kind ?? stated ?? (roles.includes('head') ? 'snake' : implied);
  let start = sides.indexOf('start');
  if (start < 0 && sides.includes('arrival')) start = 1 - sides.indexOf('arrival');
  if (start < 0 && !kind) throw refuse('unclear-direction');
  if (start < 0) start = sides.indexOf(kind === 'snake' ? 'top' : 'bottom');
  const [{ text: from }, { text: to, role }] = [ends[start], ends[1 - start]];
  if (role !== 'length' || /^[-+−]/.test(to)) {
    return { from, to, kind, isOffset: roles.includes('offset') || role === 'length' };
  }
  if (!kind || sides[start] !== 'start') throw refuse('unclear-length');
  return { from, to: kind === 'snake' ? `-${to}` : to, kind, isOffset: true };
}
