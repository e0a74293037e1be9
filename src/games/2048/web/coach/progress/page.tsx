// `#/2048/progress`: what to work on, the ways to practise it, and the figures behind that.
import type { VNode } from 'preact';
import { parseBoard } from '#2048/formats/position';
import { habitsOf } from '#2048/progress/habits';
import { COURSE, LESSONS } from '#2048/progress/lessons';
import { RECENT_GAMES } from '#2048/progress/results';
import { describeScope } from '#2048/progress/sentences';
import { BoardPicture } from '#2048/web/board/board';
import type { PageProps2048 } from '#2048/web/types';
import { habitNameText, overviewText, progressText } from '#locales/progress';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { Select, Toggle } from '#web/kit/fields';
import { ICONS } from '#web/kit/icon';
import { PageFrame } from '#web/kit/page-frame';
import { language, say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { DeckCard } from './deck-card.tsx';
import { FocusCard, HabitsCard } from './habit-cards.tsx';
import { lessonAddress, overviewAddress, parseScope } from './link.ts';
import { TilesCard, TrendCard } from './result-cards.tsx';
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
    <div class="overview">
      {progress.games.length === 0 ? (
        <Welcome training={training} />
      ) : (
        <>
          <FocusCard training={training} habits={habits} />
          <DeckCard training={training} />
          <TilesCard results={progress} />
          <TrendCard results={progress} />
          {habits.costs.length > 0 && <HabitsCard habits={habits} scope={scope} />}
        </>
      )}
      <Course training={training} />
      <Coverage training={training} />
    </div>
  );
}

function Welcome({ training: { scope } }: { readonly training: Training }): VNode {
  const text = say(overviewText);
  return (
    <section class="focus wide">
      <h2>{text.emptyTitle}</h2>
      <p>{say(progressText).empty}</p>
      <div class="cluster">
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

function Course({ training: { finishedLessons, scope } }: { readonly training: Training }): VNode {
  const text = say(overviewText);
  return (
    <section class="card wide">
      <h2>
        {text.lessons}{' '}
        <small>{text.lessonsDone({ done: finishedLessons.length, count: COURSE.length })}</small>
      </h2>
      <ol class="course">
        {COURSE.map((habit) => (
          <li key={habit}>
            <a href={lessonAddress(habit, scope)}>
              <span class="small-board">
                <BoardPicture board={parseBoard(LESSONS[habit][0].board)} />
              </span>
              <b>{say(habitNameText)[habit]} </b>
              {finishedLessons.includes(habit) && <span class="badge">{text.finished}</span>}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Which games all this is of, and the ways to change that. */
function Coverage({ training: { progress, scope } }: { readonly training: Training }): VNode {
  const text = say(overviewText);
  const { size, games, leftOut } = progress;
  const sizes = [...new Set([...progress.sizes, size])];
  return (
    <div class="coverage wide">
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
      <p class="muted">{describeScope(progress, language.value)}</p>
      {games.length > 0 && (
        <p class="muted">{say(progressText).estimates({ recent: RECENT_GAMES })}</p>
      )}
    </div>
  );
}
