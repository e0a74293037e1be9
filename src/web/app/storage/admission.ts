import type { AnyHistory } from '#core/history';
import { toRecord } from '#core/record';
import type { GamePlugin } from '#web/kit/plugin';
import { Autosave } from './autosave.ts';
import type { Head } from './head.ts';
import { listGames, readRecord } from './saved-games.ts';

/** Stores a game from outside, unless one of those `saved` is the very same. */
export async function admitGame(
  plugin: GamePlugin,
  history: AnyHistory,
  saved: readonly Head[],
): Promise<{ id: string; isNew: boolean }> {
  const known = await findSame(history, saved);
  if (known !== undefined) return { id: known, isNew: false };
  const game = new Autosave(plugin, history);
  await game.save();
  return { id: game.head.id, isNew: true };
}

/** Stores a game that was brought only to be looked at, and so may be anyone's. Gives its id. */
export async function admitGuest(plugin: GamePlugin, history: AnyHistory): Promise<string> {
  const saved = await listGames();
  const known = await findSame(history, saved);
  if (known !== undefined) return known;
  history.marks.add('imported');
  return (await admitGame(plugin, history, saved)).id;
}

async function findSame(history: AnyHistory, saved: readonly Head[]): Promise<string | undefined> {
  const record = JSON.stringify(toRecord(history));
  for (const { id, seed, summary } of saved) {
    if (seed !== history.seed || summary.moves !== history.cursor) continue;
    if (JSON.stringify(await readRecord(id)) === record) return id;
  }
  return undefined;
}
