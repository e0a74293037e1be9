// How the tables of Snakes & Ladders stand, and who may skip or judge at them, as clients work it
// out. The referee goes by the same rules, so a page offers only what the server will accept.
import type { RoomGame } from '#online/games';
import { WAIT_FOR_PLAYER } from '#online/limits';
import { controls, tableOf, waitEndsAt } from '#online/seating';
import {
  countIn,
  personOf,
  type QuestionPlace,
  questionId,
  type RoomState,
  type Round,
  type Setup,
  type Solution,
  type Table,
} from '#online/state';
import {
  type GroupView,
  type MissedQuestion,
  playersAt,
  type QuestionView,
  type QuestionWords,
  type RoundView,
  totalMoves,
  type Viewer,
} from '#online/view';
import { snakesGame } from '#snakes/game';
import type { GameOptions } from '#snakes/rules/play';
import { placesOf, questionIn, withAnswers } from './questions.ts';

export const snakesRoomGame: RoomGame = { game: snakesGame, optionsAt, viewRound };

/** A view is made after every entry, and a board may hold thousands of questions. */
const parsed = new WeakMap<Setup, GameOptions>();

/** With no players and no answers. */
export function optionsOf({ setup }: RoomState): GameOptions {
  const options = parsed.get(setup) ?? snakesGame.parseOptions(setup.options);
  parsed.set(setup, options);
  return options;
}

/**
 * Its questions have only the answers that have been revealed. Their order has a seed of its own,
 * which every device knows, since that of the dice is secret.
 */
export function optionsAt(
  room: RoomState,
  players: readonly number[],
  round: Pick<Round, 'id'>,
): GameOptions {
  const options = optionsOf(room);
  const people = players.map((id) => personOf(room, id));
  return {
    ...options,
    board: withAnswers(options.board, room.answers),
    players: people.map(({ name, role }) => ({ name, computer: role === 'computer' })),
    ...(options.rules.ask === 'turn' && { questionSeed: `${round.id} ${players[0]}` }),
  };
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
  const groups = round.tables.map((table) => groupView(viewer, round, table));
  const ownTable = tableOf(room, device, round);
  const own = round.tables.findIndex((table) => table === ownTable);
  // In a class, someone who is in no group sees everyone.
  const shown = groups[room.setup.groupSize ? own : 0] ?? {
    players: groups.flatMap(({ players }) => players),
    moves: totalMoves(groups),
  };
  return { ...shown, groups, group: own + 1 || null, missed: missedQuestions(room, round) };
}

function groupView(viewer: Viewer, round: Round, table: Table): GroupView {
  const { room, device } = viewer;
  const { moves, turn, winner, over } = table.status;
  const playing = !over && !round.winners;
  return {
    players: playersAt(viewer, table, playing ? skipTime(room, table, device) : undefined),
    turn: playing ? turn + 1 : null,
    moves,
    winner: winner === undefined ? null : winner + 1,
    question: playing ? questionView(viewer, table) : null,
  };
}

function questionView({ room, device }: Viewer, table: Table): QuestionView | null {
  const { question } = table.status;
  if (!question) return null;
  const { keyless, revealed = false, said = null, mark = null } = question;
  const place = questionId(question);
  const key = tableOf(room, device) === table ? undefined : room.answerKey[place];
  return {
    ...wordsOf(room, question, (revealed ? room.answers[place] : undefined) ?? key),
    hasKey: !keyless,
    revealed,
    said,
    mark,
    judgeAt: judgeTime(room, table, device) ?? null,
  };
}

function wordsOf(room: RoomState, place: QuestionPlace, solution: Solution = {}): QuestionWords {
  const { ask, choices = [] } = questionIn(optionsOf(room).board, place);
  const { answer = null, accept = [], explain = null } = solution;
  return { square: place.square ?? null, ask, choices, answer, accept, explain };
}

function missedQuestions(room: RoomState, round: Round): MissedQuestion[] {
  const tally = { ...round.tally };
  // A mark also stands where the game ended before its player went on.
  for (const { question, over } of round.tables.map(({ status }) => status)) {
    if (!question?.mark || !(over || round.winners)) continue;
    tally[questionId(question)] = countIn(tally[questionId(question)], question.mark);
  }
  return placesOf(optionsOf(room).board)
    .flatMap((place, index) => {
      const counts = tally[questionId(place)];
      if (!counts || counts.missed + counts.unsure === 0) return [];
      const solution = room.answers[questionId(place)] ?? room.answerKey[questionId(place)];
      return { ...wordsOf(room, place, solution), ...counts, index };
    })
    .sort((first, second) => second.missed - first.missed || first.asked - second.asked);
}
