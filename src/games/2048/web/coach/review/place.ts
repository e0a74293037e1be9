import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { formatAddress, replaceAddress } from '#web/kit/address';

/** Where the reader is in a review. */
export interface Place {
  /** The move under study, from 1. One past the last is the final position, with the summary. */
  readonly move: number;
  readonly isPuzzle?: boolean;
}

/** Safari refuses to rename a page many times a second, as a drag along the graph would. */
const SETTLE_MS = 250;

/** Read from the address and written back to it, so that a reload returns to the same place. */
export function usePlace(query: URLSearchParams, moves: number): Signal<Place> {
  const wanted = Number(query.get('puzzle') ?? query.get('move'));
  const isMove = Number.isInteger(wanted) && wanted >= 1 && wanted <= moves;
  const place = useSignal<Place>(
    isMove ? { move: wanted, isPuzzle: query.has('puzzle') } : { move: moves + 1 },
  );
  useLayoutEffect(() => {
    const { move, isPuzzle } = place.value;
    const { hash } = location;
    const address = formatAddress('2048/review', {
      game: query.get('game') ?? undefined,
      record: query.get('record') ?? undefined,
      [isPuzzle ? 'puzzle' : 'move']: move <= moves ? move : undefined,
    });
    const timer = setTimeout(() => location.hash === hash && replaceAddress(address), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [place.value]);
  return place;
}
