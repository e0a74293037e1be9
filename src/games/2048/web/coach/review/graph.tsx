import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { KeyMove } from '#2048/coach/result';
import { describeMove } from '#2048/coach/sentences';
import type { GameState } from '#2048/rules/play';
import { formatNumber as formatIn } from '#i18n/format';
import { reviewText } from '#locales/review';
import { formatNumber, language, say } from '#web/kit/settings';
import type { Findings } from './findings.ts';
import { lineOf, type Point, slipsOf } from './plot.ts';
import type { Tour } from './tour.tsx';
import './graph.css';

interface GraphProps {
  readonly findings: Findings;
  readonly tour: Tour;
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

/** The game at a glance. An unseen slider lies over it, for pointer, keyboard and screen reader. */
export function Graph({ findings, tour: { move, end, goTo }, last }: GraphProps): VNode {
  const text = say(reviewText);
  const { moves, points, coaching, view, status } = findings;
  const { values, line, top, format } = useMemo(
    () => seriesOf(findings, last),
    [moves, coaching, status],
  );
  const slips = useMemo(() => slipsOf(moves, last.moves), [moves]);
  const xOf = (number: number): number => (number - 1) / last.moves;
  const path = line.map(({ x, value }) => `${x},${1 - value / top}`).join(' ');
  const current = moves.at(move - 1);
  const unjudged = move === end ? text.summary : text.move({ move: formatNumber(move) });
  const heightOf = (point: KeyMove): number => (point.chancePlayed ?? values[point.move - 1]) / top;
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
          aria-label={text.graph}
          aria-valuetext={current ? describeMove(current, language.value) : unjudged}
          min={1}
          max={end}
          value={move}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        {/* A pixel may hold a hundred moves, so these can be hit. The summary has their buttons. */}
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

function seriesOf({ view, coaching, moves, status }: Findings, last: GameState): Series {
  const isEnded = last.over && status === 'complete';
  if (view === 'player') {
    const values = coaching?.chances ?? [];
    const highest = moves.reduce(
      (most, { chanceBest = 0 }, at) => Math.max(most, chanceBest, values[at] ?? 0),
      0,
    );
    const line = lineOf(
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
  const line = lineOf(values, last.moves, isEnded ? last.score : undefined);
  return { values, line, top: unit * Math.ceil(highest / unit), format: { notation: 'compact' } };
}
