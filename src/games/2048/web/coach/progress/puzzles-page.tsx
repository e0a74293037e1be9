// `#/2048/puzzles`: a round of the player's own mistakes.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { HABITS, type Habit } from '#2048/coach/result';
import { roundOf } from '#2048/progress/deck';
import { EndgamePuzzle } from '#2048/web/endgames/puzzle';
import type { PageProps2048 } from '#2048/web/types';
import { deckText, overviewText } from '#locales/progress';
import { reviewText } from '#locales/review';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { PageFrame } from '#web/kit/page-frame';
import { say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { usePlace } from '../review/place.ts';
import { PuzzleScreen } from '../review/puzzle.tsx';
import { overviewAddress, parseScope } from './link.ts';
import { describeDeck, formatDay, ReviewMeter } from './page.tsx';
import { type Training, useProgress } from './use-progress.ts';
import './progress.css';

/** A puzzle has `isSolved` once the player has gone on from it. `reps` is for its `Answer`. */
const roundSchema = v.array(
  v.object({ board: v.string(), reps: v.number(), isSolved: v.optional(v.boolean()) }),
);

export function Page({ query, host }: PageProps2048): VNode | undefined {
  useSingleTaps();
  const training = useProgress(host, parseScope(query));
  const habit = HABITS.find((one) => one === query.get('habit'));
  return training && <Round training={training} habit={habit} />;
}

function newRound({ deck, schedules }: Training, habit?: Habit): v.InferOutput<typeof roundSchema> {
  return roundOf(deck, habit).map(({ board }) => ({
    board,
    reps: schedules.get(board)?.reps ?? 0,
  }));
}

interface RoundProps {
  readonly training: Training;
  /** Only the first round keeps to one habit. Later ones take whatever is due. */
  readonly habit?: Habit;
}

function Round({ training, habit }: RoundProps): VNode {
  const text = { ...say(reviewText), ...say(overviewText), deck: say(deckText) };
  const { deck, scope, answer } = training;
  // Answers and new reviews change the deck, but not the round that has begun.
  const [begun, moveTo] = usePlace(roundSchema);
  const round = begun ?? newRound(training, habit);
  useLayoutEffect(() => {
    if (!begun && round.length > 0) moveTo(round);
  });
  const isSolved = useRef(false);
  // A puzzle goes when its game is deleted, even from a round that has begun.
  const mistakes = [...deck.ready, ...deck.waiting];
  const puzzles = round.flatMap((turn) => {
    const mistake = mistakes.find(({ board }) => board === turn.board);
    return mistake ? { turn, mistake } : [];
  });
  const count = puzzles.length;
  const index = puzzles.findIndex(({ turn }) => turn.isSolved === undefined);
  if (count === 0 && training.isReviewing) {
    return (
      <PageFrame title={text.deck.title}>
        <section class="focus card alone">
          <ReviewMeter training={training} />
        </section>
      </PageFrame>
    );
  }
  if (index < 0) {
    const solved = puzzles.filter(({ turn }) => turn.isSolved).length;
    const hasMore = deck.ready.length > 0;
    return (
      <PageFrame title={text.deck.title}>
        <section class="focus card alone">
          {count > 0 && <h2>{text.deck.result({ solved, count })}</h2>}
          {count === 0 && habit && hasMore && <p>{text.deck.noneOfHabit}</p>}
          <p>{describeDeck(deck)}</p>
          <div class="stack gap-2">
            {hasMore ? (
              <Button
                look="primary"
                label={text.deck.solve}
                onClick={() => moveTo(newRound(training))}
              />
            ) : (
              <Button look="primary" label={text.play} href={formatAddress('2048')} />
            )}
            <Button label={text.back} href={overviewAddress(scope)} />
          </div>
        </section>
      </PageFrame>
    );
  }
  const { turn, mistake } = puzzles[index];
  const goOn = (): void => {
    moveTo(round.with(round.indexOf(turn), { ...turn, isSolved: isSolved.current }));
    isSolved.current = false;
  };
  const frame = {
    title: `${text.puzzle} ${text.puzzlePlace({ place: index + 1, count })}`,
    leave: { label: text.back, onClick: () => location.assign(overviewAddress(scope)) },
    onward: { label: index + 1 < count ? text.nextPuzzle : text.deck.finish, onClick: goOn },
    onResult(isFirstTry: boolean): void {
      isSolved.current = isFirstTry;
      answer({ ...turn, isFirstTry });
    },
  };
  if (!('game' in mistake)) return <EndgamePuzzle key={turn.board} {...frame} puzzle={mistake} />;
  const caption = text.example({ date: formatDay(mistake.updated) });
  return (
    <PuzzleScreen
      key={turn.board}
      {...frame}
      puzzle={mistake}
      goal={mistake.goal}
      caption={caption}
    />
  );
}
