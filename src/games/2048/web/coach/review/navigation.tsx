// Where the reader is in a review, and the ways to move through it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Verdict, View } from '#2048/coach/result';
import { isTileValue } from '#2048/rules/board';
import { gradeText } from '#locales/coach';
import { reviewText } from '#locales/review';
import { formatAddress, replaceAddress } from '#web/kit/address';
import { Button, ICONS } from '#web/kit/button';
import { useKeys } from '#web/kit/keys';
import { say } from '#web/kit/settings';
import type { ReviewState } from './use-review.ts';

interface Selection {
  /** Only those that the reader chose. */
  readonly view?: View;
  readonly goal?: number;
  /** The move that is shown, from 1. `OPENING` comes before them, and one past the last is the summary. */
  readonly move: number;
  /** A review begins as a tour, one board at a time. The graph and the counts come after it. */
  readonly isTour?: boolean;
  readonly isPuzzle?: boolean;
  /** While the moves after the better one are shown: how many of them have been made. */
  readonly step?: number;
  /** The main button leads through the moves of this grade, or else through the turning points. */
  readonly grade?: Verdict['grade'];
}

export interface Navigation extends Selection {
  /** One past the last move. */
  readonly end: number;
  readonly change: (changes: Partial<Selection>) => void;
  readonly goTo: (move: number) => void;
  /** A puzzle is a page of its own in the browser's history, so Back returns to the review. */
  readonly openPuzzle: (move: number) => void;
  readonly leavePuzzle: () => void;
}

export const OPENING = 0;

/** Safari refuses to change the address many times a second, as a drag along the graph would. */
const SETTLE_MS = 250;
const SUMMARY_ICON = 'M5 20v-8M12 20V4M19 20V9';

