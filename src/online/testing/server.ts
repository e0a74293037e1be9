// A real server on loopback, in the test's own process, with clients that close after the test.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { referee2048 } from '#2048/room/referee';
import { snakesReferee } from '#snakes/room/referee/tables';
import { scratchFolder } from '../../../tests/support/command.ts';
import type { Referee } from '../games.ts';
import { createRoom, type JoinOptions, joinRoom, type RoomOptions } from '../index.ts';
import { PROTOCOL_VERSION } from '../protocol.ts';
import type { Room } from '../room.ts';
import { AccessControl, type AccessOptions } from '../server/access.ts';
import { openDatabase } from '../server/database.ts';
import { RoomService } from '../server/service.ts';
import type { RoomView } from '../view.ts';

/** `file` may also be the address of a PostgreSQL. */
export async function startServer({
  file = join(scratchFolder(), 'rooms.sqlite'),
  port = 0,
  referees = [snakesReferee, referee2048],
  ...access
}: AccessOptions & { file?: string; port?: number; referees?: Referee[] } = {}) {
  const database = await openDatabase(file);
  const http = createServer();
  const lines: string[] = [];
  const service = new RoomService(http, database, {
    referees,
    access: new AccessControl(access),
    language: 'en',
    log: (line) => lines.push(line),
  });
  await once(http.listen(port, '127.0.0.1'), 'listening');
  const address = http.address() as AddressInfo;
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= service.close());
  onTestFinished(stop);
  const url = `http://127.0.0.1:${address.port}/`;
  return {
    ...clientsOf(url),
    url,
    port: address.port,
    file,
    http,
    service,
    database,
    lines,
    stop,
  };
}

export function clientsOf(url: string) {
  const closing = (room: Room) => {
    onTestFinished(() => room.close());
    return room;
  };
  const create = (wanted: Partial<RoomOptions> = {}) =>
    createRoom(url, { game: 'snakes', name: 'Ann', ...wanted }).then(closing);
  const join = ({ code }: { code: string }, wanted: JoinOptions) =>
    joinRoom(url, code, wanted).then(closing);
  /** A socket that sends whatever it is given. */
  const socket = (options = {}) => {
    const raw = io(url, {
      forceNew: true,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL_VERSION },
      ...options,
    });
    onTestFinished(() => void raw.close());
    return Object.assign(raw, { ask: (message: unknown) => raw.emitWithAck('ask', message) });
  };
  return { create, join, socket };
}

export function until(room: Room, holds: (view: RoomView) => unknown): Promise<RoomView> {
  return new Promise((resolve) => {
    const look = () => {
      if (!holds(room.view)) return;
      stop();
      resolve(room.view);
    };
    const stop = room.subscribe(look);
    look();
  });
}

/** Moves the date on, for the server and its clients alike. */
export function wait(milliseconds: number): void {
  vi.setSystemTime(Date.now() + milliseconds);
  onTestFinished(() => void vi.useRealTimers());
}

/** The code of the error, or `done`. */
export function outcome(action: Promise<unknown>): Promise<string> {
  return action.then(
    () => 'done',
    (error) => error.code ?? Promise.reject(error),
  );
}

/** Rolls for this device, and calls every answer that it may judge wrong, until its game ends. */
export async function playOut(room: Room, played = (): unknown => undefined): Promise<void> {
  const wanted = ({ question, turn, players }: RoomView) => {
    if (question) return question.judgeAt === 0 && 'wrong';
    return turn && players[turn - 1].yours && 'roll';
  };
  for (;;) {
    const view = await until(room, (now) => wanted(now) || (now.phase !== 'lobby' && !now.turn));
    const word = wanted(view);
    if (!word) return;
    const result = await outcome(room.play(word, { after: view.moves }));
    if (result === 'done') await played();
    else if (!view.question) throw new Error(`A roll was refused: ${result}`);
  }
}

export const TURNS = ['left', 'down', 'right', 'up'];

/** Slides in a circle, without waiting for the server, until the game ends or `most` are made. */
export function slideOn(room: Room, most = Infinity): Promise<string[]> {
  const sent = [];
  const live = () =>
    room.view.phase === 'playing' && !room.view.players[(room.view.you ?? 0) - 1].finished;
  // Slides that are refused change nothing, so without a bound they would go on for ever.
  for (let key = 0; key < 100_000 && live() && room.view.moves < most; key++)
    sent.push(outcome(room.play(TURNS[key % 4])));
  return Promise.all(sent);
}
