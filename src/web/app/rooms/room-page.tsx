// The page at #/room/CODE: the way to a seat, and then the room.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '#core/input-error';
import { phrase } from '#i18n/text';
import { commonText } from '#locales/page';
import { enterText, roomText } from '#locales/rooms';
import { type JoinOptions, parseCode, peekRoom, type Room, type RoomInfo } from '#online/index';
import { formatAddress, othersCanReach } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { dismiss, explain, type Notice as Warning, warn } from '#web/kit/notices';
import type { GamePlugin } from '#web/kit/plugin';
import { Problem } from '#web/kit/problem';
import type { RoomViews } from '#web/kit/room/contract';
import { keepName, recall, seatIn } from '#web/kit/room/memory';
import { NameField } from '#web/kit/room/name-field';
import { say } from '#web/kit/settings';
import { loadPlugin } from '../games.ts';
import { enter, forgetIfLost, roomAddress, useForm } from './entering.ts';
import { useKeptGames } from './kept-games.ts';
import { Lobby } from './lobby.tsx';
import { Connecting, Notice, SERVER, WithServer } from './server.tsx';

/** A phone that wakes is back within this time, and needs no warning. */
const BRIEF_BREAK_MS = 3000;

interface Game {
  readonly plugin: GamePlugin;
  readonly views: RoomViews;
}

export function loadRoomPage(typed: string): VNode {
  const code = parseCode(typed);
  const linkAt = (url = SERVER): string =>
    new URL(roomAddress(code), othersCanReach(SERVER) ? SERVER : url).href;
  return <WithServer>{(url) => <Visit code={code} link={linkAt(url)} />}</WithServer>;
}

function Visit({ code, link }: { readonly code: string; readonly link: string }): VNode {
  const found = useSignal<{ info: RoomInfo; game: Game }>();
  const room = useSignal<Room>();
  const failure = useSignal<unknown>();
  const [visit] = useState({ isOver: false });
  const sit = async (wanted?: JoinOptions): Promise<Room> => {
    const entered = await enter(code, wanted);
    if (visit.isOver) entered.close();
    room.value = entered;
    return entered;
  };
  useLayoutEffect(() => {
    const find = async (): Promise<void> => {
      const info = seatIn(code) ? (await sit()).view : await peekRoom(SERVER, code);
      const plugin = await loadPlugin(info.game);
      if (plugin) found.value = { info, game: { plugin, views: await plugin.loadRoomViews() } };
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
  return <JoinForm code={code} info={info} title={say(game.plugin.title)} sit={sit} />;
}

interface JoinProps {
  readonly code: string;
  readonly info: RoomInfo;
  readonly title: string;
  readonly sit: (wanted: JoinOptions) => Promise<unknown>;
}

function JoinForm({ code, info, title, sit }: JoinProps): VNode {
  const text = say(enterText);
  const name = useSignal(recall().name);
  const { isBusy, problem, send } = useForm();
  const join = (watch: boolean) => async (): Promise<void> => {
    await sit({ name: name.value, watch });
    keepName(name.value);
  };
  return (
    <Notice>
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
    </Notice>
  );
}

function Seated({ room, link, plugin, views }: Game & { room: Room; link: string }): VNode {
  const [, redraw] = useState(room.view);
  useLayoutEffect(() => room.subscribe(redraw), []);
  const { view, connection, problem } = room;
  const saved = useKeptGames(room, plugin, views);
  useLayoutEffect(() => forgetIfLost(room.code, problem), [problem]);
  useConnectionWarning(room);
  if (problem && connection === 'closed') return <Closed error={problem} />;
  const props = { room, view, link, saved };
  if (view.phase !== 'lobby') return <views.Round key={view.round} {...props} />;
  return (
    <Lobby {...props} title={say(plugin.title)} about={views.describe(room.options(), view)} />
  );
}

/** For as long as the trouble lasts. */
function useConnectionWarning({ connection, problem, view }: Room): void {
  useLayoutEffect(() => {
    if (connection === 'online' || connection === 'closed') return undefined;
    const text = problem?.text ?? phrase(roomText, view.race ? 'offlineRace' : 'offline');
    let warning: Warning | undefined;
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
      <Notice>
        <p role="alert">{text.oldPage}</p>
        <Button look="primary" label={text.update} onClick={() => void update()} />
      </Notice>
    );
  }
  return (
    <Notice>
      <p role="alert">{say(explain(error))}</p>
      {code !== 'no-such-room' && code !== 'removed' && (
        <Button look="primary" label={text.retry} onClick={() => location.reload()} />
      )}
      <Button label={say(commonText).together} href={formatAddress('together')} />
    </Notice>
  );
}

/** The service worker would serve the old version again. The new page installs its own. */
async function update(): Promise<void> {
  const worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await worker?.unregister();
  location.reload();
}
