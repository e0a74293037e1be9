// How a race stands, as clients work it out. The referee goes by the same rules.
import { formatBoard } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import type { GameState } from '#2048/rules/play';
import type { RoomGame } from '#online/games';
import { ROOM_LIMITS } from '#online/limits';
import {
  personOf,
  phaseOf,
  type RoomState,
  type Round,
  type Setup,
  type Status,
  type Table,
  tableOf,
  waitEndsAt,
} from '#online/state';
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

function viewRound(viewer: Viewer, { tables }: Round): RoundView {
  const { room, device, predicted } = viewer;
  const own = tableOf(room, device);
  const racing = tables.filter(({ players }) => !personOf(room, players[0]).gone);
  const statuses = racing.map((table) => (table === own && predicted) || table.status);
  // Making the tile first beats any score, and only the server knows who was first.
  const scores = statuses.map(({ standings }, index) =>
    racing[index].status.winner === undefined ? (standings[0].score ?? 0) : Infinity,
  );
  const players = racing.map((table, index) => ({
    ...playersAt(viewer, { ...table, status: statuses[index] }, skipTime(room, table, device))[0],
    rank: 1 + scores.filter((score) => score > scores[index]).length,
    moves: statuses[index].moves,
    finished: statuses[index].over,
  }));
  const leaders = players.filter(({ rank }) => rank === 1);
  const won = phaseOf(room) === 'over' && leaders.length === 1;
  return {
    players,
    moves: own ? (predicted ?? own.status).moves : totalMoves(players),
    winner: won ? players.indexOf(leaders[0]) + 1 : null,
  };
}
