// This is not in board.tsx, because that file is part of the first load and play doesn't need this.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { showEvents } from '#2048/controller';
import type { GameEvent } from '#2048/rules/play';
import { type BoardProps, BoardTable, TileView } from './board.tsx';

/** A board that is looked at and not played. `events` lead to `board` from the one shown before. */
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
