import { plugin as plugin2048 } from '#2048/web/plugin';
import type { GamePlugin } from '#web/kit/plugin';
import { readTexts } from '#web/kit/storage';

/**
 * Every game, by the id in its routes and records. A game loads when it is first wanted. 2048 is
 * bundled with the shell instead, because one file compresses better and its first load has a limit.
 */
const GAMES = new Map<string, () => Promise<{ plugin: GamePlugin }>>([
  ['2048', async () => ({ plugin: plugin2048 })],
  ['snakes', () => import('#snakes/web/plugin')],
]);

export async function loadPlugin(id: string): Promise<GamePlugin | undefined> {
  return (await GAMES.get(id)?.())?.plugin;
}

export function loadPlugins(): Promise<GamePlugin[]> {
  return Promise.all(Array.from(GAMES.values(), async (load) => (await load()).plugin));
}

/** Fetches the games that were left in rooms. False if there are none, and then nothing is downloaded. */
export async function catchUpWithRooms(): Promise<boolean> {
  if (readTexts('roomVisits').size === 0) return false;
  const module = await import('./rooms/catch-up.ts').catch(() => undefined);
  await module?.visitRooms();
  return true;
}
