// The board on the page: a table for screen readers, the moving tiles over it, and small pictures.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameView } from '#2048/controller';
import { type Board, LARGEST_TILE, rowsOf, tileValue } from '#2048/rules/board';
import type { Cell, Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { isMerge, type MoveOrder } from '#2048/rules/merge';
import { playText } from '#locales/2048';
import { duration, say } from '#web/kit/settings';
import './board.css';

/** On a phone, the cells of such a board are narrower than a fingertip. */
const CROWDED_SIDE = 6;

export interface BoardProps {
  readonly board: Board;
  /** In an endgame the rules' largest tile stands for a locked one. This is what to call it. */
  readonly locks?: string;
  /** Drawn over the tiles. Here 1em is the width of a cell. */
  readonly children?: ComponentChildren;
}

/** `view`'s tiles, over a table of the position for screen readers. */
export function BoardTable({
  board,
  view,
  locks,
  children,
}: BoardProps & { view: TileView }): VNode {
  const tiles = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => tiles.current?.replaceChildren(view.element), [view]);
  const isCrowded = Math.max(board.rows, board.columns) >= CROWDED_SIDE;
  return (
    <div
      class={`board-2048${isCrowded ? ' crowded' : ''}${locks ? ' has-locks' : ''}`}
      style={shapeOf(board)}
    >
      <table aria-label={say(playText).board}>
        <tbody>
          {rowsOf(board).map((values, row) => (
            <tr key={row}>
              {values.map((value, column) => (
                <td key={column}>
                  <span>{(value === LARGEST_TILE && locks) || value || ''}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div ref={tiles} class="tiles" aria-hidden="true" />
      {children}
    </div>
  );
}

/** Decoration. Like the board, it takes its size from the nearest size container. */
export function BoardPicture({ board, locks }: { board: Board; locks?: boolean }): VNode {
  return (
    <div
      class={`board-2048 picture${locks ? ' has-locks' : ''}`}
      style={shapeOf(board)}
      aria-hidden="true"
    >
      {board.items.map(tileValue).map((value, index) => {
        const { className, text } = value ? tileFace(value) : { className: 'tile', text: '' };
        return <div key={index} class={className} data-text={text} />;
      })}
    </div>
  );
}

function shapeOf({ rows, columns }: Size): Record<string, number> {
  return { '--rows': rows, '--columns': columns };
}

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
  /** Tiles that have merged. They are seen only until their slide ends. */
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
        this.#tiles.set(transformTo(destination), this.#slide(source, destination));
      }
    }
  }

  insertTile(cell: Cell, value: number): void {
    this.#grow(this.#add(cell, value), POP);
  }

  /** Shows that a move was received, but changed nothing. */
  nudge(direction: Direction): void {
    this.#animate(this.element, { translate: ['0', NUDGES[direction], '0'] }, GROW_MS);
  }

  #add(cell: Cell, value: number): HTMLElement {
    const tile = this.#spare.pop() ?? document.createElement('div');
    const { text, className } = tileFace(value);
    tile.className = className;
    tile.textContent = text;
    tile.style.transform = transformTo(cell);
    this.#tiles.set(transformTo(cell), tile);
    this.element.append(tile);
    return tile;
  }

  #slide(source: Cell, destination: Cell, also: PropertyIndexedKeyframes = {}): HTMLElement {
    const [from, to] = [transformTo(source), transformTo(destination)];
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
function transformTo({ row, column }: Cell): string {
  return `translate(${column * 100}%, ${row * 100}%)`;
}

/** From 2^20 up, digits would be too small to read. */
const PREFIXES = [
  { unit: 2 ** 30, letter: 'G' },
  { unit: 2 ** 20, letter: 'M' },
];
/** From this tile on, digits are light on a deep colour, in a gold ring. */
const FIRST_DEEP = 4096;
const LAST_COLOUR = 2 ** 18;

interface TileFace {
  readonly text: string;
  /** The classes for its colour and for the size of its digits. */
  readonly className: string;
}

export function tileFace(value: number): TileFace {
  const prefix = PREFIXES.find(({ unit }) => value >= unit);
  const text = prefix ? `${value / prefix.unit}${prefix.letter}` : String(value);
  return {
    // A long number may break before its last three digits, and nowhere else.
    text: text.replace(/(?<=\d\d)(?=\d{3}$)/, '\u200b'),
    className: `tile ${tileColour(value)} digits-${text.length}${value >= FIRST_DEEP ? ' deep' : ''}${value === LARGEST_TILE ? ' largest' : ''}`,
  };
}

/** The class that sets `--face` to a tile's colour. */
export function tileColour(value: number): string {
  return `tile-${Math.min(value, LAST_COLOUR)}`;
}
