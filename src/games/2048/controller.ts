// Every way of playing 2048, on the page and in the terminal, sends its moves through this queue.
import type { Board } from './rules/board.ts';
import type { Cell } from './rules/gameboard.ts';
import type { Direction } from './rules/lines.ts';
import type { MoveOrder } from './rules/merge.ts';
import type { GameEvent, GameState, Move } from './rules/play.ts';

/** Something that draws tiles. It knows no rules, and acts on orders and insertions alone. */
export interface GameView {
  /** Shows a position at once, whatever was there. */
  reset(board: Board): void;
  /** Begins a move. Whatever is left of the last one's animation must end at once. */
  moveTiles(orders: readonly MoveOrder<Cell>[]): void;
  insertTile(cell: Cell, value: number): void;
}

/** A `History` of 2048, or anything that plays like one, such as a race or a puzzle. */
export interface GameModel {
  readonly state: GameState;
  /** Undefined if the move leaves the board as it was. */
  play(move: Move): { readonly events: readonly GameEvent[] } | undefined;
  undo?(): boolean;
  redo?(): { readonly events: readonly GameEvent[] } | undefined;
}

/** Takes input in order, asks the model, and forwards what happened to the view. */
export class GameController {
  readonly #model: GameModel;
  readonly #view: GameView | undefined;
  readonly #queue: (() => void)[] = [];
  #isBusy = false;
  /** The position that the view shows. */
  #shown: Board | undefined;

  /** A program that draws each position whole from the model, as the terminal does, needs no view. */
  constructor(model: GameModel, view?: GameView) {
    this.#model = model;
    this.#view = view;
    this.refresh();
  }

  /**
   * A move waits only for the moves before it, never for an animation.
   * `completion` is told whether it changed the board, and may queue more.
   */
  queueMove(direction: Direction, completion?: (changed: boolean) => void): void {
    this.#enqueue(() => {
      const transition = this.#model.play({ direction });
      if (transition) this.#animate(transition.events);
      completion?.(transition !== undefined);
    });
  }

  undo(): void {
    this.#enqueue(() => {
      this.#model.undo?.();
      this.refresh();
    });
  }

  redo(): void {
    this.#enqueue(() => {
      const transition = this.#model.redo?.();
      if (transition) this.#animate(transition.events);
    });
  }

  /** Resets the view if the position has changed without a move, or by a move from elsewhere. */
  refresh(): void {
    const { board } = this.#model.state;
    if (board !== this.#shown) this.#view?.reset(board);
    this.#shown = board;
  }

  #animate(events: readonly GameEvent[]): void {
    if (this.#view) showEvents(this.#view, events);
    this.#shown = this.#model.state.board;
  }

  #enqueue(command: () => void): void {
    this.#queue.push(command);
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#queue.length > 0) {
        // A move's orders only make sense on the position that it is played from.
        this.refresh();
        this.#queue.shift()?.();
      }
    } finally {
      this.#isBusy = false;
    }
  }
}

export function showEvents(view: GameView, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.kind === 'slid') view.moveTiles(event.orders);
    if (event.kind === 'inserted') view.insertTile(event.cell, event.value);
  }
}
