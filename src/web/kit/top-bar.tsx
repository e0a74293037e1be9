import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatAddress } from './address.ts';
import { Button } from './button.tsx';
import { ICONS } from './icon.tsx';
import { lazy } from './lazy.tsx';
import { APP_NAME, messages } from './messages.ts';
import { say } from './settings.ts';

const SettingsDialog = lazy(
  async () => (await import('./menu/settings-dialog.tsx')).SettingsDialog,
);

interface TopBarProps {
  readonly title: string;
  /** Buttons at the far end. */
  readonly children?: ComponentChildren;
}

/** The way home and the page's heading, which also names the tab. */
export function TopBar({ title, children }: TopBarProps): VNode {
  useLayoutEffect(() => {
    document.title = title === APP_NAME ? title : `${title} · ${APP_NAME}`;
  }, [title]);
  return (
    <header class="top-bar">
      <a class="logo" href={formatAddress('')} title={say(messages).home}>
        <img src="icon.svg" alt={say(messages).home} width={36} height={36} />
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export function GamesButton(): VNode {
  const label = say(messages).games;
  return <Button label={label} icon={ICONS.list} iconOnly look="quiet" href="#/games" />;
}

export function SettingsButton(): VNode {
  const isOpen = useSignal(false);
  return (
    <>
      <Button
        label={say(messages).settings}
        icon={ICONS.settings}
        iconOnly
        look="quiet"
        onClick={() => (isOpen.value = true)}
      />
      {isOpen.value && <SettingsDialog onClose={() => (isOpen.value = false)} />}
    </>
  );
}
