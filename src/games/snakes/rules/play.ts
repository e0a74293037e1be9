// A game in play: its options, its state, and the moves that lead from one state to the next.

import { type Chance, chanceFromSeed, freshSeed, randomFrom, type Seed } from '#core/chance';
import type { Transition } from '#core/game';
import { badArgument, checkLength, checkOptionNames, checkText, LIMITS, quote } from '#core/input';
import { refuse } from '#locales/snakes';
import { type Board, classic } from './board.ts';
import { checkRoll, type Roll, rollDice } from './dice.ts';
import { checkForLoop, isDeadlocked, type LoopCheck } from './endless.ts';
import { type Course, createCourse, type Rules } from './house-rules.ts';
import type { Question } from './question.ts';
import {
  ANSWERS,
  type Answer,
  advance,
  answerMatters,
  isJump,
  openingPosition,
  type Position,
  type Step,
  type StepEvent,
  step,
  tokenOn,
} from './step.ts';

export const MOST_PLAYERS = 8;
/** The default chance that an answer is right, for the analysis and for computer players. */
export const CHANCE_RIGHT = 0.75;

export interface Player {
  /** Empty where the player goes by their number. */
  readonly name: string;
  readonly computer: boolean;
}

export interface GameOptions {
  readonly board: Board;
  readonly rules: Rules;
  readonly players: readonly Player[];
  /** People enter what their own dice show. */
  readonly realDice: boolean;
  /** The chance that a computer answers rightly. Absent where it is `CHANCE_RIGHT`. */
  readonly right?: number;
}

/** `GameOptions` as a caller gives them: any may be left out, and `players` may be a number. */
export interface NewGameOptions extends Partial<Omit<GameOptions, 'players'>> {
  readonly players?: number | readonly Partial<Player>[];
}

export interface GameState extends Position {
  readonly course: Course;
  readonly players: readonly Player[];
  /** The chance that an answer is right when it is drawn at random, as a computer's is. */
  readonly right: number;
  /** The question that the current player must answer. Until then `token` is as before the roll. */
  readonly question?: WaitingQuestion;
  /** An endless game can't be won. It may still be rolled on. */
  readonly outcome: 'unfinished' | 'won' | 'endless';
  /** Internal: what is remembered to detect a loop under the cycling die. */
  readonly loopCheck: LoopCheck | undefined;
  readonly chance: Chance;
}

export interface WaitingQuestion extends Question {
  readonly square: number;
  /** The roll that landed on it. */
  readonly roll: Roll;
}

/** A roll, or the answer to the question that waits. */
export interface Move {
  /** Given by real dice and by records; otherwise the rules' dice are rolled. */
  readonly roll?: Roll;
  /** Without it, the answer is drawn at random, as a computer's is. */
  readonly answer?: Answer;
}

/** Any move that a record may hold. */
export interface RecordedMove extends Move {
  /** The turn is skipped, as a room does for an absent player. No player can ask for it. */
  readonly pass?: boolean;
}

/** `player` is an index into the players. */
export type GameEvent = { readonly player: number } & (
  | { readonly kind: 'rolled'; readonly roll: Roll }
  | StepEvent
  | { readonly kind: 'label'; readonly square: number; readonly text: string }
  | { readonly kind: 'bumped'; readonly from: number; readonly to: number }
  | { readonly kind: 'again' | 'won' | 'endless' }
  /** `miss`: the player will miss their next turn. `skipped`: that turn came, and was missed. */
  | { readonly kind: 'miss' | 'skipped' }
);

/** An answer's move also has the roll that led to its question. */
export type Played = Transition<GameState, Move & { readonly roll: Roll }, GameEvent>;

const OPTION_NAMES = ['board', 'rules', 'players', 'realDice', 'right'] as const;

/** Fills in the defaults and refuses what can't be played. */
export function checkOptions(wanted: NewGameOptions = {}): GameOptions {
  checkOptionNames(wanted, OPTION_NAMES);
  const { board = classic, rules, players = 1, realDice = false, right } = wanted;
  return {
    ...createCourse(board, rules),
    players: seatsOf(players),
    realDice: Boolean(realDice),
    ...(checkRight(right) !== CHANCE_RIGHT && { right }),
  };
}

