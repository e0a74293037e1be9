// Hints during a game on the page: the coach's chances or the engine's values, and Watch.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Hint, hintRequest, isEngineAdvice } from '#2048/coach/hint';
import { describeHint, formatChance, formatPoints } from '#2048/coach/sentences';
import type { Play as Play2048 } from '#2048/coach/stand-in/player';
import type { Advice } from '#2048/engine/advisor';
import { formatBoard } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import type { Board } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { DIRECTION_ROW } from '#2048/web/game-screen';
import type { Host2048, Session2048 } from '#2048/web/types';
import type { Play } from '#2048/web/use-play';
import { directionText } from '#locales/2048';
import { methodText } from '#locales/coach';
import { hintText, valueText } from '#locales/review';
import { Button, Icon } from '#web/kit/button';
import { warnOf } from '#web/kit/notices';
import { changeSettings, language, say, settings } from '#web/kit/settings';
import { engine } from './client.ts';
import { readOtherGames } from './other-games.ts';
import {
  AboutButton,
  ARROW_ICONS,
  Arrows,
  MethodButton,
  MoveValues,
  PreparationMeter,
} from './parts.tsx';
import './hint.css';

interface HintProps {
  readonly session: Session2048;
  readonly play: Play;
}

/** The coach's hint or the engine's advice. */
type Suggestion = Hint | Advice;

/** The latest answer, with the position that it is about. */
const answer = signal<{ readonly board: Board; readonly suggestion: Suggestion }>();

/** Watch's speeds, in moves a second. */
const SPEEDS = [1, 3, 10, 30, Infinity];
/** Any faster, and a move would begin before the last one's new tile had appeared. */
const FASTEST_ANIMATED = 3;

/** While a dialog is open, Watch looks again this often. */
const RETRY_MS = 300;

const speed = signal(FASTEST_ANIMATED);

/** Each game tries once for a missing network, so that a failure is reported once in each. */
const retried = new WeakSet<Session2048>();

const otherGames = new WeakMap<History2048, Promise<Play2048[]>>();

