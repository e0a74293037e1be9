import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Board, EMPTY, tileValue } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import { positionText } from '#locales/position';
import { say } from '#web/kit/settings';

interface CellButtonsProps {
  readonly board: Board;
  /** Cells that hold a tile can be reached by key, but not pressed. */
  readonly onlyEmpty?: boolean;
  readonly onPress: (cell: Cell) => void;
}

/** An invisible button over each cell. Together they are one stop for Tab, and arrows move among them. */
export function CellButtons({ board, onlyEmpty, onPress }: CellButtonsProps): VNode {
  const text = say(positionText);
  const focused = useSignal(onlyEmpty ? board.items.indexOf(EMPTY) : 0);
  const stop = Math.min(focused.value, board.items.length - 1);
  const moveFocus = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const { columns } = board;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[stop + step]?.focus();
  };
  const buttons = useRef<HTMLDivElement>(null);
  // They appear in answer to a move, and the next thing to do is to choose one.
  useLayoutEffect(() => {
    if (onlyEmpty) buttons.current?.querySelectorAll('button')[stop].focus();
  }, []);
  return (
    <div
      ref={buttons}
      class={`cell-buttons${onlyEmpty ? ' only-empty' : ''}`}
      onKeyDown={moveFocus}
    >
      {board
        .cellsWhere(() => true)
        .map((cell, index) => {
          const content = String(tileValue(board.get(cell)) || text.empty);
          const isTaken = onlyEmpty && board.get(cell).kind === 'tile';
          return (
            <button
              key={index}
              type="button"
              tabIndex={index === stop ? 0 : -1}
              aria-label={text.cell({ row: cell.row + 1, column: cell.column + 1, content })}
              aria-disabled={isTaken}
              onFocus={() => (focused.value = index)}
              onClick={() => isTaken || onPress(cell)}
            />
          );
        })}
    </div>
  );
}
