// One line's move in three steps, after swift-2048. Index 0 is at the wall.
import { badArgument } from '#core/input';
import { LARGEST_TILE, type TileObject } from './board.ts';

/** What becomes of one tile or pair. A token's index in its list is where the tile ends up. */
export type ActionToken =
  | { readonly kind: 'noAction'; readonly source: number; readonly value: number }
  | { readonly kind: 'move'; readonly source: number; readonly value: number }
  | { readonly kind: 'singleCombine'; readonly source: number; readonly value: number }
  | {
      readonly kind: 'doubleCombine';
      readonly source: number;
      readonly second: number;
      readonly value: number;
    };

/** What a view must animate. Positions are indices on a line, or cells on a board. */
export type MoveOrder<Position = number> =
  | {
      readonly kind: 'single';
      readonly source: Position;
      readonly destination: Position;
      readonly value: number;
      readonly merged: boolean;
    }
  | {
      readonly kind: 'double';
      readonly source: Position;
      readonly second: Position;
      readonly destination: Position;
      readonly value: number;
    };

/** Removes the gaps. */
export function condense(line: readonly TileObject[]): ActionToken[] {
  if (!line?.every?.((object) => object?.kind)) throw badArgument('line', '[tile(2), EMPTY]', line);
  const tokens: ActionToken[] = [];
  line.forEach((object, source) => {
    if (object.kind === 'empty') return;
    const kind = source === tokens.length ? 'noAction' : 'move';
    tokens.push({ kind, source, value: object.value });
  });
  return tokens;
}

/** Merges equal neighbours, nearest the wall first, each tile once. */
export function collapse(condensed: readonly ActionToken[]): ActionToken[] {
  const tokens: ActionToken[] = [];
  for (let index = 0; index < condensed.length; index++) {
    const { source, value } = condensed[index];
    const next = condensed.at(index + 1);
    // A merge nearer the wall opens a gap, and then a tile that stood still has to move.
    const staysPut = source === tokens.length;
    if (next?.value === value && value < LARGEST_TILE) {
      tokens.push(
        staysPut
          ? { kind: 'singleCombine', source: next.source, value: value * 2 }
          : { kind: 'doubleCombine', source, second: next.source, value: value * 2 },
      );
      index++;
    } else {
      tokens.push({ kind: staysPut ? 'noAction' : 'move', source, value });
    }
  }
  return tokens;
}

/** Gives orders for the tiles that change. None means that the line stays as it is. */
export function convert(collapsed: readonly ActionToken[]): MoveOrder[] {
  const orders: MoveOrder[] = [];
  collapsed.forEach((token, destination) => {
    const { source, value } = token;
    if (token.kind === 'doubleCombine') {
      orders.push({ kind: 'double', source, second: token.second, destination, value });
    } else if (token.kind !== 'noAction') {
      const merged = token.kind === 'singleCombine';
      orders.push({ kind: 'single', source, destination, value, merged });
    }
  });
  return orders;
}

export function isMerge(order: MoveOrder<unknown>): boolean {
  return order.kind === 'double' || order.merged;
}
