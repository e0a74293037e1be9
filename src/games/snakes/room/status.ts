// How the tables of Snakes & Ladders stand, and who may skip or judge at them, as clients work it
// out. The referee goes by the same rules, so a page offers only what the server will accept.
import type { RoomGame } from '#online/games';
import { WAIT_FOR_PLAYER } from '#online/limits';
import {
  type Answers,
  controls,
  personOf,
  type RoomState,
  type Round,
  type Table,
  tableOf,
  waitEndsAt,
} from '#online/state';
import {
  type GroupView,
  type MissedQuestion,
  playersAt,
  type QuestionView,
  type RoundView,
  totalMoves,
  type Viewer,
} from '#online/view';
import { snakesGame } from '#snakes/game';
import { questionsOf } from '#snakes/rules/board';
import type { GameOptions } from '#snakes/rules/play';

export const snakesRoomGame: RoomGame = { game: snakesGame, optionsAt, viewRound };

/** Its questions have only the answers that have been revealed. */
export function optionsAt(room: RoomState, players: readonly number[]): GameOptions {
  const people = players.map((id) => personOf(room, id));
  return {
    ...withAnswers(snakesGame.parseOptions(room.setup.options), room.answers),
    players: people.map(({ name, role }) => ({ name, computer: role === 'computer' })),
  };
}

/** The same questions, with these answers in place of their own. */
export function withAnswers(options: GameOptions, answers: Answers): GameOptions {
  const questions = new Map(
    Array.from(questionsOf(options.board), ([square, { ask }]) => [
      square,
      { ask, ...(square in answers && { answer: answers[square] }) },
    ]),
  );
  return { ...options, board: { ...options.board, questions } };
}

/** The host may skip at once. Others at the table wait, unless that player was skipped last time too. */
export function skipTime(room: RoomState, table: Table, device: number): number | undefined {
  const { players, status } = table;
  const afterWait = waitEndsAt(room, table, device);
  if (afterWait === undefined) return undefined;
  if (device === room.host) return 0;
  if (tableOf(room, device) !== table) return undefined;
  return status.skipped?.includes(players[status.turn]) ? 0 : afterWait;
}

/**
 * From when a device may say right or wrong. The host and the others at the table may at once. The
 * player who was asked must wait for them first, unless nobody else is at the table.
 */
export function judgeTime(room: RoomState, table: Table, device: number): number | undefined {
  const people = table.players.map((id) => personOf(room, id));
  if (!controls(device, people[table.status.turn])) {
    return device === room.host || people.some((one) => controls(device, one)) ? 0 : undefined;
  }
  const alone = people.every((one) => one.device === device || one.role !== 'player' || one.gone);
  return alone ? 0 : table.movedAt + WAIT_FOR_PLAYER;
}

function viewRound(viewer: Viewer, round: Round): RoundView {
  const { room, device } = viewer;
  const groups = round.tables.map((table) => groupView(viewer, table));
  const ownTable = tableOf(room, device);
  const own = round.tables.findIndex((table) => table === ownTable);
  // In a class, someone who is in no group sees everyone.
  const shown = groups[room.setup.groupSize ? own : 0] ?? {
    players: groups.flatMap(({ players }) => players),
    moves: totalMoves(groups),
  };
  return { ...shown, groups, group: own + 1 || null, missed: missedQuestions(room, round) };
}

function groupView(viewer: Viewer, table: Table): GroupView {
  const { room, device } = viewer;
  const { moves, turn, winner, over } = table.status;
  const playing = !over && !room.round?.ended;
  return {
    players: playersAt(viewer, table, skipTime(room, table, device)),
    turn: playing ? turn + 1 : null,
    moves,
    winner: winner === undefined ? null : winner + 1,
    question: playing ? questionView(viewer, table) : null,
  };
}

function questionView({ room, device }: Viewer, table: Table): QuestionView | null {
  if (!table.status.question) return null;
  const { square, ask, revealed = false, said = null } = table.status.question;
  const unrevealed = tableOf(room, device) === table ? {} : room.answerKey;
  const answer = (revealed ? room.answers : unrevealed)[square] ?? null;
  return { square, ask, revealed, answer, said, judgeAt: judgeTime(room, table, device) ?? null };
}

function missedQuestions({ answers }: RoomState, { tally }: Round): MissedQuestion[] {
  return Object.entries(tally)
    .filter(([, { missed }]) => missed > 0)
    .map(([square, counts]) => ({ square: +square, ...counts, answer: answers[square] ?? null }))
    .sort((first, second) => second.missed - first.missed || first.asked - second.asked);
}