/** Advises for as long as it is shown. The engine plays if the player asked to watch. */
export function HintPanel({ session, play, host }: HintProps & { readonly host: Host2048 }): VNode {
  const text = say(hintText);
  const { board } = session.state;
  const isWatching = play.request.value === 'watch';
  const fromEngine = isWatching || settings.value.engineHints === true;
  useLayoutEffect(() => {
    if (!retried.has(session)) engine.retryMissing();
    retried.add(session);
  }, []);
  const suggestion = useSuggestion(
    session.history,
    host,
    fromEngine,
    () => (play.request.value = undefined),
  );
  useLayoutEffect(() => suggestion && session.mark('hint'), [suggestion]);
  useWatch(session, play, suggestion?.best ?? undefined);
  useAnnouncement(play, suggestion);

  const latest = answer.value?.suggestion;
  const advice = latest && isEngineAdvice(latest) ? latest : undefined;
  const hint = latest && !isEngineAdvice(latest) ? latest : undefined;
  // While the engine plays, the last values stay until the next come, or they would flicker.
  const shown = isWatching || suggestion ? advice : undefined;
  const isPreparing = !suggestion && (!advice || engine.preparation.value !== undefined);
  return (
    <div class="hint-panel overlay stack gap-1">
      {!fromEngine && <Chances hint={suggestion && hint} />}
      {fromEngine &&
        (isPreparing ? (
          <PreparationMeter />
        ) : (
          <MoveValues values={shown?.moves} best={shown?.best ?? undefined} />
        ))}
      <div class="row gap-1 compact">
        {advice && <MethodButton method={advice.method} size={board} />}
        {hint && (
          <AboutButton
            label={(hint.isTypical ? text.typical : text.chanceOf)({ goal: hint.goal })}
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
  const suggestion = suggestionFor(board);
  if (!suggestion?.best || isTooFastToFollow(play)) return undefined;
  const reason = isEngineAdvice(suggestion) ? undefined : suggestion.reason;
  return <Arrows size={board} better={suggestion.best} reason={reason} />;
}

/** Why the coach's move is good, and the player's chance after each. */
function Chances({ hint }: { readonly hint?: Hint }): VNode {
  const text = say(valueText);
  return (
    <div class="hint-chances stack gap-1">
      <p class={hint ? 'status' : 'status muted'}>
        {hint ? describeHint(hint, language.value) : text.thinking}
      </p>
      <ul
        class="move-boxes"
        aria-label={
          hint && (hint.isTypical ? say(hintText).typical : text.chances)({ goal: hint.goal })
        }
        aria-hidden={!hint}
      >
        {DIRECTION_ROW.map((direction) => {
          const move = hint?.moves.find((one) => one.direction === direction);
          return (
            <li
              key={direction}
              class={`row sunken${direction === hint?.best ? ' grade-best highlighted' : ''}`}
            >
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

/**
 * For screen readers. A hint that was asked for is read in full. Otherwise only its move is read,
 * after the news of the last move.
 */
function useAnnouncement({ request, announcer }: Play, suggestion: Suggestion | undefined): void {
  const isWatching = request.value === 'watch';
  useLayoutEffect(() => {
    if (isWatching) announcer.announce(() => say(hintText).watching);
  }, [isWatching]);
  useLayoutEffect(() => {
    const best = suggestion?.best;
    if (isWatching || !best) return;
    const news = announcer.latest.peek().sentence;
    const isAskedFor = request.value !== undefined;
    announcer.announce(() => {
      const text = say(hintText);
      const move = text.hint({ best: say(directionText)[best] });
      return (isAskedFor ? [move, ...describeDetails(suggestion)] : [news(), move])
        .join(text.space)
        .trim();
    });
  }, [suggestion, request.value]);
}

function describeDetails(suggestion: Suggestion): string[] {
  const text = say(hintText);
  const names = say(directionText);
  if (isEngineAdvice(suggestion)) {
    const values = suggestion.moves.map(
      ({ direction, value }) => `${names[direction]} ${formatPoints(value, language.value)}`,
    );
    return [
      text.values({ values: values.join(text.semicolon) }),
      say(methodText)[suggestion.method],
    ];
  }
  const chances = suggestion.moves.flatMap(({ direction, chance }) =>
    chance === undefined ? [] : `${names[direction]} ${formatChance(chance, language.value)}`,
  );
  const figures =
    chances.length > 0
      ? [
          (suggestion.isTypical ? text.typicalChances : text.chances)({
            goal: suggestion.goal,
            values: chances.join(text.semicolon),
          }),
        ]
      : [];
  return suggestion.reason ? [describeHint(suggestion, language.value), ...figures] : figures;
}

function suggestionFor(board: Board): Suggestion | undefined {
  return answer.value?.board === board ? answer.value.suggestion : undefined;
}

/** Asks about the position on screen. An answer that comes after its position has gone is dropped. */
function useSuggestion(
  history: History2048,
  host: Host2048,
  fromEngine: boolean,
  onFailure: () => void,
): Suggestion | undefined {
  const { board } = history.state;
  useLayoutEffect(() => {
    const watcher = {
      onResult: (suggestion: Suggestion) => (answer.value = { board, suggestion }),
      onFailure,
    };
    if (fromEngine) return engine.watch('advise', formatBoard(board), watcher);
    // Reading the game takes a moment, which a burst of keys must not pay for each of its moves.
    let cancel = (): void => clearTimeout(timer);
    let isWanted = true;
    const ask = (others: readonly Play2048[]): void => {
      if (isWanted) cancel = engine.watch('hint', hintRequest(history, others), watcher);
    };
    const timer = setTimeout(() => othersOf(history, host).then(ask, warnOf), 30);
    return () => {
      isWanted = false;
      cancel();
    };
  }, [board, fromEngine, engine.solves.value]);
  useLayoutEffect(() => () => (answer.value = undefined), [fromEngine]);
  const suggestion = suggestionFor(board);
  return suggestion && isEngineAdvice(suggestion) === fromEngine ? suggestion : undefined;
}

/** They are read once for each game, so its goal holds still. */
function othersOf(history: History2048, host: Host2048): Promise<Play2048[]> {
  const others =
    otherGames.get(history) ?? readOtherGames(host).then((games) => games.forHint(history));
  otherGames.set(history, others);
  return others;
}

function changeSpeed(): void {
  speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length];
}

function isTooFastToFollow({ request }: Play): boolean {
  return request.value === 'watch' && speed.value > FASTEST_ANIMATED;
}

/** While the player watches, plays `best` when its time comes. */
function useWatch(session: Session2048, play: Play, best: Direction | undefined): void {
  const { board } = session.state;
  const isWatching = play.request.value === 'watch';
  const movedAt = useRef(0);
  useLayoutEffect(() => {
    if (!isWatching || !best) return undefined;
    const move = (): void => {
      // The engine waits while a dialog covers the board.
      if (document.querySelector('dialog[open]')) {
        timer = setTimeout(move, RETRY_MS);
        return;
      }
      movedAt.current = performance.now();
      play.controller.queueMove(best);
      if (isTooFastToFollow(play)) play.view.reset(session.state.board);
    };
    let timer = setTimeout(move, movedAt.current + 1000 / speed.value - performance.now());
    return () => clearTimeout(timer);
  }, [board, best, isWatching, speed.value]);
}
