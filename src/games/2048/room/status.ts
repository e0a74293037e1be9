// How a race stands, as clients work it out. The referee goes by the same rules.
import { formatBoard } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import type { GameState } from '#2048/rules/play';
import type { RoomGame } from '#online/games';
import { ROOM_LIMITS } from '#online/limits';
import { placesIn } from '#online/places';
import { tableOf, waitEndsAt } from '#online/seating';
import type { RoomState, Round, Setup, Status, Table } from '#online/state';
import { playersAt, type RoundView, totalMoves, type Viewer } from '#online/view';

export const roomGame2048: RoomGame = {
  game: game2048,
  optionsAt: ({ setup }) => game2048.parseOptions(setup.options),
  viewRound,
  predict: statusOf,
};

export function statusOf({ race }: Setup, state: GameState): Status {
  const { board, score, moves } = state;
  const won = race?.kind === 'tile' && state.won;
  return {
    moves,
    standings: [{ score, tile: largestTile(board), board: formatBoard(board) }],
    turn: 0,
    over: won || state.over || moves >= ROOM_LIMITS.movesInGame,
    ...(won && { winner: 0 }),
  };
}

/**
 * Only a race to a tile can be held up by one racer. A racer who is skipped is out of the race, so
 * even the host must wait, and other racers must have finished too.
 */
export function skipTime(room: RoomState, table: Table, device: number): number | undefined {
  if (room.setup.race?.kind !== 'tile') return undefined;
  const maySkip = device === room.host || tableOf(room, device)?.status.over;
  return maySkip ? waitEndsAt(room, table, device) : undefined;
}

function viewRound(viewer: Viewer, round: Round): RoundView {
  const { room, device, predicted } = viewer;
  const own = tableOf(room, device, round);
  const statusAt = (table: Table): Status => (table === own && predicted) || table.status;
  const players = placesIn(round, statusAt).map(({ table, status, rank }) => ({
    ...playersAt(
      viewer,
      { ...table, status },
      round.winners ? undefined : skipTime(room, table, device),
    )[0],
    rank,
    moves: status.moves,
    finished: status.over,
  }));
  return {
    players,
    moves: own ? statusAt(own).moves : totalMoves(players),
    winner: players.findIndex(({ id }) => round.winners?.includes(id)) + 1 || null,
  };
}
