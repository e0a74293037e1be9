// This site's server for rooms: whether there is one, and making a room on it.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { phrase } from '#i18n/text';
import { roomText } from '#locales/rooms';
import { createWith, type GameLoader, type RoomOptions } from '#online/client';
import type { Room } from '#online/room';
import { formatAddress } from '../address.ts';
import { warn } from '../notices.ts';
import { language } from '../settings.ts';
import { storeSeat } from './seats.ts';

const ANSWER_MS = 8000;
const RETRY_MS = 3000;

/** What starts a server that other devices can reach. */
export const SERVER_COMMAND = 'slideclimb web --host 0.0.0.0';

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

/** Undefined until the first answer. A server that is down is asked again until it is back. */
export function useHealth(): Health | undefined {
  const health = useSignal<Health>();
  useLayoutEffect(() => {
    const status = health.value?.status;
    if (status === 'ok' || status === 'static') return undefined;
    const check = async (): Promise<Health> => (health.value = await checkHealth());
    const timer = setTimeout(check, status ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [health.value]);
  return health.value;
}

export function roomAddress(code: string): string {
  return formatAddress(`room/${code}`);
}

export function rememberSeat(room: Room): Room {
  const { code, seat, view } = room;
  if (!storeSeat({ code, seat, game: view.game, visited: Date.now() })) {
    warn(phrase(roomText, 'seatNotKept'));
  }
  return room;
}

/** Makes a room, and goes to its page. */
export async function openNewRoom(loadGame: GameLoader, wanted: RoomOptions): Promise<void> {
  const room = await createWith(loadGame, SERVER, { ...wanted, language: language.peek() });
  // The room's page takes the seat again, as it does after a reload.
  rememberSeat(room).close();
  location.assign(roomAddress(room.code));
}
