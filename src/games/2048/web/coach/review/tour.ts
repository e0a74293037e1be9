import { type Signal, useSignal } from '@preact/signals';
import type { Grade } from '#2048/coach/result';
import type { Findings } from './findings.ts';
import type { Place } from './place.ts';

/** The ways through a review. */
export interface Tour {
  readonly move: number;
  /** One past the last move: the final position, with the summary. */
  readonly end: number;
  /** The tour stops at the moves of this grade, or else at the turning points. */
  readonly grade?: Grade;
  /** `end` after the last stop. */
  readonly nextStop: number;
  readonly goTo: (move: number) => void;
  /** Begins a tour of one grade. */
  readonly follow: (grade: Grade) => void;
  readonly retry: (move: number) => void;
}

export function useTour(place: Signal<Place>, { judged, verdict }: Findings, end: number): Tour {
  const grade = useSignal<Grade>();
  const { move } = place.value;
  const stopAfter = (from: number): number => {
    const wanted = grade.value;
    const stops = wanted ? judged.filter((one) => one.grade === wanted) : verdict?.turningPoints;
    return stops?.find((stop) => stop.move > from)?.move ?? end;
  };
  const goTo = (wanted: number): void => {
    place.value = { move: Math.max(1, Math.min(wanted, end)) };
    if (wanted >= end) grade.value = undefined;
  };
  return {
    move,
    end,
    grade: grade.value,
    nextStop: stopAfter(move < end ? move : 0),
    goTo,
    follow(wanted) {
      grade.value = wanted;
      goTo(stopAfter(0));
    },
    retry: (puzzle) => (place.value = { move: puzzle, isPuzzle: true }),
  };
}
