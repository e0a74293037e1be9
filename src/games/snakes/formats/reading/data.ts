// Reads a board from data in brackets: other programs' JSON, strict or not, and pasted code.

import { quote } from '#core/input';
import { within } from '#core/input-error';
import { refuse } from '#locales/board-files';
import { type BoardBuilder, type Context, settingOf } from './builder.ts';
import { endsAmong, type Field, isSquareText, pairEnds, readFields } from './fields.ts';
import { readExtra, readQuestion } from './own-keys.ts';
import { readPhrases } from './phrases.ts';
import { atLine } from './rows.ts';
import {
  type Entry,
  entriesIn,
  flatten,
  type Group,
  isGroup,
  isNull,
  isNumeric,
  type Token,
  textOf,
  tokenize,
} from './syntax.ts';
import { kindNamed } from './vocabulary.ts';

const isBare = ({ name, square }: Entry): boolean => !name && !square;
const isNumber = ({ value }: Entry): boolean => value.length === 1 && isNumeric(value[0]);
const isBareNumber = (entry: Entry): boolean => isBare(entry) && isNumber(entry);
const listsJumps = ({ role, value }: Entry): boolean => role === 'jumps' && value.some(isGroup);
const fieldOf = (each: Entry): Field => ({ ...each, text: isNull(each) ? '' : textOf(each.value) });

const unclear = (line: number, value: readonly Token[]): Error =>
  atLine(line, refuse('unclear-jump', { text: quote(textOf(value)) }));

export function readData(builder: BoardBuilder, group: Group, outer: Omit<Context, 'line'>): void {
  const { entries } = group;
  const context = { ...outer, line: entries.at(0)?.line ?? group.line };
  // The version comes first, so that a newer file is refused as newer and not as damaged.
  const version = entries.find((entry) => entry.role === 'version' && isNumber(entry));
  if (version) builder.checkVersion({ value: version.value[0].text, line: version.line });
  if (group.text === '{') checkKeys(entries);
  checkOneBoard(entries);
  const isOnSquare = entries.some(({ role }) => role === 'square') && entries.some(isSquareText);
  if (isRecord(entries, isOnSquare ? 1 : 2)) return readRecord(builder, entries, context);
  if (entries.some(isBareNumber)) return readTuple(builder, group, context);
  for (const entry of entries) {
    const [{ found }, { name, kind, role, line }] = [builder, entry];
    const under = role === 'jumps' || kind ? undefined : name || outer.under;
    if (group.text === '{' && readExtra(builder, entry)) continue;
    readEntry(builder, entry, { kind: kind ?? outer.kind, under, line });
    // An entry that gave nothing gets a note. It may be another program's, or a typo such as "colums".
    const unread = builder.found === found ? fieldOf(entry).text : '';
    if (name && group.text === '{' && /[^[\]{} ]/.test(unread)) {
      builder.unused.add(name);
    } else if (/\d/.test(unread)) builder.skipped.add(line);
  }
}

/** `JSON.parse` would keep the last of two keys, and a mistyped square would be just a name. */
function checkKeys(entries: readonly Entry[]): void {
  const isMap = entries.some(({ name, square }) => square && !name);
  const seen = new Set<string>();
  for (const entry of entries) {
    const { name, role, square, value, line } = entry;
    if (square || (value[0]?.type === 'group' && value[0].text === '(')) continue;
    if (isMap && name && isNumber(entry) && !settingOf(role)) {
      throw atLine(line, refuse('not-a-number', { text: quote(name) }));
    }
    if (role && seen.has(name)) throw atLine(line, refuse('duplicate-key', { name: quote(name) }));
    seen.add(name);
  }
}

/** If two entries each hold a list of jumps by the same name, the file has two boards. */
function checkOneBoard(entries: readonly Entry[]): void {
  const seen = new Set<string>();
  for (const entry of entries) {
    const parts = entriesIn(entry);
    if (entry.kind || parts.some(({ role }) => role === 'type')) continue;
    const lists = parts.filter((part) => listsJumps(part) && part.value[0].text !== '(');
    if (lists.some(({ name }) => seen.has(name)))
      throw atLine(entry.line, refuse('several-boards'));
    for (const { name } of lists) seen.add(name);
  }
}

/** Whether the entries describe one jump. A board with a "start", an "end" and jumps does not. */
function isRecord(entries: readonly Entry[], least = 2): boolean {
  const ends = endsAmong(entries).filter(({ value }) =>
    value.some((node) => isGroup(node) || isNumeric(node)),
  );
  return !entries.some(listsJumps) && ends.length >= least;
}

/** Whether something under a key that we don't know has the shape of jumps. */
function holdsJumps({ entries }: Group): boolean {
  const isPair = ({ entries: two }: Group): boolean => two.length === 2 && two.every(isBareNumber);
  const holds = (entry: Entry): boolean => {
    if (entry.square) return isNumber(entry) || endsAmong(entriesIn(entry)).length > 0;
    const mayBePair = !entry.name || entry.role === 'jumps';
    const inner = entry.value.filter(isGroup);
    return (mayBePair && inner.some(isPair)) || inner.some(holdsJumps);
  };
  return isRecord(entries) || entries.some(holds);
}

