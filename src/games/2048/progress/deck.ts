// A player's mistakes as puzzles that return by spaced repetition. The puzzles come from the reviews,
// so they always hold the present coach's advice, and from tries at endgames. Only their schedules are stored here.
import { type CardInput, createEmptyCard, fsrs, Rating, State } from 'ts-fsrs';
import * as v from 'valibot';
import type { Habit } from '#2048/coach/result';
import { count, instant } from '#core/input';
import { type ItemStore, putUnlessNewer } from '#play/backup';
import type { EndgameMistake } from './endgame-tries.ts';
import type { Mistake } from './progress.ts';

const KIND = 'puzzle';
/** The puzzles in a round, which takes a few minutes. */
const ROUND = 10;

/** A miss returns in ten minutes, and a solved puzzle in days. */
const scheduler = fsrs({ learning_steps: ['10m'], relearning_steps: ['10m'] });

/** A card of FSRS, with its dates in milliseconds since 1970. */
const scheduleSchema = v.pipe(
  v.object({
    version: v.literal(1),
    due: instant,
    last_review: instant,
    stability: v.pipe(v.number(), v.minValue(0.001), v.maxValue(36_500)),
    difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
    scheduled_days: count,
    learning_steps: count,
    reps: count,
    lapses: count,
    state: v.picklist([State.Learning, State.Review, State.Relearning]),
  }),
  v.readonly(),
);

type Schedule = v.InferOutput<typeof scheduleSchema>;

/** By the puzzle's position code. A puzzle without one is new. */
export type Schedules = ReadonlyMap<string, Schedule>;

export type DeckPuzzle = Mistake | EndgameMistake;

export interface Deck {
  /** Those that are due again, the longest overdue first, and then the new ones. */
  readonly ready: readonly DeckPuzzle[];
  /** The others, the soonest first. */
  readonly waiting: readonly DeckPuzzle[];
  /** When the first of those is due. */
  readonly nextDue?: number;
}

export interface Answer {
  readonly board: string;
  /** How many answers the puzzle's schedule had counted when the round began. */
  readonly reps: number;
  readonly isFirstTry: boolean;
}

export async function readSchedules(store: ItemStore): Promise<Schedules> {
  const stored = await store.list(KIND);
  return new Map(
    stored.flatMap(({ key, data }) => (v.is(scheduleSchema, data) ? [[key, data]] : [])),
  );
}

/** New puzzles keep the order of `mistakes`. A position that two games share is one puzzle. */
export function deckOf(mistakes: readonly DeckPuzzle[], schedules: Schedules, now: number): Deck {
  const dueOf = ({ board }: DeckPuzzle): number => schedules.get(board)?.due ?? now;
  const puzzles = [...new Map(mistakes.map((mistake) => [mistake.board, mistake])).values()].sort(
    (first, second) => dueOf(first) - dueOf(second),
  );
  const waiting = puzzles.filter((puzzle) => dueOf(puzzle) > now);
  return {
    ready: puzzles.filter((puzzle) => dueOf(puzzle) <= now),
    waiting,
    ...(waiting.length > 0 && { nextDue: dueOf(waiting[0]) }),
  };
}

/** What to solve now. With a habit, its puzzles come even if they are not yet due. */
export function roundOf({ ready, waiting }: Deck, habit?: Habit): DeckPuzzle[] {
  const puzzles = habit
    ? [...ready, ...waiting].filter((one) => 'habit' in one && one.habit === habit)
    : ready;
  return puzzles.slice(0, ROUND);
}

/** Only a first try counts as knowing the answer. */
export function reschedule(
  before: Schedule | undefined,
  isFirstTry: boolean,
  now: number,
): Schedule {
  const card: CardInput = before ? { ...before, elapsed_days: 0 } : createEmptyCard(now);
  // Another device's clock may have been ahead of this one.
  const time = Math.max(now, before?.last_review ?? 0);
  const next = scheduler.next(card, time, isFirstTry ? Rating.Good : Rating.Again).card;
  return v.parse(scheduleSchema, {
    ...next,
    version: 1,
    due: next.due.getTime(),
    last_review: time,
  });
}

/**
 * A reload or a second tab may give an answer again, and it must count once. So it counts only if
 * no other has since its round began, except that a miss still counts after a solve.
 */
export function withAnswer(schedules: Schedules, answer: Answer, now: number): Schedules {
  const { board, reps, isFirstTry } = answer;
  const before = schedules.get(board);
  const since = (before?.reps ?? 0) - reps;
  const isMissAfterSolve = !isFirstTry && since === 1 && before?.state === State.Review;
  if (since > 0 && !isMissAfterSolve) return schedules;
  return new Map(schedules).set(board, reschedule(before, isFirstTry, now));
}

/** Goes by what is stored, which another tab may have changed. Gives the schedules as they then are. */
export async function storeAnswer(
  store: ItemStore,
  answer: Answer,
  now: number,
): Promise<Schedules> {
  const before = await readSchedules(store);
  const after = withAnswer(before, answer, now);
  const schedule = after.get(answer.board);
  if (schedule && after !== before) await storeSchedule(store, answer.board, schedule);
  return after;
}

export function storeSchedule(store: ItemStore, board: string, data: Schedule): Promise<void> {
  return putUnlessNewer(store, { kind: KIND, key: board, updated: data.last_review, data });
}
