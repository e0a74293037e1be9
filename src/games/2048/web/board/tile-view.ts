import type { GameView } from '#2048/controller';
import { type Board, tileValue } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { isMerge, type MoveOrder } from '#2048/rules/merge';
import { duration } from '#web/kit/settings';
import { tileFace } from './tile-face.ts';

const SLIDE_MS = 100;
const GROW_MS = 150;
const SLIDE_EASING = 'cubic-bezier(0.2, 0.6, 0.35, 1)';
const POP = { start: 0.1, peak: 1.1 };
const PULSE = { start: 1, peak: 1.18 };
const NUDGES: Readonly<Record<Direction, string>> = {
  up: '0 -4px',
  down: '0 4px',
  left: '-4px',
  right: '4px',
};

/**
 * The moving tiles. An element's own style is always where its tile ends up, and an animation only
 * shows the way there. So to finish a move is to cancel its animations, and no ghost can stay.
 */
export class TileView implements GameView {
  readonly element = document.createElement('div');
  readonly #tiles = new Map<string, HTMLElement>();
  /** Merged away: seen only for as long as their slide lasts. */
  readonly #leaving = new Set<HTMLElement>();
  readonly #spare: HTMLElement[] = [];
  #animations: Animation[] = [];

  reset(board: Board): void {
    this.#finishAnimations();
    for (const tile of this.#tiles.values()) this.#recycle(tile);
    this.#tiles.clear();
    for (const cell of board.cellsWhere(({ kind }) => kind === 'tile')) {
      this.#add(cell, tileValue(board.get(cell)));
    }
  }

  moveTiles(orders: readonly MoveOrder<Cell>[]): void {
    this.#finishAnimations();
    for (const order of orders) {
      const { source, destination, value } = order;
      if (isMerge(order)) {
        this.#slideAway(order.kind === 'double' ? order.second : destination, destination);
        this.#slideAway(source, destination);
        this.#grow(this.#add(destination, value), PULSE);
      } else {
        this.#tiles.set(placeOf(destination), this.#slide(source, destination));
      }
    }
  }

  insertTile(cell: Cell, value: number): void {
    this.#grow(this.#add(cell, value), POP);
  }

  /** Shows that a move was heard, but could move nothing. */
  nudge(direction: Direction): void {
    this.#animate(this.element, { translate: ['0', NUDGES[direction], '0'] }, GROW_MS);
  }

  #add(cell: Cell, value: number): HTMLElement {
    const tile = this.#spare.pop() ?? document.createElement('div');
    const { text, className } = tileFace(value);
    tile.className = className;
    tile.textContent = text;
    tile.style.transform = placeOf(cell);
    this.#tiles.set(placeOf(cell), tile);
    this.element.append(tile);
    return tile;
  }

  #slide(source: Cell, destination: Cell, also: PropertyIndexedKeyframes = {}): HTMLElement {
    const [from, to] = [placeOf(source), placeOf(destination)];
    const tile = this.#tiles.get(from);
    if (!tile) throw new Error(`No tile is drawn in row ${source.row}, column ${source.column}`);
    this.#tiles.delete(from);
    tile.style.transform = to;
    this.#animate(tile, { transform: [from, to], ...also }, SLIDE_MS, { easing: SLIDE_EASING });
    return tile;
  }

  #slideAway(source: Cell, destination: Cell): void {
    const tile = this.#slide(source, destination, { opacity: [1, 1] });
    const slide = this.#animations.at(-1);
    if (!slide) return this.#recycle(tile);
    tile.classList.add('leaving');
    this.#leaving.add(tile);
    slide.onfinish = () => {
      if (this.#leaving.delete(tile)) this.#recycle(tile);
    };
  }

  /** The tile stays hidden until the sliding is done. */
  #grow(tile: HTMLElement, { start, peak }: typeof POP): void {
    const at = (scale: number): string => `${tile.style.transform} scale(${scale})`;
    const keyframes = [
      { transform: at(0) },
      { transform: at(start), offset: 0.001 },
      { transform: at(peak) },
      { transform: at(1) },
    ];
    this.#animate(tile, keyframes, GROW_MS, { delay: duration(SLIDE_MS), fill: 'backwards' });
  }

  #animate(
    element: HTMLElement,
    keyframes: Keyframe[] | PropertyIndexedKeyframes,
    ms: number,
    options: KeyframeAnimationOptions = {},
  ): void {
    if (duration(ms) === 0) return;
    this.#animations.push(element.animate(keyframes, { ...options, duration: duration(ms) }));
  }

  #finishAnimations(): void {
    for (const animation of this.#animations) {
      animation.onfinish = null;
      animation.cancel();
    }
    this.#animations = [];
    for (const tile of this.#leaving) this.#recycle(tile);
    this.#leaving.clear();
  }

  #recycle(tile: HTMLElement): void {
    tile.remove();
    this.#spare.push(tile);
  }
}

/** A tile is as large as a cell, so percentages place it at any size of screen. */
function placeOf({ row, column }: Cell): string {
  return `translate(${column * 100}%, ${row * 100}%)`;
}