export function checkRight(right: number = CHANCE_RIGHT): number {
  if (typeof right !== 'number' || !(right >= 0 && right <= 1)) {
    throw refuse('bad-right', { found: quote(right) });
  }
  return right;
}

function seatsOf(players: number | readonly Partial<Player>[]): Player[] {
  const wanted =
    typeof players === 'number'
      ? Array<Partial<Player>>(checkPlayerCount(players)).fill({})
      : players;
  if (!Array.isArray(wanted) || wanted.some((player) => Object(player) !== player)) {
    throw badArgument('players', "2 or [{ name: 'Ann' }, { computer: true }]", players);
  }
  checkPlayerCount(wanted.length);
  return wanted.map(({ name = '', computer = false }: Partial<Player>) => ({
    name: checkLength(checkText('name', 'Ann', name), LIMITS.nameLength),
    computer: Boolean(computer),
  }));
}

export function checkPlayerCount(count: number): number {
  if (!Number.isInteger(count) || count < 1 || count > MOST_PLAYERS) {
    throw refuse('bad-players', { count, most: MOST_PLAYERS });
  }
  return count;
}

/**
 * @example
 * const state = newGame({ board: mini, players: [{ name: 'Ann' }, { computer: true }], seed: '7' });
 */
export function newGame(options: NewGameOptions & { seed?: Seed } = {}): GameState {
  const { seed = freshSeed(), ...wanted } = checkOptionNames(options, ['seed', ...OPTION_NAMES]);
  const { board, rules, players, right = CHANCE_RIGHT } = checkOptions(wanted);
  const course = { board, rules };
  const position = openingPosition(course, players.length);
  return {
    course,
    players,
    right,
    ...position,
    outcome: isDeadlocked(course, position) ? 'endless' : 'unfinished',
    loopCheck: undefined,
    chance: chanceFromSeed(seed),
  };
}

export function checkState(state: GameState): GameState {
  if (!state?.token) throw badArgument('state', 'newGame()', state);
  return state;
}

/**
 * The current player's roll or, while `state.question` waits, their answer. Undefined once the game
 * is won.
 *
 * @example
 * const rolled = play(newGame({ board }), { roll: [3] });
 * const answered = rolled?.state.question && play(rolled.state, { answer: 'right' });
 */
export function play(state: GameState, move: Move = {}): Played | undefined {
  if (checkState(state).outcome === 'won') return undefined;
  // Without this check, `play(state, [3])` would ignore the 3 and roll at random.
  checkOptionNames(move, 'answer' in Object(move) ? ['roll', 'answer'] : ['roll']);
  return state.question ? playAnswer(state, state.question, move) : playRoll(state, move);
}

// A roll and an answer both draw their random numbers even when the move is given, so that a loaded
// game goes on as the original would have.
function playRoll(before: GameState, move: Move): Played {
  if (move.answer !== undefined) throw refuse('no-question');
  const { course, current: player, token, rolls } = before;
  const random = randomFrom(before.chance);
  const drawn = rollDice(course.rules.dice, rolls, random);
  const roll = move.roll ? checkRoll(course.rules.dice, rolls, move.roll) : drawn;
  const state = { ...before, chance: random.chance() };
  const taken = step(course, token, roll);
  const rolled: GameEvent = { kind: 'rolled', player, roll };

  const asked = taken.events.find((event) => event.kind === 'question');
  if (!asked)
    return {
      ...completeMove(state, taken, [rolled, ...playerEvents(state, taken.events)]),
      move: { roll },
    };
  const { kind: _, ...question } = asked;
  return {
    state: {
      ...state,
      squares: state.squares.with(player, question.square),
      rolls: rolls + 1,
      question: { ...question, roll },
    },
    events: [
      rolled,
      ...playerEvents(state, taken.events.slice(0, taken.events.indexOf(asked) + 1)),
    ],
    move: { roll },
  };
}

