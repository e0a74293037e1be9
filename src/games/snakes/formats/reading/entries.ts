// The inside of a pair of brackets as a list of entries, whichever language it was written in.
import type { Field } from './ends.ts';
import { isArrow } from './phrases.ts';
import { type Group, isGroup, isMark, isNumeric, type Node, textOf } from './tree.ts';
import { meaningOf } from './vocabulary.ts';

/** `name: value`, `3: value`, `name[3] = value`, `name(value)`, or a value alone. */
export interface Entry extends Field {
  readonly square?: Node;
  readonly value: readonly Node[];
  readonly line: number;
}

const known = new WeakMap<Group, Entry[]>();

export function entriesOf(group: Group): Entry[] {
  const entries = known.get(group) ?? splitItems(group.children).map(toEntry);
  known.set(group, entries);
  return entries;
}

function isJoin(node: Node | undefined): boolean {
  if (node?.type === 'word') return node.text === 'to';
  return (
    node?.type === 'mark' && (isMark(node, ':', '=', ':=') || (node.text !== '>' && isArrow(node)))
  );
}

function splitItems(nodes: readonly Node[]): Node[][] {
  const items: Node[][] = [[]];
  /** The comma of Map<Int, Int> parts nothing. */
  let inType = false;
  nodes.forEach((node, index) => {
    const [previous, next] = [nodes[index - 1], nodes[index + 1]];
    if (isMark(node, '<')) inType = previous?.type === 'word' && previous.end === node.start;
    if (isMark(node, '>', '=') || node.type === 'break') inType = false;
    if (node.type === 'break') {
      const goesOn = (isJoin(previous) && previous.type === 'mark') || isMark(next, ':', '=');
      if (!goesOn) items.push([]);
    } else if (isMark(node, ',', ';') && !inType) items.push([]);
    else items[items.length - 1].push(node);
  });
  return items.filter((item) => item.length > 0);
}

function toEntry(item: readonly Node[]): Entry {
  const { line } = item[0];
  const assignment = item.findIndex((node) => isMark(node, '='));
  const join =
    assignment > 0 ? assignment : item.findIndex((node, index) => index > 0 && isJoin(node));
  if (join < 0) {
    const firstGroup = Math.max(0, item.findIndex(isGroup));
    // "3 (a remark)" is a value, not a call.
    const start = item.slice(0, firstGroup).some(isNumeric) ? 0 : firstGroup;
    return named(item.slice(0, start), item.slice(start), line);
  }
  const [key, value] = [item.slice(0, join), item.slice(join + 1)];
  const last = key[key.length - 1];
  if (key.length === 1 && isNumeric(last)) return { name: '', square: last, value, line };
  const index = isGroup(last) && last.children.length === 1 ? last.children[0] : undefined;
  if (isNumeric(index) && !value.some(isGroup))
    return { ...named(key, value, line), square: index };
  // "ladder from 3 to 11" and "[3, 11]: big" are all value.
  const entry = named(key, value, line);
  return key.some(isNumeric) || (!entry.name && key.some(isGroup)) ? named([], item, line) : entry;
}

function named(key: readonly Node[], value: readonly Node[], line: number): Entry {
  const name = textOf(key.filter((node) => node.type === 'word' || node.type === 'string'));
  return { name, ...(name && meaningOf(name)), value, line };
}

export function isNumber({ value }: Entry): boolean {
  return value.length === 1 && isNumeric(value[0]);
}

export function isNull({ value }: Entry): boolean {
  return (
    value.length === 1 &&
    value[0].type === 'word' &&
    /^(?:null|none|nil|undefined)$/i.test(value[0].text)
  );
}

/** The entries of all the brackets in a value. */
export function entriesIn({ value }: Entry): Entry[] {
  return value.filter(isGroup).flatMap(entriesOf);
}
