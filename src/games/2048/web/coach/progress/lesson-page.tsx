// `#/2048/lesson?habit=NAME`: a few positions, each played until its moves are found.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { lineOf } from '#2048/coach/game';
import { explain } from '#2048/coach/reasons';
import type { Habit } from '#2048/coach/result';
import { describeReasons } from '#2048/coach/sentences';
import { describeHabit } from '#2048/coach/story';
import { formatBoard } from '#2048/formats/position';
import { COURSE, keepFinishedLesson, LESSONS } from '#2048/progress/lessons';
import type { Scope } from '#2048/progress/results';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { canSlide } from '#2048/rules/slide';
import { ShownBoard } from '#2048/web/board/board';
import { DirectionButtons } from '#2048/web/direction-buttons';
import { commandOf } from '#2048/web/keys';
import type { PageProps2048 } from '#2048/web/types';
import { tellBlocked } from '#2048/wording';
import { directionText } from '#locales/2048';
import { ideaText, lessonText, outcomeText, taskText } from '#locales/lessons';
import { habitNameText, overviewText } from '#locales/progress';
import { formatAddress } from '#web/kit/address';
import { BoardScreen } from '#web/kit/board-screen';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { keptStore } from '#web/kit/kept';
import { useKeys } from '#web/kit/keys';
import { PageFrame } from '#web/kit/page-frame';
import { language, say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { Arrows } from '../parts/arrows.tsx';
import { warnNotKept } from '../review/findings.ts';
import { lessonAddress, overviewAddress, parseScope, puzzlesAddress } from './link.ts';
import '../review/review.css';
import './progress.css';

export function Page({ query }: PageProps2048): VNode {
  useSingleTaps();
  const habit = COURSE.find((one) => one === query.get('habit')) ?? COURSE[0];
  const scope = parseScope(query);
  const place = useSignal(0);
  if (place.value === LESSONS[habit].length) return <Finished habit={habit} scope={scope} />;
  return (
    <ExerciseScreen
      key={place.value}
      habit={habit}
      scope={scope}
      place={place.value}
      onNext={() => place.value++}
    />
  );
}

interface LessonProps {
  readonly habit: Habit;
  readonly scope: Scope;
}

interface Tries {
  /** How many of the exercise's moves have been found. */
  readonly found: number;
  /** The latest try at the next one. */
  readonly miss?: Direction;
  readonly isShown?: boolean;
}

function ExerciseScreen(props: LessonProps & { place: number; onNext: () => void }): VNode {
  const { habit, scope, place, onNext } = props;
  const text = say(lessonText);
  const { name, board: start, line } = LESSONS[habit][place];
  const count = LESSONS[habit].length;
  const steps = useMemo(() => {
    const game = lineOf(start, line);
    return { first: game.stateAt(0), transitions: [...game.transitions()] };
  }, []);
  const tries = useSignal<Tries>({ found: 0 });
  const attempt = useCallback((direction: Direction) => {
    const { found } = tries.value;
    const wanted = steps.transitions.at(found)?.move.direction;
    if (!wanted) return;
    tries.value = direction === wanted ? { found: found + 1 } : { ...tries.value, miss: direction };
    if (tries.value.found === steps.transitions.length && place + 1 === count)
      keepFinishedLesson(keptStore, habit, Date.now()).catch(warnNotKept);
  }, []);
  const { found, miss, isShown } = tries.value;
  const latest = found > 0 ? steps.transitions[found - 1] : undefined;
  const { board } = latest?.state ?? steps.first;
  const best = steps.transitions.at(found)?.move.direction;
  const leave = overviewAddress(scope);
  useKeys((event) => {
    const direction = DIRECTIONS.find((one) => one === commandOf(event));
    if (direction) attempt(direction);
    else if (event.key === 'Enter' && !best) onNext();
    else if (event.key === 'Escape') location.assign(leave);
    else return false;
    return true;
  });

  const verdict =
    miss && best && canSlide(board, miss)
      ? ({ board: formatBoard(board), played: miss, best, grade: 'inaccuracy' } as const)
      : undefined;
  // A reason from another lesson would only distract.
  const why = [verdict && { ...verdict, ...explain(verdict) }].find(
    (one) => one?.habit === habit || one?.habit === 'corner',
  );
  const tell = (): string => {
    if (why) return describeReasons(why, language.value)[0];
    if (verdict) return text.miss({ direction: say(directionText)[verdict.played] });
    if (miss) return tellBlocked(miss, language.value);
    if (best && isShown) return text.shown({ direction: say(directionText)[best] });
    return best && found > 0 ? text.goOn : say(ideaText)[habit];
  };
  return (
    <BoardScreen
      title={say(habitNameText)[habit]}
      tools={
        <Button
          look="quiet"
          iconOnly
          label={say(overviewText).back}
          icon={ICONS.close}
          href={leave}
        />
      }
      header={
        <p role="status" class={`puzzle-prompt${best ? '' : ' solved'}`}>
          <small>{text.place({ place: place + 1, count })} </small>
          {say(best ? taskText : outcomeText)[name]}
        </p>
      }
      board={
        <ShownBoard board={board} events={latest?.events}>
          <Arrows
            size={board}
            better={isShown ? best : undefined}
            tried={verdict}
            marks={why?.marks}
          />
        </ShownBoard>
      }
      aspect={1}
      onSwipe={attempt}
      panel={
        <div class="review-panel lesson-panel">
          <p role="status" class={miss && 'wrong-move'}>
            {tell()}
          </p>
          <DirectionButtons onPress={attempt} />
        </div>
      }
      controls={
        <>
          <Button
            label={text.show}
            disabled={!best}
            onClick={() => (tries.value = { found, isShown: true })}
          />
          <Button
            look={best ? 'plain' : 'primary'}
            label={place + 1 < count ? text.next : text.finish}
            disabled={best !== undefined}
            onClick={onNext}
          />
        </>
      }
    />
  );
}

function Finished({ habit, scope }: LessonProps): VNode {
  const text = say(lessonText);
  const names = say(habitNameText);
  const next = COURSE.at(COURSE.indexOf(habit) + 1);
  return (
    <PageFrame title={text.complete}>
      <section class="focus ending-card">
        <h2>{names[habit]}</h2>
        <p>{describeHabit(habit, language.value)}</p>
        <div class="cluster">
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
