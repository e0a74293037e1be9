import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { GRADES, type JudgedMove } from '#2048/coach/result';
import { describeFortune, describeMove } from '#2048/coach/sentences';
import type { GameState } from '#2048/rules/play';
import { playText } from '#locales/2048';
import { gradeText } from '#locales/coach';
import { reviewText } from '#locales/review';
import { Button } from '#web/kit/button';
import { formatNumber, language, say } from '#web/kit/settings';
import { engine } from '../engine/client.ts';
import type { Verdict } from '../engine/jobs.ts';
import { Meter, PreparationMeter } from '../parts/meter.tsx';
import { MethodButton } from '../parts/method-button.tsx';
import type { Reviewing } from './findings.ts';
import { GradeMark } from './grade-mark.tsx';
import type { Tour } from './tour.ts';

interface SummaryProps {
  readonly reviewing: Reviewing;
  /** The game's last. */
  readonly state: GameState;
  readonly mistakes: readonly JudgedMove[];
  readonly tour: Tour;
}

export function Summary(props: SummaryProps): VNode {
  const { reviewing, state, mistakes, tour } = props;
  const { judged, verdict } = reviewing;
  const text = say(reviewText);
  return (
    <section class="review-summary" aria-label={text.summary}>
      <div class="coach-actions tally">
        <p>
          {text.ended({
            tally: say(playText).tally({ score: state.score, moves: state.moves }),
            over: state.over,
          })}
        </p>
        {judged.length > 0 && <MethodButton method={judged[0].method} size={state.board} />}
      </div>
      <Counts judged={judged} tour={tour} />
      {verdict ? <Fortune verdict={verdict} /> : <Unfinished {...props} />}
      {verdict && <TurningPoints points={verdict.turningPoints} tour={tour} />}
      {mistakes.length > 0 && (
        <div class="coach-actions">
          <Button
            label={text.practise({ mistakes: mistakes.length })}
            onClick={() => tour.retry(mistakes[0].move)}
          />
        </div>
      )}
    </section>
  );
}

function Counts({ judged, tour }: { judged: readonly JudgedMove[]; tour: Tour }): VNode {
  const counts = useMemo(
    () => GRADES.map((grade) => judged.filter((move) => move.grade === grade).length),
    [judged],
  );
  return (
    <div class={`grade-counts${judged.length >= 1000 ? ' many' : ''}`}>
      {GRADES.map((grade, rank) => (
        <button
          key={grade}
          type="button"
          class={`grade-${grade}`}
          aria-disabled={counts[rank] === 0}
          onClick={() => counts[rank] > 0 && tour.follow(grade)}
        >
          <GradeMark grade={grade} />
          <b>{formatNumber(counts[rank])}</b> <small>{say(gradeText)[grade]}</small>
        </button>
      ))}
    </div>
  );
}

function Unfinished({ reviewing, state }: SummaryProps): VNode {
  const text = say(reviewText);
  const { judged, isRunning, stop, restart } = reviewing;
  const isWaiting = judged.length === 0 && engine.preparation.value !== undefined;
  const meter = isWaiting ? (
    <PreparationMeter />
  ) : (
    <Meter label={text.judging} done={judged.length / state.moves} />
  );
  return (
    <div class="coach-actions review-progress">
      {isRunning ? (
        meter
      ) : (
        <p class="muted">{text.stopped({ done: judged.length, moves: state.moves })}</p>
      )}
      <Button label={isRunning ? text.cancel : text.restart} onClick={isRunning ? stop : restart} />
    </div>
  );
}

function Fortune({ verdict }: { readonly verdict: Verdict }): VNode {
  const text = say(reviewText);
  const { playShare } = verdict.fortune;
  return (
    <div class="fortune">
      {playShare !== null && playShare > 0 && playShare < 1 && (
        <div class="fortune-bar" aria-hidden="true">
          <span style={{ flexGrow: playShare }}>{text.play}</span>
          <span style={{ flexGrow: 1 - playShare }}>{text.luck}</span>
        </div>
      )}
      <p>{describeFortune(verdict, language.value)}</p>
    </div>
  );
}

function TurningPoints({ points, tour }: { points: readonly JudgedMove[]; tour: Tour }): VNode {
  const text = say(reviewText);
  if (points.length === 0) return <p class="muted">{text.noTurningPoints}</p>;
  return (
    <>
      <h2>{text.turningPoints}</h2>
      <ul class="turning-points" aria-label={text.turningPoints}>
        {points.map((point) => (
          <li key={point.move}>
            <button
              type="button"
              aria-label={describeMove(point, language.value)}
              aria-current={point.move === tour.move}
              onClick={() => tour.goTo(point.move)}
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
