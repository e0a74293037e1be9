import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { ICONS } from '../../../ui/icon.tsx';
import { lazy } from '../../../ui/lazy.tsx';
import { NewGameButton, PlayScreen, UndoRedo } from '../../../ui/play-screen.tsx';
import { say, settings } from '../../../ui/settings.ts';
import { Status } from '../../../ui/status.tsx';
import { dayOf } from '../daily.ts';
import type { Direction } from '../rules/lines.ts';
import { directionNames } from '../wording.ts';
import { BoardTable } from './board/board.tsx';
import { dailyAddress } from './link.ts';
import { messages } from './messages.ts';
import { Progress } from './progress.tsx';
import { Scores, sizeName } from './scores.tsx';
import type { PlayProps2048 } from './types.ts';
import { usePlay } from './use-play.ts';
import './play-page.css';

const SetupDialog = lazy(async () => (await import('./setup/setup-dialog.tsx')).SetupDialog);
const Help = lazy(async () => (await import('./help/help.tsx')).Help);

const GRID_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
const CALENDAR_ICON = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';

export function PlayPage({ session, host }: PlayProps2048): VNode {
  const text = say(messages);
  const { view, announcer, perform } = usePlay(session);
  const isSetupOpen = useSignal(false);
  const openSetup = (): void => {
    isSetupOpen.value = true;
  };
  const { size, target } = session.options;
  const { board } = session.state;
  const startAgain = (): void => host.start({ size, target });
  return (
    <>
      <PlayScreen
        session={session}
        host={host}
        title={dayOf(session.history) ? text.dailyTitle : '2048'}
        tools={<Button label={sizeName(size)} icon={GRID_ICON} look="quiet" onClick={openSetup} />}
        header={<Scores session={session} />}
        board={<BoardTable board={board} view={view} />}
        aspect={size.columns / size.rows}
        panel={
          <>
            <Status announcer={announcer} unseen />
            <Progress session={session} onPlayAgain={startAgain} />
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
            <NewGameButton onClick={startAgain} />
          </>
        }
        onSwipe={perform}
        menu={
          <>
            <Button look="row" label={text.setup} icon={GRID_ICON} onClick={openSetup} />
            <Button look="row" label={text.daily} icon={CALENDAR_ICON} href={dailyAddress()} />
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

function DirectionButtons({ onPress }: { onPress: (direction: Direction) => void }): VNode {
  return (
    <div class="direction-buttons">
      {(['left', 'up', 'down', 'right'] as const).map((direction) => (
        <Button
          key={direction}
          label={say(directionNames)[direction]}
          icon={ICONS[direction]}
          iconOnly
          onClick={() => onPress(direction)}
        />
      ))}
    </div>
  );
}
