import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Habit } from '#2048/coach/result';
import { findingsOf } from '#2048/coach/review-cache';
import {
  type Answer,
  type Deck,
  deckOf,
  readSchedules,
  type Schedules,
  storeAnswer,
  withAnswer,
} from '#2048/progress/deck';
import { type EndgameTry, readTries } from '#2048/progress/endgame-tries';
import { readFinishedLessons } from '#2048/progress/lessons';
import {
  confirmedMistakes,
  type Progress,
  readProgress,
  type Scope,
  unreviewed,
  withReview,
} from '#2048/progress/progress';
import type { Host2048 } from '#2048/web/types';
import { itemStore } from '#web/kit/items';
import { warnOf } from '#web/kit/notices';
import { readOtherGames } from '../other-games.ts';
import { coachingFor, warnNotStored } from '../review/use-review.ts';

interface Loaded {
  readonly progress: Progress;
  readonly schedules: Schedules;
  readonly finishedLessons: readonly Habit[];
  readonly tries: readonly EndgameTry[];
  readonly isReviewing: boolean;
}

export interface Training extends Loaded {
  readonly scope: Scope;
  readonly deck: Deck;
  readonly answer: (answer: Answer) => void;
}

/** Reads the player's progress, and while it is shown, reviews the games that have no review yet. */
export function useProgress(host: Host2048, scope: Scope): Training | undefined {
  const loaded = useSignal<Loaded>();
  const update = (changes: Partial<Loaded>): void => {
    if (loaded.value) loaded.value = { ...loaded.value, ...changes };
  };
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const follow = async (): Promise<void> => {
      const read = await readLoaded(host, scope);
      loaded.value = read;
      let { progress } = read;
      const others = await readOtherGames(host);
      for (const game of unreviewed(progress)) {
        try {
          const history = await host.load(new URLSearchParams({ game: game.id }));
          const coaching = await coachingFor(history, others, signal);
          progress = withReview(progress, game, findingsOf(coaching));
          update({ progress });
        } catch (error) {
          if (signal.aborted) return;
          warnOf(error);
        }
      }
      update({ isReviewing: false });
    };
    follow().catch(warnOf);
    return () => leaving.abort();
  }, []);
  if (!loaded.value) return undefined;
  const { progress, schedules, tries } = loaded.value;
  const puzzles = [...confirmedMistakes(progress), ...tries.flatMap(({ mistakes }) => mistakes)];
  return {
    ...loaded.value,
    scope,
    deck: deckOf(puzzles, schedules, Date.now()),
    answer(answer) {
      update({ schedules: withAnswer(schedules, answer, Date.now()) });
      storeAnswer(itemStore, answer, Date.now()).then((stored) => {
        // Only this puzzle's schedule is taken, since another answer may still be on its way to the store.
        const schedule = stored.get(answer.board);
        const latest = new Map(loaded.value?.schedules);
        if (schedule) update({ schedules: latest.set(answer.board, schedule) });
      }, warnNotStored);
    },
  };
}

async function readLoaded(host: Host2048, scope: Scope): Promise<Loaded> {
  const [progress, schedules, finishedLessons, tries] = await Promise.all([
    host.list().then((saved) => readProgress(saved, itemStore, scope, warnNotStored)),
    readSchedules(itemStore).catch(warnNotStored),
    readFinishedLessons(itemStore).catch(warnNotStored),
    readTries(itemStore).catch(warnNotStored),
  ]);
  return {
    progress,
    schedules: schedules ?? new Map(),
    finishedLessons: finishedLessons ?? [],
    tries: tries ?? [],
    isReviewing: unreviewed(progress).length > 0,
  };
}
