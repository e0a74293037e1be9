// Hooks for the controls of the table and the workshop.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { letterOf, useKeys } from '#web/kit/keys';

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
