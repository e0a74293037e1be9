// A whole board's move: each line goes through condense, collapse and convert, and the orders are applied.
import { type Board, checkBoard, EMPTY, type TileObject, tile } from './board.ts';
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
  const orders = ordersFor(board, direction);
  const gained = orders.reduce((sum, order) => sum + (isMerge(order) ? order.value : 0), 0);
  return { board: applyOrders(board, orders), gained, orders };
}

export function canSlide(board: Board, direction: Direction): boolean {
  return ordersFor(board, direction).length > 0;
}

export function legalMoves(board: Board): Direction[] {
  return DIRECTIONS.filter((direction) => canSlide(board, direction));
}

function ordersFor(board: Board, direction: Direction): MoveOrder<Cell>[] {
  const orders: MoveOrder<Cell>[] = [];
  for (const line of linesToward(direction, checkBoard(board))) {
    const objects = line.map((cell) => board.get(cell));
    for (const order of convert(collapse(condense(objects)))) orders.push(placeOn(line, order));
  }
  return orders;
}

function placeOn(line: readonly Cell[], order: MoveOrder): MoveOrder<Cell> {
  const source = line[order.source];
  const destination = line[order.destination];
  const { value } = order;
  return order.kind === 'double'
    ? { kind: 'double', source, second: line[order.second], destination, value }
    : { kind: 'single', source, destination, value, merged: order.merged };
}

function applyOrders(board: Board, orders: readonly MoveOrder<Cell>[]): Board {
  const changes: [Cell, TileObject][] = [];
  for (const order of orders) {
    changes.push([order.source, EMPTY], [order.destination, tile(order.value)]);
    if (order.kind === 'double') changes.push([order.second, EMPTY]);
  }
  return board.withAll(changes);
}
