import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { printable } from '#core/text';
import { logText } from '#locales/snakes';
import { cardText, playText } from '#locales/snakes-page';
import { formatCourseLink } from '#snakes/formats/link';
import { type Board, questionsOf } from '#snakes/rules/board';
import { BUILT_IN_BOARDS } from '#snakes/rules/built-in';
import type { Roll } from '#snakes/rules/dice';
import { formatAddress, fullLink } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { ICONS } from '#web/kit/icon';
import { letterOf, useKeys } from '#web/kit/keys';
import { lazy } from '#web/kit/lazy';
import { warnOf } from '#web/kit/notices';
import { NewGameButton, PlayScreen, UndoRedo } from '#web/kit/play-screen';
import { say } from '#web/kit/settings';
import { Status } from '#web/kit/status';
import { aspectOf, BoardView } from '../board/board-view.tsx';
import type { SnakesHost, SnakesSession } from '../contract.ts';
import { SNAKES_ICONS } from '../icons.ts';
import { RuleList } from '../rule-list.tsx';
import { Banner } from './banner.tsx';
import { Log } from './log.tsx';
import { PlayerList } from './player-list.tsx';
import { computerPause, type Presentation, usePresentation } from './presentation.ts';
import { MissedList, WaitingCard } from './quiz.tsx';
import { RollControls } from './roll-controls.tsx';
import './play.css';

const SetupDialog = lazy(async () => (await import('../setup/setup-dialog.tsx')).SetupDialog);
const LiveChances = lazy(async () => (await import('./live-chances.tsx')).LiveChances);

/** The choice outlasts a game, but not the visit. */
const showsChances = signal(false);

interface PlayProps {
  readonly session: SnakesSession;
  readonly host: SnakesHost;
}

export function Play({ session, host }: PlayProps): VNode {
  const text = say(playText);
  const { state, options, history } = session;
  const presentation = usePresentation(session);
  const { shown, events, isResting } = presentation;
  const isSettingUp = useSignal(false);
  const isReviewing = useSignal(false);
  const isQuiz = questionsOf(options.board).size > 0;
  const restart = (): void => host.start(options);
  /** The real dice entered so far of a roll with several. Undo drops them before any roll. */
  const entered = useSignal<Roll>([]);
  const undo = (): void => {
    if (entered.value.length > 0) entered.value = [];
    else session.undo();
  };
  const redo = (): void => {
    if (session.redo()) entered.value = [];
  };
  useComputers(session, presentation);
  useKeys((event) => {
    const letter = letterOf(event);
    if (letter === 'u') undo();
    if (letter === 'r') redo();
    return letter === 'u' || letter === 'r';
  });

  const linkTo = async (path: string): Promise<string> =>
    formatAddress(path, await formatCourseLink(options));
  const { missedTitle } = say(logText);
  const hasEnded = isQuiz && shown.outcome === 'won';
  const menu = (
    <>
      <Button
        look="listed"
        label={showsChances.value ? text.hideChances : text.showChances}
        icon={SNAKES_ICONS.chart}
        onClick={() => (showsChances.value = !showsChances.value)}
      />
      {isQuiz && (
        <Button
          look="listed"
          label={missedTitle}
          icon={ICONS.help}
          onClick={() => (isReviewing.value = true)}
        />
      )}
      <Button
        look="listed"
        label={text.editBoard}
        icon={SNAKES_ICONS.pencil}
        onClick={() => void linkTo('snakes/workshop').then((link) => location.assign(link), warnOf)}
      />
    </>
  );
  return (
    <>
      <PlayScreen
        session={session}
        host={host}
        title={titleOf(options.board)}
        tools={isQuiz && <FullScreenButton />}
        header={showsChances.value ? <LiveChances state={shown} /> : <PlayerList state={shown} />}
        aspect={aspectOf(options)}
        board={
          <BoardView {...presentation} state={state} whiteboard={isQuiz}>
            {isResting && <Banner state={state} events={events} onRestart={restart} />}
          </BoardView>
        }
        panel={[
          <Status key="status" announcer={presentation.announcer} unseen />,
          hasEnded ? (
            <section key="missed" class="missed" aria-label={missedTitle} tabIndex={0}>
              <h2>{missedTitle}</h2>
              <MissedList history={history} />
            </section>
          ) : (
            <Log
              key="log"
              history={history}
              shown={shown}
              moves={history.cursor - Number(!isResting)}
            />
          ),
          isResting && state.question && (
            <WaitingCard key={history.cursor} session={session} question={state.question} />
          ),
        ]}
        controls={
          <>
            {!hasEnded && (
              <RollControls
                session={session}
                events={events}
                entered={entered}
                onRoll={(roll) => session.playInTurn({ roll })}
              />
            )}
            <UndoRedo
              session={{
                canUndo: session.canUndo || entered.value.length > 0,
                canRedo: session.canRedo,
              }}
              onUndo={undo}
              onRedo={redo}
            />
            <NewGameButton onClick={restart} />
            <Button label={text.setUp} onClick={() => (isSettingUp.value = true)} />
          </>
        }
        menu={menu}
        links={[{ label: text.boardLink, makeLink: async () => fullLink(await linkTo('snakes')) }]}
        help={[
          <RuleList key="rules" course={options} />,
          <p key="keys" class="muted">
            {text.keys} {isQuiz && say(cardText).keys}
          </p>,
        ]}
      />
      {isSettingUp.value && (
        <SetupDialog options={options} host={host} onClose={() => (isSettingUp.value = false)} />
      )}
      {isReviewing.value && (
        <Dialog title={missedTitle} onClose={() => (isReviewing.value = false)}>
          <MissedList history={history} />
        </Dialog>
      )}
    </>
  );
}

/** A board that someone made goes by its own title. */
function titleOf(board: Board): string {
  const isBuiltIn = [...BUILT_IN_BOARDS.values()].some(({ title }) => title === board.title);
  return (!isBuiltIn && printable(board.title).trim()) || say(playText).title;
}

function FullScreenButton(): VNode | null {
  const toggle = (): Promise<void> =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  if (!document.fullscreenEnabled) return null;
  return (
    <span class="full-screen">
      {' '}
      <Button
        label={say(playText).fullScreen}
        icon={SNAKES_ICONS.expand}
        iconOnly
        look="quiet"
        onClick={() => void toggle().catch(warnOf)}
      />
    </span>
  );
}

/** A computer rolls a moment after the last token has come to rest. */
function useComputers(session: SnakesSession, { isResting, events }: Presentation): void {
  useLayoutEffect(() => {
    if (!isResting || !session.awaitsComputer) return undefined;
    const timer = setTimeout(() => session.moveComputer(), computerPause(session.state, events));
    return () => clearTimeout(timer);
  }, [session.state, isResting]);
}
