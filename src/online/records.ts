// A device's games in a room, as records.
import { ROOM_GAME_PREFIX } from '#core/history';
import { type GameRecord, recordVersion } from '#core/record';
import type { RoomGame } from './games.ts';
import { belongsTo, tableOf } from './seating.ts';
import { personOf, type RoomState, type Round } from './state.ts';

export type RoomRecord = GameRecord & { readonly id: string; readonly started: string };

/** Undefined where the device made no move. `unstored` moves were played, but the server lacks them. */
export function recordOf(
  { game, optionsAt }: RoomGame,
  room: RoomState,
  device: number,
  round: Round,
  unstored: readonly string[] = [],
): RoomRecord | undefined {
  const table = tableOf(room, device, round);
  const moves = table?.moves.concat(unstored).join(' ');
  if (!table || !moves) return undefined;
  const { players, status } = table;
  const winners = round.winners ?? players.filter((_, seat) => seat === status.winner);
  return {
    version: recordVersion(moves),
    game: game.id,
    id: `${ROOM_GAME_PREFIX}${round.id}-${players[0]}`,
    started: new Date(round.startsAt).toISOString(),
    updated: new Date(Math.max(round.startsAt, table.movedAt)).toISOString(),
    options: game.formatOptions(optionsAt(room, players, round)),
    seed: status.seed ?? round.id,
    moves,
    undone: 0,
    marks: [],
    won: winners.some((id) => belongsTo(device, personOf(room, id))),
  };
}
