// What a review has found so far, in either view, and how it is asked for.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type {
  Coaching,
  CoachingProgress,
  GradedMove,
  JudgedMove,
  KeyMove,
  ReviewProgress,
} from '#2048/coach/result';
import type { WorkOptions } from '#2048/engine/long-work';
import { methodFor } from '#2048/engine/method';
import type { History2048 } from '#2048/game';
import { coachOnce } from '#2048/progress/kept-review';
import { toRecord } from '#core/record';
import { phrase } from '#i18n/text';
import { engineText } from '#locales/review';
import { keptStore } from '#web/kit/kept';
import { warn, warnOf } from '#web/kit/notices';
import { engine } from '../engine/client.ts';
import type { EngineSummary } from '../engine/jobs.ts';

export type View = 'player' | 'engine';

export interface Findings {
  readonly view: View;
  /** The moves that have a grade so far. In the engine's view they have its values too. */
  readonly moves: readonly (GradedMove | JudgedMove)[];
  readonly accuracy?: number;
  /** From 0 to 1. */
  readonly done: number;
  readonly status: 'running' | 'stopped' | 'complete';
  /** None until it is complete. */
  readonly points: readonly KeyMove[];
  /** In the player's view: a draft at first. */
  readonly coaching?: Coaching;
  /** In the engine's view, once it is complete. */
  readonly summary?: EngineSummary;
  /** The player's view was asked for, but no stand-in could play their game. */
  readonly isOutplayed?: boolean;
}

export interface Reviewing extends Findings {
  readonly stop: () => void;
  readonly restart: () => void;
}

/** The latest results, so that Back and a change of view cost nothing. */
const remembered = new Map<string, unknown>();
const MOST_REMEMBERED = 6;

async function remember<Result>(
  history: History2048,
  question: unknown[],
  make: () => Promise<Result>,
  isLasting = (_result: Result): boolean => true,
): Promise<Result> {
  const { options, seed, moves } = toRecord(history);
  const key = JSON.stringify([question, options, seed, moves, history.cursor]);
  if (remembered.has(key)) return remembered.get(key) as Result;
  const result = await make();
  if (isLasting(result)) remembered.set(key, result);
  if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]);
  return result;
}

/** The review for the player. Undefined where no stand-in could play their game. Toward the usual goal, it is kept. */
export function coachingFor(
  history: History2048,
  goal: number | undefined,
  options: WorkOptions<CoachingProgress>,
): Promise<Coaching | undefined> {
  const make = (): Promise<Coaching | undefined> =>
    engine.run('coach', { record: toRecord(history), goal }, options);
  return goal === undefined
    ? coachOnce(keptStore, history, make, warnNotKept)
    : remember(history, ['coach', goal], make);
}

export function warnNotKept(): undefined {
  warn(phrase(engineText, 'progressNotKept'));
}

async function find(
  history: History2048,
  view: View,
  goal: number | undefined,
  signal: AbortSignal,
  update: (changes: Partial<Findings>) => void,
): Promise<Partial<Findings>> {
  if (view === 'player') {
    const shown = (coaching: Coaching): Partial<Findings> => ({
      coaching,
      moves: coaching.graded,
      accuracy: coaching.accuracy,
      points: coaching.turningPoints,
    });
    const onProgress = ({ done, draft }: CoachingProgress): void =>
      update({ done, ...(draft && shown(draft)) });
    const coaching = await coachingFor(history, goal, { signal, onProgress });
    if (coaching) return shown(coaching);
    update({ view: 'engine', isOutplayed: true, done: 0 });
  }
  const judge = async (): Promise<Partial<Findings>> => {
    let moves: JudgedMove[] = [];
    const onProgress = ({ judged, accuracy, done }: ReviewProgress): void => {
      moves = moves.concat(judged);
      update({ moves, accuracy, done });
    };
    engine.reconsider();
    const summary = await engine.run('review', toRecord(history), { signal, onProgress });
    return { moves, summary, accuracy: summary.accuracy, points: summary.turningPoints };
  };
  // A network that couldn't be had may be there next time.
  const isLasting = ({ summary }: Partial<Findings>): boolean =>
    summary?.method !== 'general' || methodFor(history.options.size, false) === 'general';
  return remember(history, ['engine', engine.solves.peek()], judge, isLasting);
}

/** Reviews a game in the worker for as long as its component is shown. */
export function useReviewing(history: History2048, view: View, goal?: number): Reviewing {
  const nothingYet: Findings = { view, moves: [], points: [], done: 0, status: 'running' };
  const findings = useSignal(nothingYet);
  const run = useSignal<'stopped' | number>(0);
  const restart = (): void => void (run.value = performance.now());
  useLayoutEffect(() => {
    if (run.value === 'stopped') restart();
  }, [view, goal]);
  useLayoutEffect(() => {
    if (run.value === 'stopped') return undefined;
    const controller = new AbortController();
    const update = (changes: Partial<Findings>): void => {
      if (!controller.signal.aborted) findings.value = { ...findings.peek(), ...changes };
    };
    findings.value = nothingYet;
    find(history, view, goal, controller.signal, update).then(
      (found) => update({ ...found, done: 1, status: 'complete' }),
      (error) => {
        if (!controller.signal.aborted) warnOf(error);
        update({ status: 'stopped' });
      },
    );
    return () => {
      if (findings.peek().status === 'running') update({ status: 'stopped' });
      controller.abort();
    };
  }, [view, goal, run.value, engine.solves.value]);
  return { ...findings.value, stop: () => (run.value = 'stopped'), restart };
}
