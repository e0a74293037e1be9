import { toRecord } from '../../core/record.ts';
import type { GamePlugin } from '../../ui/plugin.ts';
import { type AnyHistory, Autosave } from './autosave.ts';
import type { Head } from './head.ts';
import { readRecord } from './saved-games.ts';

/** Stores a game from outside, unless one of those `saved` is the very same. */
export async function admitGame(
  plugin: GamePlugin,
  history: AnyHistory,
  saved: readonly Head[],
): Promise<{ id: string; isNew: boolean }> {
  const record = JSON.stringify(toRecord(history));
  for (const { id, seed, summary } of saved) {
    if (seed !== history.seed || summary.moves !== history.cursor) continue;
    if (JSON.stringify(await readRecord(id)) === record) return { id, isNew: false };
  }
  const game = new Autosave(plugin, history);
  await game.save();
  return { id: game.head.id, isNew: true };
}
