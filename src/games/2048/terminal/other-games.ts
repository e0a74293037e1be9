import { OtherGames } from '#2048/coach/other-games';
import { game2048, type History2048 } from '#2048/game';
import { loadRecord } from '#core/record';
import type { SavedGame } from '#play/saved-games';
import { Store } from '#terminal/kit/saves/store';

type Load = (id: string) => Promise<History2048 | undefined>;

/** The player's saved games. A damaged one is reported where it is opened for its own sake. */
export function readSavedGames(saves = new Store(() => {})): [saved: SavedGame[], load: Load] {
  return [
    saves.list(),
    async (id) => saves.tryOpen(id, ({ record }) => loadRecord(game2048, record)),
  ];
}

export function readOtherGames(saves?: Store): OtherGames {
  return new OtherGames(...readSavedGames(saves));
}
