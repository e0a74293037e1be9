import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Size } from '#2048/rules/gameboard';
import { playText } from '#locales/2048';
import { commonText } from '#locales/page';
import { lazy } from '#web/kit/lazy';
import { formatNumber, say, settings } from '#web/kit/settings';
import { useClock } from './clock/use-clock.ts';
import type { Session2048 } from './types.ts';

export function sizeName({ rows, columns }: Size): string {
  return `${rows}×${columns}`;
}

const ClockFigure = lazy(async () => (await import('./clock/clock.tsx')).ClockFigure);

export function Scores({ session }: { readonly session: Session2048 }): VNode {
  const clock = useClock(session);
  const text = say(playText);
  const { history } = session;
  const { marked, unranked } = session.summary;
  const origin = history.marks.has('practice') ? 'practice' : 'imported';
  return (
    <dl class="scores">
      <Figure label={text.score} value={history.state.score} showsGain />
      {unranked ? (
        <Figure label={`${say(commonText).marks[origin]} · ${text.moves}`} value={history.cursor} />
      ) : (
        <Figure label={marked ? text.bestMarked : text.best} value={session.best} />
      )}
      {settings.value.clock && <ClockFigure session={session} clock={clock} />}
    </dl>
  );
}

interface FigureProps {
  readonly label: string;
  readonly value: number;
  readonly showsGain?: boolean;
}

/** One entry of a `<dl class="scores">`. */
export function Figure({ label, value, showsGain }: FigureProps): VNode {
  const latest = useRef({ value, gain: 0 });
  if (value !== latest.current.value)
    latest.current = { value, gain: value - latest.current.value };
  const { gain } = latest.current;
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {formatNumber(value)}
        {showsGain && gain > 0 && <span key={value} data-gain={gain} aria-hidden="true" />}
      </dd>
    </div>
  );
}
