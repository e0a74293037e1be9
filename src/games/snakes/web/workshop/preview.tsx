// A board that was read or generated, shown before it is taken.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { sourceText } from '#locales/workshop';
import { describeContents } from '#snakes/formats/rule-words';
import { type Course, shownBoard } from '#snakes/rules/house-rules';
import { Drawing } from '#snakes/web/board/drawing';
import { Button } from '#web/kit/button';
import { language, say } from '#web/kit/settings';

interface PreviewProps {
  readonly course: Course;
  /** The label of the button that takes the board. */
  readonly label?: string;
  /** A newer board is being made, so this one can't be taken. */
  readonly isStale?: boolean;
  readonly onChoose: () => void;
  readonly onAnother?: () => void;
  /** What else to know before taking it. */
  readonly children?: ComponentChildren;
}

export function BoardPreview({
  course,
  label,
  isStale,
  onChoose,
  onAnother,
  children,
}: PreviewProps): VNode {
  const text = say(sourceText);
  return (
    <>
      <div class="board-preview stack gap-2">
        <Drawing board={shownBoard(course)} />
        <div role="alert" class="stack gap-2">
          <p class="muted small status">{describeContents(course.board, language.value)}</p>
          {children}
        </div>
      </div>
      <div class="workshop-actions row dialog-foot">
        {onAnother && <Button label={text.another} onClick={onAnother} />}
        <Button look="primary" label={label ?? text.use} disabled={isStale} onClick={onChoose} />
      </div>
    </>
  );
}

/** Scrolls to the preview whenever there is a new result. */
export function useScrollToPreview(result: unknown): void {
  useLayoutEffect(() => {
    document.querySelector('dialog .board-preview')?.scrollIntoView({ block: 'nearest' });
  }, [result]);
}
