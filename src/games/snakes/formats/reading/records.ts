// One jump in brackets: [3, 11], ["ladder", 3, 11] or {"from": 3, "to": 11}.

import { within } from '#core/place';
import { quote } from '#core/text';
import { refuse } from '#locales/board-files';
import { at, type DraftJump } from './draft.ts';
import { endsAmong, jumpBetween, pairEnds } from './ends.ts';
import { type Entry, entriesIn, entriesOf, isNumber } from './entries.ts';
import { readPhrases } from './phrases.ts';
import { flatten, type Group, isGroup, isNumeric, textOf } from './tree.ts';
import { type Kind, kindNamed } from './vocabulary.ts';

const isBare = (entry: Entry): boolean => !entry.name && !entry.square;

function isRecord(entries: readonly Entry[]): boolean {
  // A board may have a "start" and an "end" of its own, beside its lists of jumps.
  const isBoard = entries.some(({ role, value }) => role === 'jumps' && value.some(isGroup));
  return (
    !isBoard &&
    endsAmong(entries).filter(({ value }) => value.some((node) => isGroup(node) || isNumeric(node)))
      .length >= 2
  );
}

function isTuple(entries: readonly Entry[]): boolean {
  return entries.some((entry) => isBare(entry) && isNumber(entry));
}

/** Whether something under a key that we don't know has the shape of jumps. */
export function holdsJumps(group: Group): boolean {
  const entries = entriesOf(group);
  const isPair = (inner: Group): boolean =>
    entriesOf(inner).length === 2 &&
    entriesOf(inner).every((entry) => isBare(entry) && isNumber(entry));
  return (
    isRecord(entries) ||
    entries.some((entry) => {
      if (entry.square) return isNumber(entry) || endsAmong(entriesIn(entry)).length > 0;
      const mayBePair = !entry.name || entry.role === 'jumps';
      return entry.value
        .filter(isGroup)
        .some((inner) => (mayBePair && isPair(inner)) || holdsJumps(inner));
    })
  );
}

/** The jumps, where the brackets are a pair or a record; undefined where they are a collection. */
export function readRecord(group: Group, section: Kind | undefined): DraftJump[] | undefined {
  const entries = entriesOf(group);
  if (isRecord(entries)) return readFields(entries, section);
  return isTuple(entries) ? readTuple(group, section) : undefined;
}

/** The ends may also be two lists that go in step. */
export function readFields(entries: readonly Entry[], section: Kind | undefined): DraftJump[] {
  const type = entries.find(({ role }) => role === 'type');
  const kind = (type && kindNamed(textOf(type.value))) ?? section;
  return within({ line: entries[0].line }, () =>
    pairEnds(endsAmong(entries)).flatMap((ends) => {
      const [firsts, seconds] = ends.map((end) =>
        end.value.some(isGroup) ? entriesIn(end) : [end],
      );
      if (firsts.length !== seconds.length) {
        throw refuse('uneven-lists', { first: quote(ends[0].name), second: quote(ends[1].name) });
      }
      return firsts.map(({ value, line }, index) => ({
        line,
        ...jumpBetween(ends, [textOf(value), textOf(seconds[index].value)], kind),
      }));
    }),
  );
}

function readTuple(group: Group, section: Kind | undefined): DraftJump[] {
  const entries = entriesOf(group);
  const numbers = entries.filter(isNumber);
  const { line } = group;
  if (
    numbers.length === 2 &&
    entries.every((entry) => isBare(entry) && !entry.value.some(isGroup))
  ) {
    const kind = entries.map(({ value }) => kindNamed(textOf(value))).find(Boolean) ?? section;
    const [from, to] = numbers.map(({ value }) => value[0].text);
    return [{ from, to, kind, line }];
  }
  const jumps = readPhrases(flatten(group.children), section);
  if (!jumps) throw at(line, refuse('unclear-jump', { text: quote(textOf([group])) }));
  return jumps;
}
