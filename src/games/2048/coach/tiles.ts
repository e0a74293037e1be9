// Particular tiles, followed through a slide and its merges, and the places that people have names for.
import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '#2048/engine/grid';
import { type Board, emptyCells, tile, tileValue } from '#2048/rules/board';
import type { Cell, Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { type Slide, slide } from '#2048/rules/slide';

export interface Tile extends Cell {
  readonly value: number;
}

export const LINES = ['top', 'bottom', 'left', 'right'] as const;
/** A row or column along an edge of the board. */
export type Line = (typeof LINES)[number];
export type Corner = 'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight';

/** The board after a slide and before its new tile, with what became of each tile. */
export class Outcome {
  readonly direction: Direction;
  readonly board: Board;
  readonly tiles: readonly Tile[];
  readonly #fates: ReadonlyMap<Tile, Tile>;

  /** `tiles` are those of `board`. Ask about these very objects. */
  constructor(board: Board, tiles: readonly Tile[], direction: Direction) {
    const { board: after, orders } = slide(board, direction);
    this.direction = direction;
    this.board = after;
    this.tiles = tilesOf(after);
    const destinationOf = (from: Tile): Cell => orderFor(from, orders)?.destination ?? from;
    this.#fates = new Map(tiles.map((from) => [from, this.at(destinationOf(from)) ?? from]));
  }

  at(cell: Cell): Tile | undefined {
    return this.tiles.find((one) => steps(one, cell) === 0);
  }

  /** Where a tile went, or the tile that it merged into. */
  fateOf(from: Tile): Tile {
    return this.#fates.get(from) ?? from;
  }

  /** The one or two tiles that became a tile of this board. */
  sourcesOf(made: Tile): Tile[] {
    return [...this.#fates].filter(([, fate]) => fate === made).map(([from]) => from);
  }

  /** Whether none of these tiles merged. */
  spares(...tiles: Tile[]): boolean {
    return tiles.every((from) => this.fateOf(from).value === from.value);
  }

  stepsBetween(first: Tile, second: Tile): number {
    return steps(this.fateOf(first), this.fateOf(second));
  }

  /** The tiles that the slide made by merging. */
  get merged(): Tile[] {
    return this.tiles.filter((made) => this.sourcesOf(made).length === 2);
  }

  /** Equal tiles that touch. The new tile can't come between them. */
  get pairs(): [Tile, Tile][] {
    return pairsOf(this.tiles).filter(
      ([first, second]) => first.value === second.value && steps(first, second) === 1,
    );
  }
}

/** The order that takes a tile from its cell, if the slide does so. */
export function orderFor(cell: Cell, orders: Slide['orders']): Slide['orders'][number] | undefined {
  return orders.find(
    (order) =>
      steps(order.source, cell) === 0 ||
      (order.kind === 'double' && steps(order.second, cell) === 0),
  );
}

export function tilesOf(board: Board): Tile[] {
  return board
    .cellsWhere((object) => tileValue(object) > 0)
    .map((cell) => ({ ...cell, value: tileValue(board.get(cell)) }));
}

/** Every way to choose two, in the order given. */
export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((first, at) =>
    items.slice(at + 1).map((second): [Item, Item] => [first, second]),
  );
}

/** Along rows and columns. */
export function steps(first: Cell, second: Cell): number {
  return Math.abs(first.row - second.row) + Math.abs(first.column - second.column);
}

export function neighboursOf(board: Board, { row, column }: Cell): Cell[] {
  return [
    { row: row - 1, column },
    { row: row + 1, column },
    { row, column: column - 1 },
    { row, column: column + 1 },
  ].filter((cell) => board.contains(cell));
}

export function isIn(line: Line, { rows, columns }: Size, { row, column }: Cell): boolean {
  const [place, edge] = {
    top: [row, 0],
    bottom: [row, rows - 1],
    left: [column, 0],
    right: [column, columns - 1],
  }[line];
  return place === edge;
}

export function cornerAt(size: Size, cell: Cell): Corner | undefined {
  const [top, bottom, left, right] = LINES.map((line) => isIn(line, size, cell));
  if (!(top || bottom) || !(left || right)) return undefined;
  return `${top ? 'top' : 'bottom'}${left ? 'Left' : 'Right'}`;
}

export function meanOverNewTiles(slid: Board, measure: (board: Board) => number): number {
  const cells = emptyCells(slid);
  const total = (value: number): number =>
    cells.reduce((sum, cell) => sum + measure(slid.with(cell, tile(value))), 0);
  return (CHANCE_OF_TWO * total(2) + CHANCE_OF_FOUR * total(4)) / cells.length;
}
