// Taking a seat, and keeping it for the next visit.
import { useSignal } from '@preact/signals';
import { InputError } from '#core/input-error';
import { type Localized, phrase } from '#i18n/text';
import { roomText } from '#locales/rooms';
import { type JoinOptions, joinRoom, type Room } from '#online/index';
import { formatAddress } from '#web/kit/address';
import { explain, warn } from '#web/kit/notices';
import { useAction } from '#web/kit/room/actions';
import { forgetSeat, keepSeat, seatIn } from '#web/kit/room/memory';
import { SERVER } from './server.tsx';

const SEAT_LOST = new Set(['no-such-room', 'no-such-seat', 'removed']);

export function roomAddress(code: string): string {
  return formatAddress(`room/${code}`);
}

/** A seat that this browser has already comes first: another tab may just have joined. */
export async function enter(code: string, wanted: JoinOptions = {}): Promise<Room> {
  const seat = seatIn(code);
  try {
    return remember(await joinRoom(SERVER, code, seat ? { seat } : wanted));
  } catch (error) {
    forgetIfLost(code, error);
    throw error;
  }
}

export function remember(room: Room): Room {
  const { code, seat, view } = room;
  if (!keepSeat({ code, seat, game: view.game, visited: Date.now() })) {
    warn(phrase(roomText, 'seatNotKept'));
  }
  return room;
}

export function forgetIfLost(code: string, error: unknown): void {
  if (error instanceof InputError && SEAT_LOST.has(error.code)) forgetSeat(code);
}

interface Form {
  readonly isBusy: boolean;
  readonly problem: Localized | undefined;
  readonly send: (action: () => Promise<void>, event?: Event) => void;
}

/** A form that asks the server, and shows a refusal beside its button. */
export function useForm(): Form {
  const problem = useSignal<Localized>();
  const { isBusy, run } = useAction((error) => (problem.value = explain(error)));
  return {
    isBusy,
    problem: problem.value,
    send(action, event) {
      event?.preventDefault();
      problem.value = undefined;
      run(action);
    },
  };
}