/** Repeats the step of the roll that led to the question, now with its answer. */
function playAnswer(waiting: GameState, { square, roll }: WaitingQuestion, move: Move): Played {
  if (move.answer === undefined && move.roll) throw refuse('answer-first', { square });
  const { question: _, ...before } = waiting;
  const random = randomFrom(before.chance);
  const drawn = random.fraction() < before.right ? 'right' : 'wrong';
  const { answer = drawn } = move;
  if (!ANSWERS.includes(answer)) throw badArgument('answer', "'right' or 'wrong'", answer);
  const state = {
    ...before,
    rolls: before.rolls - 1,
    chance: random.chance(),
    // Another answer may lead out of what looks like a loop.
    loopCheck: answerMatters(before.course, square) ? undefined : before.loopCheck,
  };
  const taken = step(state.course, state.token, roll, answer);
  const rest = taken.events.slice(taken.events.findIndex(({ kind }) => kind === 'answered'));
  return { ...completeMove(state, taken, playerEvents(state, rest)), move: { roll, answer } };
}

/** Adds the player to a step's events, and an event for each label that the token lands on. */
function playerEvents(
  { course, current: player }: GameState,
  events: readonly StepEvent[],
): GameEvent[] {
  return events.flatMap((event): GameEvent[] => {
    const square = event.kind === 'moved' || isJump(event) ? event.to : 0;
    const text = course.board.labels.get(square);
    const own = { ...event, player };
    return text ? [own, { kind: 'label', player, square, text }] : [own];
  });
}

/** Applies a step to the whole table: bumping, the next player, and the end of the game. */
function completeMove(before: GameState, taken: Step, events: GameEvent[]): Omit<Played, 'move'> {
  const { course, current: player } = before;
  const { position, skipped } = advance(course, before, taken);
  before.squares.forEach((from, other) => {
    const to = position.squares[other];
    if (other !== player && to !== from) events.push({ kind: 'bumped', player: other, from, to });
  });
  if (taken.next !== 'pass') events.push({ kind: taken.next, player });
  for (const seat of skipped) events.push({ kind: 'skipped', player: seat });

  const moved = { ...before, ...position };
  if (taken.next === 'won') return { state: { ...moved, outcome: 'won' }, events };
  const state = moved.outcome === 'unfinished' ? watchForEndless(moved, taken) : moved;
  if (state.outcome !== moved.outcome) events.push({ kind: 'endless', player });
  return { state, events };
}

function watchForEndless(state: GameState, { next }: Step): GameState {
  const { course, rolls } = state;
  if (isDeadlocked(course, state, next === 'again')) return { ...state, outcome: 'endless' };
  const { kind, weights } = course.rules.dice;
  if (kind !== 'cycle' || rolls % weights.length !== 1) return state;
  const check = checkForLoop(state.loopCheck, course, state);
  return {
    ...state,
    loopCheck: check,
    outcome: check.looping.every(Boolean) ? 'endless' : 'unfinished',
  };
}

/** How many turns a move ended: the mover's own, unless it goes on, and any that were skipped. */
export function turnsEnded(events: readonly GameEvent[]): number {
  const goesOn = events.some(({ kind }) => kind === 'again' || kind === 'question');
  return Number(!goesOn) + events.filter(({ kind }) => kind === 'skipped').length;
}

/** Ends the turn with no roll. A question that waits goes unanswered, and its roll is taken back. */
export function pass(
  waiting: GameState,
): Transition<GameState, RecordedMove, GameEvent> | undefined {
  if (waiting.outcome === 'won') return undefined;
  const { question, ...before } = waiting;
  const { course, current: player, token, rolls } = before;
  const stay = {
    token: tokenOn(token.square),
    next: 'pass',
    bumps: undefined,
    events: [],
  } as const;
  const { position, skipped } = advance(course, before, stay);
  const events = [player, ...skipped].map((seat): GameEvent => ({ kind: 'skipped', player: seat }));
  if (question) events.unshift({ kind: 'back', player, from: question.square, to: token.square });
  // A skipped turn changes who gets which face of the cycling die, so the search for a loop starts
  // again.
  const state = { ...before, ...position, rolls, loopCheck: undefined };
  return { state, events, move: { pass: true } };
}
