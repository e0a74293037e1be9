// Boards in brackets: JSON, with or without its strictness, and what is pasted from programs.

import { within } from '#core/place';
import { checkVersion } from '#core/shape';
import { quote } from '#core/text';
import { refuse } from '#locales/board-files';
import { BOARD_VERSION } from '../board-data.ts';
import { at, type Draft, type DraftJump, settingOf } from './draft.ts';
import { endsAmong } from './ends.ts';
import { type Entry, entriesIn, entriesOf, isNull, isNumber } from './entries.ts';
import { readPhrases } from './phrases.ts';
import { holdsJumps, readFields, readRecord } from './records.ts';
import { tokenize } from './tokens.ts';
import { flatten, type Group, isGroup, isNumeric, textOf } from './tree.ts';

/** What the keys on the way down have said about the jumps inside. */
export type Context = Pick<DraftJump, 'kind' | 'under'>;

export function readData(draft: Draft, group: Group, context: Context): void {
  const entries = entriesOf(group);
  checkNewer(entries);
  if (group.text === '{') checkKeys(entries);
  const jumps = readRecord(group, context.kind);
  if (jumps) addJumps(draft, jumps, context);
  else {
    for (const entry of entries) {
      const found = draft.found;
      readEntry(draft, entry, context);
      if (group.text === '{' && draft.found === found) noteUnknownKey(draft, entry);
    }
  }
}

/** It may be somebody else's field, or it may be "colums". */
function noteUnknownKey(draft: Draft, entry: Entry): void {
  const { name, role, kind } = entry;
  const mayBeEmpty = kind || role === 'jumps' || role === 'labels' || role === 'rules';
  if (name && !mayBeEmpty && !isNull(entry)) draft.unknownKeys.add(name);
}

/** Before all else: a newer file should be called newer, not damaged. */
function checkNewer(entries: readonly Entry[]): void {
  const version = entries.find((entry) => entry.role === 'version' && isNumber(entry));
  if (!version) return;
  const { line, value } = version;
  within({ line }, () => checkVersion('board', Number(value[0].text), BOARD_VERSION));
}

/** `JSON.parse` would keep the last of two keys, and a mistyped square would be just a name. */
function checkKeys(entries: readonly Entry[]): void {
  const isMap = entries.some(({ name, square }) => square && !name);
  const seen = new Set<string>();
  for (const entry of entries) {
    const { name, role, square, value, line } = entry;
    const isCall = value[0]?.type === 'group' && value[0].text === '(';
    if (square || isCall) continue;
    if (isMap && name && isNumber(entry) && !settingOf(role)) {
      throw at(line, refuse('not-a-number', { text: quote(name) }));
    }
    if (role && seen.has(name)) throw at(line, refuse('duplicate-key', { name: quote(name) }));
    seen.add(name);
  }
}

function addJumps(draft: Draft, jumps: readonly DraftJump[], { under }: Context): void {
  for (const jump of jumps) draft.addJump({ ...jump, under });
}

function readEntry(draft: Draft, entry: Entry, outer: Context): void {
  const { name, role, square, value, line } = entry;
  const isKnown = role === 'jumps' || entry.kind !== undefined;
  const context = {
    kind: entry.kind ?? outer.kind,
    under: isKnown ? undefined : name || outer.under,
  };
  if (square) readMapped(draft, entry, square.text, context);
  else if (!name) readItem(draft, entry, context);
  else if (isNull(entry)) return;
  else if (role === 'labels') readLabels(draft, entry);
  else if (role === 'rules') readRules(draft, entry);
  else if (role === 'jumps') readJumps(draft, entry, context);
  else if (entry.kind && endsAmong([entry]).length > 0)
    throw at(line, refuse('unclear-ends', { name: quote(name) }));
  else if (value.filter(isGroup).some(holdsJumps)) readJumps(draft, entry, context);
  else if (!value.some((node) => isGroup(node) && node.text === '{'))
    draft.offer(name, { text: plainValue(entry), line });
}

