import type { VNode } from 'preact';
import type { Localized } from '#i18n/text';
import { say } from './settings.ts';

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Why something was refused, spoken as it appears. */
export function Problem({ text }: { readonly text: Localized | undefined }): VNode | undefined {
  return (
    text && (
      <p role="alert" class="problem" ref={reveal}>
        {say(text)}
      </p>
    )
  );
}
