import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sourceText } from '#locales/workshop';
import { describeContents } from '#snakes/formats/rule-words';
import type { Course } from '#snakes/rules/house-rules';
import { Drawing } from '#snakes/web/board/drawing';
import { Button } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import './sources.css';

interface OfferProps {
  readonly course: Course;
  /** Another is on its way. */
  readonly isStale: boolean;
  readonly onChoose: (course: Course) => void;
  /** What else to know before taking it. */
  readonly children?: ComponentChildren;
}

/** A board to look at before it goes on the workbench. */
export function Offer({ course, isStale, onChoose, children }: OfferProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollIntoView({ block: 'nearest' }), [course]);
  return (
    <div ref={element} class="offer stack">
      <Drawing board={course.board} />
      <div role="alert">
        <p class="muted">{describeContents(course.board, language.value)}</p>
        {children}
      </div>
      <Button
        look="primary"
        label={say(sourceText).use}
        disabled={isStale}
        onClick={() => onChoose(course)}
      />
    </div>
  );
}
