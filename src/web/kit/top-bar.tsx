import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { commonText } from '#locales/page';
import { formatAddress } from './address.ts';
import { Button } from './button.tsx';
import { ICONS } from './icon.tsx';
import { lazy } from './lazy.tsx';
import { say } from './settings.ts';

export const APP_NAME = 'Slide & Climb';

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
      <a class="logo" href={formatAddress('')} title={say(commonText).home}>
        <img src="icon.svg" alt={say(commonText).home} width={36} height={36} />
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export function GamesButton(): VNode {
  const label = say(commonText).games;
  return <Button label={label} icon={ICONS.list} iconOnly look="quiet" href="#/games" />;
}

export function SettingsButton(): VNode {
  const isOpen = useSignal(false);
  return (
    <>
      <Button
        label={say(commonText).settings}
        icon={ICONS.settings}
        iconOnly
        look="quiet"
        onClick={() => (isOpen.value = true)}
      />
      {isOpen.value && <SettingsDialog onClose={() => (isOpen.value = false)} />}
    </>
  );
}
