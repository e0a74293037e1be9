import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { History2048 } from '#2048/game';
import type { PageProps2048 } from '#2048/web/types';
import type { Localized } from '#i18n/text';
import { phrase } from '#i18n/text';
import { reviewText } from '#locales/review';
import { explain } from '#web/kit/notices';
import { OpenGame } from './open-game.tsx';
import { Reviewer } from './reviewer.tsx';

/** `#/2048/review` asks for a game. With `game` or `record` it reviews that one. */
export function Page({ query, host }: PageProps2048): VNode | undefined {
  const namesGame = query.has('game') || query.has('record');
  const history = useSignal<History2048>();
  const problem = useSignal<Localized>();
  useLayoutEffect(() => {
    if (!namesGame) return;
    host.load(query).then(
      (loaded) => {
        if (loaded.cursor > 0) history.value = loaded;
        else problem.value = phrase(reviewText, 'noMoves');
      },
      (error) => (problem.value = explain(error)),
    );
  }, []);
  if (!namesGame || problem.value) return <OpenGame host={host} problem={problem.value} />;
  return history.value && <Reviewer history={history.value} host={host} query={query} />;
}
