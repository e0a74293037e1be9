import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { ownDayOf } from '#2048/daily';
import { formatLink } from '#2048/formats/link';
import { playText } from '#locales/2048';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { lazy } from '#web/kit/lazy';
import { NewGameButton, PlayScreen, UndoRedo } from '#web/kit/play-screen';
import { language, say, settings } from '#web/kit/settings';
import { Status } from '#web/kit/status';
import { BoardTable } from './board/board.tsx';
import { DirectionButtons } from './direction-buttons.tsx';
import {
  CALENDAR_ICON,
  FLAG_ICON,
  GRID_ICON,
  HINT_ICON,
  PENCIL_ICON,
  PROGRESS_ICON,
  REVIEW_ICON,
} from './icons.ts';
import { dailyAddress, PROGRESS_ADDRESS, reviewAddress } from './link.ts';
import { Progress } from './progress.tsx';
import { Scores, sizeName } from './scores.tsx';
import type { PlayProps2048 } from './types.ts';
import { usePlay } from './use-play.ts';
import './play-page.css';

const SetupDialog = lazy(async () => (await import('./setup/setup-dialog.tsx')).SetupDialog);
const Help = lazy(async () => (await import('./help/help.tsx')).Help);
const HintPanel = lazy(async () => (await import('./coach/hint/hint-panel.tsx')).HintPanel);
const HintArrow = lazy(async () => (await import('./coach/hint/hint-panel.tsx')).HintArrow);

export function PlayPage({ session, host }: PlayProps2048): VNode {
  const text = say(playText);
  const play = usePlay(session);
  const { view, announcer, request, perform } = play;
  const isSetupOpen = useSignal(false);
  const openSetup = (): void => {
    isSetupOpen.value = true;
  };
  const { size, target } = session.options;
  const { board, over } = session.state;
  const isCoachAsked = request.value !== undefined;
  const isCoached = isCoachAsked || settings.value.alwaysHint;
  const day = ownDayOf(session.history);
  const dailyTitle = session.summary.unranked ? text.retryTitle : text.dailyTitle;
  const startAgain = (): void => host.start({ size, target });
  return (
    <>
      <PlayScreen
        session={session}
        host={host}
        title={day ? dailyTitle : '2048'}
        tools={
          day ? (
            <Day day={day} />
          ) : (
            <Button label={sizeName(size)} icon={GRID_ICON} look="quiet" onClick={openSetup} />
          )
        }
        header={<Scores session={session} />}
        board={
          <BoardTable board={board} view={view}>
            {isCoached && <HintArrow session={session} play={play} />}
          </BoardTable>
        }
        aspect={size.columns / size.rows}
        panel={
          <>
            <Status announcer={announcer} unseen />
            <Progress
              session={session}
              onPlayAgain={startAgain}
              coach={isCoached && <HintPanel session={session} play={play} />}
              isCoachAsked={isCoachAsked}
            />
            {settings.value.directionButtons && <DirectionButtons onPress={perform} />}
          </>
        }
        controls={
          <>
            <UndoRedo
              session={session}
              onUndo={() => perform('undo')}
              onRedo={() => perform('redo')}
            />
            <Button
              label={text.hint}
              icon={HINT_ICON}
              disabled={over}
              onClick={() => perform('hint')}
            />
            <NewGameButton onClick={startAgain} />
          </>
        }
        onSwipe={perform}
        menu={
          <>
            <Button look="listed" label={text.setup} icon={GRID_ICON} onClick={openSetup} />
            <Button look="listed" label={text.daily} icon={CALENDAR_ICON} href={dailyAddress()} />
            <Button
              look="listed"
              label={text.setUp}
              icon={PENCIL_ICON}
              href={formatAddress('2048/position', formatLink({ size, target, board }))}
            />
            {!over && (
              <Button
                look="listed"
                label={text.watch}
                icon={ICONS.play}
                onClick={() => (request.value = 'watch')}
              />
            )}
            <Button
              look="listed"
              label={text.review}
              icon={REVIEW_ICON}
              href={reviewAddress(session.canUndo ? session.id.value : undefined)}
            />
            <Button
              look="listed"
              label={text.progressMenu}
              icon={PROGRESS_ICON}
              href={PROGRESS_ADDRESS}
            />
            <Button
              look="listed"
              label={text.challenge}
              icon={FLAG_ICON}
              href={formatAddress('2048/challenge', { game: session.id.value })}
            />
          </>
        }
        links={[{ label: text.position, makeLink: () => host.link({ size, target, board }) }]}
        help={<Help />}
      />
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
    <time class="day muted" dateTime={day}>
      {new Date(day).toLocaleDateString(language.value, { dateStyle: 'medium', timeZone: 'UTC' })}
    </time>
  );
}
