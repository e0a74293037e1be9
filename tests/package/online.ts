// A user's strict program that plays in a room. install.check.ts gives it a server's address.
import { createRoom, type RoomView } from 'slideclimb/online';

export async function firstRoll(url: string): Promise<RoomView> {
  const room = await createRoom(url, { game: 'snakes', options: { board: 'mini' }, name: 'Ann' });
  await room.start();
  await room.play('roll');
  room.close();
  return room.view;
}
