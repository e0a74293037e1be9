// Where the reader is in a review, and the ways to move through it.
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grade } from '#2048/coach/result';
import { methodFor } from '#2048/engine/method';
import type { History2048 } from '#2048/game';
import { isTileValue } from '#2048/rules/board';
import { gradeText } from '#locales/coach';
import { reviewText } from '#locales/review';
import { formatAddress, replaceAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { useKeys } from '#web/kit/keys';
import { say } from '#web/kit/settings';
import type { Findings, View } from './findings.ts';

export interface Place {
  readonly view: View;
  readonly goal?: number;
  /** The move under study, from 1. One past the last is the final position, with the summary. */
  readonly move: number;
  readonly isPuzzle?: boolean;
  /** While the moves after the better one are shown: how many of them have been made. */
  readonly step?: number;
}

/** Safari refuses to rename a page many times a second, as a drag along the graph would. */
const SETTLE_MS = 250;
const SUMMARY_ICON = 'M5 20v-8M12 20V4M19 20V9';

export interface Placing {
  readonly place: Signal<Place>;
  /** A puzzle is a page of its own in the browser's history, so Back returns to the review. */
  readonly openPuzzle: (move: number) => void;
  readonly leavePuzzle: () => void;
}

/** Read from the address and written back to it, so that a reload returns to the same place. */
export function usePlace(query: URLSearchParams, game: History2048): Placing {
  const usualView = methodFor(game.options.size, false) === 'exact' ? 'engine' : 'player';
  const place = useSignal(readPlace(query, game.cursor, usualView));
  const isPushed = useRef(false);
  const addressOf = ({ view, goal, move, isPuzzle }: Place): string =>
    formatAddress('2048/review', {
      game: query.get('game') ?? undefined,
      record: query.get('record') ?? undefined,
      view: view === usualView ? undefined : view,
      goal,
      [isPuzzle ? 'puzzle' : 'move']: move <= game.cursor ? move : undefined,
    });
  useLayoutEffect(() => {
    const { hash } = location;
    const address = addressOf(place.value);
    const timer = setTimeout(() => location.hash === hash && replaceAddress(address), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [place.value]);
  return {
    place,
    openPuzzle(move) {
      const puzzle = { ...place.value, move, isPuzzle: true, step: undefined };
      if (!place.value.isPuzzle) {
        replaceAddress(addressOf(place.value));
        history.pushState(null, '', addressOf(puzzle));
        isPushed.current = true;
      }
      place.value = puzzle;
    },
    leavePuzzle() {
      // Until the page has changed, a second press must not go back further.
      if (isPushed.current) history.back();
      else place.value = { ...place.value, isPuzzle: false };
      isPushed.current = false;
    },
  };
}

function readPlace(query: URLSearchParams, moves: number, usualView: View): Place {
  const wanted = Number(query.get('puzzle') ?? query.get('move'));
  const isMove = Number.isInteger(wanted) && wanted >= 1 && wanted <= moves;
  const goal = Number(query.get('goal'));
  return {
    view: (['player', 'engine'] as const).find((view) => view === query.get('view')) ?? usualView,
    goal: isTileValue(goal) && goal > 2 ? goal : undefined,
    move: isMove ? wanted : moves + 1,
    isPuzzle: isMove && query.has('puzzle'),
  };
}

export interface Tour extends Place {
  /** One past the last move: the final position, with the summary. */
  readonly end: number;
  /** The tour stops at the moves of this grade, or else at the turning points. */
  readonly grade?: Grade;
  /** `end` after the last stop. */
  readonly nextStop: number;
  readonly goTo: (move: number) => void;
  /** Begins a tour of one grade. */
  readonly follow: (grade: Grade) => void;
  readonly change: (changes: Partial<Place>) => void;
  readonly retry: (move: number) => void;
}

export function useTour(
  { place, openPuzzle }: Placing,
  { moves, points }: Findings,
  end: number,
): Tour {
  const grade = useSignal<Grade>();
  const { move } = place.value;
  const stopAfter = (from: number): number => {
    const stops = grade.value ? moves.filter((one) => one.grade === grade.value) : points;
    return stops.find((stop) => stop.move > from)?.move ?? end;
  };
  const change = (changes: Partial<Place>): void =>
    void (place.value = { ...place.value, ...changes });
  const goTo = (wanted: number): void => {
    change({ move: Math.max(1, Math.min(wanted, end)), step: undefined, isPuzzle: false });
    if (wanted >= end) grade.value = undefined;
  };
  return {
    ...place.value,
    end,
    grade: grade.value,
    nextStop: stopAfter(move < end ? move : 0),
    goTo,
    follow(wanted) {
      grade.value = wanted;
      goTo(stopAfter(0));
    },
    change,
    retry: openPuzzle,
  };
}

interface ControlsProps {
  readonly tour: Tour;
  /** The moves that can be tried again. */
  readonly mistakes: readonly number[];
  /** The length of the line after the better move, where one is shown. */
  readonly lineLength: number;
}

/** The buttons and keys that move through a review. Each keeps its place, and so the focus. */
export function TourControls({ tour, mistakes, lineLength }: ControlsProps): VNode {
  const text = say(reviewText);
  const { move, end, step, goTo, change } = tour;
  const isInLine = step !== undefined;
  const [at, first, last] = isInLine ? [step, 0, lineLength] : [move, 1, end];
  const go = (to: number): void =>
    isInLine ? change({ step: Math.max(first, Math.min(to, last)) }) : goTo(to);
  useKeys(({ key }) => {
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: first, End: last }[key];
    if (wanted !== undefined) go(wanted);
    else if (key === 'Escape' && isInLine) goTo(move);
    return wanted !== undefined;
  });
  const stepper = (label: string, icon: string, to: number): VNode => (
    <Button
      key={label}
      label={label}
      icon={icon}
      iconOnly
      disabled={to < first || to > last}
      onClick={() => go(to)}
    />
  );
  const onward = isInLine ? move : tour.nextStop;
  return (
    <>
      {move < end && (
        <Button
          key="summary"
          label={text.summary}
          icon={SUMMARY_ICON}
          iconOnly
          onClick={() => goTo(end)}
        />
      )}
      {stepper(text.previous, ICONS.left, at - 1)}
      {move < end && stepper(text.next, ICONS.right, at + 1)}
      {move === end && mistakes.length > 0 && (
        <Button
          key="retry"
          label={text.practise({ mistakes: mistakes.length })}
          onClick={() => tour.retry(mistakes[0])}
        />
      )}
      <Button
        key="onward"
        look="primary"
        label={nameOnward(tour)}
        disabled={!isInLine && onward === move}
        onClick={() => goTo(onward)}
      />
    </>
  );
}

function nameOnward({ move, end, grade, nextStop, step }: Tour): string {
  const text = say(reviewText);
  if (step !== undefined) return text.backToGame;
  if (move === end) return text.firstPoint;
  if (nextStop === end) return text.summary;
  return grade ? text.nextOf({ grade: say(gradeText)[grade] }) : text.nextPoint;
}
