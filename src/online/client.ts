import * as v from 'valibot';
import { checkOptionNames, checkText } from '#core/arguments';
import { checkShape } from '#core/shape';
import { quote } from '#core/text';
import type { Locale } from '#i18n/text';
import { refuse } from '#locales/online';
import { Connection } from './connection.ts';
import {
  CODE_LENGTH,
  type Message,
  messageSchema,
  type Race,
  type RoomInfo,
  seatSchema,
  type Update,
} from './protocol.ts';
import { Replica, randomSecret } from './replica.ts';
import { Room } from './room.ts';

/** Long enough for a blocked WebSocket to give way to polling, or a server to restart. */
const ENTRY_TIMEOUT = 10_000;

export interface JoinOptions {
  /** Not needed with a `seat`, to watch, or where names are made up. */
  readonly name?: string;
  /** Watch and don't play. Whoever finds no free seat watches too. */
  readonly watch?: boolean;
  /** An earlier `room.seat`, to take that seat again. */
  readonly seat?: string;
}

export interface RoomOptions extends Omit<JoinOptions, 'seat'> {
  readonly game: 'snakes' | '2048';
  /** The keys of the game's link, such as `{ board: 'mini', again: 'six' }` or `{ target: 512 }`. */
  readonly options?: Readonly<Record<string, string | number | boolean | undefined>>;
  /** For 2048. By default the first to make the target wins. */
  readonly race?: Race;
  /** Makes a class, whose players are dealt into games of Snakes & Ladders of up to this many. */
  readonly groupSize?: number;
  /** Gives those who join made-up names, in `language`. */
  readonly nicknames?: boolean;
  readonly language?: Locale;
}

/**
 * Makes a room on the server at `url`, with you as its host.
 *
 * @example
 * const ann = await createRoom(url, { game: 'snakes', options: { board: 'mini' }, name: 'Ann' });
 * console.log(ann.code);
 */
export async function createRoom(url: string | URL, wanted: RoomOptions): Promise<Room> {
  const known = [
    'game',
    'options',
    'name',
    'watch',
    'race',
    'groupSize',
    'nicknames',
    'language',
  ] as const;
  const seat = randomSecret();
  // As it will arrive, without the keys that are undefined.
  const sent: unknown = JSON.parse(
    JSON.stringify({ ...checkOptionNames(wanted, known), kind: 'create', seat }),
  );
  return enter(url, seat, checkShape(messageSchema, sent));
}

/**
 * Joins a room by name, or comes back to a seat.
 *
 * @example
 * const bo = await joinRoom(url, code, { name: 'Bo' });
 * const again = await joinRoom(url, code, { seat: bo.seat });
 */
export async function joinRoom(
  url: string | URL,
  code: string,
  wanted: JoinOptions = {},
): Promise<Room> {
  const { seat, name, watch } = checkOptionNames(wanted, ['name', 'watch', 'seat']);
  if (seat === undefined) {
    const fresh = randomSecret();
    return enter(url, fresh, { kind: 'join', code: parseCode(code), seat: fresh, name, watch });
  }
  if (!v.is(seatSchema, seat)) throw refuse('no-such-seat');
  return enter(url, seat, { kind: 'sync', code: parseCode(code), seat, since: 0 });
}

/**
 * Looks at a room without joining it.
 *
 * @example
 * const { game, locked } = await peekRoom(url, 'KX4-7TP');
 */
export async function peekRoom(url: string | URL, code: string): Promise<RoomInfo> {
  const message = { kind: 'peek', code: parseCode(code) } as const;
  const connection = new Connection(url);
  const info = await askOnce<RoomInfo>(connection, message);
  connection.close(refuse('closed'));
  return info;
}

/** A code as people type it: in either case or width, with spaces or hyphens. */
export function parseCode(typed: string): string {
  const text = checkText('code', 'KX47TP', typed).normalize('NFKC');
  const code = text.toUpperCase().replace(/[\s\p{Pd}]/gu, '');
  if (code.length !== CODE_LENGTH)
    throw refuse('bad-code', { code: quote(typed), length: CODE_LENGTH });
  return code;
}

async function enter(url: string | URL, seat: string, message: Message): Promise<Room> {
  const connection = new Connection(url);
  return new Room(
    new Replica(connection, seat, await askOnce<Required<Update>>(connection, message)),
  );
}

/** Unlike a move, the first message gives up in the end, since there may be no server at all. */
async function askOnce<Result>(connection: Connection, message: Message): Promise<Result> {
  const giveUp = (): void => connection.close(connection.problem ?? refuse('no-server'));
  let timer = setTimeout(() => {
    // A server that is there, and only busy, is worth a longer wait.
    if (connection.state === 'online') timer = setTimeout(giveUp, 2 * ENTRY_TIMEOUT);
    else giveUp();
  }, ENTRY_TIMEOUT);
  try {
    return await connection.ask<Result>(message);
  } catch (error) {
    giveUp();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
