import { type Board, EMPTY, type TileObject, tile } from './board.ts';
import type { Cell } from './gameboard.ts';
import { DIRECTIONS, type Direction, linesToward } from './lines.ts';
import { collapse, condense, convert, isMerge, type MoveOrder } from './merge.ts';

export interface Slide {
  readonly board: Board;
  readonly gained: number;
  /** Line by line, nearest the wall first. Empty when the move changes nothing. */
  readonly orders: readonly MoveOrder<Cell>[];
}

/** Slides and merges. It adds no tile. */
export function slide(board: Board, direction: Direction): Slide {
  const orders: MoveOrder<Cell>[] = [];
  for (const line of linesToward(direction, board)) {
    const objects = line.map((cell) => board.get(cell));
    for (const order of convert(collapse(condense(objects)))) orders.push(placeOn(line, order));
  }
  const gained = orders.filter(isMerge).reduce((sum, order) => sum + order.value, 0);
  return { board: applyOrders(board, orders), gained, orders };
}

function placeOn(line: readonly Cell[], order: MoveOrder): MoveOrder<Cell> {
  const source = line[order.source];
  const destination = line[order.destination];
  return order.kind === 'double'
    ? { ...order, source, second: line[order.second], destination }
    : { ...order, source, destination };
}

function applyOrders(board: Board, orders: readonly MoveOrder<Cell>[]): Board {
  const changes: [Cell, TileObject][] = [];
  for (const order of orders) {
    changes.push([order.source, EMPTY], [order.destination, tile(order.value)]);
    if (order.kind === 'double') changes.push([order.second, EMPTY]);
  }
  return board.withAll(changes);
}

export function legalMoves(board: Board): Direction[] {
  return DIRECTIONS.filter((direction) => slide(board, direction).orders.length > 0);
}
