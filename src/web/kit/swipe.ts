export type SwipeDirection = 'up' | 'down' | 'left' | 'right';

/** Far enough to tell a swipe from an unsteady tap. */
const SWIPE_PIXELS = 20;

/**
 * Reports each one-finger swipe or mouse drag once, as soon as its direction is clear.
 * Gives back the function that stops listening.
 */
export function listenForSwipes(
  surface: HTMLElement,
  onSwipe: (direction: SwipeDirection) => void,
): () => void {
  let start: PointerEvent | undefined;
  let hasSwiped = false;

  const begin = (event: PointerEvent): void => {
    const isExempt = (event.target as Element).closest('dialog, input, select, textarea');
    // A second finger means a pinch, and calls the swipe off.
    start = event.isPrimary && event.button === 0 && !isExempt ? event : undefined;
    hasSwiped = false;
  };
  const follow = (event: PointerEvent): void => {
    if (start?.pointerId !== event.pointerId) return;
    const direction = directionOf(event.clientX - start.clientX, event.clientY - start.clientY);
    if (!direction) return;
    start = undefined;
    hasSwiped = true;
    onSwipe(direction);
  };
  const end = (event: PointerEvent): void => {
    if (event.type === 'pointerup') follow(event);
    start = undefined;
  };
  // A drag that begins and ends on one button is a swipe, not also a press. Keys give no `detail`.
  const swallowClick = (event: MouseEvent): void => {
    if (!hasSwiped || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // Otherwise Chromium starts an unseen fling, and spends the next tap on stopping it.
  const preventFling = (event: TouchEvent): void => {
    if (hasSwiped && event.cancelable) event.preventDefault();
  };

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  surface.addEventListener('pointerdown', begin, options);
  surface.addEventListener('click', swallowClick, options);
  surface.addEventListener('touchmove', preventFling, options);
  surface.addEventListener('dragstart', (event) => event.preventDefault(), options);
  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', end, options);
  addEventListener('pointercancel', end, options);
  return () => listening.abort();
}

function directionOf(across: number, down: number): SwipeDirection | undefined {
  if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE_PIXELS) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}
