import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { commonText } from '#locales/page';
import { formatAddress } from './address.ts';
import { ICONS, IconButton } from './button.tsx';
import { lazy } from './lazy.tsx';
import { say } from './settings.ts';

interface PageFrameProps {
  readonly title: string;
  /** Buttons in the top bar, in place of the one that leads to the list of games. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of a page that scrolls. */
export function PageFrame({ title, tools = <GamesButton />, children }: PageFrameProps): VNode {
  return (
    <div class="page">
      <TopBar title={title}>
        {tools}
        <SettingsButton />
      </TopBar>
      <main class="stack" tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

export const APP_NAME = 'Slide & Climb';

const SettingsDialog = lazy(async () => (await import('./settings-dialog.tsx')).SettingsDialog);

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
  return <IconButton label={label} icon={ICONS.list} href="#/games" />;
}

export function SettingsButton(): VNode {
  const isOpen = useSignal(false);
  return (
    <>
      <IconButton
        label={say(commonText).settings}
        icon={ICONS.settings}
        onClick={() => (isOpen.value = true)}
      />
      {isOpen.value && <SettingsDialog onClose={() => (isOpen.value = false)} />}
    </>
  );
}
