// The screen of a puzzle, which lessons use too, and the puzzle that is made of a mistake.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { describeAttempt } from '#2048/coach/sentences';
import { GameScreen, useGame } from '#2048/web/game-screen';
import { tellBlocked } from '#2048/wording';
import { directionText } from '#locales/2048';
import { reviewText } from '#locales/review';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { Arrows } from '../parts.tsx';
import { type AnyVerdict, Comparison, explained, Reasons } from './move-card.tsx';
import { usePuzzle } from './place.ts';
import type { Puzzle } from './puzzle-model.ts';
import './puzzle.css';

interface Action {
  readonly label: string;
  readonly onClick: () => void;
}

interface FrameProps {
  readonly title: string;
  /** Small words above the prompt. */
  readonly caption?: string;
  /** The cross in the top bar, and Escape. */
  readonly leave: Action;
  /** The main button once the puzzle is over, and then Enter too. */
  readonly onward: Action & { readonly disabled?: boolean };
  /** Goes on from this position in a practice game. */
  readonly onPlayOn?: () => void;
}

interface PuzzleBoardProps extends FrameProps {
  readonly puzzle: Puzzle;
  /** The task, or how it went. */
  readonly prompt: string;
  readonly arrows: Omit<Parameters<typeof Arrows>[0], 'size'>;
  readonly showAnswerLabel: string;
  readonly locks?: string;
  /** The explanation under the board. */
  readonly children: ComponentChildren;
}

export function PuzzleBoard(props: PuzzleBoardProps): VNode {
  const { puzzle, title, caption, prompt, leave, onward, onPlayOn } = props;
  const game = useGame(puzzle);
  const isOver = !puzzle.step;
  const isSolved = isOver && puzzle.progress.latest !== undefined;
  // A button that was reached with Tab takes Enter for itself, even once it is disabled.
  useLayoutEffect(() => {
    if (isOver) document.querySelector('main')?.focus({ preventScroll: true });
  }, [isOver]);

  return (
    <GameScreen
      game={game}
      locks={props.locks}
      isFinished={isOver}
      hasDirectionButtons
      shortcuts={{ Escape: leave.onClick, Enter: isOver ? onward.onClick : undefined }}
      title={title}
      tools={
        <>
          {onPlayOn && (
            <IconButton label={say(reviewText).playOn} icon={ICONS.branch} onClick={onPlayOn} />
          )}
          <IconButton {...leave} icon={ICONS.close} />
        </>
      }
      header={
        <p
          role="status"
          class={`puzzle-prompt stack gap-0 raised display${isSolved ? ' highlighted' : ''}`}
        >
          {caption && <small>{caption} </small>}
          {prompt}
        </p>
      }
      overlay={<Arrows size={puzzle.state.board} {...props.arrows} />}
      panel={<div class="puzzle-panel small">{props.children}</div>}
      controls={
        <>
          <Button
            label={props.showAnswerLabel}
            disabled={isOver}
            onClick={() => puzzle.showAnswer()}
          />
          <Button look={isOver ? 'primary' : 'plain'} {...onward} />
        </>
      }
    />
  );
}

export interface PuzzleProps extends FrameProps {
  /** Give each puzzle's screen its own `key`. */
  readonly puzzle: AnyVerdict;
  /** The tile that the puzzle's chances are of. */
  readonly goal?: number;
  /** Called at the first miss or at a first try that is right, and again after each reload. */
  readonly onResult?: (isFirstTry: boolean) => void;
}

export function useMistakePuzzle(
  { board, best, alsoGood }: AnyVerdict,
  onResult: PuzzleProps['onResult'],
): Puzzle {
  const puzzle = usePuzzle(board, [{ best, alsoGood }]);
  const { isFirstTry } = puzzle;
  useLayoutEffect(() => {
    if (isFirstTry !== undefined) onResult?.(isFirstTry);
  }, [isFirstTry]);
  return puzzle;
}

/** A position from a game, in which to find a better move than the one that was played. */
export function PuzzleScreen({ puzzle: mistake, goal, onResult, ...frame }: PuzzleProps): VNode {
  const puzzle = useMistakePuzzle(mistake, onResult);
  const isOver = !puzzle.step;
  const explanation = useMemo(() => {
    if (!isOver) return undefined;
    // The answer that was given is the one explained. Only the best one's chance was measured.
    const best = puzzle.progress.latest?.direction ?? mistake.best;
    const isOther = best !== mistake.best;
    return explained(
      isOther ? { ...mistake, best, chanceBest: undefined, fatal: undefined } : mistake,
    );
  }, [mistake, isOver]);
  return (
    <PuzzleBoard
      {...frame}
      puzzle={puzzle}
      prompt={promptFor(puzzle, mistake)}
      arrows={{
        better: explanation?.best,
        tried: puzzle.miss ?? mistake,
        reason: explanation?.reasons[0],
      }}
      showAnswerLabel={say(reviewText).showAnswer}
    >
      {explanation && (
        <div class="stack gap-1">
          <Reasons verdict={explanation} />
          <Comparison verdict={explanation} goal={goal} size={puzzle.state.board} />
        </div>
      )}
    </PuzzleBoard>
  );
}

function promptFor({ step, progress: { latest } }: Puzzle, { played, best }: AnyVerdict): string {
  const text = say(reviewText);
  const names = say(directionText);
  if (!latest)
    return step
      ? text.challenge({ direction: names[played] })
      : text.answer({ direction: names[best] });
  if (latest.is === 'blocked') return tellBlocked(latest.direction, language.value);
  const attempt = { solved: latest.is === 'right', played: latest.direction, best };
  return describeAttempt(attempt, language.value);
}
