import { isMerge } from '#2048/rules/merge';
import type { GameEvent } from '#2048/rules/play';
import { LOSS_TUNE, type Tune, WIN_TUNE } from '#web/kit/sound';

const SLIDE_TUNE: Tune = [-5];

/** A merge rings higher the larger the tile that it makes. */
export function tuneOf(events: readonly GameEvent[]): Tune {
  if (events.some(({ kind }) => kind === 'won')) return WIN_TUNE;
  if (events.some(({ kind }) => kind === 'lost')) return LOSS_TUNE;
  const merges = events.flatMap((event) =>
    event.kind === 'slid' ? event.orders.filter(isMerge) : [],
  );
  if (merges.length === 0) return SLIDE_TUNE;
  return [Math.round(Math.log2(Math.max(...merges.map(({ value }) => value)))) - 2];
}
