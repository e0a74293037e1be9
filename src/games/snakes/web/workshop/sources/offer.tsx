import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../../../ui/button.tsx';
import { say } from '../../../../../ui/settings.ts';
import type { Board } from '../../../rules/board.ts';
import type { Course } from '../../../rules/house-rules.ts';
import { Drawing } from '../../board/drawing.tsx';
import { messages } from './messages.ts';
import './sources.css';

export function describeContents({ squares, jumps }: Board): string {
  const ladders = [...jumps].filter(([from, to]) => to > from).length;
  return say(messages).contents(squares, ladders, jumps.size - ladders);
}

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
        <p class="muted">{describeContents(course.board)}</p>
        {children}
      </div>
      <Button
        look="primary"
        label={say(messages).use}
        disabled={isStale}
        onClick={() => onChoose(course)}
      />
    </div>
  );
}
