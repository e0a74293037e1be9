// A room's tables as games of the ordinary rules, for the server and the client alike.
import { formatBoard } from '#2048/formats/position';
import { game2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import type { GameState as RaceState } from '#2048/rules/play';
import type { AnyGame } from '#core/game';
import { type GameRecord, RECORD_VERSION } from '#core/record';
import { snakesGame } from '#snakes/game';
import { questionsOf } from '#snakes/rules/board';
import type { GameOptions as SnakesOptions } from '#snakes/rules/options';
import { ROOM_LIMITS } from './limits.ts';
import {
  type Answers,
  personOf,
  type RoomState,
  type Round,
  type Setup,
  type Status,
  type Table,
} from './state.ts';

export function gameOf({ setup }: RoomState): AnyGame {
  return setup.race ? game2048 : snakesGame;
}

/** The options of a table with these players. Its questions have the answers that were shown. */
export function snakesOptions(room: RoomState, players: readonly number[]): SnakesOptions {
  const people = players.map((id) => personOf(room, id));
  return {
    ...withAnswers(snakesGame.parseOptions(room.setup.options), room.answers),
    players: people.map(({ name, role }) => ({ name, computer: role === 'computer' })),
  };
}

export function optionsOf(room: RoomState, { players }: Table): unknown {
  return room.setup.race ? game2048.parseOptions(room.setup.options) : snakesOptions(room, players);
}

/** The same questions, with these answers in place of their own. */
export function withAnswers(options: SnakesOptions, answers: Answers): SnakesOptions {
  const questions = new Map(
    Array.from(questionsOf(options.board), ([square, { ask }]) => [
      square,
      { ask, ...(square in answers && { answer: answers[square] }) },
    ]),
  );
  return { ...options, board: { ...options.board, questions } };
}

export function raceStatus({ race }: Setup, state: RaceState): Status {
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

export function recordOf(room: RoomState, round: Round, table: Table): GameRecord {
  const game = gameOf(room);
  return {
    version: RECORD_VERSION,
    game: game.id,
    id: `room-${round.id}-${table.players[0]}`,
    started: new Date(round.startsAt).toISOString(),
    updated: new Date(Math.max(round.startsAt, table.movedAt)).toISOString(),
    options: game.formatOptions(optionsOf(room, table)),
    seed: table.status.seed ?? round.id,
    moves: table.moves.join(' '),
    undone: 0,
    marks: [],
  };
}
