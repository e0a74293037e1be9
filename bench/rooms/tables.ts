// Rooms of four players, who are real clients, for the benchmark to make moves in.
import { io } from 'socket.io-client';
import { packText } from '#core/packed-text';
import { createRoom, joinRoom, type Room, type RoomOptions } from '#online/index';
import { PROTOCOL_VERSION } from '#online/protocol';

export const SEATS = 4;
const DIRECTIONS = ['left', 'down', 'right', 'up'];

export interface Table {
  /** Makes one move, and resolves once every other player has seen it. */
  move(): Promise<unknown>;
  close(): void;
}

function sees(room: Room, holds: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    if (holds()) return resolve();
    const stop = room.subscribe(() => holds() && (stop(), resolve()));
  });
}

async function seat(url: string, wanted: RoomOptions): Promise<Room[]> {
  const host = await createRoom(url, { ...wanted, name: 'Ann' });
  const guests = Array.from({ length: SEATS - 1 }, () => joinRoom(url, host.code, { name: 'Bo' }));
  const rooms = [host, ...(await Promise.all(guests))];
  await host.start();
  await Promise.all(rooms.map((room) => sees(room, () => room.view.phase === 'playing')));
  return rooms.sort((first, second) => Number(first.view.you) - Number(second.view.you));
}

/** Its die mostly shows 1, so a game lasts about 3.6 moves for each square. */
export async function snakesTable(
  url: string,
  squares = 100,
  dice: RoomOptions['options'] = { dice: '1d2', weights: '9,1' },
): Promise<Table> {
  const board = await packText(JSON.stringify({ version: 1, squares, jumps: { 7: 12, 40: 3 } }));
  const rooms = await seat(url, {
    game: 'snakes',
    options: { board, ...dice },
  });
  return {
    move() {
      const { turn, moves } = rooms[0].view;
      const seen = rooms.map((room) => sees(room, () => room.view.moves > moves));
      return Promise.all([rooms[(turn ?? 1) - 1].play('roll'), ...seen]);
    },
    close: () => rooms.forEach((room) => room.close()),
  };
}

/** Near the limit of what a room's rules may take in memory. */
export function largeTable(url: string): Promise<Table> {
  return snakesTable(url, 2500, { dice: '2d6', again: 'doubles', third: 'restart' });
}

/** Plays a race for one, and gives a function that comes back to it and makes one more move. */
export async function playLongGame(url: string, moves: number) {
  const options = { size: '8x8', target: 65_536 };
  const racer = await createRoom(url, {
    game: '2048',
    options,
    race: { kind: 'open', days: 1 },
    name: 'Ann',
  });
  await racer.start();
  const history = racer.history();
  for (let key = 0; Number(history?.cursor) < moves; ) {
    await Promise.all(
      Array.from({ length: Math.min(100, moves) }, () => racer.play(DIRECTIONS[key++ % 4])),
    );
  }
  racer.close();
  // A bare socket, since a client would replay the game too, and hold up this process.
  return async (laterUrl: string) => {
    const socket = io(laterUrl, {
      auth: { protocol: PROTOCOL_VERSION },
      forceNew: true,
      transports: ['websocket'],
    });
    const { code, seat } = racer;
    const reply = await socket.emitWithAck('ask', {
      kind: 'act',
      code,
      seat,
      action: { kind: 'play', words: DIRECTIONS },
    });
    socket.close();
    if (!reply.result) throw new Error(JSON.stringify(reply));
  };
}

export async function raceTable(url: string): Promise<Table> {
  const rooms = await seat(url, {
    game: '2048',
    options: { target: 65_536 },
    race: { kind: 'timed', seconds: 3600 },
  });
  let keys = 0;
  return {
    move() {
      const racer = rooms[keys % SEATS];
      const { you, moves } = racer.view;
      const stored = [];
      for (let key = keys++ >> 2; racer.view.moves === moves; key++)
        stored.push(racer.play(DIRECTIONS[key % 4]));
      const seen = rooms.map((room) =>
        sees(room, () => room.view.players[(you ?? 1) - 1].moves === moves + 1),
      );
      return Promise.all([...stored, ...seen]);
    },
    close: () => rooms.forEach((room) => room.close()),
  };
}

export async function echoTable(url: string): Promise<Table> {
  const auth = { room: crypto.randomUUID() };
  const sockets = Array.from({ length: SEATS }, () =>
    io(url, { auth, forceNew: true, transports: ['websocket'] }),
  );
  const next = (socket: (typeof sockets)[0], event: string) =>
    new Promise((resolve) => socket.once(event, resolve));
  await Promise.all(sockets.map((socket) => next(socket, 'connect')));
  return {
    move: () =>
      Promise.all([
        sockets[0].emitWithAck('ask', 'x'.repeat(200)),
        ...sockets.slice(1).map((socket) => next(socket, 'entry')),
      ]),
    close: () => sockets.forEach((socket) => socket.close()),
  };
}
