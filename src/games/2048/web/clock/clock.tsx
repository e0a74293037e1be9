import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { History2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import { compareSplits, formatLag, lagOf, type Split, storeEarlierSplits } from '#2048/splits';
import { clockText } from '#locales/clock';
import type { ItemStore } from '#play/backup';
import { formatElapsed, type Stopwatch } from '#play/stopwatch';
import { Button, ICONS, Icon } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { itemStore } from '#web/kit/items';
import { useKeys } from '#web/kit/keys';
import { language, say } from '#web/kit/settings';
import type { Host2048, Session2048 } from '../types.ts';
import type { Clock } from './use-clock.ts';
import './clock.css';

const TICK_MS = 200;

interface ClockProps {
  readonly session: Session2048;
  readonly clock: Clock;
  readonly host: Host2048;
}

/** One entry of the scores: the time, and the last split. Pressing it pauses, and shows them all. */
export function ClockFigure({ session, clock, host }: ClockProps): VNode {
  const text = say(clockText);
  const splits = useSplits(session, host);
  const { stopwatch } = session;
  useKeys(({ key }) => {
    if (key === ' ') clock.pause();
    return key === ' ';
  });
  const last = splits.findLast(({ elapsed }) => elapsed);
  return (
    <div class="clock">
      <dt class="tiny muted truncated">{last ? <LastSplit split={last} /> : text.time}</dt>
      <dd>
        <button type="button" class="row spread gap-0" title={text.pause} onClick={clock.pause}>
          <span class="unseen">{text.pause} </span>
          <Time stopwatch={stopwatch} />
          <Icon path={ICONS.pause} />
        </button>
        {clock.isPaused.value && (
          <Dialog title={stopwatch.isUnderWay ? text.paused : text.splits} onClose={clock.resume}>
            <p class="clock-total display numeric status">
              {formatElapsed(stopwatch.elapsed, true)}
            </p>
            {splits.length > 0 && <SplitsTable splits={splits} />}
            <p class="muted small status">{noteOn(session, splits)}</p>
            <Button look="primary" label={text.resume} icon={ICONS.play} onClick={clock.resume} />
          </Dialog>
        )}
      </dd>
    </div>
  );
}

/** For when storage is blocked. There are no bests then, and the player has been warned already. */
const NO_STORE: Pick<ItemStore, 'list' | 'put'> = { list: async () => [], put: async () => {} };

function useSplits({ history }: Session2048, host: Host2048): readonly Split[] {
  const splits = useSignal<readonly Split[]>([]);
  const earlier = useMemo(() => {
    // A save that can't be read is reported where it is opened for its own sake.
    const load = (game: string): Promise<History2048 | undefined> =>
      host.load(new URLSearchParams({ game })).catch(() => undefined);
    return host.list().then((saved) => storeEarlierSplits(saved, load, itemStore));
  }, []);
  useLayoutEffect(() => {
    let isCurrent = true;
    void earlier
      .then(() => compareSplits(history, itemStore))
      .catch(() => compareSplits(history, NO_STORE))
      .then((found) => isCurrent && (splits.value = found));
    return () => void (isCurrent = false);
  }, [largestTile(history.state.board)]);
  return splits.value;
}

/** A component of its own, so that a tick redraws nothing else. */
function Time({ stopwatch }: { readonly stopwatch: Stopwatch }): VNode {
  const shown = useSignal(formatElapsed(stopwatch.elapsed));
  useLayoutEffect(() => {
    const timer = setInterval(() => (shown.value = formatElapsed(stopwatch.elapsed)), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{shown.value}</span>;
}

function LastSplit({ split }: { readonly split: Split }): VNode {
  const { tile, elapsed } = split;
  return (
    <>
      {tile} ·{' '}
      {lagOf(split) === undefined ? elapsed && formatElapsed(elapsed) : <Lag split={split} />}
    </>
  );
}

function Lag({ split }: { readonly split: Split }): VNode | null {
  const lag = lagOf(split);
  if (lag === undefined) return null;
  return <b class={lag < 0 ? 'accent' : 'problem'}>{formatLag(lag, language.value)}</b>;
}

function SplitsTable({ splits }: { readonly splits: readonly Split[] }): VNode {
  const text = say(clockText);
  return (
    <table class="table" aria-label={text.splits}>
      <thead>
        <tr>
          {[text.tile, text.thisGame, text.best, text.lag].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {splits.map((split) => (
          <tr key={split.tile}>
            <th scope="row" class="display">
              {split.tile}
            </th>
            <td>{split.elapsed && formatElapsed(split.elapsed, true)}</td>
            <td>
              {split.best !== undefined &&
                formatElapsed({ time: split.best, isComplete: true }, true)}
            </td>
            <td>
              <Lag split={split} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function noteOn({ history, stopwatch }: Session2048, splits: readonly Split[]): string {
  const text = say(clockText);
  if (!stopwatch.elapsed.isComplete) return text.incomplete;
  if (history.marks.size > 0) return text.marked;
  return splits.length > 0 ? text.bests : text.noSplits;
}
