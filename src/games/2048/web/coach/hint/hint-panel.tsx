import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatPoints } from '#2048/coach/sentences';
import type { Advice } from '#2048/engine/advisor';
import type { Session2048 } from '#2048/web/types';
import type { Play } from '#2048/web/use-play';
import { directionText } from '#locales/2048';
import { methodText } from '#locales/coach';
import { hintText } from '#locales/review';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { changeSettings, language, say, settings } from '#web/kit/settings';
import { engine } from '../engine/client.ts';
import { Arrows } from '../parts/arrows.tsx';
import { PreparationMeter } from '../parts/meter.tsx';
import { MethodButton } from '../parts/method-button.tsx';
import { MoveValues } from '../parts/move-values.tsx';
import { adviceOn, answer, useAdvice } from './advice.ts';
import { changeSpeed, isTooFastToFollow, speed, useWatch } from './watch.ts';
import './hint.css';

interface HintProps {
  readonly session: Session2048;
  readonly play: Play;
}

/** The games that have had their try for the network, so that a failure is told once in each. */
const greeted = new WeakSet<Session2048>();

/** The engine advises for as long as this is shown, and plays if the player asked to watch. */
export function HintPanel({ session, play }: HintProps): VNode {
  const { board } = session.state;
  const isWatching = play.request.value === 'watch';
  useLayoutEffect(() => {
    if (!greeted.has(session)) engine.reconsider();
    greeted.add(session);
  }, []);
  const advice = useAdvice(board, () => (play.request.value = undefined));
  useLayoutEffect(() => advice && session.mark('hint'), [advice]);
  useWatch(session, play, advice?.best ?? undefined);
  useTelling(play, advice);

  // In a blur of moves, the last values stay until the next come, or they would only flicker.
  const latest = answer.value?.advice;
  const shown = isWatching ? latest : advice;
  const isPreparing = !advice && (!latest || engine.preparation.value !== undefined);
  return (
    <div class="hint-panel">
      {isPreparing ? (
        <PreparationMeter />
      ) : (
        <MoveValues values={shown?.moves} best={shown?.best ?? undefined} />
      )}
      <div class="coach-actions">
        {latest && <MethodButton method={latest.method} size={board} />}
        <Modes play={play} />
      </div>
    </div>
  );
}

export function HintArrow({ session, play }: HintProps): VNode | undefined {
  const { board } = session.state;
  const best = adviceOn(board)?.best;
  return best && !isTooFastToFollow(play) ? <Arrows size={board} better={best} /> : undefined;
}

/** Buttons and not fields, since a field with the focus would take the arrow keys. */
function Modes({ play }: { readonly play: Play }): VNode {
  const text = say(hintText);
  const { alwaysHint } = settings.value;
  const toggleAlways = (): void => {
    play.perform('hint');
    changeSettings({ alwaysHint: !alwaysHint });
  };
  return play.request.value === 'watch' ? (
    <>
      <Button label={text.speed({ movesPerSecond: speed.value })} onClick={changeSpeed} />
      <Button label={text.takeOver} onClick={() => play.perform('hint')} />
    </>
  ) : (
    <>
      <Button label={text.always} pressed={alwaysHint} onClick={toggleAlways} />
      <Button label={text.watch} icon={ICONS.play} onClick={() => play.perform('watch')} />
    </>
  );
}

/** A hint that was asked for is told in full. One that is always on follows the news of the move. */
function useTelling({ request, announcer }: Play, advice: Advice | undefined): void {
  const isWatching = request.value === 'watch';
  useLayoutEffect(() => {
    if (isWatching) announcer.announce(() => say(hintText).watching);
  }, [isWatching]);
  useLayoutEffect(() => {
    if (isWatching || !advice) return;
    const news = announcer.latest.peek().sentence;
    const isAskedFor = request.value !== undefined;
    announcer.announce(() => {
      const [best, ...details] = tellAdvice(advice);
      return (isAskedFor ? [best, ...details] : [news(), best]).join(say(hintText).space).trim();
    });
  }, [advice, request.value]);
}

function tellAdvice({ moves, method }: Advice): string[] {
  const text = say(hintText);
  const names = say(directionText);
  return [
    text.hint({ best: names[moves[0].direction] }),
    text.values({
      values: moves
        .map(({ direction, value }) => `${names[direction]} ${formatPoints(value, language.value)}`)
        .join(text.semicolon),
    }),
    say(methodText)[method],
  ];
}
