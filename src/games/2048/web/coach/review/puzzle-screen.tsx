import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { judgeAttempt } from '#2048/coach/puzzle';
import { reasonsFor } from '#2048/coach/reasons';
import type { Attempt, JudgedMove } from '#2048/coach/result';
import { describeAttempt } from '#2048/coach/sentences';
import { parseBoard } from '#2048/formats/position';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { ShownBoard } from '#2048/web/board/board';
import { DirectionButtons } from '#2048/web/direction-buttons';
import { commandOf } from '#2048/web/keys';
import { tellBlocked } from '#2048/wording';
import { directionText } from '#locales/2048';
import { reviewText } from '#locales/review';
import { BoardScreen } from '#web/kit/board-screen';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { useKeys } from '#web/kit/keys';
import { formatNumber, language, say } from '#web/kit/settings';
import { Arrows } from '../parts/arrows.tsx';
import { MethodButton } from '../parts/method-button.tsx';
import { MoveValues } from '../parts/move-values.tsx';
import { Reasons } from './move-card.tsx';
import type { Place } from './place.ts';

interface PuzzleProps {
  readonly puzzle: JudgedMove;
  readonly mistakes: readonly JudgedMove[];
  readonly place: Signal<Place>;
  readonly onPlayOn: () => void;
}

/** The last thing that the player did about a puzzle. */
interface Try {
  readonly puzzle: JudgedMove;
  readonly direction?: Direction;
  /** Absent if the direction was blocked. */
  readonly attempt?: Attempt;
  readonly isOver: boolean;
}

/** A position from the game, to find a better move in. */
export function PuzzleScreen({ puzzle, mistakes, place, onPlayOn }: PuzzleProps): VNode {
  const text = say(reviewText);
  const board = useMemo(() => parseBoard(puzzle.board), [puzzle]);
  const reasons = useMemo(() => reasonsFor(puzzle), [puzzle]);
  const latest = useSignal<Try>();
  const tryMove = useCallback(
    (direction: Direction) => {
      if (latest.value?.puzzle === puzzle && latest.value.isOver) return;
      const attempt = judgeAttempt(puzzle, direction);
      latest.value = { puzzle, direction, attempt, isOver: attempt?.solved ?? false };
    },
    [puzzle],
  );
  useKeys((event) => {
    const direction = DIRECTIONS.find((one) => one === commandOf(event));
    if (direction) tryMove(direction);
    return direction !== undefined;
  });

  const current = latest.value?.puzzle === puzzle ? latest.value : { puzzle, isOver: false };
  const { attempt, isOver } = current;
  const tried = isOver ? puzzle : (attempt ?? puzzle);
  const next = mistakes.find(({ move }) => move > puzzle.move);
  const leave = (): void => void (place.value = { move: puzzle.move });
  const advance = (): void => {
    if (!isOver) latest.value = { puzzle, isOver: true };
    else if (next) place.value = { move: next.move, isPuzzle: true };
    else leave();
  };
  const onward = next ? text.nextPuzzle : text.backToReview;
  const rank = mistakes.indexOf(puzzle) + 1;
  return (
    <BoardScreen
      title={
        rank > 0
          ? `${text.puzzle} ${text.puzzlePlace({ place: rank, count: mistakes.length })}`
          : text.puzzle
      }
      tools={
        <Button
          label={text.backToReview}
          icon={ICONS.close}
          iconOnly
          look="quiet"
          onClick={leave}
        />
      }
      header={
        <p role="status" class={`puzzle-prompt${attempt?.solved ? ' solved' : ''}`}>
          <small>{text.move({ move: formatNumber(puzzle.move) })} </small>
          {tell(current)}
        </p>
      }
      board={
        <ShownBoard board={board}>
          <Arrows size={board} better={isOver ? puzzle.best : undefined} tried={tried} />
        </ShownBoard>
      }
      aspect={board.columns / board.rows}
      onSwipe={isOver ? undefined : tryMove}
      panel={
        <div class="review-panel puzzle-panel">
          <div class="review-parts">
            {isOver ? (
              <div class="move-card">
                <Reasons judgement={{ ...puzzle, reasons }} />
                <MoveValues values={puzzle.values} best={puzzle.best} tried={puzzle} />
                <div class="coach-actions">
                  <MethodButton method={puzzle.method} size={board} />
                </div>
              </div>
            ) : (
              <DirectionButtons onPress={tryMove} />
            )}
          </div>
        </div>
      }
      controls={
        <>
          <Button label={text.playOn} onClick={onPlayOn} />
          <Button
            look={isOver ? 'primary' : 'plain'}
            label={isOver ? onward : text.showAnswer}
            onClick={advance}
          />
        </>
      }
    />
  );
}

function tell({ puzzle, direction, attempt, isOver }: Try): string {
  const text = say(reviewText);
  const names = say(directionText);
  if (attempt) return describeAttempt(attempt, language.value);
  if (direction) return tellBlocked(direction, language.value);
  return isOver
    ? text.answer({ direction: names[puzzle.best] })
    : text.challenge({ direction: names[puzzle.played] });
}
