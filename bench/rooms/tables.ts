// Rooms of four players, who are real clients, for the benchmark to make moves in.
import { io } from 'socket.io-client';
import { packText } from '#core/packed-text';
import { createRoom, joinRoom, type Room, type RoomOptions } from '#online/index';

export const SEATS = 4;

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
export async function snakesTable(url: string, squares = 100): Promise<Table> {
  const board = await packText(JSON.stringify({ version: 1, squares, jumps: { 7: 12, 40: 3 } }));
  const rooms = await seat(url, {
    game: 'snakes',
    options: { board, dice: '1d2', weights: '9,1' },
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
      const directions = ['left', 'down', 'right', 'up'];
      const stored = [];
      for (let key = keys++ >> 2; racer.view.moves === moves; key++)
        stored.push(racer.play(directions[key % 4]));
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
