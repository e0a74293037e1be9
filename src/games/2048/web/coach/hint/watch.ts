import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Direction } from '#2048/rules/lines';
import type { Session2048 } from '#2048/web/types';
import type { Play } from '#2048/web/use-play';

/** In moves a second. */
const SPEEDS = [1, 3, 10, 30, Infinity];
/** Any faster, and a move would begin before the last one's new tile had appeared. */
const FASTEST_ANIMATED = 3;

const RETRY_MS = 300;

export const speed = signal(FASTEST_ANIMATED);

export function changeSpeed(): void {
  speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length];
}

export function isTooFastToFollow({ request }: Play): boolean {
  return request.value === 'watch' && speed.value > FASTEST_ANIMATED;
}

/** While the player watches, plays `best` when its time comes. */
export function useWatch(session: Session2048, play: Play, best: Direction | undefined): void {
  const { board } = session.state;
  const isWatching = play.request.value === 'watch';
  const movedAt = useRef(0);
  useLayoutEffect(() => {
    if (!isWatching || !best) return undefined;
    const move = (): void => {
      // Nobody can watch from behind a menu.
      if (document.querySelector('dialog[open]')) {
        timer = setTimeout(move, RETRY_MS);
        return;
      }
      movedAt.current = performance.now();
      play.controller.queueMove(best);
      if (isTooFastToFollow(play)) play.view.reset(session.state.board);
    };
    let timer = setTimeout(move, movedAt.current + 1000 / speed.value - performance.now());
    return () => clearTimeout(timer);
  }, [board, best, isWatching, speed.value]);
}
