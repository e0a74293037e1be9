import type { GameEvent } from '#snakes/rules/play';
import { isJump, squaresWalked } from '#snakes/rules/step';

/** A token waits this many frames where a jump starts. */
const JUMP_FRAMES = 4;
/** Longer walks skip squares. */
const MOST_HOPS = 12;

/** Where every token stands in each frame of a roll, from `squares` on. */
export function journeyOf(squares: readonly number[], events: readonly GameEvent[]): number[][] {
  return events.flatMap((event) =>
    stopsOf(event).map((square) => squares.with(event.player, square)),
  );
}

function stopsOf(event: GameEvent): number[] {
  if (isJump(event)) return Array<number>(JUMP_FRAMES).fill(event.from);
  if (event.kind !== 'moved') return [];
  const hops = squaresWalked(event.from, event.to, event.turnsAt);
  const stride = Math.ceil(hops.length / MOST_HOPS);
  return hops.filter((_, index) => index % stride === 0);
}
