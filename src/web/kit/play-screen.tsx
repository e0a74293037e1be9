import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { commonText } from '#locales/page';
import { BoardScreen, type BoardScreenProps } from './board-screen.tsx';
import { Button } from './button.tsx';
import { ICONS } from './icon.tsx';
import { lazy } from './lazy.tsx';
import type { MenuContent } from './menu/play-menu.tsx';
import type { PageSession } from './plugin.ts';
import { say } from './settings.ts';

const PlayMenu = lazy(async () => (await import('./menu/play-menu.tsx')).PlayMenu);

/** A board screen with the menu that every game has: share, replay, help, games and settings. */
export function PlayScreen({ tools, ...props }: BoardScreenProps & MenuContent): VNode {
  const isMenuOpen = useSignal(false);
  const menuButton = (
    <Button
      label={say(commonText).menu}
      icon={ICONS.menu}
      iconOnly
      look="quiet"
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
