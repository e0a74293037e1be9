import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeMove } from '#2048/coach/sentences';
import { reviewText } from '#locales/review';
import { formatNumber, language, say } from '#web/kit/settings';
import type { Findings } from './findings.ts';
import { plot } from './plot.ts';
import type { Tour } from './tour.ts';
import './graph.css';

interface GraphProps {
  readonly findings: Findings;
  readonly tour: Tour;
}

/** The game at a glance. An unseen slider lies over it, for pointer, keyboard and screen reader. */
export function Graph({
  findings: { judged, verdict },
  tour: { move, end, goTo },
}: GraphProps): VNode {
  const text = say(reviewText);
  const finalScore = verdict?.over ? verdict.score : undefined;
  const { line, slips, pointOf } = useMemo(
    () => plot(judged, end - 1, finalScore),
    [judged, finalScore],
  );
  const path = line.map(({ x, y }) => `${x},${1 - y}`).join(' ');
  const current = judged.at(move - 1);
  const unjudged = move === end ? text.summary : text.move({ move: formatNumber(move) });
  return (
    <div class="graph">
      <span class="graph-note">{text.graphNote}</span>
      <div class="graph-plot">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {line.length > 0 && (
            <polygon points={`0,2 0,${1 - line[0].y} ${path} ${line.at(-1)?.x},2`} />
          )}
          <polyline points={path} />
          {slips.map(({ x, grade }) => (
            <path key={x} class={`grade-${grade}`} d={`M${x} 1.06V2`} />
          ))}
        </svg>
        {move < end && <i class="graph-cursor" style={{ '--x': (move - 1) / (end - 1) }} />}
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
        {verdict?.turningPoints.map((point) => (
          <i
            key={point.move}
            class={`graph-point grade-${point.grade}`}
            style={{ '--x': pointOf(point).x, '--y': pointOf(point).y }}
            onClick={() => goTo(point.move)}
          />
        ))}
      </div>
    </div>
  );
}
