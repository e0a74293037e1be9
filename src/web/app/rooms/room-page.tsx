// The page at #/room/CODE: the form for joining, then the lobby, then the game's own screen.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '#core/input-error';
import { loadRecord } from '#core/record';
import { phrase } from '#i18n/text';
import { commonText } from '#locales/page';
import { enterText, inviteText, lobbyText, roomText } from '#locales/rooms';
import { type JoinOptions, parseCode, peekRoom } from '#online/client';
import type { RoomInfo } from '#online/protocol';
import type { Room, RoomRecord } from '#online/room';
import { formatAddress, othersCanReach } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { NameField, Problem } from '#web/kit/fields';
import { dismiss, explain, type Notice, warn } from '#web/kit/notices';
import type { GamePlugin } from '#web/kit/plugin';
import type { RoomProps, RoomViews } from '#web/kit/room/contract';
import { Invitation, RoomPage, StartButton } from '#web/kit/room/frame';
import { AddPlayers, HostSwitches, People } from '#web/kit/room/people';
import { readNameAndSeats, seatIn, storeName } from '#web/kit/room/seats';
import { say } from '#web/kit/settings';
import { storageFailed } from '../storage/autosave.ts';
import { addGame, listGames } from '../storage/saved-games.ts';
import {
  CardPage,
  Connecting,
  enter,
  forgetIfLost,
  type LoadedGame,
  loadGame,
  roomAddress,
  SERVER,
  useForm,
  WithServer,
} from './entering.tsx';

/** A phone that wakes is back within this time, and needs no warning. */
const BRIEF_BREAK_MS = 3000;

export function loadRoomPage(typed: string): VNode {
  const code = parseCode(typed);
  const linkAt = (url = SERVER): string =>
    new URL(roomAddress(code), othersCanReach(SERVER) ? SERVER : url).href;
  return <WithServer>{(url) => <Visit code={code} link={linkAt(url)} />}</WithServer>;
}

function Visit({ code, link }: { readonly code: string; readonly link: string }): VNode {
  const found = useSignal<{ info: RoomInfo; game: LoadedGame }>();
  const room = useSignal<Room>();
  const failure = useSignal<unknown>();
  const [visit] = useState({ isOver: false });
  const takeSeat = async (wanted?: JoinOptions): Promise<Room> => {
    const entered = await enter(code, wanted);
    if (visit.isOver) entered.close();
    room.value = entered;
    return entered;
  };
  useLayoutEffect(() => {
    const find = async (): Promise<void> => {
      const info = seatIn(code) ? (await takeSeat()).view : await peekRoom(SERVER, code);
      found.value = { info, game: await loadGame(info.game) };
    };
    find().catch((error) => (failure.value = error));
    return () => {
      visit.isOver = true;
      room.peek()?.close();
    };
  }, []);

  if (failure.value) return <Closed error={failure.value} />;
  if (!found.value) return <Connecting />;
  const { info, game } = found.value;
  if (room.value) return <Seated room={room.value} link={link} {...game} />;
  return <JoinForm code={code} info={info} title={say(game.plugin.title)} takeSeat={takeSeat} />;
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
        <Button look="quiet" label={text.watch} onClick={() => send(join(true))} />
      </form>
    </CardPage>
  );
}

function Seated({ room, link, plugin, views }: LoadedGame & { room: Room; link: string }): VNode {
  const [, redraw] = useState(room.view);
  useLayoutEffect(() => room.subscribe(redraw), []);
  const { view, connection, problem } = room;
  const saved = useSavedGame(room, plugin, views);
  useLayoutEffect(() => forgetIfLost(room.code, problem), [problem]);
  useConnectionWarning(room);
  if (problem && connection === 'closed') return <Closed error={problem} />;
  const props = { room, view, link, saved };
  if (view.phase !== 'lobby') return <views.Round key={view.round} {...props} />;
  return (
    <Lobby {...props} title={say(plugin.title)} about={views.describe(room.options(), view)} />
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
      {code !== 'no-such-room' && code !== 'removed' && (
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
}

/** The host needs the invitation first, and a guest only needs to know that they are in. */
function Lobby({ title, about, ...props }: LobbyProps): VNode {
  const { view } = props;
  const text = say(lobbyText);
  const self = view.people.find(({ yours }) => yours);
  const cards = [
    <section key="invite" class="card stack gap-3">
      <h2>{say(inviteText).title}</h2>
      <Invitation {...props} />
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
      <People {...props} />
      <AddPlayers {...props} />
      {view.host && !view.you && <HostSwitches {...props} />}
    </section>,
  ];
  return (
    <RoomPage {...props} title={title}>
      <div class="halves gap-3 room-cards">{view.host ? cards : cards.toReversed()}</div>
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

/** Puts finished games into Your games. Gives the id of this round's, once it is there. */
function useSavedGame(room: Room, plugin: GamePlugin, views: RoomViews): string | undefined {
  const { view } = room;
  /** The ids of the saves, by the time at which their round began. */
  const saves = useSignal<ReadonlyMap<number | null, string>>(new Map());
  const save = async (record: RoomRecord): Promise<void> => {
    const history = loadRecord(plugin.game, record);
    // On one device, a win by any person counts as won. In a room, only this device's people count.
    const winner = views.winner?.(history.state);
    const isLost = winner && !view.people.some(({ yours, name }) => yours && name === winner);
    // An import may have stored it under another name.
    const stored = (await listGames()).find(({ identity }) => identity === record.id);
    // If another tab has saved it since, this does nothing, and that save has the same name.
    if (!stored) await addGame(plugin, history, record.id, isLost ? { won: false } : {});
    saves.value = new Map(saves.peek()).set(Date.parse(record.started), stored?.id ?? record.id);
  };
  // A racer's last moves show before they are stored, so every change is checked until the game is saved.
  const hasFinished = view.players.some(({ yours, finished }) => yours && finished);
  const saved = saves.value.get(view.startsAt);
  useEffect(() => {
    for (const record of room.records()) {
      if (!saves.peek().has(Date.parse(record.started))) save(record).catch(storageFailed);
    }
  }, [view.round, view.phase, view.turn === null, hasFinished && !saved && view]);
  return saved;
}
