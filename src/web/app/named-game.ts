import type { AnyHistory } from '#core/history';
import { unpackText } from '#core/packed-text';
import { type GameRecord, loadRecord } from '#core/record';
import { parseRecords } from '#core/record-file';
import { refuse } from '#locales/page';
import type { GamePlugin } from '#web/kit/plugin';
import { readRecord } from './storage/saved-games.ts';

/** A copy of the game that the link carries in `record`, or of the save that `game` names. */
export async function loadNamedGame(
  plugin: GamePlugin,
  query: URLSearchParams,
): Promise<AnyHistory> {
  const record = await findRecord(query);
  if (!record) throw refuse('no-such-game');
  return loadRecord(plugin.game, record);
}

async function findRecord(query: URLSearchParams): Promise<GameRecord | undefined> {
  const packed = query.get('record');
  if (packed === null) return readRecord(query.get('game') ?? '');
  return parseRecords(await unpackText(packed)).at(0);
}
