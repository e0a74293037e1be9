// What both pages of rooms share: waiting for the server, and taking a seat.
import type { ComponentChildren, VNode } from 'preact';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/online';
import { commonText } from '#locales/page';
import { serverText } from '#locales/rooms';
import { type GameLoader, type JoinOptions, joinWith } from '#online/client';
import type { Room } from '#online/room';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { PageFrame } from '#web/kit/page-frame';
import type { GamePlugin } from '#web/kit/plugin';
import type { RoomViews } from '#web/kit/room/contract';
import { forgetSeat, markSeatLeft, seatIn } from '#web/kit/room/seats';
import { rememberSeat, SERVER, SERVER_COMMAND, useHealth } from '#web/kit/room/server';
import { say } from '#web/kit/settings';
import { loadPlugin } from '../games.ts';
import { hasUnsentMoves } from './visit-notes.ts';
import './rooms.css';

const SEAT_LOST = new Set(['no-such-room', 'no-such-seat', 'room-deleted']);

/** Shows its children once the server answers. They get the address that it gives for itself. */
export function WithServer(props: { code?: string; children: (url?: string) => VNode }): VNode {
  const health = useHealth();
  const text = say(serverText);
  if (!health) return <Connecting />;
  if (health.status === 'ok') return props.children(health.url);
  if (health.status === 'static') return <NoServer />;
  return (
    <CardPage>
      <h2>{text.waiting}</h2>
      <p role="alert">{health.status === 'silent' ? text.silent : text.noDatabase}</p>
      {props.code && hasUnsentMoves(props.code) && <p>{text.movesKept}</p>}
    </CardPage>
  );
}

/** A page with one card. */
export function CardPage({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <PageFrame title={say(commonText).together}>
      <div class="card stack gap-3 alone room-notice">{children}</div>
    </PageFrame>
  );
}

export function Connecting(): VNode {
  return (
    <PageFrame title={say(commonText).together}>
      <p class="room-connecting status muted">{say(serverText).connecting}</p>
    </PageFrame>
  );
}

function NoServer(): VNode {
  const text = say(serverText);
  return (
    <CardPage>
      <h2>{text.needed}</h2>
      <p>{text.howTo}</p>
      <code class="sunken small">{SERVER_COMMAND}</code>
      <h2>{text.without}</h2>
      <p>{text.challenge}</p>
      <Button label={text.play2048} href={formatAddress('2048')} />
      <p>{text.oneScreen}</p>
      <Button label={text.playSnakes} href={formatAddress('snakes', { players: 2 })} />
    </CardPage>
  );
}

export interface LoadedGame {
  readonly plugin: GamePlugin;
  readonly views: RoomViews;
}

/** Only the room's own game is downloaded. */
export async function loadGame(id: string): Promise<LoadedGame> {
  const plugin = await loadPlugin(id);
  if (!plugin) throw refuse('old-page');
  return { plugin, views: await plugin.loadRoomViews() };
}

export const loadRoomGame: GameLoader = async (id) => (await loadGame(id)).views.roomGame;

/** Where this browser has a seat in the room it takes that one, so that one device is one player. */
export async function enter(code: string, wanted: JoinOptions = {}): Promise<Room> {
  const { seat = seatIn(code) } = wanted;
  try {
    return rememberSeat(await joinWith(loadRoomGame, SERVER, code, { ...wanted, seat }));
  } catch (error) {
    if (seat === seatIn(code)) updateSeat(code, error);
    throw error;
  }
}

/** Notes what a refusal says about this browser's seat. */
export function updateSeat(code: string, error: unknown): void {
  if (!(error instanceof InputError)) return;
  if (error.code === 'removed') markSeatLeft(code);
  else if (SEAT_LOST.has(error.code)) forgetSeat(code);
}
