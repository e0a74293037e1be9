// The second tap of a double one must not land on whatever replaced the first button.
import { useLayoutEffect } from 'preact/hooks';

const DOUBLE_TAP_MS = 400;
const SAME_PLACE_PX = 24;
const ACTIONS = 'button, a, dialog, .segments, .toggle';
/** Undo and Redo are pressed again and again on purpose, and a double tap in a field selects a word. */
const REPEATED = '.button-pair, .field > *:not(.segments)';

/** Counted, since a page may be mounted before the one that it replaces has gone. */
let strictPages = 0;

/** For a page where nothing is meant twice: a second tap on the same button is dropped too. */
export function useSingleTaps(): void {
  useLayoutEffect(() => {
    strictPages++;
    return () => {
      strictPages--;
    };
  }, []);
}

/** Drops the second tap of a double tap if it lands on a different control from the first. */
export function guardDoubleTaps(): void {
  let first: { event: MouseEvent; action: Element | null; name: string } | undefined;
  let isTouch = false;
  const drop = (event: MouseEvent): void => {
    const { target, detail, timeStamp } = event;
    // A click made by a key has a count of 0. A label repeats its click on its field.
    const isPassedOn = timeStamp === first?.event.timeStamp && detail === first.event.detail;
    if (detail === 0 || isPassedOn || !(target instanceof Element)) return;
    const action = target.closest(ACTIONS);
    const name = `${action?.getAttribute('aria-label')} ${action?.textContent}`;
    // Safari counts clicks, but not taps.
    const isSecond = detail > 1 || (isTouch && first !== undefined && isNear(first.event, event));
    const isSame = action === first?.action && name === first.name;
    const isMeant = isSame && (strictPages === 0 || target.closest(REPEATED));
    if (isSecond && action && !isMeant) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { event, action, name };
    }
  };
  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener('click', drop, true);
}

function isNear(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < SAME_PLACE_PX;
}
