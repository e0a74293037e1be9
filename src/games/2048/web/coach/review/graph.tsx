// A review's graph: the player's chance of the goal, or the score that the engine expects, by move.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TurningPoint } from '#2048/coach/result';
import { describeMove } from '#2048/coach/sentences';
import type { GameState } from '#2048/rules/play';
import { formatNumber as formatIn } from '#i18n/language';
import { reviewText } from '#locales/review';
import { formatNumber, language, say } from '#web/kit/settings';
import type { Navigation } from './navigation.tsx';
import { type Point, plotPoints, slipsOf } from './plot.ts';
import type { ReviewState } from './use-review.ts';

interface GraphProps {
  readonly review: ReviewState;
  readonly navigation: Navigation;
  /** The game's last state. */
  readonly last: GameState;
}

interface Series {
  readonly values: readonly number[];
  readonly line: readonly Point[];
  /** The value at the top of the scale. */
  readonly top: number;
  readonly format: Intl.NumberFormatOptions;
}

/** An invisible slider lies over it, for pointer, keyboard and screen reader. */
export function Graph({ review, navigation: { move, end, goTo }, last }: GraphProps): VNode {
  const text = say(reviewText);
  const { moves, points, coaching, view, status } = review;
  const { values, line, top, format } = useMemo(
    () => seriesOf(review, last),
    [moves, coaching, status],
  );
  const slips = useMemo(() => slipsOf(moves, last.moves), [moves]);
  const xOf = (number: number): number => (number - 1) / last.moves;
  const path = line.map(({ x, value }) => `${x},${1 - value / top}`).join(' ');
  const current = moves.at(move - 1);
  const unjudged = move === end ? text.summary : text.move({ move: formatNumber(move) });
  const heightOf = (point: TurningPoint): number =>
    (point.chancePlayed ?? values[point.move - 1]) / top;
  return (
    <div class="graph">
      <span class="graph-note">
        {view === 'engine' ? text.graphNote : coaching && text.chanceNote({ goal: coaching.goal })}
      </span>
      <div class="graph-scale" aria-hidden="true">
        {line.length > 0 &&
          [top, top / 2, 0].map((value) => (
            <span key={value}>{formatIn(value, language.value, format)}</span>
          ))}
      </div>
      <div class="graph-plot">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path class="rules" d="M0 0H1M0 .5H1M0 1H1" />
          {line.length > 0 && <polygon points={`${line[0].x},1 ${path} ${line.at(-1)?.x},1`} />}
          <polyline points={path} />
          {slips.map((slip) => (
            <path
              key={slip.move}
              class={`grade-${slip.grade}`}
              d={
                slip.chanceBest === undefined
                  ? `M${xOf(slip.move)} 1.03V2`
                  : `M${xOf(slip.move)} ${1 - slip.chanceBest / top}V${1 - (slip.chancePlayed ?? 0) / top}`
              }
            />
          ))}
        </svg>
        {move < end && <i class="graph-cursor" style={{ '--x': xOf(move) }} />}
        <input
          type="range"
          class="covering"
          aria-label={text.graph}
          aria-valuetext={current ? describeMove(current, language.value) : unjudged}
          min={1}
          max={end}
          value={move}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        {/* A pixel of the slider may span a hundred moves, so the turning points take clicks themselves. */}
        {points.map((point) => (
          <i
            key={point.move}
            class={`graph-point grade-${point.grade}`}
            style={{ '--x': xOf(point.move), '--y': heightOf(point) }}
            onClick={() => goTo(point.move)}
          />
        ))}
      </div>
    </div>
  );
}

function seriesOf({ view, coaching, moves, status }: ReviewState, last: GameState): Series {
  const isEnded = last.over && status === 'complete';
  if (view !== 'engine') {
    const values = coaching?.chances ?? [];
    const highest = moves.reduce(
      (most, { chanceBest = 0 }, at) => Math.max(most, chanceBest, values[at] ?? 0),
      0,
    );
    const line = plotPoints(
      values,
      last.moves,
      isEnded ? Number(coaching?.reachedAt !== undefined) : undefined,
    );
    return {
      values,
      line,
      top: [0.2, 0.5].find((top) => highest <= top) ?? 1,
      format: { style: 'percent' },
    };
  }
  const values = moves.map((move) => ('outlook' in move ? move.outlook : 0));
  const highest = values.reduce((most, value) => Math.max(most, value), Math.max(1, last.score));
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(highest)) - 1);
  const line = plotPoints(values, last.moves, isEnded ? last.score : undefined);
  return { values, line, top: unit * Math.ceil(highest / unit), format: { notation: 'compact' } };
}
