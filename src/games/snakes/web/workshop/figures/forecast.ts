import { type Signal, useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Localized } from '#i18n/text';
import { SECONDS_PER_TURN } from '#snakes/analysis/pace';
import type { Analysis } from '#snakes/analysis/result';
import type { Course } from '#snakes/rules/house-rules';
import { useWork } from '#snakes/web/worker/work';

export interface Pace {
  readonly players: number;
  readonly secondsPerTurn: number;
}

export interface Forecast {
  readonly pace: Signal<Pace>;
  /** Whether to work out the mean as a fraction too. */
  readonly exact: Signal<boolean>;
  /** While busy, it is still that of an earlier board. */
  readonly analysis: Analysis | undefined;
  /** At the same pace, before the last edit. */
  readonly before: Analysis | undefined;
  readonly problem: Localized | undefined;
  readonly isBusy: boolean;
}

/** The analysis that follows each edit. */
export function useForecast(course: Course, previous: Course | undefined): Forecast {
  const pace = useSignal<Pace>({ players: 2, secondsPerTurn: SECONDS_PER_TURN });
  const exact = useSignal(false);
  const known = useMemo(() => new WeakMap<Course, Analysis>(), [pace.value]);
  const { result, problem, isBusy } = useWork(
    async (analyst) => {
      const analysis = await analyst.analyze(course, { ...pace.value, exact: exact.value });
      known.set(course, analysis);
      return analysis;
    },
    [course, pace.value, exact.value],
  );
  // A new title or label changes nothing that is worth a sentence.
  const before = previous && playsDifferently(previous, course) ? known.get(previous) : undefined;
  return { pace, exact, analysis: result, before: isBusy ? undefined : before, problem, isBusy };
}

function playsDifferently(first: Course, second: Course): boolean {
  const essence = ({ board, rules }: Course): string =>
    JSON.stringify([board.squares, [...board.jumps], rules]);
  return essence(first) !== essence(second);
}
