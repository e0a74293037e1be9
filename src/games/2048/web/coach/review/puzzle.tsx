import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { solves } from '#2048/coach/puzzle';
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
import { language, say } from '#web/kit/settings';
import { Arrows } from '../parts/arrows.tsx';
import { type AnyVerdict, Comparison, explained, Reasons } from './move-card.tsx';
import './review.css';

interface Action {
  readonly label: string;
  readonly onClick: () => void;
}

interface PuzzleProps {
  /** Give each puzzle's screen its own `key`. */
  readonly puzzle: AnyVerdict;
  /** The tile that the puzzle's chances are of. */
  readonly goal?: number;
  readonly title: string;
  readonly caption?: string;
  /** The cross in the top bar, and Escape. */
  readonly leave: Action;
  readonly onward: Action;
  /** Called once, when the puzzle is solved or its answer shown. */
  readonly onOver?: (isFirstTry: boolean) => void;
  readonly onPlayOn?: () => void;
}

interface Tries {
  readonly latest?: Direction;
  readonly misses: number;
  readonly isOver: boolean;
}

/** A position from a game, to find a better move in. */
export function PuzzleScreen(props: PuzzleProps): VNode {
  const { puzzle, goal, title, caption, leave, onward, onOver, onPlayOn } = props;
  const text = say(reviewText);
  const board = useMemo(() => parseBoard(puzzle.board), [puzzle.board]);
  const tries = useSignal<Tries>({ misses: 0, isOver: false });
  const answer = useCallback(
    (latest?: Direction) => {
      const { misses, isOver } = tries.value;
      if (isOver) return;
      const solved = latest && solves(puzzle, latest);
      tries.value = {
        latest,
        misses: misses + Number(solved === false),
        isOver: !latest || solved === true,
      };
      if (tries.value.isOver) onOver?.(solved === true && misses === 0);
    },
    [puzzle, onOver],
  );
  useKeys((event) => {
    const direction = DIRECTIONS.find((one) => one === commandOf(event));
    if (direction) answer(direction);
    else if (event.key === 'Escape') leave.onClick();
    return direction !== undefined;
  });

  const { latest, isOver } = tries.value;
  // The answer that was given is the one explained. Only the best one's chance was measured.
  const shown = useMemo(() => {
    const isOther = isOver && latest && latest !== puzzle.best;
    return isOver
      ? explained(
          isOther ? { ...puzzle, best: latest, chanceBest: undefined, fatal: undefined } : puzzle,
        )
      : undefined;
  }, [puzzle, isOver]);
  const miss =
    latest && solves(puzzle, latest) === false
      ? ({ played: latest, grade: 'inaccuracy' } as const)
      : undefined;
  const quiet = { iconOnly: true, look: 'quiet' } as const;
  return (
    <BoardScreen
      title={title}
      tools={
        <>
          {onPlayOn && (
            <Button {...quiet} label={text.playOn} icon={ICONS.branch} onClick={onPlayOn} />
          )}
          <Button {...quiet} {...leave} icon={ICONS.close} />
        </>
      }
      header={
        <p role="status" class={`puzzle-prompt${isOver && latest ? ' solved' : ''}`}>
          {caption && <small>{caption} </small>}
          {tell(puzzle, tries.value)}
        </p>
      }
      board={
        <ShownBoard board={board}>
          <Arrows size={board} better={shown?.best} tried={miss ?? puzzle} marks={shown?.marks} />
        </ShownBoard>
      }
      aspect={board.columns / board.rows}
      onSwipe={isOver ? undefined : answer}
      panel={
        <div class="review-panel puzzle-panel">
          {shown ? (
            <div class="move-card">
              <Comparison verdict={shown} goal={goal} size={board} />
              <Reasons verdict={shown} />
            </div>
          ) : (
            <DirectionButtons onPress={answer} />
          )}
        </div>
      }
      controls={
        <>
          <Button label={text.showAnswer} disabled={isOver} onClick={() => answer()} />
          <Button look={isOver ? 'primary' : 'plain'} {...onward} />
        </>
      }
    />
  );
}

function tell(puzzle: AnyVerdict, { latest, isOver }: Tries): string {
  const text = say(reviewText);
  const names = say(directionText);
  if (!latest)
    return isOver
      ? text.answer({ direction: names[puzzle.best] })
      : text.challenge({ direction: names[puzzle.played] });
  const solved = solves(puzzle, latest);
  if (solved === undefined) return tellBlocked(latest, language.value);
  return describeAttempt({ solved, played: latest, best: puzzle.best }, language.value);
}
