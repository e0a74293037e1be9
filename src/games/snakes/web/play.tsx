// A game on this device: the table, with undo, set-up and the menu.
import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { logText } from '#locales/snakes';
import { cardText, playText } from '#locales/snakes-page';
import { formatCourseLink } from '#snakes/formats/link';
import type { Roll } from '#snakes/rules/dice';
import { askedQuestions } from '#snakes/rules/house-rules';
import { formatAddress, fullLink } from '#web/kit/address';
import { NewGameButton, PlayScreen, UndoRedo } from '#web/kit/board-screen';
import { Button, ICONS } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { lazy } from '#web/kit/lazy';
import { warnOf } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { gameTitle, RuleList } from './board/words.tsx';
import type { SnakesPlayProps } from './contract.ts';
import { FullScreenButton, useUndoKeys } from './controls.tsx';
import { SNAKES_ICONS } from './icons.tsx';
import { addressToEditGame, answersCaution } from './links.ts';
import { DeviceCard } from './table/device-card.tsx';
import { DeviceDice } from './table/dice.tsx';
import { MissedList } from './table/missed-list.tsx';
import { usePlayback } from './table/playback.ts';
import { tableParts } from './table/table.tsx';

const SetupDialog = lazy(async () => (await import('./setup/setup-dialog.tsx')).SetupDialog);
const LiveChances = lazy(async () => (await import('./table/live-chances.tsx')).LiveChances);

/** Whether chances are shown. It lasts from game to game, until the page is closed. */
const showsChances = signal(false);

export function Play({ session, host }: SnakesPlayProps): VNode {
  const text = say(playText);
  const { state, options, history } = session;
  const playback = usePlayback(session);
  const { shown } = playback;
  const isSettingUp = useSignal(false);
  const isReviewing = useSignal(false);
  const isQuiz = askedQuestions(options).length > 0;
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
  useUndoKeys(undo, redo);

  const boardLink = {
    label: text.boardLink,
    makeLink: async () => fullLink(formatAddress('snakes', await formatCourseLink(options))),
    caution: answersCaution(options),
  };
  const { missedTitle } = say(logText);
  const isOver = shown.outcome === 'won';
  const card = state.question && !session.isComputersTurn && (
    <DeviceCard key={history.cursor} session={session} question={state.question} />
  );
  const table = tableParts(playback, { isOver, card, onRestart: restart });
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
        onClick={() =>
          void addressToEditGame(options).then((link) => location.assign(link), warnOf)
        }
      />
    </>
  );
  return (
    <>
      <PlayScreen
        {...table}
        session={session}
        host={host}
        title={gameTitle(options.board)}
        tools={isQuiz && <FullScreenButton />}
        header={showsChances.value ? <LiveChances state={shown} /> : table.header}
        controls={
          <>
            {!(isOver && isQuiz) && <DeviceDice {...{ session, playback, entered }} />}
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
        links={[boardLink]}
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
