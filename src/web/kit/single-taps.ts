import { useLayoutEffect } from 'preact/hooks';

const DOUBLE_TAP_MS = 400;
const SAME_PLACE_PX = 24;
const ACTIONS = 'button, a, dialog, .segments, .toggle';
/** Undo and Redo are pressed again and again on purpose, and so are the words in a field. */
const REPEATED = '.button-pair, .field > *:not(.segments)';

/** Drops the second tap of a double one, which would land on whatever replaced the first button. */
export function useSingleTaps(): void {
  useLayoutEffect(() => {
    let first: MouseEvent | undefined;
    let isTouch = false;
    const drop = (event: MouseEvent): void => {
      const { target, detail, timeStamp, clientX, clientY } = event;
      // A key's click has no count, and a label passes its own on to its field.
      if (detail === 0 || timeStamp === first?.timeStamp || !(target instanceof Element)) return;
      // Safari counts clicks, but not taps.
      const isNear =
        first !== undefined &&
        timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(clientX - first.clientX, clientY - first.clientY) < SAME_PLACE_PX;
      const isSecond = detail > 1 || (isTouch && isNear);
      first = event;
      if (!isSecond || !target.closest(ACTIONS) || target.closest(REPEATED)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener(
      'pointerdown',
      ({ pointerType }) => (isTouch = pointerType === 'touch'),
      options,
    );
    addEventListener('click', drop, options);
    return () => listening.abort();
  }, []);
}
