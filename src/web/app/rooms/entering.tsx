// What both pages of rooms share: finding out whether this site has a server, and taking a seat.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { InputError } from '#core/input-error';
import { phrase } from '#i18n/text';
import { refuse } from '#locales/online';
import { commonText } from '#locales/page';
import { roomText, serverText } from '#locales/rooms';
import { type GameLoader, type JoinOptions, joinWith } from '#online/client';
import type { Room } from '#online/room';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { warn } from '#web/kit/notices';
import { PageFrame } from '#web/kit/page-frame';
import type { GamePlugin } from '#web/kit/plugin';
import type { RoomViews } from '#web/kit/room/contract';
import { forgetSeat, markSeatLeft, seatIn, storeSeat } from '#web/kit/room/seats';
import { say } from '#web/kit/settings';
import { loadPlugin } from '../games.ts';
import { hasUnsentMoves } from './visit-notes.ts';
import './rooms.css';

const ANSWER_MS = 8000;
const RETRY_MS = 3000;
const COMMAND = 'slideclimb web --host 0.0.0.0';

const SEAT_LOST = new Set(['no-such-room', 'no-such-seat', 'room-deleted']);

/** The server is where the app is, whatever its folder. */
export const SERVER = new URL('./', location.href).href;

const healthSchema = v.object({
  status: v.picklist(['ok', 'no-database']),
  /** Where other devices find it, for a page that was opened on the server's own computer. */
  url: v.optional(v.string()),
});

type Health = v.InferOutput<typeof healthSchema> | { status: 'static' | 'silent' };

async function checkHealth(): Promise<Health> {
  try {
    const signal = AbortSignal.timeout(ANSWER_MS);
    const response = await fetch(new URL('health', SERVER), { cache: 'no-store', signal });
    const report: unknown = await response.json().catch(() => undefined);
    if (v.is(healthSchema, report)) return report;
    // A proxy answers for a server that is down.
    return { status: response.status >= 500 ? 'silent' : 'static' };
  } catch {
    return { status: 'silent' };
  }
}

/** Shows its children once the server answers. They get the address that it gives for itself. */
export function WithServer(props: { code?: string; children: (url?: string) => VNode }): VNode {
  const health = useSignal<Health>();
  useLayoutEffect(() => {
    const status = health.value?.status;
    if (status === 'ok' || status === 'static') return undefined;
    const check = async (): Promise<Health> => (health.value = await checkHealth());
    const timer = setTimeout(check, status ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [health.value]);

  const text = say(serverText);
  if (!health.value) return <Connecting />;
  if (health.value.status === 'ok') return props.children(health.value.url);
  if (health.value.status === 'static') return <NoServer />;
  return (
    <CardPage>
      <h2>{text.waiting}</h2>
      <p role="alert">{health.value.status === 'silent' ? text.silent : text.noDatabase}</p>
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
      <code class="sunken small">{COMMAND}</code>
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

export function roomAddress(code: string): string {
  return formatAddress(`room/${code}`);
}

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

export function rememberSeat(room: Room): Room {
  const { code, seat, view } = room;
  if (!storeSeat({ code, seat, game: view.game, visited: Date.now() })) {
    warn(phrase(roomText, 'seatNotKept'));
  }
  return room;
}

/** Notes what a refusal says about this browser's seat. */
export function updateSeat(code: string, error: unknown): void {
  if (!(error instanceof InputError)) return;
  if (error.code === 'removed') markSeatLeft(code);
  else if (SEAT_LOST.has(error.code)) forgetSeat(code);
}
