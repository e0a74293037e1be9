// Boards in brackets: other programs' JSON, with or without its strictness, and pasted code.
import { within } from '#core/input-error';
import { quote } from '#core/text';
import { refuse } from '#locales/board-files';
import { PLAN_KEYS } from '../board-data.ts';
import { type Context, type Draft, settingOf } from './draft.ts';
import { endsAmong, type Field, isWords, pairEnds, readFields } from './fields.ts';
import { readPhrases } from './phrases.ts';
import { at } from './rows.ts';
import {
  type Entry,
  flatten,
  type Group,
  isGroup,
  isNumeric,
  type Token,
  textOf,
  tokenize,
} from './syntax.ts';
import { kindNamed } from './vocabulary.ts';

const isBare = ({ name, square }: Entry): boolean => !name && !square;
const isNumber = ({ value }: Entry): boolean => value.length === 1 && isNumeric(value[0]);
const isBareNumber = (entry: Entry): boolean => isBare(entry) && isNumber(entry);
const isNull = ({ value: [word, more] }: Entry): boolean =>
  word?.type === 'word' && !more && /^(?:null|none|nil|undefined)$/i.test(word.text);
const entriesIn = ({ value }: Entry): Entry[] =>
  value.filter(isGroup).flatMap(({ entries }) => entries);
const listsJumps = ({ role, value }: Entry): boolean => role === 'jumps' && value.some(isGroup);
const fieldOf = (each: Entry): Field => ({ ...each, text: isNull(each) ? '' : textOf(each.value) });

const unclear = (line: number, value: readonly Token[]): Error =>
  at(line, refuse('unclear-jump', { text: quote(textOf(value)) }));

export function readData(draft: Draft, group: Group, outer: Omit<Context, 'line'>): void {
  const { entries } = group;
  const context = { ...outer, line: entries.at(0)?.line ?? group.line };
  // Before all else: a newer file should be called newer, not damaged.
  const version = entries.find((entry) => entry.role === 'version' && isNumber(entry));
  if (version) draft.checkVersion({ value: version.value[0].text, line: version.line });
  if (group.text === '{') checkKeys(entries);
  checkOneBoard(entries);
  const isOnSquare = entries.some(({ role }) => role === 'square') && entries.some(isWords);
  if (isRecord(entries, isOnSquare ? 1 : 2)) return readRecord(draft, entries, context);
  if (entries.some(isBareNumber)) return readTuple(draft, group, context);
  for (const entry of entries) {
    const [{ found }, { name, kind, role, line }] = [draft, entry];
    const under = role === 'jumps' || kind ? undefined : name || outer.under;
    readEntry(draft, entry, { kind: kind ?? outer.kind, under, line });
    // It may be somebody else's field, or it may be "colums".
    const unread = draft.found === found ? fieldOf(entry).text : '';
    if (name && group.text === '{' && /[^[\]{} ]/.test(unread)) {
      (PLAN_KEYS.includes(name) ? draft.strictOnly : draft.unused).add(name);
    } else if (/\d/.test(unread)) draft.skipped.add(line);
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
      throw at(line, refuse('not-a-number', { text: quote(name) }));
    }
    if (role && seen.has(name)) throw at(line, refuse('duplicate-key', { name: quote(name) }));
    seen.add(name);
  }
}

/** Neighbours that each have a list of jumps by the same name are boards of their own. */
function checkOneBoard(entries: readonly Entry[]): void {
  const seen = new Set<string>();
  for (const entry of entries) {
    const parts = entriesIn(entry);
    if (entry.kind || parts.some(({ role }) => role === 'type')) continue;
    const lists = parts.filter((part) => listsJumps(part) && part.value[0].text !== '(');
    if (lists.some(({ name }) => seen.has(name))) throw at(entry.line, refuse('several-boards'));
    for (const { name } of lists) seen.add(name);
  }
}

/** A board may have a "start" and an "end" of its own, beside its lists of jumps. */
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

/** The ends may also be two lists that go in step. */
function readRecord(draft: Draft, entries: readonly Entry[], context: Context): void {
  const pairs = within({ line: context.line }, () => pairEnds(entries));
  const lists = pairs.filter((ends) => ends.some(({ value }) => value.some(isGroup)));
  const listed = new Set(lists.flat());
  const type = entries.find(({ role }) => role === 'type');
  const kind = kindNamed(textOf(type?.value ?? [])) ?? context.kind;
  for (const ends of lists) {
    const [firsts, seconds] = ends.map(entriesIn);
    const names = { first: quote(ends[0].name), second: quote(ends[1].name) };
    if (firsts.length !== seconds.length) throw at(context.line, refuse('uneven-lists', names));
    firsts.forEach((first, index) => {
      const fields = [first, seconds[index]].map(({ value }, end) =>
        fieldOf({ ...ends[end], value }),
      );
      readFields(draft, fields, { ...context, kind, line: first.line });
    });
  }
  readFields(draft, entries.filter((entry) => !listed.has(entry)).map(fieldOf), context);
}

