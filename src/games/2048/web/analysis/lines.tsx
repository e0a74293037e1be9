import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lineTo, type Position } from '#2048/analysis/variations';
import { formatMove } from '#2048/formats/moves';
import { directionText } from '#locales/2048';
import { analysisText } from '#locales/position';
import { ICONS, Icon } from '#web/kit/icon';
import { say } from '#web/kit/settings';

/** A longer line shows only its start and its last moves. */
const MOVES_SHOWN = 40;

interface LinesProps {
  readonly position: Position;
  readonly onVisit: (position: Position) => void;
}

/** The moves that led here, and then the first move of each line that has been tried from here. */
export function Lines({ position, onVisit }: LinesProps): VNode {
  const text = say(analysisText);
  const list = useRef<HTMLDivElement>(null);
  const [start, ...played] = lineTo(position);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    list.current?.scrollTo({ left: (current?.offsetLeft ?? 0) - list.current.clientWidth / 3 });
  }, [position]);
  const chip = (to: Position, look?: string): VNode => {
    const move = to.from?.move;
    return (
      <button
        key={`${to.state.moves} ${move && formatMove(move)}`}
        type="button"
        class={`${look ?? ''}${to.next.length > 1 ? ' fork' : ''}`}
        aria-current={to === position}
        aria-label={
          move &&
          text.move({
            number: to.state.moves,
            direction: say(directionText)[move.direction],
            tile: move.tile.value,
            row: move.tile.cell.row + 1,
            column: move.tile.cell.column + 1,
          })
        }
        onClick={() => onVisit(to)}
      >
        {move ? (
          <>
            <Icon path={ICONS[move.direction]} />
            {formatMove(move).slice(1).replace(/\d/, '$& ')}
          </>
        ) : (
          text.start
        )}
      </button>
    );
  };
  return (
    <div ref={list} class="lines" role="group" aria-label={text.lines}>
      {[start, ...played.slice(-MOVES_SHOWN)].map((to) => chip(to))}
      {position.next.map((to) => chip(to, 'tried'))}
      {played.length + position.next.length === 0 && <span class="muted">{text.invitation}</span>}
    </div>
  );
}
