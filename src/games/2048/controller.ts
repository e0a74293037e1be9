import type { History2048 } from './game.ts';
import type { Board } from './rules/board.ts';
import type { Cell } from './rules/gameboard.ts';
import type { Direction } from './rules/lines.ts';
import type { MoveOrder } from './rules/merge.ts';
import type { GameEvent } from './rules/play.ts';

/** Something that draws tiles. It knows no rules: it does as it is told. */
export interface GameView {
  /** Shows a position at once, whatever was there. */
  reset(board: Board): void;
  /** Begins a move. Whatever is left of the last one's animation must end at once. */
  moveTiles(orders: readonly MoveOrder<Cell>[]): void;
  insertTile(cell: Cell, value: number): void;
}

/** A `History` of 2048, or anything that plays like one. */
export type GameModel = Pick<History2048, 'state' | 'play' | 'undo' | 'redo'>;

/** Takes input in order, asks the model, and forwards what happened to the view. */
export class GameController {
  readonly #model: GameModel;
  readonly #view: GameView;
  readonly #queue: (() => void)[] = [];
  #isBusy = false;

  constructor(model: GameModel, view: GameView) {
    this.#model = model;
    this.#view = view;
    view.reset(model.state.board);
  }

  /**
   * A move waits only for the moves before it, never for an animation.
   * `completion` is told whether it changed the board, and may queue more.
   */
  queueMove(direction: Direction, completion?: (changed: boolean) => void): void {
    this.#enqueue(() => {
      const transition = this.#model.play({ direction });
      if (transition) showEvents(this.#view, transition.events);
      completion?.(transition !== undefined);
    });
  }

  undo(): void {
    this.#enqueue(() => {
      if (this.#model.undo()) this.#view.reset(this.#model.state.board);
    });
  }

  redo(): void {
    this.#enqueue(() => showEvents(this.#view, this.#model.redo()?.events ?? []));
  }

  #enqueue(command: () => void): void {
    this.#queue.push(command);
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#queue.length > 0) this.#queue.shift()?.();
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
