// `#/2048/puzzles`: a round of the player's own mistakes.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { HABITS, type Habit } from '#2048/coach/result';
import { roundOf } from '#2048/progress/deck';
import type { Mistake } from '#2048/progress/progress';
import type { PageProps2048 } from '#2048/web/types';
import { deckText, overviewText } from '#locales/progress';
import { reviewText } from '#locales/review';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { PageFrame } from '#web/kit/page-frame';
import { say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { PuzzleScreen } from '../review/puzzle.tsx';
import { overviewAddress, parseScope } from './link.ts';
import { describeDeck, formatDay, ReviewMeter } from './page.tsx';
import { type Training, useProgress } from './use-progress.ts';
import './progress.css';

export function Page({ query, host }: PageProps2048): VNode | undefined {
  useSingleTaps();
  const training = useProgress(host, parseScope(query));
  const rounds = useSignal(0);
  const hasBegun = useRef(false);
  if (!training) return undefined;
  // Only the first round keeps to one habit. Later ones take whatever is due.
  const habit = HABITS.find((one) => rounds.value === 0 && one === query.get('habit'));
  const onMore = (): number => rounds.value++;
  hasBegun.current ||= !training.isReviewing || roundOf(training.deck, habit).length > 0;
  if (hasBegun.current)
    return <Round key={rounds.value} training={training} habit={habit} onMore={onMore} />;
  return (
    <PageFrame title={say(deckText).title}>
      <section class="focus card alone">
        <ReviewMeter training={training} />
      </section>
    </PageFrame>
  );
}

interface RoundProps {
  readonly training: Training;
  readonly habit?: Habit;
  readonly onMore: () => void;
}

function Round({ training, habit, onMore }: RoundProps): VNode {
  const text = { ...say(reviewText), ...say(overviewText), deck: say(deckText) };
  const { deck, scope, answer } = training;
  // Answers and new reviews change the deck, but not the round that has begun.
  const puzzles = useSignal<readonly Mistake[]>(roundOf(deck, habit)).value;
  const index = useSignal(0);
  const solved = useSignal(0);
  const count = puzzles.length;
  const puzzle = puzzles.at(index.value);
  if (!puzzle) {
    const hasMore = deck.ready.length > 0;
    return (
      <PageFrame title={text.deck.title}>
        <section class="focus card alone">
          {count > 0 && <h2>{text.deck.result({ solved: solved.value, count })}</h2>}
          {count === 0 && habit && hasMore && <p>{text.deck.noneOfHabit}</p>}
          <p>{describeDeck(deck)}</p>
          <div class="stack gap-2">
            {hasMore ? (
              <Button look="primary" label={text.deck.solve} onClick={onMore} />
            ) : (
              <Button look="primary" label={text.play} href={formatAddress('2048')} />
            )}
            <Button label={text.back} href={overviewAddress(scope)} />
          </div>
        </section>
      </PageFrame>
    );
  }
  return (
    <PuzzleScreen
      key={index.value}
      puzzle={puzzle}
      goal={puzzle.goal}
      title={`${text.puzzle} ${text.puzzlePlace({ place: index.value + 1, count })}`}
      caption={text.example({ date: formatDay(puzzle.updated) })}
      leave={{ label: text.back, onClick: () => location.assign(overviewAddress(scope)) }}
      onward={{
        label: index.value + 1 < count ? text.nextPuzzle : text.deck.finish,
        onClick: () => index.value++,
      }}
      onOver={(isFirstTry) => {
        solved.value += Number(isFirstTry);
        answer(puzzle, isFirstTry);
      }}
    />
  );
}
