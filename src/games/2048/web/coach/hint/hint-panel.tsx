import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Hint } from '#2048/coach/hint';
import { describeHint, formatChance, formatPoints } from '#2048/coach/sentences';
import { DIRECTION_ROW } from '#2048/web/direction-buttons';
import type { Session2048 } from '#2048/web/types';
import type { Play } from '#2048/web/use-play';
import { directionText } from '#locales/2048';
import { methodText } from '#locales/coach';
import { hintText, valueText } from '#locales/review';
import { Button } from '#web/kit/button';
import { Icon } from '#web/kit/icon';
import { changeSettings, language, say, settings } from '#web/kit/settings';
import { engine } from '../engine/client.ts';
import { ARROW_ICONS, Arrows } from '../parts/arrows.tsx';
import { PreparationMeter } from '../parts/meter.tsx';
import { AboutButton, MethodButton } from '../parts/method-button.tsx';
import { MoveValues } from '../parts/move-values.tsx';
import { answer, type Counsel, counselOn, isEngines, useCounsel } from './advice.ts';
import { changeSpeed, isTooFastToFollow, speed, useWatch } from './watch.ts';
import './hint.css';

interface HintProps {
  readonly session: Session2048;
  readonly play: Play;
}

/** The games that have had their try for the network, so that a failure is told once in each. */
const greeted = new WeakSet<Session2048>();

/** Advises for as long as it is shown. The engine plays if the player asked to watch. */
export function HintPanel({ session, play }: HintProps): VNode {
  const text = say(hintText);
  const { board } = session.state;
  const isWatching = play.request.value === 'watch';
  const fromEngine = isWatching || settings.value.engineHints === true;
  useLayoutEffect(() => {
    if (!greeted.has(session)) engine.reconsider();
    greeted.add(session);
  }, []);
  const counsel = useCounsel(session.history, fromEngine, () => (play.request.value = undefined));
  useLayoutEffect(() => counsel && session.mark('hint'), [counsel]);
  useWatch(session, play, counsel?.best ?? undefined);
  useTelling(play, counsel);

  const latest = answer.value?.counsel;
  const advice = latest && isEngines(latest) ? latest : undefined;
  const hint = latest && !isEngines(latest) ? latest : undefined;
  // In a blur of moves, the last values stay until the next come, or they would only flicker.
  const shown = isWatching || counsel ? advice : undefined;
  const isPreparing = !counsel && (!advice || engine.preparation.value !== undefined);
  return (
    <div class="hint-panel">
      {!fromEngine && <Chances hint={counsel && hint} />}
      {fromEngine &&
        (isPreparing ? (
          <PreparationMeter />
        ) : (
          <MoveValues values={shown?.moves} best={shown?.best ?? undefined} />
        ))}
      <div class="coach-actions">
        {advice && <MethodButton method={advice.method} size={board} />}
        {hint && (
          <AboutButton
            label={text.chanceOf({ goal: hint.goal })}
            title={say(valueText).aboutChances}
            text={text.about({ goal: hint.goal })}
          />
        )}
        <Modes play={play} />
      </div>
    </div>
  );
}

export function HintArrow({ session, play }: HintProps): VNode | undefined {
  const { board } = session.state;
  const best = counselOn(board)?.best;
  return best && !isTooFastToFollow(play) ? <Arrows size={board} better={best} /> : undefined;
}

/** Why the coach's move is good, and the player's chance after each. */
function Chances({ hint }: { readonly hint?: Hint }): VNode {
  const text = say(valueText);
  return (
    <div class="hint-chances">
      <p class={hint ? undefined : 'muted'}>
        {hint ? describeHint(hint, language.value) : text.thinking}
      </p>
      <ul aria-label={hint && text.chances({ goal: hint.goal })} aria-hidden={!hint}>
        {DIRECTION_ROW.map((direction) => {
          const move = hint?.moves.find((one) => one.direction === direction);
          return (
            <li key={direction} class={direction === hint?.best ? 'grade-best' : undefined}>
              <Icon path={ARROW_ICONS[direction]} />
              <span class="unseen">{say(directionText)[direction]} </span>
              {move?.chance !== undefined && <b>{formatChance(move.chance, language.value)}</b>}
              {hint && !move && <small>{text.blocked}</small>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** Buttons and not fields, since a field with the focus would take the arrow keys. */
function Modes({ play }: { readonly play: Play }): VNode {
  const text = say(hintText);
  const { alwaysHint, engineHints } = settings.value;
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
      {engineHints && <Button label={text.watch} onClick={() => play.perform('watch')} />}
      <Button key="always" label={text.always} pressed={alwaysHint} onClick={toggleAlways} />
      <Button
        key="engine"
        label={text.engine}
        pressed={engineHints === true}
        onClick={() => changeSettings({ engineHints: !engineHints })}
      />
    </>
  );
}

/** A hint that was asked for is told in full. One that is always on follows the news of the move. */
function useTelling({ request, announcer }: Play, counsel: Counsel | undefined): void {
  const isWatching = request.value === 'watch';
  useLayoutEffect(() => {
    if (isWatching) announcer.announce(() => say(hintText).watching);
  }, [isWatching]);
  useLayoutEffect(() => {
    const best = counsel?.best;
    if (isWatching || !best) return;
    const news = announcer.latest.peek().sentence;
    const isAskedFor = request.value !== undefined;
    announcer.announce(() => {
      const text = say(hintText);
      const move = text.hint({ best: say(directionText)[best] });
      return (isAskedFor ? [move, ...tellDetails(counsel)] : [news(), move])
        .join(text.space)
        .trim();
    });
  }, [counsel, request.value]);
}

function tellDetails(counsel: Counsel): string[] {
  const text = say(hintText);
  const names = say(directionText);
  if (isEngines(counsel)) {
    const values = counsel.moves.map(
      ({ direction, value }) => `${names[direction]} ${formatPoints(value, language.value)}`,
    );
    return [text.values({ values: values.join(text.semicolon) }), say(methodText)[counsel.method]];
  }
  const chances = counsel.moves.flatMap(({ direction, chance }) =>
    chance === undefined ? [] : `${names[direction]} ${formatChance(chance, language.value)}`,
  );
  const figures =
    chances.length > 0
      ? [text.chances({ goal: counsel.goal, values: chances.join(text.semicolon) })]
      : [];
  return [describeHint(counsel, language.value), ...figures];
}
