// The parts of our own format that other programs' boards don't have: whole questions, spare ones,
// instructions and pace. A file that was edited by hand gives each of them whole, or is refused.
import { quote } from '#core/input';
import { InputError, within } from '#core/input-error';
import { note, refuse } from '#locales/board-files';
import { checkQuestion, type Question } from '#snakes/rules/question';
import { checkExtras, PACE_KEYS, QUESTION_KEYS } from '../board-data.ts';
import type { BoardBuilder, Extras } from './builder.ts';
import { checkNoChoices } from './fields.ts';
import { atLine } from './rows.ts';
import { type Entry, entriesIn, isGroup, isMark, isNull, textOf } from './syntax.ts';

const EXTRAS = new Map<string, (builder: BoardBuilder, entry: Entry) => Extras>([
  ['instructions', (_, entry) => checkExtras({ instructions: textIn(entry) })],
  ['pace', (builder, entry) => checkExtras({ pace: readPace(builder, entry) })],
  [
    'spareQuestions',
    (builder, entry) => ({
      spareQuestions: listIn(entry, '[{"ask": "7 × 8?"}]').map((each) =>
        readQuestion(builder, each),
      ),
    }),
  ],
]);

/** Whether the entry is one of the extras. */
export function readExtra(builder: BoardBuilder, entry: Entry): boolean {
  const { name, line } = entry;
  const read = EXTRAS.get(name);
  if (!read || isNull(entry)) return read !== undefined;
  if (name in builder.extras) throw atLine(line, refuse('duplicate-key', { name: quote(name) }));
  try {
    builder.extras = { ...builder.extras, ...read(builder, entry) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const hasLine = error.places?.some((place) => 'line' in place);
    const cause = hasLine ? error : atLine(line, error);
    // Before version 2 we had no such keys, so they may be another program's.
    if ((builder.version ?? (name === 'spareQuestions' ? 2 : 1)) >= 2) throw cause;
    builder.note(note('skippedKey', { name: quote(name), cause: cause.toJSON() }));
  }
  return true;
}

/** A record such as {"ask": "7 × 8?", "answer": 56}, or only the text of a question. */
export function readQuestion(builder: BoardBuilder, entry: Entry): Question {
  const { line, value } = entry;
  if (!value.some(isGroup)) {
    const ask = textIn(entry);
    return within({ line }, () => checkQuestion({ ask }));
  }
  const { known, others } = readKeys(builder, entry, QUESTION_KEYS, '{"ask": "7 × 8?"}');
  const [ask = '', answer, explain] = (['ask', 'answer', 'explain'] as const).map(
    (key) => known[key] && textIn(known[key]),
  );
  const [choices, accept] = [known.choices, known.accept].map(
    (list) => list && listIn(list, '["54", "56"]').map(textIn),
  );
  return within({ line }, () => {
    if (!choices) checkNoChoices({ ask, answer }, others);
    return checkQuestion({ ask, answer, choices, accept, explain });
  });
}

function readPace(builder: BoardBuilder, entry: Entry): Record<string, number | string> {
  const { known } = readKeys(builder, entry, PACE_KEYS, '{"players": 4}');
  const numbers = Object.entries(known).map(([key, each]) => {
    const text = textIn(each);
    return [key, Number.isFinite(Number(text || 'none')) ? Number(text) : text];
  });
  return Object.fromEntries(numbers);
}

/** A key that is almost one of `keys` is refused as a slip. Any other is named in a note. */
function readKeys<Key extends string>(
  builder: BoardBuilder,
  record: Entry,
  keys: readonly Key[],
  example: string,
): { known: Partial<Record<Key, Entry>>; others: Entry[] } {
  const entries = inBrackets(record, '{', example).filter((entry) => !isNull(entry));
  const known: Partial<Record<Key, Entry>> = {};
  const others: Entry[] = [];
  for (const entry of entries) {
    const { name, role, line } = entry;
    if (!name) throw unclear(entry);
    const named = keys.find((key) => key.toLowerCase() === name.toLowerCase());
    const meant = keys.find(
      (key) =>
        key === (role === 'question' ? 'ask' : role) &&
        !known[key] &&
        !entries.some((each) => each.name === key),
    );
    const key = named ?? meant;
    if (key && known[key]) throw atLine(line, refuse('duplicate-key', { name: quote(name) }));
    const near = key ? undefined : keys.find((each) => isNear(name, each));
    if (near) throw atLine(line, refuse('misspelt-key', { name: quote(name), key: quote(near) }));
    if (key) known[key] = entry;
    else others.push(entry);
  }
  for (const { name } of others) builder.unused.add(name);
  return { known, others };
}

/** It begins alike and has the same letters, but for one or two. */
function isNear(name: string, key: string): boolean {
  if (Math.abs(name.length - key.length) > 1 || name[0].toLowerCase() !== key[0]) return false;
  const left = Array.from(name.toLowerCase()).reduce(
    (rest, letter) => rest.replace(letter, ''),
    key.toLowerCase(),
  );
  return left.length <= (key.length > 3 ? 1 : 0);
}

function listIn(entry: Entry, example: string): Entry[] {
  const members = inBrackets(entry, '[', example);
  const named = members.find(({ name, square }) => name || square);
  if (named) throw unclear(named);
  return members;
}

function inBrackets(entry: Entry, bracket: string, example: string): Entry[] {
  const { name, square, value, line } = entry;
  if (value.length === 1 && isGroup(value[0]) && value[0].text === bracket) return entriesIn(entry);
  if (value.length > 1) throw unclear(entry);
  throw atLine(
    line,
    refuse('bad-section', { name: quote(name || (square ?? textOf(value))), example }),
  );
}

/** A text in quotes, or a bare number or word as it was written, so that 2.50 keeps its 0. */
function textIn(entry: Entry): string {
  const { value } = entry;
  const isBroken = value.some(
    (token) =>
      isGroup(token) || isMark(token, '"', ':') || (token.type === 'string' && value.length > 1),
  );
  if (isBroken || value.length === 0) throw unclear(entry);
  return textOf(value);
}

function unclear({ name, value, line }: Entry): InputError {
  return atLine(line, refuse('unclear-text', { text: quote(textOf(value) || name) }));
}
