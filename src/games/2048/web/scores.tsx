import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Size } from '#2048/rules/gameboard';
import { playText } from '#locales/2048';
import { formatNumber, say } from '#web/kit/settings';

interface FigureProps {
  readonly label: string;
  /** A number is written as the player's language writes it. */
  readonly children: ComponentChildren;
}

/** One entry of the `<dl class="scores">` above a board. */
export function Figure({ label, children }: FigureProps): VNode {
  return (
    <div>
      <dt class="tiny muted truncated">{label}</dt>
      <dd>{typeof children === 'number' ? formatNumber(children) : children}</dd>
    </div>
  );
}

/** The score, from which each move's gain floats up. */
export function ScoreFigure({ score }: { readonly score: number }): VNode {
  const latest = useRef({ score, gain: 0 });
  if (score !== latest.current.score)
    latest.current = { score, gain: score - latest.current.score };
  const { gain } = latest.current;
  return (
    <Figure label={say(playText).score}>
      {formatNumber(score)}
      {gain > 0 && <span key={score} data-gain={gain} aria-hidden="true" />}
    </Figure>
  );
}

export function sizeName({ rows, columns }: Size): string {
  return `${rows}×${columns}`;
}
