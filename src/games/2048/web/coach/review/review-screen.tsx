import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { JudgedMove } from '#2048/coach/result';
import { describeMove } from '#2048/coach/sentences';
import type { History2048 } from '#2048/game';
import { ShownBoard } from '#2048/web/board/board';
import { reviewAddress } from '#2048/web/link';
import { playText } from '#locales/2048';
import { reviewText } from '#locales/review';
import { BoardScreen } from '#web/kit/board-screen';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { language, say } from '#web/kit/settings';
import { GamesButton, SettingsButton } from '#web/kit/top-bar';
import { Arrows } from '../parts/arrows.tsx';
import type { Reviewing } from './findings.ts';
import { Graph } from './graph.tsx';
import { formatAccuracy, Headline } from './headline.tsx';
import { betterMove, MoveCard } from './move-card.tsx';
import type { Place } from './place.ts';
import { Summary } from './summary.tsx';
import { useTour } from './tour.ts';
import { TourControls } from './tour-controls.tsx';

interface ReviewScreenProps {
  readonly history: History2048;
  readonly reviewing: Reviewing;
  readonly place: Signal<Place>;
  readonly mistakes: readonly JudgedMove[];
  readonly onPlayOn: () => void;
}

export function ReviewScreen(props: ReviewScreenProps): VNode {
  const { history, reviewing, place, mistakes, onPlayOn } = props;
  const { size } = history.options;
  const tour = useTour(place, reviewing, history.cursor + 1);
  const { move, end } = tour;
  const judged = reviewing.judged.at(move - 1);
  const parts = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => parts.current?.scrollTo(0, 0), [move]);
  return (
    <BoardScreen
      title={say(playText).review}
      tools={<Tools canPlayOn={move < end || !history.state.over} onPlayOn={onPlayOn} />}
      header={
        <div class="review-header">
          <Headline accuracy={reviewing.accuracy} />
          <Graph findings={reviewing} tour={tour} />
        </div>
      }
      board={<Position history={history} move={move} judged={judged} />}
      aspect={size.columns / size.rows}
      panel={
        <div class="review-panel">
          <div ref={parts} class={judged ? 'review-parts has-move' : 'review-parts'}>
            <Summary reviewing={reviewing} state={history.state} mistakes={mistakes} tour={tour} />
            {move < end && (
              <MoveCard move={move} judged={judged} size={size} onRetry={tour.retry} />
            )}
          </div>
          <p role="status" class="unseen">
            {tell(reviewing, judged)}
          </p>
        </div>
      }
      controls={<TourControls tour={tour} />}
    />
  );
}

function Tools({ canPlayOn, onPlayOn }: { canPlayOn: boolean; onPlayOn: () => void }): VNode {
  const { playOn, another } = say(reviewText);
  const shared = { iconOnly: true, look: 'quiet' } as const;
  return (
    <>
      <Button
        {...shared}
        label={playOn}
        icon={ICONS.branch}
        disabled={!canPlayOn}
        onClick={onPlayOn}
      />
      <Button {...shared} label={another} icon={ICONS.upload} href={reviewAddress()} />
      <GamesButton />
      <SettingsButton />
    </>
  );
}

function tell({ verdict }: Reviewing, judged: JudgedMove | undefined): string | undefined {
  if (judged) return describeMove(judged, language.value);
  return verdict && say(reviewText).reviewed({ accuracy: formatAccuracy(verdict.accuracy) });
}

interface PositionProps {
  readonly history: History2048;
  readonly move: number;
  readonly judged?: JudgedMove;
}

/** The board as the player saw it before a move. One step forward is animated. */
function Position({ history, move, judged }: PositionProps): VNode {
  const shown = useRef(move);
  const { board, events } = useMemo(() => {
    const [arrival] = move === shown.current + 1 ? history.transitions(move - 2) : [];
    shown.current = move;
    return { board: history.stateAt(move - 1).board, events: arrival?.events };
  }, [move]);
  return (
    <ShownBoard board={board} events={events}>
      {judged && <Arrows size={board} better={betterMove(judged)} tried={judged} />}
    </ShownBoard>
  );
}
