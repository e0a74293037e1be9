// What surrounds every screen of a room: the state of the connection, the menu, the invitation,
// and the buttons that start and end a round.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { menuText } from '#locales/menu';
import { commonText } from '#locales/page';
import { inviteText, peopleText, resultsText, roomText } from '#locales/rooms';
import { formatAddress, othersCanReach } from '../address.ts';
import { BoardScreen, type BoardScreenProps } from '../board-screen.tsx';
import { Button, ICONS, IconButton } from '../button.tsx';
import { type Closable, Dialog } from '../dialog.tsx';
import { TopBar } from '../page-frame.tsx';
import { QrCode } from '../qr-code.tsx';
import { say } from '../settings.ts';
import { SettingsDialog } from '../settings-dialog.tsx';
import { LinkField, SendButton } from '../share-dialog.tsx';
import { useSingleTaps } from '../single-taps.ts';
import { ActionButton } from './actions.tsx';
import type { RoomProps } from './contract.ts';
import { AddPlayers, HostSwitches, People, SitButton } from './people.tsx';
import './room.css';

const LEAVE_ICON = 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4';
const KEY_ICON = 'M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.2 12.3L20 3.5M16.5 7l3 3';
const CUP_ICON =
  'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8';
const STOP_ICON = 'M6 6h12v12H6z';

interface FrameProps extends RoomProps {
  /** How to play. */
  readonly help?: ComponentChildren;
}

/** The frame of a board, which fits the screen. */
export function RoomScreen(props: FrameProps & BoardScreenProps): VNode {
  return <BoardScreen {...props} tools={[props.tools, <Tools key="room" {...props} />]} />;
}

/** The frame of a page that may scroll, such as the lobby or the view over many games. */
export function RoomPage(
  props: FrameProps & { readonly title: string; readonly children: ComponentChildren },
): VNode {
  useSingleTaps();
  return (
    <div class="page room-page">
      <TopBar title={props.title}>
        <Tools {...props} />
      </TopBar>
      <main class="stack" tabIndex={-1}>
        {props.children}
      </main>
    </div>
  );
}

function Tools(props: FrameProps): VNode {
  const { connection } = props.room;
  const isOpen = useSignal(false);
  return (
    <>
      <span class={`connection row ${connection}`}>{say(roomText).connection({ connection })}</span>
      <IconButton
        label={say(commonText).menu}
        icon={ICONS.menu}
        onClick={() => (isOpen.value = true)}
      />
      {isOpen.value && <RoomMenu {...props} onClose={() => (isOpen.value = false)} />}
    </>
  );
}

function RoomMenu({ help, onClose, ...props }: FrameProps & Closable): VNode {
  const { room, view } = props;
  useSingleTaps();
  const text = say(roomText);
  const shown = useSignal<keyof typeof parts | 'settings'>();
  const parts = {
    invite: { title: say(inviteText).title, icon: ICONS.share, body: <Invitation {...props} /> },
    people: {
      title: say(peopleText).title,
      icon: ICONS.people,
      body: (
        <>
          <People {...props} />
          <SitButton {...props} />
          {view.phase !== 'playing' && <AddPlayers {...props} />}
          {view.host && <HostSwitches {...props} />}
        </>
      ),
    },
    own: {
      title: text.privateLink,
      icon: KEY_ICON,
      body: (view.host || view.quiz?.own) && <PrivateLink {...props} />,
    },
    help: { title: say(menuText).help, icon: ICONS.help, body: help },
  };
  if (shown.value === 'settings') return <SettingsDialog onClose={onClose} />;
  if (shown.value) {
    const { title, body } = parts[shown.value];
    return (
      <Dialog key={shown.value} title={title} onClose={onClose}>
        {body}
      </Dialog>
    );
  }
  const goOut = (): void => location.assign(formatAddress('together'));
  const showResults = (): void => {
    onClose();
    props.showResults();
  };
  return (
    <Dialog title={say(commonText).menu} onClose={onClose}>
      <div class="menu">
        {/* The results list everyone, and a quiz's wall must not show who is last. */}
        {!view.quiz && (view.round > 1 || view.phase === 'over') && (
          <Button
            look="listed"
            label={say(resultsText).title}
            icon={CUP_ICON}
            onClick={showResults}
          />
        )}
        {(['invite', 'people', 'own', 'help'] as const).map(
          (name) =>
            parts[name].body && (
              <Button
                key={name}
                look="listed"
                label={parts[name].title}
                icon={parts[name].icon}
                onClick={() => (shown.value = name)}
              />
            ),
        )}
        <Button
          look="listed"
          label={say(commonText).settings}
          icon={ICONS.settings}
          onClick={() => (shown.value = 'settings')}
        />
      </div>
      <div class="menu">
        {view.host && view.phase === 'playing' && (
          <EndButton look="listed" isQuiz={view.isQuiz} end={() => room.end().then(onClose)} />
        )}
        {!(view.host && view.led) && (
          <ActionButton
            look="listed"
            label={text.leave}
            icon={LEAVE_ICON}
            warning={view.quiz ? text.leavingQuiz : text.leaving}
            action={() => room.leave().then(goOut)}
          />
        )}
        {view.host && (
          <ActionButton
            look="listed"
            label={text.delete}
            icon={ICONS.trash}
            warning={text.deleting}
            action={() => room.delete().then(goOut)}
          />
        )}
      </div>
    </Dialog>
  );
}

