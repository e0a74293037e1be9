// The controls of the table and the workshop.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { playText } from '#locales/snakes-page';
import { IconButton } from '#web/kit/button';
import { letterOf, useKeys } from '#web/kit/keys';
import { warnOf } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { SNAKES_ICONS } from './icons.tsx';

/** A little longer than the two taps of a double tap are apart. */
const GUARD_MS = 500;

/**
 * True for a moment after `cause` changes to anything but undefined. A control whose meaning has
 * just changed is disabled for that long, so that a second tap can't land on it.
 */
export function useTapGuard(cause: unknown): boolean {
  const expired = useSignal<unknown>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => (expired.value = cause), GUARD_MS);
    return () => {
      clearTimeout(timer);
      expired.value = undefined;
    };
  }, [cause]);
  return cause !== undefined && expired.value !== cause;
}

/** U undoes and R redoes. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  useKeys((event) => {
    const letter = letterOf(event);
    if (letter === 'u') undo();
    if (letter === 'r') redo();
    return letter === 'u' || letter === 'r';
  });
}

export function FullScreenButton(): VNode | null {
  const toggle = (): Promise<void> =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  if (!document.fullscreenEnabled) return null;
  return (
    <span class="full-screen">
      <IconButton
        label={say(playText).fullScreen}
        icon={SNAKES_ICONS.expand}
        onClick={() => void toggle().catch(warnOf)}
      />
    </span>
  );
}
