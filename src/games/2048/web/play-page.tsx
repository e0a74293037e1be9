// `#/2048`: a game, with its scores, its menu, and how it stands.

import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ownDayOf } from '#2048/game';
import { largestPossible, largestTile } from '#2048/rules/board';
import type { GameState } from '#2048/rules/play';
import { playText } from '#locales/2048';
import { commonText } from '#locales/page';
import { NewGameButton, UndoRedo } from '#web/kit/board-screen';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { lazy } from '#web/kit/lazy';
import { warnOf } from '#web/kit/notices';
import { language, say, settings } from '#web/kit/settings';
import { tileColour } from './board/board.tsx';
import { useClock } from './clock/use-clock.ts';

import { Figure, GameScreen, ScoreFigure, sizeName } from './game-screen.tsx';
import { GRID_ICON } from './link.ts';
import type { PlayProps2048, Session2048 } from './types.ts';
import { usePlay } from './use-play.ts';
import './play-page.css';

const SetupDialog = lazy(async () => (await import('./dialogs.tsx')).SetupDialog);
const Menu = lazy(async () => (await import('./menu.tsx')).Menu);
const loadEnding = (): Promise<typeof import('./ending.tsx')> => import('./ending.tsx');
const Ending = lazy(async () => (await loadEnding()).EndingCard);
const ClockFigure = lazy(async () => (await import('./clock/clock.tsx')).ClockFigure);
const HintPanel = lazy(async () => (await import('./coach/hint-panel.tsx')).HintPanel);
const HintArrow = lazy(async () => (await import('./coach/hint-panel.tsx')).HintArrow);

const HINT_ICON = 'M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4';

/** A fast player's next keys must not wait for the news of a win, nor remove it before it is seen. */
const WIN_SHOWN_FOR_MOVES = 8;

export function PlayPage({ session, host }: PlayProps2048): VNode {
  const text = say(playText);
  const play = usePlay(session);
  const { announcer, request, perform } = play;
  const isMenuOpen = useSignal(false);
  const isSetupOpen = useSignal(false);
  const openSetup = (): void => void (isSetupOpen.value = true);
  const { size, target } = session.options;

  const isCoachAsked = request.value !== undefined;
  const isCoached = isCoachAsked || settings.value.alwaysHint;
  const day = ownDayOf(session.history);
  const dailyTitle = session.summary.unranked ? text.retryTitle : text.dailyTitle;
  const startAgain = (): void => host.start({ size, target });
  const shortcuts = {
    undo: () => perform('undo'),
    redo: () => perform('redo'),
    hint: () => perform('hint'),
    watch: () => perform('watch'),
  };

  return (
    <>
      <GameScreen
        game={play}
        onMove={perform}
        shortcuts={shortcuts}
        announcer={announcer}
        title={day ? dailyTitle : '2048'}
        tools={
          <>
            {day ? (
              <Day day={day} />
            ) : (
              <Button label={sizeName(size)} icon={GRID_ICON} look="quiet" onClick={openSetup} />
            )}
            <IconButton
              label={say(commonText).menu}
              icon={ICONS.menu}
              onClick={() => (isMenuOpen.value = true)}
            />
          </>
        }
        header={<Scores session={session} host={host} />}
        overlay={isCoached && <HintArrow session={session} play={play} />}
        panel={
          <GameStatus
            session={session}
            onPlayAgain={startAgain}
            coach={isCoached && <HintPanel session={session} play={play} host={host} />}
            isCoachAsked={isCoachAsked}
          />
        }
        controls={
          <>
            <UndoRedo session={session} onUndo={shortcuts.undo} onRedo={shortcuts.redo} />
            <Button
              label={text.hint}
              icon={HINT_ICON}
              disabled={session.state.over}
              onClick={shortcuts.hint}
            />
            <NewGameButton onClick={startAgain} />
          </>
        }
      />
      {isMenuOpen.value && (
        <Menu
          session={session}
          host={host}
          onSetup={openSetup}
          onWatch={() => (request.value = 'watch')}
          onClose={() => (isMenuOpen.value = false)}
        />
      )}
      {isSetupOpen.value && (
        <SetupDialog
          options={session.options}
          onStart={(options) => host.start(options)}
          onClose={() => (isSetupOpen.value = false)}
        />
      )}
    </>
  );
}

