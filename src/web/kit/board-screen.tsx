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
import { listenForSwipes, type SwipeDirection } from './swipe.ts';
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
