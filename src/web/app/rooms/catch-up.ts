// Visits, unseen, each room in which this browser has left a game or moves. So the moves are sent and
// the game reaches Your games, even if its player never opens that room again.
import { joinWith } from '#online/client';
import { seatIn } from '#web/kit/room/seats';
import { SERVER } from '#web/kit/room/server';
import { loadPlugin } from '../games.ts';
import { storageFailed } from '../storage/autosave.ts';
import { loadGame, loadRoomGame } from './entering.tsx';
import { areGamesLost, Keeper, keptHere, saveGame } from './keeper.ts';
import { hasUnsentMoves, noteNamesOf, notes, roomsWithNotes } from './visit-notes.ts';

const RETRY_MS = 5000;

const visits = new Map<string, Promise<void>>();

/** Never fails: what can't be done now waits for the next call. */
export async function visitRooms(): Promise<void> {
  for (const code of roomsWithNotes()) {
    const isOnScreen = location.hash.toUpperCase().startsWith(`#/ROOM/${code}`);
    if (isOnScreen || keptHere.has(code) || visits.has(code)) continue;
    visits.set(
      code,
      visit(code).finally(() => visits.delete(code)),
    );
  }
  await Promise.all(visits.values());
}

/** For a room that is gone, or that this seat can't enter: its games are saved as they were noted. */
export async function saveGamesOfLostRoom(code: string): Promise<void> {
  try {
    for (const name of noteNamesOf(code)) {
      const { game } = notes.read(name) ?? {};
      const plugin = game && (await loadPlugin(game.game));
      if (game && plugin) await saveGame(plugin, game);
      notes.write(undefined, name);
    }
  } catch (error) {
    storageFailed(error);
  }
}

async function visit(code: string): Promise<void> {
  const seat = seatIn(code);
  if (!seat) return saveGamesOfLostRoom(code);
  try {
    const room = await joinWith(loadRoomGame, SERVER, code, { seat }, true);
    await new Keeper(room, (await loadGame(room.view.game)).plugin, false).release();
  } catch (error) {
    if (areGamesLost(error)) await saveGamesOfLostRoom(code);
    else if (hasUnsentMoves(code)) setTimeout(() => void visitRooms(), RETRY_MS);
  }
}
