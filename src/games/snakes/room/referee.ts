// The server's side of Snakes & Ladders. Each request is played through to the next person's turn,
// so the computer's moves need no timer that a restart could lose.
import { createHash, randomInt, randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { chanceFromSeed } from '#core/chance';
import { checkOptionNames, checkShape, printable, quote } from '#core/input';
import { unpackText } from '#core/packed-text';
import { refuse } from '#locales/online';
import { type ActionContext, type Referee, stateAt } from '#online/games';
import { checkSize, ROOM_LIMITS } from '#online/limits';
import { type Action, between } from '#online/protocol';
import {
  type Change,
  controls,
  type Person,
  personOf,
  type RoomState,
  type Round,
  type Status,
  type Table,
} from '#online/state';
import { parseLink } from '#snakes/formats/link';
import { snakesGame } from '#snakes/game';
import { questionsOf } from '#snakes/rules/board';
import { RULE_NAMES } from '#snakes/rules/house-rules';
import { type GameState, MOST_PLAYERS, type RecordedMove as Move } from '#snakes/rules/play';
import { outcomesOf, phasesOf } from '#snakes/rules/roll-graph';
import { judgeTime, optionsAt, skipTime, withAnswers } from './status.ts';

const LINK_KEYS = ['board', ...RULE_NAMES, 'players', 'names', 'computers', 'real-dice', 'seed'];
/** With loaded dice the computer could roll again for ever. Such a game is called off. */
const MOST_AUTOMATIC_MOVES = 1000;
const PASS: Move = { pass: true };

export const snakesReferee: Referee = {
  game: snakesGame,

  async setUp({ options: keys, race, groupSize }, link) {
    checkOptionNames(keys, LINK_KEYS);
    if (groupSize) checkShape(v.object({ groupSize: between(2, MOST_PLAYERS) }), { groupSize });
    if (race) throw refuse('not-for-this-game', { option: 'race' });
    // A small link can unpack to megabytes, so the size is checked while it is unpacked.
    const board = link.get('board') ?? '';
    if (board.includes('.')) await unpackText(board, checkSize);
    const options = await parseLink(link);
    if (options.realDice) throw refuse('real-dice');
    // To find out whether a game can end, the rules work through every roll on every square.
    const cases = options.board.squares * phasesOf(options).length * outcomesOf(options).length;
    if (cases > ROOM_LIMITS.boardCases) throw refuse('board-too-costly');
    const places = options.players.flatMap(({ computer }, seat) => (computer ? seat + 1 : []));
    const computers = link.has('computers') ? places : [];
    if (groupSize && computers.length > 0) throw refuse('own-devices');
    const seats = link.has('players') ? options.players.length : MOST_PLAYERS;
    if (computers.length === seats) throw refuse('no-players');
    const answers = Array.from(questionsOf(options.board)).flatMap(([square, { answer }]) =>
      answer === undefined ? [] : [[square, answer] as const],
    );
    const players = [{ name: '', computer: false }];
    return {
      setup: {
        options: snakesGame.formatOptions({ ...withAnswers(options, {}), players }),
        seats: groupSize ? ROOM_LIMITS.players : seats,
        opening: { square: options.rules.start },
        bytes: 16 * cases,
        groupSize,
      },
      answerKey: Object.fromEntries(answers),
      seedSecret: randomUUID(),
      computers,
    };
  },

  roundRules: () => ({}),

  deal(room, round, people) {
    const { groupSize } = room.setup;
    return (groupSize ? intoGroups(people, groupSize) : [people]).map((group) => {
      const players = group.map(({ id }) => id);
      const seed = seedOf(room, round, players);
      return {
        kind: 'dealt',
        players,
        ...playThrough(startOf(room, players, seed), group, { seed, played: 0 }, []),
      };
    });
  },

  play(context, round, table, action) {
    const { room } = context;
    if (table.status.over) throw refuse('game-over');
    const word = action.words.join(' ');
    if (word === 'reveal') return reveal(context, round, table, action);
    if (word === 'right' || word === 'wrong') return judge(context, round, table, word);
    checkTurn(context, table);
    const request = snakesGame.requests(stateOf(room, round, table)).get(word);
    if (request) return [move(room, round, table, [request])];
    throw table.status.question
      ? refuse('question-open')
      : refuse('not-a-move', { move: quote(word) });
  },

  skipTime,
  skip: (room, round, table) => [move(room, round, table, [PASS])],
  drop: (room, round, table, leaving) => [move(room, round, table, [], leaving)],
};

function checkTurn({ room, device }: ActionContext, { players, status }: Table): void {
  if (!controls(device, personOf(room, players[status.turn]))) throw refuse('not-your-turn');
}

function reveal(
  context: ActionContext,
  round: Round,
  table: Table,
  { said }: Action<'play'>,
): Change[] {
  const { room, device } = context;
  const { question } = table.status;
  if (!question) throw refuse('no-question');
  if (device !== room.host) checkTurn(context, table);
  if (question.revealed) return [];
  const shown = { ...question, revealed: true, said: printable(said ?? '').trim() || undefined };
  const status = { ...table.status, question: shown };
  return [
    ...showAnswer(room, question.square),
    { kind: 'moved', table: round.tables.indexOf(table), moves: [], status },
  ];
}

function judge(
  { room, device, now }: ActionContext,
  round: Round,
  table: Table,
  verdict: string,
): Change[] {
  const { question } = table.status;
  const request = snakesGame.requests(stateOf(room, round, table)).get(verdict);
  if (!question || !request) throw refuse('no-question');
  if (now < (judgeTime(room, table, device) ?? Infinity)) throw refuse('not-the-judge');
  const { square, ask } = question;
  return [
    ...showAnswer(room, square),
    { kind: 'judged', square, ask, right: verdict === 'right' },
    move(room, round, table, [request]),
  ];
}

function showAnswer({ answerKey, answers }: RoomState, square: number): Change[] {
  return square in answerKey && !(square in answers)
    ? [{ kind: 'revealed', square, answer: answerKey[square] }]
    : [];
}

function move(
  room: RoomState,
  round: Round,
  table: Table,
  requests: Move[],
  leaving: readonly number[] = [],
): Change {
  const { players, status: before } = table;
  const people = players.map((id) => ({
    ...personOf(room, id),
    ...(leaving.includes(id) && { gone: true }),
  }));
  const game = { seed: seedOf(room, round, players), played: before.moves };
  const { moves, status } = playThrough(stateOf(room, round, table), people, game, requests);
  const mover = players[before.turn];
  const skipped = (before.skipped ?? []).filter((id) => id !== mover);
  if (requests[0] === PASS) skipped.push(mover);
  return {
    kind: 'moved',
    table: round.tables.indexOf(table),
    moves,
    status:
      moves.length === 0
        ? { ...before, over: status.over, seed: status.seed }
        : { ...status, ...(skipped.length > 0 && { skipped }) },
  };
}

/** Plays the requests, and then for the computer and for those who have left. */
function playThrough(
  from: GameState,
  people: readonly Person[],
  { seed, played }: { seed: string; played: number },
  requests: readonly Move[],
): { moves: string[]; status: Status } {
  const deserted = people.every(({ role, gone }) => gone || role === 'computer');
  const most = Math.min(MOST_AUTOMATIC_MOVES, ROOM_LIMITS.movesInGame - played);
  const moves: string[] = [];
  let state = from;
  const isOver = (): boolean => deserted || moves.length >= most || state.outcome !== 'unfinished';
  while (!isOver()) {
    const automatic = people[state.current].gone ? PASS : snakesGame.computerMove?.(state);
    const request = requests.at(moves.length) ?? automatic;
    const next = request && snakesGame.play(state, request);
    if (!next) break;
    state = next.state;
    moves.push(snakesGame.formatMove(next.move));
  }
  const { squares, current, outcome, question } = state;
  const status = {
    moves: played + moves.length,
    standings: squares.map((square) => ({ square })),
    turn: current,
    over: isOver(),
    ...(isOver() && { seed }),
    ...(outcome === 'won' && { winner: current }),
    ...(question?.square && { question: { square: question.square, ask: question.ask } }),
  };
  return { moves, status };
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

function startOf(room: RoomState, ids: readonly number[], seed: string): GameState {
  const options = optionsAt(room, ids);
  const known = starts.get(room) ?? [];
  starts.set(room, known);
  known[ids.length] ??= snakesGame.start(options, seed);
  return { ...known[ids.length], players: options.players, chance: chanceFromSeed(seed) };
}

function stateOf(room: RoomState, round: Round, table: Table): GameState {
  const { players } = table;
  return stateAt(snakesGame, table, () => startOf(room, players, seedOf(room, round, players)));
}

/** At random, into as few groups as will hold them, whose sizes differ by one at most. */
function intoGroups(people: readonly Person[], size: number): Person[][] {
  const groups = Array.from({ length: Math.ceil(people.length / size) }, (): Person[] => []);
  const left = [...people];
  for (let dealt = 0; left.length > 0; dealt++) {
    groups[dealt % groups.length].push(...left.splice(randomInt(left.length), 1));
  }
  return groups;
}
