import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Board, tileValue } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import { positionText } from '#locales/position';
import { say } from '#web/kit/settings';

interface CellButtonsProps {
  readonly board: Board;
  readonly onPress: (cell: Cell) => void;
}

/** An unseen button over each cell. Together they are one stop for Tab, and arrows move among them. */
export function CellButtons({ board, onPress }: CellButtonsProps): VNode {
  const text = say(positionText);
  const focused = useSignal(0);
  const stop = Math.min(focused.value, board.items.length - 1);
  const moveFocus = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const { columns } = board;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[stop + step]?.focus();
  };
  return (
    <div class="cell-buttons" onKeyDown={moveFocus}>
      {board
        .cellsWhere(() => true)
        .map((cell, index) => {
          const content = String(tileValue(board.get(cell)) || text.empty);
          return (
            <button
              key={index}
              type="button"
              tabIndex={index === stop ? 0 : -1}
              aria-label={text.cell({ row: cell.row + 1, column: cell.column + 1, content })}
              onFocus={() => (focused.value = index)}
              onClick={() => onPress(cell)}
            />
          );
        })}
    </div>
  );
}
