import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

/** The two taps of a double tap come within this time. */
const DOUBLE_TAP_MS = 500;

/**
 * True for a moment after `cause` changes to anything but undefined. A control that has just come
 * to mean something else is disabled for that long, so that a second tap can't land on it.
 */
export function useTapGuard(cause: unknown): boolean {
  const settled = useSignal<unknown>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => (settled.value = cause), DOUBLE_TAP_MS);
    return () => {
      clearTimeout(timer);
      settled.value = undefined;
    };
  }, [cause]);
  return cause !== undefined && settled.value !== cause;
}
