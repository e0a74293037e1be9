import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { showEvents } from '#2048/controller';
import { type Board, tileValue } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import type { GameEvent } from '#2048/rules/play';
import { playText } from '#locales/2048';
import { say } from '#web/kit/settings';
import { tileFace } from './tile-face.ts';
import { TileView } from './tile-view.ts';
import './board.css';

/** On a phone, the cells of such a board are narrower than a fingertip. */
const CROWDED_SIDE = 6;

interface BoardProps {
  readonly board: Board;
  /** Drawn over the tiles. Here 1em is the width of a cell. */
  readonly children?: ComponentChildren;
}

/** A table of the position for those who listen, under `view`'s tiles for those who look. */
export function BoardTable({ board, view, children }: BoardProps & { view: TileView }): VNode {
  const tiles = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => tiles.current?.replaceChildren(view.element), [view]);
  const isCrowded = Math.max(board.rows, board.columns) >= CROWDED_SIDE;
  return (
    <div class={`board-2048${isCrowded ? ' crowded' : ''}`} style={shapeOf(board)}>
      <table aria-label={say(playText).board}>
        <tbody>
          {rowsOf(board).map((values, row) => (
            <tr key={row}>
              {values.map((value, column) => (
                <td key={column}>
                  <span>{value || ''}</span>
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

/** For replay and review. `events`, where given, lead to `board` from the one shown before. */
export function ShownBoard(props: BoardProps & { events?: readonly GameEvent[] }): VNode {
  const { board, events } = props;
  const view = useMemo(() => new TileView(), []);
  const isDrawn = useRef(false);
  useLayoutEffect(() => {
    if (events && isDrawn.current) showEvents(view, events);
    else view.reset(board);
    isDrawn.current = true;
  }, [board]);
  return <BoardTable {...props} view={view} />;
}

/** Decoration. Like the board, it takes its size from the nearest size container. */
export function BoardPicture({ board }: BoardProps): VNode {
  return (
    <div class="board-2048 picture" style={shapeOf(board)} aria-hidden="true">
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

function rowsOf({ rows, columns, items }: Board): number[][] {
  return Array.from({ length: rows }, (_, row) =>
    items.slice(row * columns, (row + 1) * columns).map(tileValue),
  );
}
