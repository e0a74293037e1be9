// A timed race of many real clients, each of which presses keys at a steady rate until the clock stops.
import { setTimeout as sleep } from 'node:timers/promises';
import type { History2048 } from '#2048/game';
import { legalMoves } from '#2048/index';
import { createRoom, joinRoom, type Room } from '#online/index';

const KEYS_A_SECOND = 5;

/** Gives how long each move waited for its acknowledgement, from when its key was due, and the moves lost. */
export async function race(url: string, count: number, seconds: number) {
  const host = await createRoom(url, {
    game: '2048',
    options: { size: '5x5' },
    race: { kind: 'timed', seconds },
    watch: true,
  });
  const racers = await Promise.all(
    Array.from({ length: count }, (_, index) => joinRoom(url, host.code, { name: `R${index}` })),
  );
  await host.start({ countdown: 1 });
  await sleep(Number(host.view.startsAt) - host.now() + 50);
  const waits: number[] = [];
  const start = performance.now();

  const press = async (racer: Room, index: number): Promise<number> => {
    const endsAt = Number(racer.view.endsAt);
    const acknowledged: Promise<unknown>[] = [];
    for (let key = 0; ; key++) {
      const due = start + ((key + index / count) * 1000) / KEYS_A_SECOND;
      await sleep(due - performance.now());
      if (racer.now() >= endsAt - 1) break;
      const legal = legalMoves((racer.history() as History2048).state.board);
      const stored = racer.play(legal[(key + index) % legal.length]);
      acknowledged.push(stored.then(() => waits.push(performance.now() - due)));
    }
    await Promise.allSettled(acknowledged);
    return acknowledged.length;
  };
  const pressed = (await Promise.all(racers.map(press))).reduce((sum, each) => sum + each);
  while (host.view.phase !== 'over') await sleep(100);
  // A new visit reads the result, in which the watcher's moves are everyone's.
  const visit = await joinRoom(url, host.code, { seat: host.seat });
  for (const room of [visit, host, ...racers]) room.close();
  return { waits, pressed, lost: pressed - visit.view.moves };
}
