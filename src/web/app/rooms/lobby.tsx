import type { VNode } from 'preact';
import { inviteText, lobbyText } from '#locales/rooms';
import type { RoomProps } from '#web/kit/room/contract';
import { RoomPage, StartButton } from '#web/kit/room/frame';
import { Invitation } from '#web/kit/room/invitation';
import { AddPlayers, HostSwitches, People } from '#web/kit/room/people';
import { say } from '#web/kit/settings';

interface LobbyProps extends RoomProps {
  readonly title: string;
  /** What will be played. */
  readonly about: string;
}

/** The host needs the invitation first, and a guest only needs to know that they are in. */
export function Lobby({ title, about, ...props }: LobbyProps): VNode {
  const { view } = props;
  const text = say(lobbyText);
  const self = view.people.find(({ yours }) => yours);
  const cards = [
    <section key="invite" class="card stack">
      <h2>{say(inviteText).title}</h2>
      <Invitation {...props} />
    </section>,
    <section key="people" class="card stack">
      <div>
        <h2 aria-live="polite">
          {view.host || self?.role !== 'player'
            ? text.players({ count: view.players.length })
            : text.welcome({ name: self.name })}
        </h2>
        <p class="muted">{about}</p>
      </div>
      <People {...props} />
      <AddPlayers {...props} />
      {view.host && !view.you && <HostSwitches {...props} />}
    </section>,
  ];
  return (
    <RoomPage {...props} title={title}>
      <div class="two-cards lobby">{view.host ? cards : cards.toReversed()}</div>
      <div class="lobby-start">
        {view.host ? (
          <StartButton {...props} label={text.start} />
        ) : (
          <p class="room-wait">{text.waiting}</p>
        )}
      </div>
    </RoomPage>
  );
}
