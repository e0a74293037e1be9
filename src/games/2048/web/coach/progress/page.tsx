// `#/2048/progress`: what to work on, the ways to practise it, and the figures behind that.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeHabit, describeShunned } from '#2048/coach/sentences';
import { parseBoard } from '#2048/formats/notation';
import type { Deck } from '#2048/progress/deck';
import { COURSE, LESSONS } from '#2048/progress/lessons';
import {
  describeCost,
  describeMistake,
  describeNoHabits,
  describeScope,
  describeTrend,
  examplesOf,
  type Habits,
  habitsOf,
  type Mistake,
  RECENT_GAMES,
  type Results,
  type Scope,
  tileRates,
  trendOf,
  unreviewed,
} from '#2048/progress/progress';
import { BoardPicture, tileColour, tileFace } from '#2048/web/board/board';
import { ENDGAMES_ADDRESS, reviewAddress } from '#2048/web/link';
import type { PageProps2048 } from '#2048/web/types';
import { deckText, habitNameText, overviewText, progressText, trendText } from '#locales/progress';
import { formatAddress } from '#web/kit/address';
import { Button, ICONS } from '#web/kit/button';
import { Select, Toggle } from '#web/kit/fields';
import { PageFrame } from '#web/kit/page-frame';
import { formatNumber, language, say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { Meter } from '../parts.tsx';
import { lessonAddress, overviewAddress, parseScope, puzzlesAddress } from './link.ts';
import { type Training, useProgress } from './use-progress.ts';
import './progress.css';

export function Page({ query, host }: PageProps2048): VNode {
  useSingleTaps();
  const training = useProgress(host, parseScope(query));
  return (
    <PageFrame title={say(progressText).title}>
      {training && <Overview training={training} />}
    </PageFrame>
  );
}

function Overview({ training }: { readonly training: Training }): VNode {
  const { progress, scope } = training;
  const habits = habitsOf(progress);
  return (
    <div class="overview halves">
      {progress.games.length === 0 ? (
        <>
          <Welcome training={training} />
          {training.tries.length > 0 && <DeckCard training={training} />}
        </>
      ) : (
        <>
          <FocusCard training={training} habits={habits} />
          <DeckCard training={training} />
          <TilesCard results={progress} />
          <TrendCard results={progress} />
          {habits.costs.length > 0 && <HabitsCard habits={habits} scope={scope} />}
        </>
      )}
      <EndgamesCard />
      <Course training={training} />
      <Coverage training={training} />
    </div>
  );
}

function Welcome({ training: { scope } }: { readonly training: Training }): VNode {
  const text = say(overviewText);
  return (
    <section class="focus card whole">
      <h2>{text.emptyTitle}</h2>
      <p>{say(progressText).empty}</p>
      <div class="cluster filled">
        <Button
          look="primary"
          label={text.play}
          icon={ICONS.play}
          href={formatAddress('2048', { size: scope.size })}
        />
        <Button label={text.firstLesson} href={lessonAddress(COURSE[0], scope)} />
      </div>
    </section>
  );
}

function EndgamesCard(): VNode {
  const text = say(overviewText);
  return (
    <section class="card">
      <h2>{text.endgames}</h2>
      <p>{text.aboutEndgames}</p>
      <Button label={text.trainEndgames} href={ENDGAMES_ADDRESS} />
    </section>
  );
}

function Course({ training: { finishedLessons, scope } }: { readonly training: Training }): VNode {
  const text = say(overviewText);
  return (
    <section class="card whole">
      <h2 class="cluster">
        {text.lessons}{' '}
        <small class="small muted">
          {text.lessonsDone({ done: finishedLessons.length, count: COURSE.length })}
        </small>
      </h2>
      <ol class="course columns gap-0">
        {COURSE.map((habit) => (
          <li key={habit}>
            <a class="pressable row gap-3" href={lessonAddress(habit, scope)}>
              <span class="board-box">
                <BoardPicture board={parseBoard(LESSONS[habit][0].board)} />
              </span>
              <b class="display">{say(habitNameText)[habit]} </b>
              {finishedLessons.includes(habit) && (
                <span class="badge highlighted">{text.finished}</span>
              )}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Says which games are counted, and lets the player choose others. */
function Coverage({ training: { progress, scope } }: { readonly training: Training }): VNode {
  const text = say(overviewText);
  const { size, games, leftOut } = progress;
  const sizes = [...new Set([...progress.sizes, size])];
  return (
    <div class="coverage stack gap-2 whole">
      {sizes.length > 1 && (
        <Select
          label={text.size}
          value={size}
          options={sizes.map((one) => [one, one.replace('x', '×')])}
          onChange={(chosen) => location.replace(overviewAddress({ ...scope, size: chosen }))}
        />
      )}
      {(scope.imported || leftOut.imported > 0) && (
        <Toggle
          label={text.countImported}
          value={scope.imported ?? false}
          onChange={(imported) => location.replace(overviewAddress({ ...scope, imported }))}
        />
      )}
      <p class="muted small">{describeScope(progress, language.value)}</p>
      {games.length > 0 && (
        <p class="muted small">{say(progressText).estimates({ recent: RECENT_GAMES })}</p>
      )}
    </div>
  );
}

const MOST_HABITS = 3;
const MOST_EXAMPLES = 2;

function FocusCard({ training, habits }: { training: Training; habits: Habits }): VNode {
  const text = say(overviewText);
  const { progress, scope, isReviewing } = training;
  const { focus } = habits;
  const cost = habits.costs.find(({ habit }) => habit === focus);
  const isWhole = unreviewed(progress).length === 0;
  return (
    <section class="focus card">
      <h2>
        {focus && <small class="row accent large">{say(progressText).workOn} </small>}
        {focus ? say(habitNameText)[focus] : text.emptyTitle}
      </h2>
      {focus && <p>{describeHabit(focus, language.value)}</p>}
      {cost && <p class="small">{describeCost(cost, habits, language.value)}</p>}
      {habits.shunned && <p>{describeShunned(habits.shunned, language.value)}</p>}
      {!focus && isReviewing && <p>{text.lookingFor}</p>}
      {!focus && isWhole && <p>{describeNoHabits(habits, language.value)}</p>}
      {focus && (
        <div class="cluster filled">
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

function HabitsCard({ habits, scope }: { habits: Habits; scope: Scope }): VNode {
  const text = say(progressText);
  return (
    <section class="card whole">
      <h2>{text.habits}</h2>
      <ol class="habits columns small">
        {habits.costs.slice(0, MOST_HABITS).map((cost) => {
          const name = say(habitNameText)[cost.habit];
          return (
            <li key={cost.habit}>
              <h3 class="large">{name}</h3>
              <i class="bar" style={{ '--share': cost.cost / habits.costs[0].cost }} />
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

/** A mistake, as a link to that move in its game's review. */
function Example({ mistake }: { readonly mistake: Mistake }): VNode {
  const { game, move, board, updated } = mistake;
  const story = useMemo(() => describeMistake(mistake, language.value), [language.value]);
  return (
    <a
      class="example pressable row gap-3"
      href={formatAddress('2048/review', { game, move, view: 'player' })}
    >
      <span class="board-box">
        <BoardPicture board={parseBoard(board)} />
      </span>
      <span>
        <b class="row display accent small">
          {say(overviewText).example({ date: formatDay(updated) })}{' '}
        </b>
        {story}
      </span>
    </a>
  );
}

function DeckCard({ training: { deck, scope } }: { readonly training: Training }): VNode {
  const text = say(deckText);
  return (
    <section class="card">
      <h2>{text.title}</h2>
      <p>{describeDeck(deck)}</p>
      <p class="muted small">{text.spacing}</p>
      {deck.ready.length > 0 && <Button label={text.solve} href={puzzlesAddress(scope)} />}
    </section>
  );
}

export function describeDeck({ ready, nextDue }: Deck): string {
  const text = say(deckText);
  if (ready.length > 0) return text.ready({ count: ready.length });
  return nextDue === undefined
    ? text.none
    : text.rested({ when: formatWait(nextDue - Date.now()) });
}

function formatWait(ms: number): string {
  const format = new Intl.RelativeTimeFormat(language.value);
  const minutes = Math.max(1, Math.round(ms / 60_000));
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return format.format(minutes, 'minute');
  return hours < 24 ? format.format(hours, 'hour') : format.format(Math.round(hours / 24), 'day');
}

export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { day: 'numeric', month: 'short' });
}

function TilesCard({ results: { games } }: { readonly results: Results }): VNode {
  const text = say(progressText);
  return (
    <section class="card">
      <h2>{text.tiles}</h2>
      <dl class="tile-rates">
        {tileRates(games).map(({ tile, games: reached, helped }) => (
          <div key={tile} class={tileColour(tile)}>
            <dt class="display large">{tileFace(tile).text}</dt>
            <dd class="rate" aria-hidden="true">
              <i style={{ '--share': (reached - helped) / games.length }} />
              <i class="helped" style={{ '--share': helped / games.length }} />
            </dd>
            <dd class="small numeric">
              {text.rate({ reached, games: games.length })}
              {helped > 0 && <small class="stack muted"> {text.helped({ helped })}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** A column for each game: as tall as its score, in the colour of its largest tile. */
function TrendCard({ results }: { readonly results: Results }): VNode {
  const text = say(overviewText);
  const games = results.games.slice(-RECENT_GAMES);
  const highest = Math.max(1, ...games.map(({ score }) => score));
  return (
    <section class="card">
      <h2>{say(trendText).title}</h2>
      <figure class="trend tiny muted">
        <span>{formatNumber(highest)}</span>
        <div>
          {games.map(({ id, score, tile, updated, helped }) => {
            const name = text.gameOf({ date: formatDay(updated), score, tile });
            return (
              <a key={id} href={reviewAddress(id)} aria-label={name} title={name}>
                <i
                  class={`${tileColour(tile)}${helped ? ' helped' : ''}`}
                  style={{ '--share': score / highest }}
                />
              </a>
            );
          })}
        </div>
        <figcaption>
          {text.scores({ games: games.length })}{' '}
          {games.some(({ helped }) => helped) && text.striped}
        </figcaption>
      </figure>
      <p>{describeTrend(trendOf(results.games), results, language.value)}</p>
    </section>
  );
}
