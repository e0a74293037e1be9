// A room's finished games go into Your games.
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { freshSeed } from '#core/chance';
import { type GameRecord, loadRecord } from '#core/record';
import type { Room } from '#online/index';
import type { GamePlugin } from '#web/kit/plugin';
import type { RoomViews } from '#web/kit/room/contract';
import { Autosave, storageFailed } from '../storage/autosave.ts';
import { formatPages, writeGame } from '../storage/database.ts';

/** Gives the name of the save of this round's game, once there is one. */
export function useKeptGames(room: Room, plugin: GamePlugin, views: RoomViews): string | undefined {
  const { view } = room;
  /** By the time at which their round began. */
  const saves = useSignal<ReadonlyMap<number | undefined | null, string>>(new Map());
  const keep = async (record: GameRecord): Promise<void> => {
    const history = loadRecord(plugin.game, record);
    const { head } = new Autosave(plugin, history);
    const id = record.id ?? head.id;
    // At one screen any person's win counts as won. Here only those of this device do.
    const winner = views.winner?.(history.state);
    const isLost = winner && !view.people.some(({ yours, name }) => yours && name === winner);
    const summary = { ...head.summary, won: head.summary.won && !isLost };
    // Storage refuses a second save of one name, even from two tabs at the same moment.
    await writeGame({
      head: { ...head, id, revision: freshSeed(), summary },
      replaces: [],
      moves: formatPages(history, 0),
    });
    saves.value = new Map(saves.peek()).set(head.started, id);
  };
  // A racer's last moves show before the server has them, so from then on each change counts.
  const hasFinished = view.players.some(({ yours, finished }) => yours && finished);
  const saved = saves.value.get(view.startsAt);
  useEffect(() => {
    const known = new Set<string | undefined>(saves.peek().values());
    for (const record of room.records()) {
      if (!known.has(record.id)) keep(record).catch(storageFailed);
    }
  }, [view.round, view.phase, view.turn === null, hasFinished && !saved && view]);
  return saved;
}
