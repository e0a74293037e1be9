import { OtherGames } from '#2048/coach/other-games';
import type { Host2048 } from '#2048/web/types';

/** The player's games in this browser, as they stand now. */
export async function readOtherGames(host: Host2048): Promise<OtherGames> {
  return new OtherGames(await host.list(), (game) => host.load(new URLSearchParams({ game })));
}