/** One jump, or two parallel lists of starts and ends. */
function readRecord(builder: BoardBuilder, entries: readonly Entry[], context: Context): void {
  const pairs = within({ line: context.line }, () => pairEnds(entries));
  const lists = pairs.filter((ends) => ends.some(({ value }) => value.some(isGroup)));
  const listed = new Set(lists.flat());
  const type = entries.find(({ role }) => role === 'type');
  const kind = kindNamed(textOf(type?.value ?? [])) ?? context.kind;
  for (const ends of lists) {
    const [firsts, seconds] = ends.map(entriesIn);
    const names = { first: quote(ends[0].name), second: quote(ends[1].name) };
    if (firsts.length !== seconds.length) throw atLine(context.line, refuse('uneven-lists', names));
    firsts.forEach((first, index) => {
      const fields = [first, seconds[index]].map(({ value }, end) =>
        fieldOf({ ...ends[end], value }),
      );
      readFields(builder, fields, { ...context, kind, line: first.line });
    });
  }
  readFields(builder, entries.filter((entry) => !listed.has(entry)).map(fieldOf), context);
}

/** [3, 11], ["ladder", 3, 11], or jumps written out in brackets. */
function readTuple(builder: BoardBuilder, group: Group, context: Context): void {
  const { entries, line } = group;
  const numbers = entries.filter(isNumber);
  const isFlat = entries.every((entry) => isBare(entry) && !entry.value.some(isGroup));
  if (numbers.length === 2 && isFlat) {
    const fields = entries.map((entry, index) => {
      const role = (['from', 'to'] as const)[numbers.indexOf(entry)];
      return { ...fieldOf(entry), name: `#${index + 1}`, role };
    });
    readFields(builder, fields, { ...context, line });
  } else if (!readPhrases(builder, flatten(group.children), context)) throw unclear(line, [group]);
}

function readEntry(builder: BoardBuilder, entry: Entry, context: Context): void {
  const { name, role, square, value, line } = entry;
  const parts = entriesIn(entry);
  if (square) readMapped(builder, entry, 'to', context);
  else if (!name) {
    if (value.some(isGroup) && !value.some(isNumeric)) readBrackets(builder, entry, context);
    else readWords(builder, entry, context, value.length > 1 && value[0].type === 'word');
  } else if (isNull(entry)) return;
  else if (role === 'rules' || role === 'labels' || (isSquareText(entry) && parts.at(0)?.square)) {
    if (!value.some(isGroup) || parts.some(isBare)) {
      const example = role === 'rules' ? '{"overshoot": "bounce"}' : '{"5": "Name a fruit"}';
      throw atLine(line, refuse('bad-section', { name: quote(name), example }));
    }
    for (const part of parts.filter((each) => !isNull(each))) {
      if (role === 'rules')
        builder.setRule(part.name, { value: plainValue(part), line: part.line });
      else readMapped(builder, part, role, { line: part.line });
    }
  } else if (entry.kind && endsAmong([entry]).length > 0 && role !== 'length') {
    throw atLine(line, refuse('unclear-ends', { name: quote(name) }));
  } else if (listsJumps(entry) || value.filter(isGroup).some(holdsJumps)) {
    builder.listsJumps = true;
    readBrackets(builder, entry, context);
  } else if (role === 'jumps') {
    // "ladders": 4 only counts them.
    if (!isNumber(entry)) readWords(builder, entry, context, !entry.kind);
  } else if (!value.some((node) => isGroup(node) && (node.text === '{' || role === 'squares'))) {
    builder.trySetting(name, { value: plainValue(entry), line });
  }
}

/** `3: 11` or `3: {"to": 11}`, and the same for what is written on a square. */
function readMapped(
  builder: BoardBuilder,
  entry: Entry,
  role: Field['role'],
  context: Context,
): void {
  const { name, square, value } = entry;
  if (!square) throw atLine(entry.line, refuse('not-a-number', { text: quote(name) }));
  const fields = entriesIn(entry).map(fieldOf);
  const ends = endsAmong(fields);
  const isQuestion =
    role === 'question' &&
    value.some(isGroup) &&
    ends.length === 0 &&
    !fields.some((field) => isSquareText(field) && field.role !== 'question');
  if (isQuestion) {
    builder.texts.push({
      part: 'questions',
      square,
      value: readQuestion(builder, entry),
      line: entry.line,
    });
    return;
  }
  const key: Field[] = ends.length < 2 ? [{ name: square, role: 'square', text: square }] : [];
  const isPlain = ends.length === 0 && !fields.some(isSquareText);
  const rest = isPlain ? [{ name: square, role, text: textOf(value) }] : fields;
  readFields(builder, [...key, ...rest], context);
}

/** Where jumps are expected, brackets with numbers are either read or refused, never skipped. */
function readBrackets(builder: BoardBuilder, entry: Entry, context: Context): void {
  const { value, line } = entry;
  // `new int[101]`, `[0] * 101` and `[Int](repeating: 0, …)` make room for jumps, and hold none.
  const isComputed = value.length > 1;
  const { found } = builder;
  for (const group of value.filter(isGroup)) {
    const makesRoom = isComputed && group.children.length === 1 && !isGroup(group.children[0]);
    if (!makesRoom) readData(builder, group, context);
  }
  const isUnread = !isComputed && builder.found === found;
  if (isUnread && entriesIn(entry).some(isNumber)) throw unclear(line, value);
}

/** Jumps written out inside data, in quotes or not: ["3 -> 11", "6-17"]. */
function readWords(
  builder: BoardBuilder,
  entry: Entry,
  context: Context,
  mayBeOther: boolean,
): void {
  const { value, line } = entry;
  const isString = value.length === 1 && value[0].type === 'string';
  const tokens = isString ? tokenize(value[0].text, line) : flatten(value);
  if (!readPhrases(builder, tokens, context) && !mayBeOther) throw unclear(line, value);
}

/** The value as a flag would give it, with commas between the members of a list. */
function plainValue(entry: Entry): string {
  const members = entry.value.some(isGroup) ? entriesIn(entry) : [entry];
  return members.map(({ value }) => textOf(value)).join();
}