/** It is read from the address and written back to it, so that a reload returns to the same move. */
export function useNavigation(query: URLSearchParams, moves: number): Navigation {
  const end = moves + 1;
  const selection = useSignal(parseSelection(query, moves));
  const isPushed = useRef(false);
  const addressOf = ({ view, goal, move, isPuzzle, isTour }: Selection): string =>
    formatAddress('2048/review', {
      game: query.get('game') ?? undefined,
      record: query.get('record') ?? undefined,
      view,
      goal,
      [isPuzzle ? 'puzzle' : 'move']: move > OPENING && move < end ? move : undefined,
      tour: isTour && move > OPENING ? 1 : undefined,
      summary: move === end ? 1 : undefined,
    });
  useLayoutEffect(() => {
    const { hash } = location;
    const address = addressOf(selection.value);
    const timer = setTimeout(() => location.hash === hash && replaceAddress(address), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [selection.value]);
  const change = (changes: Partial<Selection>): void =>
    void (selection.value = { ...selection.value, ...changes });
  return {
    ...selection.value,
    end,
    change,
    goTo(wanted) {
      const move = Math.max(selection.value.isTour ? OPENING : 1, Math.min(wanted, end));
      const atSummary = move === end && { grade: undefined, isTour: false };
      change({ move, step: undefined, isPuzzle: false, ...atSummary });
    },
    openPuzzle(move) {
      const before = selection.value;
      change({ move, isPuzzle: true, step: undefined });
      if (before.isPuzzle) return;
      replaceAddress(addressOf(before));
      history.pushState(null, '', addressOf(selection.value));
      isPushed.current = true;
    },
    leavePuzzle() {
      // Until the page has changed, a second press must not go back further.
      if (isPushed.current) history.back();
      else change({ isPuzzle: false });
      isPushed.current = false;
    },
  };
}

function parseSelection(query: URLSearchParams, moves: number): Selection {
  const wanted = Number(query.get('puzzle') ?? query.get('move'));
  const isMove = Number.isInteger(wanted) && wanted >= 1 && wanted <= moves;
  const goal = Number(query.get('goal'));
  const place = query.has('summary') ? moves + 1 : OPENING;
  return {
    view: (['player', 'engine'] as const).find((view) => view === query.get('view')),
    goal: isTileValue(goal) && goal > 2 ? goal : undefined,
    move: isMove ? wanted : place,
    isTour: isMove ? query.has('tour') : place === OPENING,
    isPuzzle: isMove && query.has('puzzle'),
  };
}

interface ControlsProps {
  readonly navigation: Navigation;
  readonly review: ReviewState;
  /** The moves that tell the game's story, in order. */
  readonly stops: readonly number[];
  /** The moves that can be tried again. */
  readonly mistakes: readonly number[];
  /** The length of the line after the better move, where one is shown. */
  readonly lineLength: number;
}

/** Big mistakes are counted with the others, so that the count is that of the puzzles. */
export function countedAs({ grade }: Verdict): Verdict['grade'] {
  return grade === 'blunder' ? 'mistake' : grade;
}

/** Where the buttons and keys lead. Undefined where there is nowhere to go. */
type Ways = Partial<Record<'first' | 'previous' | 'next' | 'last' | 'onward', number>>;

function waysFrom({ navigation, review, stops, lineLength }: ControlsProps): Ways {
  const { move, end, step, grade, isTour } = navigation;
  const along = (at: number, first: number, last: number): Ways => ({
    first,
    last,
    previous: at > first ? at - 1 : undefined,
    next: at < last ? at + 1 : undefined,
  });
  if (step !== undefined) return { ...along(step, 0, lineLength), onward: move };
  const graded =
    grade && review.moves.filter((one) => countedAs(one) === grade).map((one) => one.move);
  // From the summary the main button leads to the first stop, and from the last one back.
  const onward = (graded ?? stops).find((stop) => move === end || stop > move) ?? end;
  if (!isTour) return { ...along(move, 1, end), onward: onward === move ? undefined : onward };
  const next = review.status === 'running' ? undefined : onward;
  const previous = [OPENING, ...stops].findLast((stop) => stop < move);
  return { first: OPENING, last: end, previous, next, onward: next };
}

/** The buttons and keys that move through a review. Each keeps its place, and so the focus. */
export function ReviewControls(props: ControlsProps): VNode {
  const { navigation, mistakes } = props;
  const text = say(reviewText);
  const { move, end, step, isTour, goTo, change } = navigation;
  const isInLine = step !== undefined;
  const isOnTour = isTour && !isInLine;
  const { first, previous, next, last, onward } = waysFrom(props);
  const go = (to?: number): void => {
    if (to === undefined) return;
    if (isInLine) change({ step: to });
    else goTo(to);
  };
  useKeys(({ key }) => {
    const keys = { ArrowLeft: previous, ArrowRight: next, Home: first, End: last };
    if (key === 'Escape' && isInLine) goTo(move);
    if (!(key in keys)) return false;
    go(keys[key as keyof typeof keys]);
    return true;
  });
  const stepper = (key: string, label: string, icon: string, to?: number): VNode => (
    <Button
      key={key}
      label={label}
      icon={icon}
      iconOnly
      disabled={to === undefined}
      onClick={() => go(to)}
    />
  );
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
      {stepper('previous', isOnTour ? text.back : text.previous, ICONS.left, previous)}
      {move < end && !isOnTour && stepper('next', text.next, ICONS.right, next)}
      {move === end && mistakes.length > 0 && (
        <Button
          key="retry"
          label={text.practise({ mistakes: mistakes.length })}
          onClick={() => navigation.openPuzzle(mistakes[0])}
        />
      )}
      <Button
        key="onward"
        look="primary"
        label={isOnTour && onward === undefined ? text.coaching : onwardLabel(navigation, onward)}
        disabled={onward === undefined}
        onClick={() => onward !== undefined && goTo(onward)}
      />
    </>
  );
}

function onwardLabel({ move, end, grade, step, isTour }: Navigation, onward?: number): string {
  const text = say(reviewText);
  if (step !== undefined) return text.backToGame;
  if (move === end) return text.firstPoint;
  if (onward === end && !isTour) return text.summary;
  return grade ? text.nextOf({ grade: say(gradeText)[grade] }) : text.nextPoint;
}
