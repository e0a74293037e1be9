// Where the reader is in a review, and the ways to move through it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grade, View } from '#2048/coach/result';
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
  /** The move that is shown, from 1. One past the last is the final position, with the summary. */
  readonly move: number;
  readonly isPuzzle?: boolean;
  /** While the moves after the better one are shown: how many of them have been made. */
  readonly step?: number;
  /** The main button leads through the moves of this grade, or else through the turning points. */
  readonly grade?: Grade;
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

/** Safari refuses to change the address many times a second, as a drag along the graph would. */
const SETTLE_MS = 250;
const SUMMARY_ICON = 'M5 20v-8M12 20V4M19 20V9';

/** It is read from the address and written back to it, so that a reload returns to the same move. */
export function useNavigation(query: URLSearchParams, moves: number): Navigation {
  const end = moves + 1;
  const selection = useSignal(parseSelection(query, moves));
  const isPushed = useRef(false);
  const addressOf = ({ view, goal, move, isPuzzle }: Selection): string =>
    formatAddress('2048/review', {
      game: query.get('game') ?? undefined,
      record: query.get('record') ?? undefined,
      view,
      goal,
      [isPuzzle ? 'puzzle' : 'move']: move < end ? move : undefined,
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
      const move = Math.max(1, Math.min(wanted, end));
      change({ move, step: undefined, isPuzzle: false, ...(move === end && { grade: undefined }) });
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
  return {
    view: (['player', 'engine'] as const).find((view) => view === query.get('view')),
    goal: isTileValue(goal) && goal > 2 ? goal : undefined,
    move: isMove ? wanted : moves + 1,
    isPuzzle: isMove && query.has('puzzle'),
  };
}

/** Where the main button leads: from the summary to the first stop, and from the last one back. */
function nextStop({ move, end, grade }: Navigation, { moves, points }: ReviewState): number {
  const stops = grade ? moves.filter((one) => one.grade === grade) : points;
  return stops.find((stop) => move === end || stop.move > move)?.move ?? end;
}

interface ControlsProps {
  readonly navigation: Navigation;
  readonly review: ReviewState;
  /** The moves that can be tried again. */
  readonly mistakes: readonly number[];
  /** The length of the line after the better move, where one is shown. */
  readonly lineLength: number;
}

/** The buttons and keys that move through a review. Each keeps its place, and so the focus. */
export function ReviewControls({ navigation, review, mistakes, lineLength }: ControlsProps): VNode {
  const text = say(reviewText);
  const { move, end, step, goTo, change } = navigation;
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
  const onward = isInLine ? move : nextStop(navigation, review);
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
          onClick={() => navigation.openPuzzle(mistakes[0])}
        />
      )}
      <Button
        key="onward"
        look="primary"
        label={onwardLabel(navigation, onward)}
        disabled={!isInLine && onward === move}
        onClick={() => goTo(onward)}
      />
    </>
  );
}

function onwardLabel({ move, end, grade, step }: Navigation, onward: number): string {
  const text = say(reviewText);
  if (step !== undefined) return text.backToGame;
  if (move === end) return text.firstPoint;
  if (onward === end) return text.summary;
  return grade ? text.nextOf({ grade: say(gradeText)[grade] }) : text.nextPoint;
}
