// How far the player is in a puzzle, a round or a lesson. It is kept in `history.state`, so a
// reload, Back and Forward return to it, while a link to the same address starts afresh.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Puzzle, type PuzzleStep, TRIES } from './puzzle-model.ts';

/** The page's place in a series of puzzles. Moving to another forgets the tries at the last. */
export function usePlace<Place>(
  schema: v.GenericSchema<Place>,
): [place: Place | undefined, moveTo: (place: Place) => void] {
  const kept: unknown = history.state?.place;
  const place = useSignal(v.is(schema, kept) ? kept : undefined);
  const moveTo = (next: Place): void => {
    place.value = next;
    history.replaceState({ place: next }, '');
  };
  return [place.value, moveTo];
}

/** A puzzle with the tries that have been made at it on this page. */
export function usePuzzle(board: string, steps: readonly PuzzleStep[]): Puzzle {
  // A review that is still at work may change its mind about the best move.
  const puzzle = useMemo(() => {
    const kept: unknown = history.state;
    const schema = v.object({ board: v.literal(board), tries: v.array(v.picklist(TRIES)) });
    return new Puzzle(board, steps, v.is(schema, kept) ? kept.tries : []);
  }, [board, JSON.stringify(steps)]);
  const { tries } = puzzle;
  useLayoutEffect(() => {
    if (tries.length > 0) history.replaceState({ ...history.state, board, tries }, '');
  }, [tries]);
  return puzzle;
}