/** [3, 11], ["ladder", 3, 11], or jumps written out in brackets. */
function readTuple(draft: Draft, group: Group, context: Context): void {
  const { entries, line } = group;
  const numbers = entries.filter(isNumber);
  const isFlat = entries.every((entry) => isBare(entry) && !entry.value.some(isGroup));
  if (numbers.length === 2 && isFlat) {
    const fields = entries.map((entry, index) => {
      const role = (['from', 'to'] as const)[numbers.indexOf(entry)];
      return { ...fieldOf(entry), name: `#${index + 1}`, role };
    });
    readFields(draft, fields, { ...context, line });
  } else if (!readPhrases(draft, flatten(group.children), context)) throw unclear(line, [group]);
}

function readEntry(draft: Draft, entry: Entry, context: Context): void {
  const { name, role, square, value, line } = entry;
  const parts = entriesIn(entry);
  if (square) readMapped(draft, entry, 'to', context);
  else if (!name) {
    if (value.some(isGroup) && !value.some(isNumeric)) readBrackets(draft, entry, context);
    else readWords(draft, entry, context, value.length > 1 && value[0].type === 'word');
  } else if (isNull(entry)) return;
  else if (role === 'rules' || role === 'labels' || (isWords(entry) && parts.at(0)?.square)) {
    if (!value.some(isGroup) || parts.some(isBare)) {
      const example = role === 'rules' ? '{"overshoot": "bounce"}' : '{"5": "Name a fruit"}';
      throw at(line, refuse('bad-section', { name: quote(name), example }));
    }
    for (const part of parts.filter((each) => !isNull(each))) {
      if (role === 'rules') draft.setRule(part.name, { value: plainValue(part), line: part.line });
      else readMapped(draft, part, role, { line: part.line });
    }
  } else if (entry.kind && endsAmong([entry]).length > 0 && role !== 'length') {
    throw at(line, refuse('unclear-ends', { name: quote(name) }));
  } else if (listsJumps(entry) || value.filter(isGroup).some(holdsJumps)) {
    draft.listsJumps = true;
    readBrackets(draft, entry, context);
  } else if (role === 'jumps') {
    // "ladders": 4 only counts them.
    if (!isNumber(entry)) readWords(draft, entry, context, !entry.kind);
  } else if (!value.some((node) => isGroup(node) && (node.text === '{' || role === 'squares'))) {
    draft.offer(name, { value: plainValue(entry), line });
  }
}

/** `3: 11` or `3: {"to": 11}`, and the same for what is written on a square. */
function readMapped(draft: Draft, entry: Entry, role: Field['role'], context: Context): void {
  const { name, square, value } = entry;
  if (!square) throw at(entry.line, refuse('not-a-number', { text: quote(name) }));
  const fields = entriesIn(entry).map(fieldOf);
  const ends = endsAmong(fields);
  const key: Field[] = ends.length < 2 ? [{ name: square, role: 'square', text: square }] : [];
  const isPlain = ends.length === 0 && !fields.some(isWords);
  const rest = isPlain ? [{ name: square, role, text: textOf(value) }] : fields;
  readFields(draft, [...key, ...rest], context);
}

/** Brackets with numbers, in a place for jumps, are never passed over. */
function readBrackets(draft: Draft, entry: Entry, context: Context): void {
  const { value, line } = entry;
  // `new int[101]`, `[0] * 101` and `[Int](repeating: 0, …)` make room for jumps, and hold none.
  const isComputed = value.length > 1;
  const { found } = draft;
  for (const group of value.filter(isGroup)) {
    const makesRoom = isComputed && group.children.length === 1 && !isGroup(group.children[0]);
    if (!makesRoom) readData(draft, group, context);
  }
  const isUnread = !isComputed && draft.found === found;
  if (isUnread && entriesIn(entry).some(isNumber)) throw unclear(line, value);
}

/** Jumps written out inside data, in quotes or not: ["3 -> 11", "6-17"]. */
function readWords(draft: Draft, entry: Entry, context: Context, mayBeOther: boolean): void {
  const { value, line } = entry;
  const isString = value.length === 1 && value[0].type === 'string';
  const tokens = isString ? tokenize(value[0].text, line) : flatten(value);
  if (!readPhrases(draft, tokens, context) && !mayBeOther) throw unclear(line, value);
}

/** As a flag would have it: a list is its members with commas between. */
function plainValue(entry: Entry): string {
  const members = entry.value.some(isGroup) ? entriesIn(entry) : [entry];
  return members.map(({ value }) => textOf(value)).join();
}