function Day({ day }: { readonly day: string }): VNode {
  return (
    <time class="tiny muted truncated" dateTime={day}>
      {new Date(day).toLocaleDateString(language.value, { dateStyle: 'medium', timeZone: 'UTC' })}
    </time>
  );
}

function Scores({ session, host }: PlayProps2048): VNode {
  const clock = useClock(session);
  const text = say(playText);
  const { history } = session;
  const { marked, unranked } = session.summary;
  const origin = history.marks.has('practice') ? 'practice' : 'imported';
  return (
    <dl class="scores">
      <ScoreFigure score={history.state.score} />
      {unranked ? (
        <Figure label={`${say(commonText).marks[origin]} · ${text.moves}`}>{history.cursor}</Figure>
      ) : (
        <Figure label={marked ? text.bestMarked : text.best}>{session.best}</Figure>
      )}
      {settings.value.clock && <ClockFigure session={session} clock={clock} host={host} />}
    </dl>
  );
}

interface GameStatusProps {
  readonly session: Session2048;
  readonly onPlayAgain: () => void;
  /** The coach's panel, which takes the place of the stair. */
  readonly coach?: ComponentChildren;
  /** The player has just asked for the coach, so it replaces the news of a win too. */
  readonly isCoachAsked: boolean;
}

/** How the game stands: the stair of tiles, a win or the end. It never covers the board. */
function GameStatus({ session, onPlayAgain, coach, isCoachAsked }: GameStatusProps): VNode {
  const { state } = session;
  const wonAt = useSignal(-Infinity);
  useLayoutEffect(
    () =>
      session.onChange((change) => {
        const events = 'transition' in change ? change.transition.events : [];
        if (events.some(({ kind }) => kind === 'won')) wonAt.value = session.state.moves;
      }),
    [session],
  );
  const isWinShown = state.won && !isCoachAsked && state.moves - wonAt.value < WIN_SHOWN_FOR_MOVES;
  // Fetched with the first move, so that it is there when the game ends.
  useLayoutEffect(() => {
    if (state.moves > 0) loadEnding().catch(warnOf);
  }, [state.moves > 0]);
  return (
    <div class="game-status">
      {state.over || isWinShown ? (
        <Ending
          key={state.over}
          session={session}
          onPlayAgain={onPlayAgain}
          onKeepGoing={() => (wonAt.value = -Infinity)}
        />
      ) : (
        <>
          <Climb state={state} />
          {coach}
        </>
      )}
    </div>
  );
}

/** A stair with a step for each tile up to the goal, lit as far as the player has come. */
function Climb({ state }: { readonly state: GameState }): VNode {
  const text = say(playText);
  const largest = largestTile(state.board);
  const wanted = state.won ? largest * 2 : state.target;
  const goal = Math.min(wanted, Math.max(largest, largestPossible(state.board)));
  const steps = Array.from({ length: Math.round(Math.log2(goal)) }, (_, index) => 2 ** (index + 1));
  const next = state.won ? text.beyond({ next: goal }) : text.goal({ target: goal });
  const aim = goal < wanted ? text.ceiling({ tile: goal }) : next;
  return (
    <div class="climb stack centered gap-2 small">
      <div class="stair" aria-hidden="true">
        {steps.map((value, index) => (
          <i
            key={value}
            class={value <= largest ? tileColour(value) : undefined}
            style={{ '--rise': (index + 1) / steps.length }}
          />
        ))}
      </div>
      <p class="muted">{state.moves === 0 ? text.tip : aim}</p>
    </div>
  );
}
