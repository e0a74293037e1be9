// The habit to work on, and the costliest ones with examples.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeHabit } from '#2048/coach/story';
import { parseBoard } from '#2048/formats/position';
import { examplesOf, type Habits, type Mistake, unreviewed } from '#2048/progress/habits';
import type { Scope } from '#2048/progress/results';
import { describeCost, describeMistake, describeNoHabits } from '#2048/progress/sentences';
import { BoardPicture } from '#2048/web/board/board';
import { habitNameText, overviewText, progressText } from '#locales/progress';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { Meter } from '../parts/meter.tsx';
import { lessonAddress, puzzlesAddress } from './link.ts';
import { formatDay } from './result-cards.tsx';
import type { Training } from './use-progress.ts';

const MOST_HABITS = 3;
const MOST_EXAMPLES = 2;

export function FocusCard({ training, habits }: { training: Training; habits: Habits }): VNode {
  const text = say(overviewText);
  const { progress, scope, isReviewing } = training;
  const { focus } = habits;
  const cost = habits.costs.find(({ habit }) => habit === focus);
  const isWhole = unreviewed(progress).length === 0;
  return (
    <section class="focus">
      <h2>
        {focus && <small>{say(progressText).workOn} </small>}
        {focus ? say(habitNameText)[focus] : text.emptyTitle}
      </h2>
      {focus && <p>{describeHabit(focus, language.value)}</p>}
      {cost && <p class="evidence">{describeCost(cost, habits, language.value)}</p>}
      {!focus && isReviewing && <p>{text.lookingFor}</p>}
      {!focus && isWhole && <p>{describeNoHabits(habits, language.value)}</p>}
      {focus && (
        <div class="cluster">
          <Button look="primary" label={text.startLesson} href={lessonAddress(focus, scope)} />
          {cost && <Button label={text.practise} href={puzzlesAddress(scope, focus)} />}
        </div>
      )}
      {isReviewing && <ReviewMeter training={training} />}
      {!isReviewing && !isWhole && <p>{text.stopped}</p>}
    </section>
  );
}

export function ReviewMeter({ training }: { readonly training: Training }): VNode {
  const [done, games] = [training.progress.reviews.size, training.progress.games.length];
  return (
    <Meter
      label={say(progressText).reviewing({ place: Math.min(done + 1, games), games })}
      done={done / games}
    />
  );
}

export function HabitsCard({ habits, scope }: { habits: Habits; scope: Scope }): VNode {
  const text = say(progressText);
  return (
    <section class="card wide">
      <h2>{text.habits}</h2>
      <ol class="habits">
        {habits.costs.slice(0, MOST_HABITS).map((cost) => {
          const name = say(habitNameText)[cost.habit];
          return (
            <li key={cost.habit}>
              <h3>{name}</h3>
              <i class="share" style={{ '--share': cost.cost / habits.costs[0].cost }} />
              <p>{describeCost(cost, habits, language.value)}</p>
              {examplesOf(cost, MOST_EXAMPLES).map((mistake) => (
                <Example key={`${mistake.game} ${mistake.move}`} mistake={mistake} />
              ))}
              <Button label={text.lesson({ name })} href={lessonAddress(cost.habit, scope)} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** It leads to that move in its game's review. */
function Example({ mistake }: { readonly mistake: Mistake }): VNode {
  const { game, move, board, updated } = mistake;
  const story = useMemo(() => describeMistake(mistake, language.value), [language.value]);
  return (
    <a class="example" href={formatAddress('2048/review', { game, move })}>
      <span class="small-board">
        <BoardPicture board={parseBoard(board)} />
      </span>
      <span>
        <b>{say(overviewText).example({ date: formatDay(updated) })} </b>
        {story}
      </span>
    </a>
  );
}
