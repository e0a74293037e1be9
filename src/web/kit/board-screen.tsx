import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listenForSwipes, type SwipeDirection } from './swipe.ts';
import { TopBar } from './top-bar.tsx';
import './styles/board-screen.css';

export interface BoardScreenProps {
  readonly title: string;
  /** Buttons in the top bar. */
  readonly tools?: ComponentChildren;
  /** Above the board on a phone: scores or players. */
  readonly header?: ComponentChildren;
  /** It fills a box of the shape `aspect`, width over height, that is as large as fits. */
  readonly board: ComponentChildren;
  readonly aspect: number;
  /** Below the board on a phone, in the room that is left: a status, a log, a hint. */
  readonly panel?: ComponentChildren;
  /** The buttons under the thumb. */
  readonly controls: ComponentChildren;
  /** Makes the whole screen a surface for swipes. Keep the function the same between renders. */
  readonly onSwipe?: (direction: SwipeDirection) => void;
}

/** A screen that never scrolls and gives the board all the room it can: play, replay, review. */
export function BoardScreen(props: BoardScreenProps): VNode {
  const { title, tools, header, board, aspect, panel, controls, onSwipe } = props;
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (screen.current && onSwipe ? listenForSwipes(screen.current, onSwipe) : undefined),
    [onSwipe],
  );
  return (
    <div ref={screen} class={`screen${onSwipe ? ' swipes' : ''}`} style={{ '--aspect': aspect }}>
      <TopBar title={title}>{tools}</TopBar>
      <main tabIndex={-1}>
        <div class="screen-header">{header}</div>
        <div class="screen-stage">
          <div class="screen-board">{board}</div>
        </div>
        <div class="screen-panel">{panel}</div>
        <div class="screen-controls">{controls}</div>
      </main>
    </div>
  );
}
