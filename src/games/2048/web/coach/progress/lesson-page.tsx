// `#/2048/lesson?habit=NAME`: a few positions, each a puzzle whose moves are played as they are found.

import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { explain } from '#2048/coach/reasons';
import type { Habit } from '#2048/coach/result';
import { describeHabit, describeReasons } from '#2048/coach/sentences';
import { parseMove } from '#2048/formats/notation';
import { COURSE, LESSONS, storeFinishedLesson } from '#2048/progress/lessons';
import type { Scope } from '#2048/progress/progress';
import type { PageProps2048 } from '#2048/web/types';
import { tellBlocked } from '#2048/wording';
import { count as countSchema } from '#core/input';
import { directionText } from '#locales/2048';
import { ideaText, lessonText, outcomeText, taskText } from '#locales/lessons';
import { habitNameText, overviewText } from '#locales/progress';
import { formatAddress } from '#web/kit/address';
import { Button, ICONS } from '#web/kit/button';
import { itemStore } from '#web/kit/items';
import { PageFrame } from '#web/kit/page-frame';
import { language, say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { usePlace, usePuzzle } from '../review/place.ts';
import { PuzzleBoard } from '../review/puzzle.tsx';
import { warnNotStored } from '../review/use-review.ts';
import { lessonAddress, overviewAddress, parseScope, puzzlesAddress } from './link.ts';
import './progress.css';

export function Page({ query }: PageProps2048): VNode {
  useSingleTaps();
  const habit = COURSE.find((one) => one === query.get('habit')) ?? COURSE[0];
  const scope = parseScope(query);
  const [index = 0, moveTo] = usePlace(countSchema);
  if (index >= LESSONS[habit].length) return <Finished habit={habit} scope={scope} />;
  return (
    <Exercise
      key={index}
      habit={habit}
      scope={scope}
      index={index}
      onNext={() => moveTo(index + 1)}
    />
  );
}

interface LessonProps {
  readonly habit: Habit;
  readonly scope: Scope;
}

function Exercise(props: LessonProps & { index: number; onNext: () => void }): VNode {
  const { habit, scope, index, onNext } = props;
  const text = say(lessonText);
  const { name, board, line } = LESSONS[habit][index];
  const count = LESSONS[habit].length;
  const isLast = index + 1 === count;
  const steps = line
    .split(' ')
    .map(parseMove)
    .map(({ direction, tile }) => ({ best: direction, tile }));
  const puzzle = usePuzzle(board, steps);
  const { step, miss } = puzzle;
  useLayoutEffect(() => {
    if (isLast && !step) storeFinishedLesson(itemStore, habit, Date.now()).catch(warnNotStored);
  }, [!step]);
  const { done, latest, isShown } = puzzle.progress;
  // A reason from another lesson would only distract.
  const why = [miss && { ...miss, ...explain(miss) }].find(
    (one) => one?.habit === habit || one?.habit === 'corner',
  );
  const advice = (): string => {
    if (why) return describeReasons(why, language.value)[0];
    if (miss) return text.miss({ direction: say(directionText)[miss.played] });
    if (latest?.is === 'blocked') return tellBlocked(latest.direction, language.value);
    if (step && isShown) return text.shown({ direction: say(directionText)[step.best] });
    return step && done > 0 ? text.goOn : say(ideaText)[habit];
  };
  return (
    <PuzzleBoard
      puzzle={puzzle}
      title={say(habitNameText)[habit]}
      caption={text.place({ place: index + 1, count })}
      prompt={say(step ? taskText : outcomeText)[name]}
      arrows={{ better: isShown ? step?.best : undefined, tried: miss, reason: why?.reasons[0] }}
      showAnswerLabel={text.show}
      leave={{
        label: say(overviewText).back,
        onClick: () => location.assign(overviewAddress(scope)),
      }}
      onward={{
        label: isLast ? text.finish : text.next,
        disabled: step !== undefined,
        onClick: onNext,
      }}
    >
      <p role="status" class={latest && latest.is !== 'right' ? 'wrong-move' : undefined}>
        {advice()}
      </p>
    </PuzzleBoard>
  );
}

function Finished({ habit, scope }: LessonProps): VNode {
  const text = say(lessonText);
  const names = say(habitNameText);
  const next = COURSE.at(COURSE.indexOf(habit) + 1);
  return (
    <PageFrame title={text.complete}>
      <section class="focus card alone">
        <h2>{names[habit]}</h2>
        <p>{describeHabit(habit, language.value)}</p>
        <div class="stack gap-2">
          <Button
            look="primary"
            label={text.tryIt}
            icon={ICONS.play}
            href={formatAddress('2048')}
          />
          <Button label={say(overviewText).practise} href={puzzlesAddress(scope, habit)} />
          {next && (
            <Button
              label={text.nextLesson({ name: names[next] })}
              href={lessonAddress(next, scope)}
            />
          )}
          <Button label={say(overviewText).back} href={overviewAddress(scope)} />
        </div>
      </section>
    </PageFrame>
  );
}
