// The page at #/room/CODE: the form for joining, then the lobby, then the game's own screen.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { InputError } from '#core/input-error';
import { phrase } from '#i18n/text';
import { commonText } from '#locales/page';
import { enterText, inviteText, lobbyText, roomText } from '#locales/rooms';
import { type JoinOptions, parseCode, peekRoom } from '#online/client';
import type { RoomInfo } from '#online/protocol';
import type { Room } from '#online/room';
import { formatAddress, othersCanReach, replaceAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { NameField, Problem } from '#web/kit/fields';
import { dismiss, explain, type Notice, warn } from '#web/kit/notices';
import { useForm, useTimeReached } from '#web/kit/room/actions';
import type { RoomProps } from '#web/kit/room/contract';
import { Invitation, RoomPage, StartButton } from '#web/kit/room/frame';
import { AddPlayers, HostSwitches, People, SitButton } from '#web/kit/room/people';
import { readNameAndSeats, seatIn, storeName } from '#web/kit/room/seats';
import { roomAddress, SERVER } from '#web/kit/room/server';
import { say } from '#web/kit/settings';
import { saveGamesOfLostRoom } from './catch-up.ts';
import {
  CardPage,
  Connecting,
  enter,
  type LoadedGame,
  loadGame,
  updateSeat,
  WithServer,
} from './entering.tsx';
import { areGamesLost, Keeper } from './keeper.ts';
import { ResultsDialog } from './results.tsx';

/** A phone that wakes is back within this time, and needs no warning. */
const BRIEF_BREAK_MS = 3000;
/** A host on a phone leaves the page for about this long to send the invitation. */
const HOST_AWAY_MS = 15_000;

/** The query of a private link has a `seat`. */
export function loadRoomPage(typed: string, query: URLSearchParams): VNode {
  const code = parseCode(typed);
  const seat = query.get('seat') ?? undefined;
  const linkAt = (url = SERVER): string =>
    new URL(roomAddress(code), othersCanReach(SERVER) ? SERVER : url).href;
  return (
    <WithServer code={code}>
      {(url) => <Visit code={code} seat={seat} link={linkAt(url)} />}
    </WithServer>
  );
}

function Visit({ code, seat, link }: { code: string; seat?: string; link: string }): VNode {
  const door = useSignal<{ info: RoomInfo; game: LoadedGame }>();
  const inside = useSignal<{ room: Room; keeper: Keeper } & LoadedGame>();
  const failure = useSignal<unknown>();
  const [visit] = useState({ isOver: false });
  const takeSeat = async (wanted: JoinOptions): Promise<void> => {
    const room = await enter(code, wanted);
    const game = await loadGame(room.view.game);
    const keeper = new Keeper(room, game.plugin);
    if (visit.isOver) return keeper.release();
    // The secret must not stay in an address bar that may be on the wall.
    replaceAddress(roomAddress(code));
    inside.value = { room, keeper, ...game };
  };
  const arrive = async (): Promise<void> => {
    try {
      if (seat ?? seatIn(code)) return await takeSeat({ seat });
    } catch (error) {
      if (seat === undefined && areGamesLost(error)) await saveGamesOfLostRoom(code);
      // Whoever has left may join again.
      if (!(error instanceof InputError && error.code === 'removed')) throw error;
    }
    const info = await peekRoom(SERVER, code);
    door.value = { info, game: await loadGame(info.game) };
  };
  useLayoutEffect(() => {
    arrive().catch((error) => (failure.value = error));
    return () => {
      visit.isOver = true;
      void inside.peek()?.keeper.release();
    };
  }, []);

  if (failure.value) return <Closed error={failure.value} />;
  if (inside.value) return <Seated {...inside.value} link={link} />;
  if (!door.value) return <Connecting />;
  const { info, game } = door.value;
  return (
    <JoinForm
      code={code}
      info={info}
      title={info.isQuiz ? say(enterText).quiz : say(game.plugin.title)}
      takeSeat={takeSeat}
    />
  );
}

interface JoinProps {
  readonly code: string;
  readonly info: RoomInfo;
  readonly title: string;
  readonly takeSeat: (wanted: JoinOptions) => Promise<unknown>;
}

function JoinForm({ code, info, title, takeSeat }: JoinProps): VNode {
  const text = say(enterText);
  const name = useSignal(readNameAndSeats().name);
  const { isBusy, problem, send } = useForm();
  useLayoutEffect(() => document.querySelector<HTMLElement>('.join-form input')?.focus(), []);
  const join = (watch: boolean) => async (): Promise<void> => {
    await takeSeat({ name: name.value, watch });
    storeName(name.value);
  };
  return (
    <CardPage>
      <form class="stack join-form" onSubmit={(event) => send(join(false), event)}>
        <div>
          <h2>{title}</h2>
          <p class="muted">{text.room({ code })}</p>
        </div>
        {info.nicknames ? <p>{text.nickname}</p> : <NameField label={text.name} name={name} />}
        <Problem text={problem ?? (info.locked ? phrase(enterText, 'locked') : undefined)} />
        <Button look="primary" label={text.join} disabled={isBusy} submit />
        {!info.isQuiz && (
          <Button look="quiet" label={text.watch} onClick={() => send(join(true))} />
        )}
      </form>
    </CardPage>
  );
}

interface SeatedProps extends LoadedGame {
  readonly room: Room;
  readonly keeper: Keeper;
  readonly link: string;
}

function Seated({ room, keeper, link, plugin, views }: SeatedProps): VNode {
  const [, redraw] = useState(room.view);
  useLayoutEffect(() => room.subscribe(redraw), []);
  const { view, connection, problem } = room;
  const showsResults = useSignal(false);
  const showResults = (): void => void (showsResults.value = true);
  useLayoutEffect(() => updateSeat(room.code, problem), [problem]);
  useConnectionWarning(room);
  if (problem && connection === 'closed') return <Closed error={problem} />;
  const props = { room, view, link, showResults, saved: keeper.saves.value.get(view.startsAt) };
  if (view.phase === 'lobby') {
    const about = views.describe(room.options(), view);
    const title = view.quiz ? say(enterText).quiz : say(plugin.title);
    return (
      <Lobby {...props} title={title} about={about}>
        {views.Lobby && <views.Lobby {...props} />}
      </Lobby>
    );
  }
  return (
    <>
      <views.Round key={view.round} {...props} />
      {showsResults.value && (
        <ResultsDialog room={room} views={views} onClose={() => (showsResults.value = false)} />
      )}
    </>
  );
}

/** Shows a warning for as long as the connection is lost or waiting. */
function useConnectionWarning({ connection, problem, view }: Room): void {
  useLayoutEffect(() => {
    if (connection === 'online' || connection === 'closed') return undefined;
    const text = problem?.text ?? phrase(roomText, view.race ? 'offlineRace' : 'offline');
    let warning: Notice | undefined;
    const timer = setTimeout(() => (warning = warn(text)), problem ? 0 : BRIEF_BREAK_MS);
    return () => {
      clearTimeout(timer);
      if (warning) dismiss(warning);
    };
  }, [connection, problem]);
}

function Closed({ error }: { readonly error: unknown }): VNode {
  const text = say(roomText);
  const code = error instanceof InputError ? error.code : undefined;
  if (code === 'old-page') {
    return (
      <CardPage>
        <p role="alert">{text.oldPage}</p>
        <Button look="primary" label={text.update} onClick={() => void update()} />
      </CardPage>
    );
  }
  return (
    <CardPage>
      <p role="alert">{say(explain(error))}</p>
      {!areGamesLost(error) && (
        <Button look="primary" label={text.retry} onClick={() => location.reload()} />
      )}
      <Button label={say(commonText).together} href={formatAddress('together')} />
    </CardPage>
  );
}

/** The service worker would serve the old version again. The new page installs its own. */
async function update(): Promise<void> {
  const worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await worker?.unregister();
  location.reload();
}

interface LobbyProps extends RoomProps {
  readonly title: string;
  /** What will be played. */
  readonly about: string;
  readonly children: ComponentChildren;
}

/** The host needs the invitation first, and a guest only needs to know that they are in. */
function Lobby({ title, about, children, ...props }: LobbyProps): VNode {
  const { view } = props;
  const text = say(lobbyText);
  const self = view.people.find(({ yours }) => yours);
  const cards = [
    <section key="invite" class="card stack gap-3">
      <h2>{say(inviteText).title}</h2>
      <Invitation {...props} />
      {view.host && !view.you && <HostSwitches {...props} />}
    </section>,
    <section key="people" class="card stack gap-3">
      <div>
        <h2 class="wrapped" aria-live="polite">
          {view.host || self?.role !== 'player'
            ? text.players({ count: view.players.length })
            : text.welcome({ name: self.name })}
        </h2>
        <p class="muted">{about}</p>
      </div>
      {children}
      <People {...props} />
      <AddPlayers {...props} />
    </section>,
  ];
  return (
    <RoomPage {...props} title={title}>
      <div class="halves gap-3 room-cards">{view.host ? cards : cards.toReversed()}</div>
      <div class="lobby-start">
        <NextStep {...props} />
      </div>
    </RoomPage>
  );
}

function NextStep(props: RoomProps): VNode {
  const { room, view } = props;
  const text = say(lobbyText);
  const offeredAt = useMemo(
    () => (view.canStart ? room.now() + HOST_AWAY_MS : null),
    [view.canStart],
  );
  const isHostGone = useTimeReached(room, offeredAt);
  if (view.host) return <StartButton {...props} label={text.start} />;
  if (view.canSit) return <SitButton {...props} />;
  if (!isHostGone) return <p class="room-wait">{text.waiting}</p>;
  return (
    <>
      <p class="host-away status small">{text.hostAway}</p>
      <StartButton {...props} label={text.start} />
    </>
  );
}
