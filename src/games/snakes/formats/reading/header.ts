// What the columns of a table hold.
import { endsAmong, type Field, pairEnds } from './ends.ts';
import { type Kind, kindNamed, meaningOf } from './vocabulary.ts';

export interface Column extends Field {
  readonly index: number;
}

export interface Header {
  readonly pairs: readonly [Column, Column][];
  /** The columns that say "snake" or "ladder". */
  readonly types: readonly Column[];
  readonly width: number;
}

/** A cell with more words is a remark, whatever words it has. */
const MOST_WORDS = 4;

/** Where only spaces part the cells, any sentence is a row, so every word must belong. */
export function isHeader(cells: readonly string[], spaced: boolean): boolean {
  if (cells.some((cell) => /^[^(（]*[\d{[]/.test(cell) && !/^\p{L}[\p{L} _]*\d$/u.test(cell)))
    return false;
  const columns = columnsOf(cells);
  if (spaced && (cells.length > MOST_WORDS || !columns.every(({ name, role }) => role || !name)))
    return false;
  return endsAmong(columns).length >= 2;
}

/** `above` is the row before, where "Ladders" and "Snakes" may each span their columns. */
export function headerOf(cells: readonly string[], above: readonly string[]): Header {
  const spans = above.filter(kindNamed).length > 1 ? above : [];
  let spanning: Kind | undefined;
  const columns = columnsOf(cells).map((column) => {
    if (spans[column.index]) spanning = kindNamed(spans[column.index]);
    return { ...column, kind: column.kind ?? spanning };
  });
  return {
    pairs: pairEnds(endsAmong(columns)),
    types: columns.filter(({ role }) => role === 'type'),
    width: cells.length,
  };
}

function columnsOf(cells: readonly string[]): Column[] {
  return cells.map((name, index) => {
    // "From (square)" means what "From" does.
    const bare = name.replace(/[(（][^()（）]*[)）]$/, '') || name;
    return { name, index, ...(bare.trim().split(/\s+/).length <= MOST_WORDS && meaningOf(bare)) };
  });
}
