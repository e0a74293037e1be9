// Boards in brackets: other programs' JSON, with or without its strictness, and pasted code.
import type { InputError } from '#core/input-error';
import { quote } from '#core/text';
import { refuse } from '#locales/board-files';
import { type Context, type Draft, settingOf } from './draft.ts';
import { endsAmong, type Field, isWords, readFields } from './fields.ts';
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
const isNull = ({ value }: Entry): boolean =>
  value.length === 1 &&
  value[0].type === 'word' &&
  /^(?:null|none|nil|undefined)$/i.test(value[0].text);
const entriesIn = ({ value }: Entry): Entry[] =>
  value.filter(isGroup).flatMap(({ entries }) => entries);
const listsJumps = ({ role, value }: Entry): boolean => role === 'jumps' && value.some(isGroup);
const fieldOf = (entry: Entry): Field => ({
  ...entry,
  text: isNull(entry) ? '' : textOf(entry.value),
});

function unclear(line: number, value: readonly Token[]): InputError {
  return at(line, refuse('unclear-jump', { text: quote(textOf(value)) }));
}

export function readData(draft: Draft, group: Group, outer: Omit<Context, 'line'>): void {
  const { entries } = group;
  const context = { ...outer, line: entries.at(0)?.line ?? group.line };
  // Before all else: a newer file should be called newer, not damaged.
  const version = entries.find((entry) => entry.role === 'version' && isNumber(entry));
  if (version) draft.checkVersion({ value: version.value[0].text, line: version.line });
  if (group.text === '{') checkKeys(entries);
  checkOneBoard(entries);
  const isOnSquare = entries.some(({ role }) => role === 'square') && entries.some(isWords);
  if (isRecord(entries, isOnSquare ? 1 : 2)) readRecord(draft, entries, context);
  else if (entries.some((entry) => isBare(entry) && isNumber(entry)))
    readTuple(draft, group, context);
  else {
    for (const entry of entries) {
      const { found } = draft;
      const isKnown = entry.role === 'jumps' || entry.kind !== undefined;
      const under = isKnown ? undefined : entry.name || outer.under;
      readEntry(draft, entry, { kind: entry.kind ?? outer.kind, under, line: entry.line });
      // It may be somebody else's field, or it may be "colums".
      if (draft.found !== found || isNull(entry) || /^(?:\{ ?\}|\[ ?\])$/.test(textOf(entry.value)))
        continue;
      if (entry.name && group.text === '{') draft.unused.add(entry.name);
      else if (/\d/.test(textOf(entry.value))) draft.skipped.add(entry.line);
    }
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
    const names = parts
      .filter((part) => listsJumps(part) && part.value[0].text !== '(')
      .map(({ name }) => name);
    if (names.some((name) => seen.has(name))) throw at(entry.line, refuse('several-boards'));
    for (const name of names) seen.add(name);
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
  const isPair = (inner: Group): boolean =>
    inner.entries.length === 2 && inner.entries.every((entry) => isBare(entry) && isNumber(entry));
  const holds = (entry: Entry): boolean => {
    if (entry.square) return isNumber(entry) || endsAmong(entriesIn(entry)).length > 0;
    const mayBePair = !entry.name || entry.role === 'jumps';
    return entry.value
      .filter(isGroup)
      .some((inner) => (mayBePair && isPair(inner)) || holdsJumps(inner));
  };
  return isRecord(entries) || entries.some(holds);
}

/** The ends may also be lists that go in step. */
function readRecord(draft: Draft, entries: readonly Entry[], context: Context): void {
  const ends = endsAmong(entries);
  const lists = new Map(ends.map((end) => [end, end.value.some(isGroup) ? entriesIn(end) : [end]]));
  for (const [end, list] of lists) {
    const other = ends.find(
      (each) => each.kind === end.kind && lists.get(each)?.length !== list.length,
    );
    if (other)
      throw at(
        context.line,
        refuse('uneven-lists', { first: quote(end.name), second: quote(other.name) }),
      );
  }
  const longest = [...lists.values()].reduce((most, list) =>
    list.length > most.length ? list : most,
  );
  longest.forEach(({ line }, index) => {
    const fields = (index === 0 ? entries : ends).map((entry) =>
      fieldOf({
        ...entry,
        value: lists.has(entry) ? (lists.get(entry)?.[index]?.value ?? []) : entry.value,
      }),
    );
    const type = entries.find(({ role }) => role === 'type');
    readFields(draft, fields, {
      ...context,
      line,
      kind: kindNamed(textOf(type?.value ?? [])) ?? context.kind,
    });
  });
}

/** [3, 11], ["ladder", 3, 11], or jumps written out in brackets. */
function readTuple(draft: Draft, group: Group, context: Context): void {
  const { entries, line } = group;
  const numbers = entries.filter(isNumber);
  if (
    numbers.length === 2 &&
    entries.every((entry) => isBare(entry) && !entry.value.some(isGroup))
  ) {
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
  readFields(
    draft,
    [...key, ...(isPlain ? [{ name: square, role, text: textOf(value) }] : fields)],
    context,
  );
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
  if (!isComputed && draft.found === found && entriesIn(entry).some(isNumber))
    throw unclear(line, value);
}

/** Jumps written out inside data, in quotes or not: ["3 -> 11", "6-17"]. */
function readWords(
  draft: Draft,
  { value, line }: Entry,
  context: Context,
  mayBeOther: boolean,
): void {
  const isString = value.length === 1 && value[0].type === 'string';
  const tokens = isString ? tokenize(value[0].text, line) : flatten(value);
  if (!readPhrases(draft, tokens, context) && !mayBeOther) throw unclear(line, value);
}

/** As a flag would have it: a list is its members with commas between. */
function plainValue(entry: Entry): string {
  const members = entry.value.some(isGroup) ? entriesIn(entry) : [entry];
  return members.map(({ value }) => textOf(value)).join();
}
