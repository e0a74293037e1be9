// Runs a review in the worker, through the cache, and holds what it has found so far.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { OtherGames } from '#2048/coach/other-games';
import type {
  Coaching,
  EngineReview,
  GradedMove,
  JudgedMove,
  ReviewProgress,
  TurningPoint,
  View,
} from '#2048/coach/result';
import { chooseView, type Grading, type ReviewRequest } from '#2048/coach/review';
import { ReviewCache } from '#2048/coach/review-cache';
import { methodFor } from '#2048/engine/advisor';
import type { History2048 } from '#2048/game';
import type { Host2048 } from '#2048/web/types';
import { toRecord } from '#core/record';
import { phrase } from '#i18n/text';
import { engineText } from '#locales/review';
import { itemStore } from '#web/kit/items';
import { warn, warnOf } from '#web/kit/notices';
import { engine } from '../client.ts';
import { readOtherGames } from '../other-games.ts';
import { keptOr } from './recent.ts';

export interface ReviewState {
  /** Absent until it is chosen. */
  readonly view?: View;
  /** The moves that have a grade so far. In the engine's view they have its values too. */
  readonly moves: readonly (GradedMove | JudgedMove)[];
  readonly accuracy?: number;
  /** From 0 to 1. */
  readonly done: number;
  readonly status: 'running' | 'stopped' | 'complete';
  /** None until it is complete. */
  readonly points: readonly TurningPoint[];
  /** In the player's view: a draft at first. */
  readonly coaching?: Coaching;
  /** In the engine's view, once it is complete. */
  readonly summary?: EngineReview;
  /** No stand-in plays as well as this player, so there is only the engine's view. */
  readonly isOutplayed?: boolean;
}

export interface RunningReview extends ReviewState {
  readonly stop: () => void;
  readonly restart: () => void;
}

const cache = new ReviewCache(itemStore, warnNotStored);

/** Reviews a game for as long as its component is shown. */
export function useReview(
  history: History2048,
  host: Host2048,
  { view, goal }: ReviewRequest,
): RunningReview {
  const nothingYet: ReviewState = { view, moves: [], points: [], done: 0, status: 'running' };
  const state = useSignal(nothingYet);
  const run = useSignal<'stopped' | number>(0);
  const restart = (): void => void (run.value = performance.now());
  useLayoutEffect(() => {
    if (run.value === 'stopped') restart();
  }, [view, goal]);
  useLayoutEffect(() => {
    if (run.value === 'stopped') return undefined;
    const controller = new AbortController();
    const update = (changes: Partial<ReviewState>): void => {
      if (!controller.signal.aborted) state.value = { ...state.peek(), ...changes };
    };
    state.value = nothingYet;
    runReview(history, host, { view, goal }, controller.signal, update).catch((error) => {
      if (!controller.signal.aborted) warnOf(error);
      update({ status: 'stopped' });
    });
    return () => {
      if (state.peek().status === 'running') update({ status: 'stopped' });
      controller.abort();
    };
  }, [view, goal, run.value, engine.solves.value]);
  return { ...state.value, stop: () => (run.value = 'stopped'), restart };
}

async function runReview(
  history: History2048,
  host: Host2048,
  { view, goal }: ReviewRequest,
  signal: AbortSignal,
  update: (changes: Partial<ReviewState>) => void,
): Promise<void> {
  // The network is not downloaded just to choose a view, so on 4x4 the choice is made without it.
  const needsNetwork = methodFor(history.options.size, false) === 'network';
  const request = { goal, view: view ?? (needsNetwork ? chooseView(history) : undefined) };
  update({ view: request.view });
  let judged: JudgedMove[] = [];
  const onProgress = (progress: ReviewProgress): void => {
    const { draft, accuracy, done } = progress;
    judged = judged.concat(progress.judged);
    const found =
      progress.view === 'engine' ? { moves: judged, accuracy } : draft && stateOf(draft);
    update({ view: progress.view, done, ...found });
  };
  const grade = async (known: ReviewRequest): Promise<Grading> => {
    engine.retryMissing();
    const others = await (await readOtherGames(host)).forReview(history);
    const input = { ...known, others, record: toRecord(history) };
    const result = await engine.run('grade', input, { signal, onProgress });
    return { ...result, engine: result.engine && { ...result.engine, judged } };
  };
  const grading = await cache.grading(history, request, (known) =>
    keptOr(history, known, () => grade(known)),
  );
  const found = grading.coaching ?? grading.engine;
  const { isOutplayed } = grading;
  update({
    ...(found && stateOf(found)),
    view: grading.view,
    isOutplayed,
    done: 1,
    status: 'complete',
  });
}

function stateOf(found: Coaching | EngineReview): Partial<ReviewState> {
  const shared = { accuracy: found.accuracy, points: found.turningPoints };
  return 'graded' in found
    ? { ...shared, moves: found.graded, coaching: found }
    : { ...shared, moves: found.judged, summary: found };
}

/** The player's view of a game, for Progress. Undefined where no stand-in matches the player. */
export function coachingFor(
  history: History2048,
  games: OtherGames,
  signal: AbortSignal,
): Promise<Coaching | undefined> {
  return cache.coaching(history, async () => {
    const others = await games.forReview(history);
    return engine.run('coach', { record: toRecord(history), others }, { signal });
  });
}

export function warnNotStored(): undefined {
  warn(phrase(engineText, 'progressNotKept'));
}
