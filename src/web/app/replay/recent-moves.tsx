import type { VNode } from 'preact';
import type { AnyHistory } from '#core/history';
import { replayText } from '#locales/games';
import type { Archive } from '#web/kit/plugin';
import { formatNumber, say } from '#web/kit/settings';

/** About what a tall screen has room for. */
const MOVES_LISTED = 16;

interface RecentMovesProps {
  readonly archive: Archive;
  readonly history: AnyHistory;
  readonly cursor: number;
}

/** The moves that led to the position, newest first. */
export function RecentMoves({ archive, history, cursor }: RecentMovesProps): VNode {
  const latest = [...history.transitions(Math.max(0, cursor - MOVES_LISTED))].reverse();
  return (
    <ol class="recent-moves muted" aria-label={say(replayText).recent}>
      {latest.map((transition, back) => (
        <li key={back}>
          <b>{formatNumber(cursor - back)}</b> <span>{archive.tell(transition)}</span>
        </li>
      ))}
    </ol>
  );
}
