import type { ComponentChildren, VNode } from 'preact';
import { GamesButton, SettingsButton, TopBar } from './top-bar.tsx';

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
