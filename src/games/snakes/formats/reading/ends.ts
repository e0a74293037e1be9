// Which keys of a record, or columns of a table, are the two ends of one jump.

import { quote } from '#core/text';
import { refuse } from '#locales/board-files';
import type { DraftJump } from './draft.ts';
import type { Kind, Meaning, Role } from './vocabulary.ts';

export interface Field extends Meaning {
  readonly name: string;
}

const STARTS: readonly Role[] = ['from', 'head', 'square'];
const ARRIVALS: readonly Role[] = ['to', 'tail', 'offset'];
const HEIGHTS: readonly Role[] = ['top', 'bottom', 'foot'];
/** These count as ends only where the plainer names are missing. */
const STAND_INS: readonly Role[] = ['square', 'offset'];

const has = (roles: readonly Role[], { role }: Meaning): boolean =>
  role !== undefined && roles.includes(role);

export function endsAmong<T extends Field>(fields: readonly T[]): T[] {
  const ends = fields.filter((field) => has([...STARTS, ...ARRIVALS, ...HEIGHTS], field));
  const plain = ends.filter((end) => !has(STAND_INS, end));
  return plain.length >= 2 ? plain : ends;
}

/** Neighbours of one kind go together, so snakes and ladders may stand side by side. */
export function pairEnds<T extends Field>(ends: readonly T[]): [T, T][] {
  const waiting = new Map<Kind | undefined, T>();
  const pairs: [T, T][] = [];
  for (const end of ends) {
    // Of two ends alone, one may name the kind for both.
    const kind = ends.length > 2 ? end.kind : undefined;
    const first = waiting.get(kind);
    if (first && sideOf(first) === sideOf(end))
      throw refuse('unclear-ends', { name: quote(end.name) });
    if (first) pairs.push([first, end]);
    if (!waiting.delete(kind)) waiting.set(kind, end);
  }
  for (const single of waiting.values()) throw refuse('unclear-ends', { name: quote(single.name) });
  return pairs;
}

function sideOf(end: Meaning): string {
  if (has(STARTS, end)) return 'start';
  if (has(ARRIVALS, end)) return 'arrival';
  return end.role === 'top' ? 'top' : 'bottom';
}

/** `values` are in the order of `ends`. `stated` is the kind that the record or its list names. */
export function jumpBetween(
  ends: readonly [Meaning, Meaning],
  values: readonly [string, string],
  stated: Kind | undefined,
): Pick<DraftJump, 'from' | 'to' | 'kind' | 'isOffset'> {
  const roles = ends.map(({ role }) => role);
  const implied = roles.includes('foot') ? 'ladder' : undefined;
  const kind =
    ends[0].kind ?? ends[1].kind ?? stated ?? (roles.includes('head') ? 'snake' : implied);
  const sides = ends.map(sideOf);
  let start = sides.indexOf('start');
  if (start < 0 && sides.includes('arrival')) start = 1 - sides.indexOf('arrival');
  if (start < 0 && !kind) throw refuse('unclear-direction');
  if (start < 0) start = sides.indexOf(kind === 'snake' ? 'top' : 'bottom');
  return { from: values[start], to: values[1 - start], kind, isOffset: roles.includes('offset') };
}
