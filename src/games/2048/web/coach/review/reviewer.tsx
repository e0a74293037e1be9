// One game's review, and the puzzles that come of it.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { betterMove, lineOf } from '#2048/coach/game';
import { mistakesOf } from '#2048/coach/grading';
import { describeMove } from '#2048/coach/sentences';
import type { History2048 } from '#2048/game';
import { ShownBoard } from '#2048/web/board/board';
import { ANALYSIS_ICON } from '#2048/web/icons';
import { analysisAddress } from '#2048/web/link';
import type { Host2048 } from '#2048/web/types';
import { playText } from '#locales/2048';
import { positionText } from '#locales/position';
import { reviewText } from '#locales/review';
import { BoardScreen } from '#web/kit/board-screen';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { formatNumber, language, say } from '#web/kit/settings';
import { GamesButton, SettingsButton } from '#web/kit/top-bar';
import { Arrows } from '../parts/arrows.tsx';
import { type Reviewing, useReviewing } from './findings.ts';
import { Graph } from './graph.tsx';
import { type Explained, explained, LineCard, MoveCard, tellStep } from './move-card.tsx';
import { PuzzleScreen } from './puzzle.tsx';
import { Accuracy, formatAccuracy, Summary } from './summary.tsx';
import { type Tour, TourControls, usePlace, useTour } from './tour.tsx';
import './review.css';

interface ReviewerProps {
  readonly history: History2048;
  readonly host: Host2048;
  readonly query: URLSearchParams;
}

export function Reviewer({ history, host, query }: ReviewerProps): VNode {
  const text = say(reviewText);
  const placing = usePlace(query, history);
  const { view, goal, move, isPuzzle } = placing.place.value;
  const reviewing = useReviewing(history, view, goal);
  const tour = useTour(placing, reviewing, history.cursor + 1);
  const { moves, points, status } = reviewing;
  const mistakes = useMemo(() => mistakesOf(moves).map((mistake) => mistake.move), [moves]);
  const graded = points.find((point) => point.move === move) ?? moves.at(move - 1);
  const studied = useMemo(() => graded && explained(graded), [graded]);
  // A draft's advice may yet change, which would turn a right answer wrong.
  const isSettled = status !== 'running' || reviewing.view === 'engine';
  const puzzle = isPuzzle && isSettled && studied?.played !== studied?.best ? studied : undefined;
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector('main')?.focus({ preventScroll: true });
  });
  const playOn = (): void => host.playOn(history, move - 1);
  if (!puzzle)
    return <ReviewScreen {...{ history, reviewing, tour, studied, mistakes }} onPlayOn={playOn} />;

  const next = mistakes.find((mistake) => mistake > move);
  const place = mistakes.indexOf(move) + 1;
  const leave = { label: text.backToReview, onClick: placing.leavePuzzle };
  return (
    <PuzzleScreen
      key={move}
      puzzle={puzzle}
      goal={reviewing.coaching?.goal}
      title={
        place > 0
          ? `${text.puzzle} ${text.puzzlePlace({ place, count: mistakes.length })}`
          : text.puzzle
      }
      caption={text.move({ move: formatNumber(move) })}
      leave={leave}
      onward={next ? { label: text.nextPuzzle, onClick: () => tour.retry(next) } : leave}
      onPlayOn={playOn}
    />
  );
}

interface ScreenProps {
  readonly history: History2048;
  readonly reviewing: Reviewing;
  readonly tour: Tour;
  /** The move under study, once it has a grade. */
  readonly studied?: Explained;
  readonly mistakes: readonly number[];
  readonly onPlayOn: () => void;
}

function ReviewScreen({
  history,
  reviewing,
  tour,
  studied,
  mistakes,
  onPlayOn,
}: ScreenProps): VNode {
  const text = say(reviewText);
  const { size } = history.options;
  const { move, end, step } = tour;
  const line = useMemo(
    () => (studied?.line ? lineOf(studied.board, studied.line) : undefined),
    [studied],
  );
  const directions = line?.moves.map(({ direction }) => direction) ?? [];
  const isInLine = line !== undefined && step !== undefined;
  const quiet = { iconOnly: true, look: 'quiet' } as const;
  return (
    <BoardScreen
      title={say(playText).review}
      tools={
        <>
          <Button
            {...quiet}
            label={text.playOn}
            icon={ICONS.branch}
            disabled={move === end && history.state.over}
            onClick={onPlayOn}
          />
          <Button
            {...quiet}
            label={say(positionText).analyse}
            icon={ANALYSIS_ICON}
            href={analysisAddress(history.stateAt(move - 1).board, reviewing.coaching?.goal)}
          />
          <GamesButton />
          <SettingsButton />
        </>
      }
      header={
        <div class="review-header">
          <Accuracy accuracy={reviewing.accuracy} />
          <Graph findings={reviewing} tour={tour} last={history.state} />
        </div>
      }
      board={
        <Position history={isInLine ? line : history} cursor={isInLine ? step : move - 1}>
          {isInLine && <Arrows size={size} better={directions.at(step)} />}
          {!isInLine && studied && (
            <Arrows
              size={size}
              better={betterMove(studied)}
              tried={studied}
              marks={studied.marks}
            />
          )}
        </Position>
      }
      aspect={size.columns / size.rows}
      panel={
        <div class={`review-panel${move < end ? ' has-move' : ''}`}>
          <Summary reviewing={reviewing} state={history.state} times={history.times} tour={tour} />
          {isInLine && <LineCard directions={directions} step={step} />}
          {!isInLine && move < end && (
            <MoveCard studied={studied} findings={reviewing} tour={tour} size={size} />
          )}
          <p role="status" class="unseen">
            {isInLine ? tellStep(directions, step) : tell(reviewing, studied)}
          </p>
        </div>
      }
      controls={<TourControls tour={tour} mistakes={mistakes} lineLength={directions.length} />}
    />
  );
}

function tell({ status, accuracy }: Reviewing, studied?: Explained): string | undefined {
  if (studied) return describeMove(studied, language.value);
  if (status !== 'complete' || accuracy === undefined) return undefined;
  return say(reviewText).reviewed({ accuracy: formatAccuracy(accuracy) });
}

interface PositionProps {
  readonly history: History2048;
  readonly cursor: number;
  readonly children: (VNode | false | undefined)[];
}

/** The board after so many moves. One step forward is animated. */
function Position({ history, cursor, children }: PositionProps): VNode {
  const shown = useRef({ history, cursor });
  const { board, events } = useMemo(() => {
    const isNext = history === shown.current.history && cursor === shown.current.cursor + 1;
    const [arrival] = isNext ? history.transitions(cursor - 1) : [];
    shown.current = { history, cursor };
    return { board: history.stateAt(cursor).board, events: arrival?.events };
  }, [history, cursor]);
  return (
    <ShownBoard board={board} events={events}>
      {children}
    </ShownBoard>
  );
}
