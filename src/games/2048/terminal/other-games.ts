import { OtherGames } from '#2048/coach/other-games';
import { game2048 } from '#2048/game';
import { loadRecord } from '#core/record';
import { Store } from '#terminal/kit/saves/store';

/** The player's saved games. A damaged one is reported where it is opened for its own sake. */
export function readOtherGames(saves = new Store(() => {})): OtherGames {
  return new OtherGames(saves.list(), async (id) =>
    saves.tryOpen(id, ({ record }) => loadRecord(game2048, record)),
  );
}
