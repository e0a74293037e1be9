import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { commonText } from '#locales/page';
import { Button, ICONS, IconButton } from './button.tsx';
import { lazy } from './lazy.tsx';
import { TopBar } from './page-frame.tsx';
import type { MenuContent } from './play-menu.tsx';
import type { PageSession } from './plugin.ts';
import { say } from './settings.ts';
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

export type SwipeDirection = 'up' | 'down' | 'left' | 'right';

/** Far enough to tell a swipe from an unsteady tap. */
const SWIPE_PIXELS = 20;

/**
 * Reports each one-finger swipe or mouse drag once, as soon as its direction is clear.
 * Gives back the function that stops listening.
 */
function listenForSwipes(
  surface: HTMLElement,
  onSwipe: (direction: SwipeDirection) => void,
): () => void {
  let start: PointerEvent | undefined;
  let hasSwiped = false;

  const begin = (event: PointerEvent): void => {
    const isExempt = (event.target as Element).closest('dialog, input, select, textarea');
    // A second finger means a pinch, and calls the swipe off.
    start = event.isPrimary && event.button === 0 && !isExempt ? event : undefined;
    hasSwiped = false;
  };
  const follow = (event: PointerEvent): void => {
    if (start?.pointerId !== event.pointerId) return;
    const direction = directionOf(event.clientX - start.clientX, event.clientY - start.clientY);
    if (!direction) return;
    start = undefined;
    hasSwiped = true;
    onSwipe(direction);
  };
  const end = (event: PointerEvent): void => {
    if (event.type === 'pointerup') follow(event);
    start = undefined;
  };
  // A drag that begins and ends on one button is a swipe, not also a press. Keys give no `detail`.
  const swallowClick = (event: MouseEvent): void => {
    if (!hasSwiped || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // Otherwise Chromium starts an unseen fling, and spends the next tap on stopping it.
  const preventFling = (event: TouchEvent): void => {
    if (hasSwiped && event.cancelable) event.preventDefault();
  };

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  surface.addEventListener('pointerdown', begin, options);
  surface.addEventListener('click', swallowClick, options);
  surface.addEventListener('touchmove', preventFling, options);
  surface.addEventListener('dragstart', (event) => event.preventDefault(), options);
  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', end, options);
  addEventListener('pointercancel', end, options);
  return () => listening.abort();
}

function directionOf(across: number, down: number): SwipeDirection | undefined {
  if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE_PIXELS) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

const PlayMenu = lazy(async () => (await import('./play-menu.tsx')).PlayMenu);

/** A board screen with the menu that every game has: share, replay, help, games and settings. */
export function PlayScreen({ tools, ...props }: BoardScreenProps & MenuContent): VNode {
  const isMenuOpen = useSignal(false);
  const menuButton = (
    <IconButton
      label={say(commonText).menu}
      icon={ICONS.menu}
      onClick={() => (isMenuOpen.value = true)}
    />
  );
  return (
    <>
      <BoardScreen {...props} tools={[tools, menuButton]} />
      {isMenuOpen.value && <PlayMenu {...props} onClose={() => (isMenuOpen.value = false)} />}
    </>
  );
}

interface UndoRedoProps {
  readonly session: Pick<PageSession, 'canUndo' | 'canRedo'>;
  readonly onUndo: () => void;
  readonly onRedo: () => void;
}

export function UndoRedo({ session, onUndo, onRedo }: UndoRedoProps): VNode {
  const { undo, redo } = say(commonText);
  return (
    <div class="button-pair">
      <Button label={undo} icon={ICONS.undo} disabled={!session.canUndo} onClick={onUndo} />
      <Button
        label={redo}
        icon={ICONS.redo}
        iconOnly
        disabled={!session.canRedo}
        onClick={onRedo}
      />
    </div>
  );
}

export function NewGameButton({ onClick }: { readonly onClick: () => void }): VNode {
  return <Button label={say(commonText).newGame} icon={ICONS.plus} onClick={onClick} />;
}