/** `3: 11`, or `3: {"to": 11}`. */
function readMapped(draft: Draft, entry: Entry, from: string, context: Context): void {
  const { value, line } = entry;
  const fields = entriesIn(entry);
  const ends = endsAmong(fields);
  if (ends.length === 0) {
    draft.addJump({ ...context, from, to: textOf(value), line });
    return;
  }
  const key: Entry = {
    name: from,
    role: 'square',
    value: entry.square ? [entry.square] : [],
    line,
  };
  addJumps(draft, readFields(ends.length === 1 ? [key, ...fields] : fields, context.kind), context);
}

function readItem(draft: Draft, entry: Entry, context: Context): void {
  const { value } = entry;
  if (value.some(isNumeric) || !value.some(isGroup)) {
    const isStatement = value.length > 1 && value[0].type === 'word';
    readWords(draft, entry, context, isStatement);
  } else {
    readBrackets(draft, entry, context);
  }
}

function readJumps(draft: Draft, entry: Entry, context: Context): void {
  if (entry.value.some(isGroup)) {
    draft.listsJumps = true;
    readBrackets(draft, entry, context);
  } else if (!isNumber(entry)) {
    // "ladders": 4 only counts them.
    readWords(draft, entry, context, !entry.kind);
  }
}

/** Brackets with numbers, in a place for jumps, are never passed over. */
function readBrackets(draft: Draft, entry: Entry, context: Context): void {
  const { value, line } = entry;
  // `new int[101]`, `[0] * 101` and `[Int](repeating: 0, …)` make room for jumps, and hold none.
  const isComputed = value.length > 1;
  const found = draft.found;
  for (const group of value.filter(isGroup)) {
    const makesRoom = isComputed && group.children.length === 1 && !isGroup(group.children[0]);
    if (!makesRoom) readData(draft, group, context);
  }
  if (!isComputed && draft.found === found && entriesIn(entry).some(isNumber)) {
    throw at(line, refuse('unclear-jump', { text: quote(textOf(value)) }));
  }
}

/** Jumps written out inside data, in quotes or not: ["3 -> 11", "6-17"]. */
function readWords(draft: Draft, entry: Entry, context: Context, mayBeOther: boolean): void {
  const { value, line } = entry;
  const isString = value.length === 1 && value[0].type === 'string';
  const tokens = isString ? tokenize(value[0].text, line) : flatten(value);
  const jumps = readPhrases(tokens, context.kind);
  if (jumps) addJumps(draft, jumps, context);
  else if (!mayBeOther) throw at(line, refuse('unclear-jump', { text: quote(textOf(value)) }));
}

function readLabels(draft: Draft, section: Entry): void {
  for (const entry of entriesOfSection(section, '{"5": "Name a fruit"}')) {
    const { square, value, line } = entry;
    if (!square) throw at(line, refuse('not-a-number', { text: quote(entry.name) }));
    if (!isNull(entry)) draft.labels.push({ square: square.text, text: textOf(value), line });
  }
}

function readRules(draft: Draft, section: Entry): void {
  for (const entry of entriesOfSection(section, '{"overshoot": "bounce"}')) {
    if (!isNull(entry)) draft.setRule(entry.name, { text: plainValue(entry), line: entry.line });
  }
}

function entriesOfSection(section: Entry, example: string): Entry[] {
  const entries = entriesIn(section);
  if (section.value.some(isGroup) && entries.every(({ name, square }) => name || square))
    return entries;
  throw at(section.line, refuse('bad-section', { name: quote(section.name), example }));
}

/** As a flag would have it: a list is its members with commas between. */
function plainValue(entry: Entry): string {
  if (!entry.value.some(isGroup)) return textOf(entry.value);
  return entriesIn(entry)
    .map(({ value }) => textOf(value))
    .join();
}
