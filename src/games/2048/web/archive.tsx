// What the list of games and the replay viewer show of a 2048 game.
import { useMemo } from 'preact/hooks';
import { FOREIGN_2048 } from '#2048/formats/foreign';
import { parseBoard } from '#2048/formats/notation';
import { DEFAULT_TARGET } from '#2048/rules/play';
import { tellMove } from '#2048/wording';
import { playText } from '#locales/2048';
import { clockText } from '#locales/clock';
import { formatElapsed, timeKeeper } from '#play/stopwatch';
import type { PageSummary } from '#web/kit/plugin';
import { language, say } from '#web/kit/settings';
import { BoardPicture } from './board/board.tsx';
import { ShownBoard } from './board/shown-board.tsx';
import { Figure } from './game-screen.tsx';
import { AnalyseButton, ReviewButton } from './link-buttons.tsx';
import type { Archive2048 } from './types.ts';
import './clock/clock.css';

export const archive: Archive2048 = {
  describe: (summary) => ({
    title: titleOf(summary),
    detail: say(playText).tally({ score: summary.score ?? 0, moves: summary.moves }),
  }),
  kindName,
  Thumbnail: ({ summary }) => <BoardPicture board={parseBoard(summary.position ?? '')} />,
  Actions: ({ id, summary }) => summary.moves > 0 && <ReviewButton look="quiet" game={id} />,
  foreign: FOREIGN_2048,
  aspect: ({ size }) => size.columns / size.rows,
  ReplayBoard: ({ state, transition }) => (
    <ShownBoard board={state.board} events={transition?.events} />
  ),
  ReplayHeader: ({ history, state }) => {
    const timeOf = useMemo(() => history.times.some(Boolean) && timeKeeper(history), [history]);
    return (
      <dl class="scores">
        <Figure label={say(playText).score}>{state.score}</Figure>
        <Figure label={say(playText).moves}>{state.moves}</Figure>
        {timeOf && (
          <Figure label={say(clockText).time}>{formatElapsed(timeOf(state.moves))}</Figure>
        )}
      </dl>
    );
  },
  ReplayAction: ({ state }) => <AnalyseButton board={state.board} />,
  tell: (transition) => tellMove(transition, language.value),
  replayMoveMs: 400,
};

function kindName({ kind, target = DEFAULT_TARGET }: PageSummary): string {
  return say(playText).toTarget({ size: kind.replace('x', '×'), target });
}

function titleOf(summary: PageSummary): string {
  const { kind, target, details } = summary;
  if (details.day) return `${say(playText).dailyTitle} · ${details.day}`;
  return `2048 · ${target === DEFAULT_TARGET ? kind.replace('x', '×') : kindName(summary)}`;
}
