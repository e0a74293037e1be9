// The server's side of Snakes & Ladders in turns. Each request is played through to the next person's turn,
// so the computer's moves need no timer that a restart could lose.
import { createHash, randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { chanceFromSeed, freshSeed, seededRandom, shuffled } from '#core/chance';
import { checkShape, quote } from '#core/input';
import { refuse } from '#locales/online';
import { type ActionContext, noteState, type Referee, stateAt } from '#online/games';
import { ROOM_LIMITS } from '#online/limits';
import { type Action, between } from '#online/protocol';
import { controls, hasSeat } from '#online/seating';
import {
  type Change,
  type OpenQuestion,
  type Person,
  personOf,
  type QuestionPlace,
  questionId,
  type RoomState,
  type Round,
  type Status,
  type Table,
} from '#online/state';
import { snakesGame } from '#snakes/game';
import { markAnswer } from '#snakes/rules/marking';
import {
  dealQuestions,
  type GameState,
  MOST_PLAYERS,
  type RecordedMove as Move,
} from '#snakes/rules/play';
import type { Answer } from '#snakes/rules/step';
import { answersOf, placesOf, questionIn, tidyAnswer, withAnswers } from '../questions.ts';
import { judgeTime, optionsAt, optionsOf, skipTime } from '../status.ts';
import { quizReferee } from './quiz.ts';
import { readWanted } from './wanted.ts';

/** With loaded dice the computer could roll again for ever. Such a game is called off. */
const MOST_AUTOMATIC_MOVES = 1000;
const PASS: Move = { pass: true };

export const snakesReferee: Referee = {
  game: snakesGame,

  quiz: quizReferee,

  async setUp(wanted, link) {
    const { groupSize } = wanted;
    if (groupSize) checkShape(v.object({ groupSize: between(2, MOST_PLAYERS) }), { groupSize });
    const { options, computers, bytes } = await readWanted(wanted, link);
    const seats = link.has('players') ? options.players.length : MOST_PLAYERS;
    if (computers.length === seats) throw refuse('no-players');
    const board = withAnswers(options.board, {});
    const players = [{ name: '', computer: false }];
    return {
      setup: {
        options: snakesGame.formatOptions({ ...options, board, players }),
        seats: groupSize ? ROOM_LIMITS.players : seats,
        opening: { square: options.rules.start },
        bytes,
        groupSize,
      },
      answerKey: answersOf(options.board),
      seedSecret: randomUUID(),
      computers,
    };
  },

  roundRules: () => ({}),

  deal(room, round, people) {
    const { groupSize } = room.setup;
    return (groupSize ? intoGroups(people, groupSize) : [people]).map((group) => {
      const players = group.map(({ id }) => id);
      const start = startOf(room, round, players);
      const { moves, status } = playThrough(start, group, { room, round, played: 0 }, []);
      return { kind: 'dealt', players, moves, status };
    });
  },

  startOf,

  play(context, round, table, action) {
    const { room } = context;
    if (table.status.over) throw refuse('game-over');
    const word = action.words.join(' ');
    if (word === 'reveal') return reveal(context, round, table, action);
    if (word === 'next') return next(context, round, table);
    if (word === 'right' || word === 'wrong') return judge(context, round, table, word);
    checkTurn(context, table);
    if (table.status.question) throw refuse('question-open');
    const request = snakesGame.requests(stateOf(room, round, table)).get(word);
    if (!request) throw refuse('not-a-move', { move: quote(word) });
    return [move(room, round, table, [request])];
  },

  skipTime,
  skip: (room, round, table) =>
    settleMark(room, round, table) ?? [move(room, round, table, [PASS])],

  goOn(room, round, table) {
    const people = table.players.map((id) => personOf(room, id));
    if (!isPassedOver(people[table.status.turn], people)) return [];
    return settleMark(room, round, table) ?? [move(room, round, table, [])];
  },

  winners: ({ tables }) =>
    tables.flatMap(({ players, status }) =>
      status.winner === undefined ? [] : players[status.winner],
    ),
};

function checkTurn({ room, device }: ActionContext, { players, status }: Table): void {
  if (!controls(device, personOf(room, players[status.turn]))) throw refuse('not-your-turn');
}

/** Shows the solution, with the mark for what was said. The table then waits to go on. */
function reveal(
  context: ActionContext,
  round: Round,
  table: Table,
  action: Action<'play'>,
): Change[] {
  const { room } = context;
  const question = checkMayAnswer(context, table);
  if (question.revealed) return [];
  const asked = {
    ...questionIn(optionsOf(room).board, question),
    ...room.answerKey[questionId(question)],
  };
  const said = tidyAnswer(asked, action.said) || undefined;
  const mark = said && asked.answer ? markAnswer(asked, said) : undefined;
  const status = { ...table.status, question: { ...question, revealed: true, said, mark } };
  return [
    ...showAnswer(room, table, question),
    { kind: 'moved', table: round.tables.indexOf(table), moves: [], status },
  ];
}

/** The player who was asked acts on a question, and the host may for them. */
function checkMayAnswer(context: ActionContext, table: Table): OpenQuestion {
  if (!table.status.question) throw refuse('no-question');
  if (context.device !== context.room.host) checkTurn(context, table);
  return table.status.question;
}

function next(context: ActionContext, round: Round, table: Table): Change[] {
  checkMayAnswer(context, table);
  const changes = settleMark(context.room, round, table);
  if (!changes) throw refuse('not-marked');
  return changes;
}

function judge(
  { room, device, now }: ActionContext,
  round: Round,
  table: Table,
  verdict: Answer,
): Change[] {
  const { question } = table.status;
  if (!question) throw refuse('no-question');
  if (now < (judgeTime(room, table, device) ?? Infinity)) throw refuse('not-the-judge');
  return [
    ...showAnswer(room, table, question),
    judged(question, verdict),
    move(room, round, table, [{ answer: verdict }]),
  ];
}

/** Goes on with the server's mark, if it has given one. */
function settleMark(room: RoomState, round: Round, table: Table): Change[] | undefined {
  const { question } = table.status;
  if (!question?.mark) return undefined;
  const moved = move(room, round, table, [{ answer: question.mark }]);
  // Where the last player leaves, no move is made, and the mark stays in the table's status.
  return moved.moves.length > 0 ? [judged(question, question.mark), moved] : [moved];
}

function judged({ square, spare }: QuestionPlace, answer: Answer): Change {
  const right = answer === 'right';
  return { kind: 'judged', square, spare, right, ...(answer === 'unsure' && { unsure: true }) };
}

/** In a class only the people at this table see it, since the other groups have yet to answer it. */
function showAnswer(
  room: RoomState,
  { players }: Table,
  { square, spare }: QuestionPlace,
): Change[] {
  const id = questionId({ square, spare });
  const before = room.shownTo[id] ?? [];
  const to = room.setup.groupSize ? [...new Set([...before, ...players])] : undefined;
  const isKnown = room.answers[id] && (!room.shownTo[id] || to?.length === before.length);
  const solution = room.answerKey[id];
  return solution && !isKnown ? [{ kind: 'revealed', square, spare, ...solution, to }] : [];
}

function move(
  room: RoomState,
  round: Round,
  table: Table,
  requests: Move[],
): Change & { kind: 'moved' } {
  const { players, status: before } = table;
  const people = players.map((id) => personOf(room, id));
  const game = { room, round, played: before.moves };
  const { moves, state, ...made } = playThrough(
    stateOf(room, round, table),
    people,
    game,
    requests,
  );
  const mover = players[before.turn];
  const skipped = (before.skipped ?? []).filter((id) => id !== mover);
  if (requests.every((request) => request === PASS)) skipped.push(mover);
  const status =
    moves.length === 0
      ? { ...before, over: made.status.over, seed: made.status.seed }
      : { ...made.status, ...(skipped.length > 0 && { skipped }) };
  noteState(table, status, state);
  return { kind: 'moved', table: round.tables.indexOf(table), moves, status };
}

/** An absent player's turns pass only while someone is there to play. Otherwise the table waits. */
function isPassedOver(person: Person, people: readonly Person[]): boolean {
  const isPlaying = (each: Person): boolean => controls(each.device, each) && !each.absent;
  return !hasSeat(person) || (person.absent === true && people.some(isPlaying));
}

/** Plays the requests, and then for the computer and for those who are passed over. */
function playThrough(
  from: GameState,
  people: readonly Person[],
  { room, round, played }: { room: RoomState; round: Pick<Round, 'id'>; played: number },
  requests: readonly Move[],
): { moves: string[]; status: Status; state: GameState } {
  const deserted = !people.some((person) => controls(person.device, person));
  const most = Math.min(MOST_AUTOMATIC_MOVES, ROOM_LIMITS.movesInGame - played);
  const moves: string[] = [];
  let state = from;
  const isOver = (): boolean => deserted || moves.length >= most || state.outcome !== 'unfinished';
  while (!isOver()) {
    const automatic = isPassedOver(people[state.current], people)
      ? PASS
      : snakesGame.computerMove?.(state);
    const request = requests.at(moves.length) ?? automatic;
    const made = request && snakesGame.play(state, request);
    if (!made) break;
    state = made.state;
    moves.push(snakesGame.formatMove(made.move));
  }
  const { squares, current, outcome, question } = state;
  const status = {
    moves: played + moves.length,
    standings: squares.map((square) => ({ square })),
    turn: current,
    over: isOver(),
    ...(isOver() && {
      seed: seedOf(
        room,
        round,
        people.map(({ id }) => id),
      ),
    }),
    ...(outcome === 'won' && { winner: current }),
    ...(question && { question: open(room, question.index) }),
  };
  return { moves, status, state };
}

function open(room: RoomState, index: number): OpenQuestion {
  const place = placesOf(optionsOf(room).board)[index];
  return { ...place, ...(!room.answerKey[questionId(place)]?.answer && { keyless: true }) };
}

/** Each table has its own seed, so publishing that of a finished game gives away no other's rolls. */
function seedOf(
  { seedSecret }: RoomState,
  { id }: Pick<Round, 'id'>,
  players: readonly number[],
): string {
  return createHash('sha256')
    .update(`${seedSecret} ${id} ${players[0]}`)
    .digest('base64url')
    .slice(0, 22);
}

/** Starting states, by the number of players. They are costly to make, so a class's groups share them. */
const starts = new WeakMap<RoomState, GameState[]>();

function startOf(room: RoomState, round: Pick<Round, 'id'>, ids: readonly number[]): GameState {
  const options = optionsAt(room, ids, round);
  const seed = seedOf(room, round, ids);
  const known = starts.get(room) ?? [];
  starts.set(room, known);
  known[ids.length] ??= snakesGame.start(options, seed);
  const start = { ...known[ids.length], players: options.players, chance: chanceFromSeed(seed) };
  return dealQuestions(start, options.questionSeed ?? seed);
}

function stateOf(room: RoomState, round: Round, table: Table): GameState {
  return stateAt(snakesReferee, room, round, table);
}

/** At random, into as few groups as will hold them, whose sizes differ by one at most. */
function intoGroups(people: readonly Person[], size: number): Person[][] {
  const groups = Array.from({ length: Math.ceil(people.length / size) }, (): Person[] => []);
  for (const [dealt, person] of shuffled(people, seededRandom(freshSeed())).entries())
    groups[dealt % groups.length].push(person);
  return groups;
}
