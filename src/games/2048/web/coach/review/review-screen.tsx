import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { BoardScreen } from '../../../../../ui/board-screen.tsx';
import { Button } from '../../../../../ui/button.tsx';
import { ICONS } from '../../../../../ui/icon.tsx';
import { useKeys } from '../../../../../ui/keys.ts';
import { language, say } from '../../../../../ui/settings.ts';
import { GamesButton, SettingsButton } from '../../../../../ui/top-bar.tsx';
import { gradeNames } from '../../../coach/messages.ts';
import type { Grade, JudgedMove } from '../../../coach/result.ts';
import { describeMove } from '../../../coach/sentences.ts';
import type { History2048 } from '../../../game.ts';
import { ShownBoard } from '../../board/board.tsx';
import { reviewAddress } from '../../link.ts';
import { messages as game } from '../../messages.ts';
import { Arrows } from '../parts/arrows.tsx';
import type { Reviewing } from './findings.ts';
import { Graph } from './graph.tsx';
import { Headline } from './headline.tsx';
import { messages } from './messages.ts';
import { betterMove, MoveCard } from './move-card.tsx';
import type { Place } from './place.ts';
import { Summary } from './summary.tsx';

const SUMMARY_ICON = 'M5 20v-8M12 20V4M19 20V9';

interface ReviewScreenProps {
  readonly history: History2048;
  readonly reviewing: Reviewing;
  readonly place: Signal<Place>;
  readonly mistakes: readonly JudgedMove[];
  readonly onPlayOn: () => void;
}

export function ReviewScreen(props: ReviewScreenProps): VNode {
  const { history, reviewing, place, mistakes, onPlayOn } = props;
  const text = say(messages);
  const { move } = place.value;
  const { size } = history.options;
  const end = useMemo(() => history.cursor + 1, []);
  const judged = reviewing.judged.at(move - 1);
  const turningPoints = reviewing.verdict?.turningPoints ?? [];
  /** The main button leads through the moves of this grade, or else through the turning points. */
  const tour = useSignal<Grade>();
  const goTo = (wanted: number): void => {
    place.value = { move: Math.max(1, Math.min(wanted, end)) };
    if (wanted >= end) tour.value = undefined;
  };
  const nextStop = (grade?: Grade): number => {
    const stops = grade ? reviewing.judged.filter((one) => one.grade === grade) : turningPoints;
    const from = move < end && grade === tour.value ? move : 0;
    return stops.find((stop) => stop.move > from)?.move ?? end;
  };
  const follow = (grade?: Grade): void => {
    const stop = nextStop(grade);
    tour.value = grade;
    goTo(stop);
  };
  const retry = (puzzle: number): void => void (place.value = { move: puzzle, isPuzzle: true });
  useKeys(({ key }) => {
    const wanted = { ArrowLeft: move - 1, ArrowRight: move + 1, Home: 1, End: end }[key];
    if (wanted !== undefined) goTo(wanted);
    return wanted !== undefined;
  });
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [move]);

  const tourLabel = (): string => {
    if (move === end) return text.firstPoint;
    if (nextStop(tour.value) === end) return text.summary;
    return tour.value ? text.nextOf(say(gradeNames)[tour.value]) : text.nextPoint;
  };
  const step = (label: string, icon: string, to: number): VNode => (
    <Button
      label={label}
      icon={icon}
      iconOnly
      disabled={to < 1 || to > end || to === move}
      onClick={() => goTo(to)}
    />
  );
  return (
    <BoardScreen
      title={say(game).review}
      tools={
        <>
          <Button
            label={text.another}
            icon={ICONS.upload}
            iconOnly
            look="quiet"
            href={reviewAddress()}
          />
          <GamesButton />
          <SettingsButton />
        </>
      }
      header={
        <div class="review-header">
          <Headline accuracy={reviewing.accuracy} />
          <Graph
            judged={reviewing.judged}
            turningPoints={turningPoints}
            end={end}
            move={move}
            onSeek={goTo}
          />
        </div>
      }
      board={<Position history={history} move={move} judged={judged} />}
      aspect={size.columns / size.rows}
      panel={
        <div class="review-panel">
          <div ref={panel} class={judged ? 'review-parts has-move' : 'review-parts'}>
            <Summary
              reviewing={reviewing}
              state={history.state}
              move={move}
              mistakes={mistakes}
              onSeek={goTo}
              onFollow={follow}
              onRetry={retry}
            />
            {move < end && (
              <MoveCard
                move={move}
                judged={judged}
                size={size}
                onRetry={retry}
                onPlayOn={onPlayOn}
              />
            )}
          </div>
          <p role="status" class="unseen">
            {tell(reviewing, judged)}
          </p>
        </div>
      }
      controls={
        <>
          {step(text.summary, SUMMARY_ICON, end)}
          {step(text.previous, ICONS.left, move - 1)}
          {step(text.next, ICONS.right, move + 1)}
          <Button
            look="primary"
            label={tourLabel()}
            disabled={move === end && turningPoints.length === 0}
            onClick={() => follow(tour.value)}
          />
        </>
      }
    />
  );
}

function tell({ verdict }: Reviewing, judged: JudgedMove | undefined): string | undefined {
  if (judged) return describeMove(judged, language.value);
  return verdict && say(messages).reviewed(verdict.accuracy.toFixed(1));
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