/** The seat is after the `#`, so it reaches no server's log. */
function PrivateLink({ room, view, link }: RoomProps): VNode {
  const text = say(roomText);
  return (
    <>
      <p>{view.host ? text.privateAbout : text.privateForPupil}</p>
      <LinkField label={text.privateLink} makeLink={async () => `${link}?seat=${room.seat}`} />
    </>
  );
}

interface EndProps {
  readonly end: () => Promise<void>;
  readonly look?: 'listed';
  readonly isQuiz?: boolean;
}

export function EndButton({ end, look, isQuiz }: EndProps): VNode {
  const text = say(roomText);
  return (
    <ActionButton
      look={look}
      label={isQuiz ? text.endQuiz : text.end}
      icon={STOP_ICON}
      warning={isQuiz ? text.endingQuiz : text.ending}
      action={end}
    />
  );
}

/** Someone else's Play again may have replaced a result before this player saw it. */
export function EarlierResults({ view, showResults }: RoomProps): VNode | null {
  if (view.round < 2) return null;
  return <Button label={say(resultsText).earlier} icon={CUP_ICON} onClick={showResults} />;
}

/** A race begins after a countdown, so that nobody loses time to the surprise. */
export function StartButton({ room, view, label }: RoomProps & { label: string }): VNode {
  const countdown = view.race && view.race.kind !== 'open' ? 3 : undefined;
  return (
    <ActionButton
      look="primary"
      label={label}
      icon={ICONS.play}
      disabled={!view.canStart}
      action={() => room.start({ countdown })}
    />
  );
}

/** Once a round is over: the button for another, or a line saying that the host has that button. */
export function Rematch(props: RoomProps): VNode {
  const text = say(roomText);
  if (props.view.canSit && !props.view.canStart) return <SitButton {...props} />;
  if (props.view.canStart) return <StartButton {...props} label={text.rematch} />;
  return <p class="room-wait muted">{text.noRematch}</p>;
}

/** The app's address as someone would type it. */
export function shortAddress(link: string): string {
  const { host, pathname } = new URL(link);
  return host + pathname.replace(/\/$/, '');
}

/** The three ways into a room: its code, its QR code and its link. */
export function Invitation({ view: { code, locked }, link }: RoomProps): VNode {
  const text = say(inviteText);
  return (
    <div class="invitation stack gap-3">
      <div class="invitation-ways wrapped">
        <QrCode text={link} label={text.scan} />
        <div>
          <p class="muted">{text.code}</p>
          <p class="room-code" translate={false}>
            {code}
          </p>
          <p class="muted">{text.where({ address: shortAddress(link) })}</p>
        </div>
      </div>
      <LinkField label={text.link} makeLink={async () => link} />
      <SendButton label={text.send} link={link} />
      {locked && <p class="problem small">{text.locked}</p>}
      {!othersCanReach(link) && <p class="muted small">{text.ownComputer}</p>}
    </div>
  );
}
