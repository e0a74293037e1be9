// The game as a whole: why it went as it did, and the ways into its moves.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeHaste, findHaste } from '#2048/coach/haste';
import { type Coaching, type EngineReview, type Verdict } from '#2048/coach/result';
import {
  describeBriefly,
  describeHabit,
  describeLuck,
  describeMove,
  describeShunned,
} from '#2048/coach/sentences';
import type { History2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import type { GameEndgames } from '#2048/web/endgames/jobs';
import { EndgamesButton } from '#2048/web/endgames/review';
import { PROGRESS_ADDRESS } from '#2048/web/link';
import { formatNumber as formatIn } from '#i18n/language';
import { playText } from '#locales/2048';
import { hasteText } from '#locales/clock';
import { gradeText, methodText } from '#locales/coach';
import { habitNameText, overviewText, progressText } from '#locales/progress';
import { reviewText, valueText } from '#locales/review';
import { isRoomGame } from '#play/playable';
import { Button } from '#web/kit/button';
import { formatNumber, language, say } from '#web/kit/settings';
import { engine } from '../client.ts';
import { AboutButton, DialogButton, Meter, MethodButton, PreparationMeter } from '../parts.tsx';
import { lessonAddress } from '../progress/link.ts';
import { GradeMark } from './move-card.tsx';
import { countedAs, type Navigation } from './navigation.tsx';
import type { RunningReview } from './use-review.ts';

const COUNTED = ['best', 'good', 'inaccuracy', 'mistake', 'forced'] as const;
const CLOCK_ICON = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2';

export function formatAccuracy(accuracy: number): string {
  return formatIn(Math.floor(accuracy) / 100, language.value, { style: 'percent' });
}

export function Accuracy({ accuracy }: { readonly accuracy?: number }): VNode {
  return (
    <dl class="accuracy raised stack gap-0">
      <dt class="muted tiny">{say(reviewText).accuracy}</dt>
      <dd>
        {accuracy === undefined ? '–' : formatAccuracy(accuracy)}
        <div class="bar" style={{ '--share': (accuracy ?? 0) / 100 }} />
      </dd>
    </dl>
  );
}

interface SummaryProps {
  readonly review: RunningReview;
  readonly history: History2048;
  readonly navigation: Navigation;
  readonly endgames: GameEndgames | undefined;
}

export function Summary(props: SummaryProps): VNode {
  const { review } = props;
  const { state } = props.history;
  const { coaching, summary, status, isOutplayed } = review;
  const text = say(reviewText);
  const loss = summary ? describeBriefly(summary, language.value) : [];
  const tally = say(playText).tally({ score: state.score, moves: state.moves });
  return (
    <section class="review-summary stack" aria-label={text.summary}>
      {status !== 'complete' && <Unfinished {...props} />}
      {status === 'complete' && coaching && <Story coaching={coaching} />}
      {loss.length > 0 && <p class="story">{loss.join(text.space)}</p>}
      {isOutplayed && <p class="muted">{say(methodText).outplayed}</p>}
      {summary?.method === 'network' && !isOutplayed && <p class="muted">{text.forgiving}</p>}
      {summary && summary.method !== 'general' && <PlayAndLuck summary={summary} />}
      {status === 'complete' && <TurningPoints {...props} />}
      <div class="row spread">
        <h2 class="muted">
          {text.ended({
            tally,
            over: state.over || state.won || isRoomGame(props.history.identity?.id),
          })}
        </h2>
        <a class="display" href={PROGRESS_ADDRESS}>
          {say(overviewText).yours}
        </a>
      </div>
      <Counts {...props} />
      {status === 'complete' && <Haste {...props} />}
      <EndgamesButton {...props} goTo={props.navigation.goTo} />
      <Choices {...props} />
    </section>
  );
}

function Story({ coaching }: { readonly coaching: Coaching }): VNode {
  return (
    <>
      <p class="story">{describeBriefly(coaching, language.value).join(say(reviewText).space)}</p>
      {coaching.habit && (
        <p class="next-time raised">
          <b class="row display accent tiny">{say(reviewText).nextTime} </b>
          {coaching.shunned && `${describeShunned(coaching.shunned, language.value)} `}
          {describeHabit(coaching.habit, language.value)}{' '}
          <a href={lessonAddress(coaching.habit)}>
            {say(progressText).lesson({ name: say(habitNameText)[coaching.habit] })}
          </a>
        </p>
      )}
    </>
  );
}

/** The choice of view and goal, with the label that says how the figures were made. */
function Choices({
  review: { view, coaching, moves, isOutplayed },
  history: { state },
  navigation,
}: SummaryProps): VNode {
  const text = say(reviewText);
  const first = moves.at(0);
  const next = 2 * largestTile(state.board);
  const goal = navigation.goal ?? coaching?.goal ?? next;
  const goals = [...new Set([next / 4, next / 2, next, 2 * next, state.target, goal])].filter(
    (tile) => tile >= 4,
  );
  const other = view === 'player' ? 'engine' : 'player';
  return (
    <div class="cluster gap-1 compact">
      {view === 'player' && (
        <AboutButton
          label={say(valueText).methods.network}
          title={say(valueText).aboutChances}
          text={say(methodText).standIn}
        />
      )}
      {first && 'method' in first && <MethodButton method={first.method} size={state.board} />}
      {view === 'player' && (
        <label class="row gap-1 muted">
          {text.goal}
          <select
            class="raised"
            value={goal}
            onChange={({ currentTarget }) => {
              navigation.change({ goal: Number(currentTarget.value) });
            }}
          >
            {goals
              .sort((one, two) => one - two)
              .map((tile) => (
                <option key={tile}>{tile}</option>
              ))}
          </select>
        </label>
      )}
      {view && !isOutplayed && (
        <Button
          key="view"
          label={other === 'engine' ? text.engineView : text.playerView}
          onClick={() => navigation.change({ view: other })}
        />
      )}
    </div>
  );
}

function Counts({ review: { moves }, navigation }: SummaryProps): VNode {
  const counts = useMemo(
    () => COUNTED.map((grade) => moves.filter((move) => countedAs(move) === grade).length),
    [moves],
  );
  const shown = COUNTED.filter((grade, rank) => grade !== 'forced' || counts[rank] > 0);
  const follow = (grade: Verdict['grade']): void => {
    const first = moves.find((move) => countedAs(move) === grade);
    if (!first) return;
    navigation.goTo(first.move);
    navigation.change({ grade });
  };
  return (
    <div class={`grade-counts row gap-1 filled${moves.length >= 1000 ? ' many' : ''}`}>
      {shown.map((grade, rank) => (
        <button
          key={grade}
          type="button"
          class={`centered grade-${grade} ${counts[rank] > 0 ? 'raised' : 'sunken'}`}
          aria-disabled={counts[rank] === 0}
          onClick={() => follow(grade)}
        >
          <b class="row gap-1 display">
            <GradeMark grade={grade} />
            {formatNumber(counts[rank])}
          </b>{' '}
          <small class="muted">{say(gradeText)[grade]}</small>
        </button>
      ))}
    </div>
  );
}

export function Unfinished({ review, history: { state } }: SummaryProps): VNode {
  const text = say(reviewText);
  const { view, moves, done, status, stop, restart } = review;
  const isRunning = status === 'running';
  const isWaiting = moves.length === 0 && engine.preparation.value !== undefined;
  const meter = isWaiting ? (
    <PreparationMeter />
  ) : (
    <Meter label={view === 'player' ? text.coaching : text.judging} done={done} />
  );
  const stopped =
    view === 'player' ? text.unconfirmed : text.stopped({ done: moves.length, moves: state.moves });
  return (
    <div class="review-progress row gap-3 compact">
      <div class="grow">{isRunning ? meter : <p class="muted">{stopped}</p>}</div>
      <Button label={isRunning ? text.cancel : text.restart} onClick={isRunning ? stop : restart} />
    </div>
  );
}

function PlayAndLuck({ summary }: { readonly summary: EngineReview }): VNode {
  const text = say(reviewText);
  const { playShare } = summary.fortune;
  return (
    <div class="stack gap-1">
      {playShare !== null && playShare > 0 && playShare < 1 && (
        <div class="play-and-luck row display tiny" aria-hidden="true">
          <span style={{ flexGrow: playShare }}>{text.play}</span>
          <span style={{ flexGrow: 1 - playShare }}>{text.luck}</span>
        </div>
      )}
      <p>{describeLuck(summary, language.value)}</p>
    </div>
  );
}

function TurningPoints({ review: { points, view }, navigation }: SummaryProps): VNode | undefined {
  const text = say(reviewText);
  if (points.length === 0)
    return view === 'engine' ? <p class="muted">{text.noTurningPoints}</p> : undefined;
  return (
    <>
      <h2 class="muted">{text.turningPoints}</h2>
      <ul class="turning-points cluster gap-1" aria-label={text.turningPoints}>
        {points.map((point) => (
          <li key={point.move}>
            <button
              type="button"
              class="raised row gap-1 display"
              aria-label={describeMove(point, language.value)}
              aria-current={point.move === navigation.move}
              onClick={() => navigation.goTo(point.move)}
            >
              <GradeMark grade={point.grade} />
              {formatNumber(point.move)}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Opens the list of hurried moves. A game without times has none. */
function Haste({
  review: { moves, points },
  history,
  navigation,
}: SummaryProps): VNode | undefined {
  const haste = useMemo(
    () => findHaste(history.times, { moves, turningPoints: points }),
    [moves, points],
  );
  if (!haste) return undefined;
  const text = say(hasteText);
  const { summary, moves: hurried } = describeHaste(haste, language.value);
  return (
    <div class="row compact">
      <DialogButton
        label={text.count({ hurried: haste.hurried.length })}
        icon={CLOCK_ICON}
        title={text.title}
      >
        {(close) => (
          <>
            <p>{summary}</p>
            {hurried.length > 0 && (
              <div class="menu" onClick={close}>
                {hurried.map(({ move, text: label }) => (
                  <Button
                    key={move}
                    look="listed"
                    label={label}
                    onClick={() => navigation.goTo(move)}
                  />
                ))}
              </div>
            )}
          </>
        )}
      </DialogButton>
    </div>
  );
}
