// The ways into a room. The library and the page each say how a game's part is to be loaded.
import * as v from 'valibot';
import { checkOptionNames, checkShape, checkText, quote } from '#core/input';
import { InputError } from '#core/input-error';
import type { Locale } from '#i18n/text';
import { refuse } from '#locales/online';
import { Connection } from './connection.ts';
import type { RoomGame } from './games.ts';
import {
  CODE_LENGTH,
  type Message,
  messageSchema,
  type RoomInfo,
  type Seated,
  seatSchema,
} from './protocol.ts';
import { Replica, randomSecret } from './replica.ts';
import { Room } from './room.ts';
import type { GameId, Quiz, Race } from './state.ts';

/** Long enough for a blocked WebSocket to give way to polling, or a server to restart. */
const FIRST_TIMEOUT = 10_000;

export type GameLoader = (id: string) => Promise<RoomGame>;

export interface JoinOptions {
  /** Not needed with a `seat`, to watch, or where names are made up. */
  readonly name?: string;
  /** Watch and don't play. Whoever finds no free seat watches too. */
  readonly watch?: boolean;
  /** An earlier `room.seat`, to take that seat again. With `name` or `watch` too, someone who has left joins again. */
  readonly seat?: string;
}

export interface RoomOptions extends Omit<JoinOptions, 'seat'> {
  readonly game: GameId;
  /** The keys of the game's link, such as `{ board: 'mini', again: 'six' }` or `{ target: 512 }`. */
  readonly options?: Readonly<Record<string, string | number | boolean | undefined>>;
  /** For 2048. By default the first to make the target wins. */
  readonly race?: Race;
  /** Makes a class quiz of the board's questions, whose host only watches. */
  readonly quiz?: Quiz;
  /** Deals the players into games of Snakes & Ladders of up to this many. */
  readonly groupSize?: number;
  /** Gives those who join made-up names, in `language`. */
  readonly nicknames?: boolean;
  readonly language?: Locale;
}

export async function createWith(
  loadGame: GameLoader,
  url: string | URL,
  wanted: RoomOptions,
): Promise<Room> {
  const known = [
    'game',
    'options',
    'name',
    'watch',
    'race',
    'quiz',
    'groupSize',
    'nicknames',
    'language',
  ] as const;
  const seat = randomSecret();
  // As it will arrive, without the keys that are undefined.
  const sent: unknown = JSON.parse(
    JSON.stringify({ ...checkOptionNames(wanted, known), kind: 'create', seat }),
  );
  const message = checkShape(messageSchema, sent);
  // An unknown game is refused before any server is asked.
  await loadGame(wanted.game);
  return enter(loadGame, url, seat, message);
}

/** `isUnattended` is for a visit that only sends moves and fetches games, with nobody at the screen. */
export async function joinWith(
  loadGame: GameLoader,
  url: string | URL,
  code: string,
  wanted: JoinOptions,
  isUnattended = false,
): Promise<Room> {
  const { seat, name, watch } = checkOptionNames(wanted, ['name', 'watch', 'seat']);
  if (seat !== undefined && !v.is(seatSchema, seat)) throw refuse('no-such-seat');
  const seated = { code: parseCode(code), seat: seat ?? randomSecret() };
  const join = (): Promise<Room> =>
    enter(loadGame, url, seated.seat, { kind: 'join', ...seated, name, watch });
  if (seat === undefined) return join();
  try {
    return await enter(
      loadGame,
      url,
      seat,
      { kind: 'sync', ...seated, back: !isUnattended },
      isUnattended,
    );
  } catch (error) {
    const hasLeft = error instanceof InputError && error.code === 'removed';
    if (hasLeft && (name ?? watch) !== undefined) return join();
    throw error;
  }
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
  const info = await firstRequest<RoomInfo>(connection, message);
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

async function enter(
  loadGame: GameLoader,
  url: string | URL,
  seat: string,
  message: Message,
  isUnattended = false,
): Promise<Room> {
  const connection = new Connection(url);
  const first = await firstRequest<Seated>(connection, message);
  // The replica comes first, so that it misses no update while the game loads.
  const replica = new Replica(connection, seat, first, isUnattended);
  try {
    return new Room(replica, await loadGame(replica.room.setup.game));
  } catch (error) {
    connection.close(refuse('closed'));
    throw error;
  }
}

/** Unlike a move, the first message gives up in the end, since there may be no server at all. */
async function firstRequest<Result>(connection: Connection, message: Message): Promise<Result> {
  const giveUp = (): void => connection.close(connection.problem ?? refuse('no-server'));
  let timer = setTimeout(() => {
    // A server that is there, and only busy, is worth a longer wait.
    if (connection.state === 'online') timer = setTimeout(giveUp, 2 * FIRST_TIMEOUT);
    else giveUp();
  }, FIRST_TIMEOUT);
  try {
    return (await connection.request<Result>(() => message)) as Result;
  } catch (error) {
    giveUp();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
