// A game in play: its options, its state, and the moves that lead from one state to the next.

import {
  type Chance,
  chanceFromSeed,
  checkSeed,
  freshSeed,
  randomFrom,
  type Seed,
} from '#core/chance';
import type { Transition } from '#core/game';
import { badArgument, checkLength, checkOptionNames, checkText, LIMITS, quote } from '#core/input';
import { refuse } from '#locales/snakes';
import { type Board, classic, questionAt, questionsOf } from './board.ts';
import { createDeck, type Deck, drawFrom } from './deck.ts';
import { checkRoll, type Roll, rollDice } from './dice.ts';
import { checkForLoop, isDeadlocked, type LoopCheck } from './endless.ts';
import { askedQuestions, type Course, createCourse, type Rules } from './house-rules.ts';
import type { Question } from './question.ts';
import {
  ANSWERS,
  type Answer,
  advance,
  answerMatters,
  awaitsQuestion,
  isJump,
  openingPosition,
  type Position,
  type Step,
  type StepEvent,
  step,
  tokenOn,
  usedRoll,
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
  /** Orders a question every turn in place of the game's seed, which a room keeps secret. */
  readonly questionSeed?: string;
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
  /** The question that the current player must answer. Until then `token` is as before any roll. */
  readonly question?: WaitingQuestion;
  /** An endless game can't be won. It may still be rolled on. */
  readonly outcome: 'unfinished' | 'won' | 'endless';
  /** Internal: what is remembered to detect a loop under the cycling die. */
  readonly loopCheck: LoopCheck | undefined;
  readonly chance: Chance;
  /** Internal: the order of a question every turn. */
  readonly deck?: Deck;
}

export interface AskedQuestion extends Question {
  /** Its place among all the board's questions: those on squares, and then the spare ones. */
  readonly index: number;
  /** Absent for the question that begins a turn. */
  readonly square?: number;
}

export interface WaitingQuestion extends AskedQuestion {
  /** The roll that landed on its square. */
  readonly roll?: Roll;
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
  | Exclude<StepEvent, { readonly kind: 'question' | 'answered' }>
  /** A roll landed on a question. The one that begins a turn has no event until it is answered. */
  | ({ readonly kind: 'question'; readonly square: number } & AskedQuestion)
  | ({ readonly kind: 'answered'; readonly answer: Answer } & Pick<
      AskedQuestion,
      'index' | 'square'
    >)
  | { readonly kind: 'label'; readonly square: number; readonly text: string }
  | { readonly kind: 'bumped'; readonly from: number; readonly to: number }
  | { readonly kind: 'again' | 'won' | 'endless' }
  /** `miss`: the player will miss their next turn. `skipped`: that turn came, and was missed. */
  | { readonly kind: 'miss' | 'skipped' }
);

/** The move of an answer on a square also has the roll that led there. */
export type Played = Transition<GameState, Move, GameEvent>;

const OPTION_NAMES = ['board', 'rules', 'players', 'realDice', 'right', 'questionSeed'] as const;

/** Fills in the defaults and refuses what can't be played. */
export function checkOptions(wanted: NewGameOptions = {}): GameOptions {
  checkOptionNames(wanted, OPTION_NAMES);
  const { board = classic, rules, players = 1, realDice = false, right, questionSeed } = wanted;
  const course = createCourse(board, rules);
  if (course.rules.ask === 'turn' && askedQuestions(course).length === 0) {
    throw refuse('nothing-to-ask');
  }
  return {
    ...course,
    players: seatsOf(players),
    realDice: Boolean(realDice),
    ...(checkRight(right) !== CHANCE_RIGHT && { right }),
    ...(questionSeed !== undefined && { questionSeed: checkSeed(questionSeed) }),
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
  const { board, rules, players, right = CHANCE_RIGHT, questionSeed } = checkOptions(wanted);
  const course = { board, rules };
  const position = openingPosition(course, players.length);
  const nobodyRolls =
    rules.ask === 'turn' && right === 0 && players.every(({ computer }) => computer);
  const state: GameState = {
    course,
    players,
    right,
    ...position,
    outcome: nobodyRolls || isDeadlocked(course, position) ? 'endless' : 'unfinished',
    loopCheck: undefined,
    chance: chanceFromSeed(seed),
  };
  return dealQuestions(state, questionSeed ?? seed);
}

/** Shuffles the questions for a game that has not begun, if it has a question every turn. */
export function dealQuestions(state: GameState, seed: Seed): GameState {
  if (state.course.rules.ask !== 'turn') return state;
  return withTurnQuestion({
    ...state,
    deck: createDeck(askedQuestions(state.course).length, seed),
  });
}

function withTurnQuestion(state: GameState): GameState {
  const { course, token, deck } = state;
  if (!deck || !awaitsQuestion(course, token)) return state;
  const index = deck.order[deck.top];
  return { ...state, question: { ...questionAt(course.board, index), index } };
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
  const events: GameEvent[] = [{ kind: 'rolled', player, roll }, ...playerEvents(state, taken)];

  const asked = events.find((event) => event.kind === 'question');
  if (!asked) return { ...completeMove(state, taken, events), move: { roll } };
  const { kind: _kind, player: _player, ...question } = asked;
  return {
    state: {
      ...state,
      squares: state.squares.with(player, question.square),
      rolls: rolls + 1,
      question: { ...question, roll },
    },
    events: events.slice(0, events.indexOf(asked) + 1),
    move: { roll },
  };
}

/** For a question on a square, this repeats the step of the roll that led there, with the answer. */
function playAnswer(waiting: GameState, { square, roll }: WaitingQuestion, move: Move): Played {
  if (move.answer === undefined && move.roll) {
    throw square === undefined ? refuse('turn-answer-first') : refuse('answer-first', { square });
  }
  const { question: _, ...before } = waiting;
  const { course, token, deck } = before;
  const random = randomFrom(before.chance);
  const drawn = random.fraction() < before.right ? 'right' : 'wrong';
  const { answer = drawn } = move;
  if (!ANSWERS.includes(answer))
    throw badArgument('answer', "'right', 'wrong' or 'unsure'", answer);
  // Another answer may lead out of what looks like a loop. One that ends a turn changes who gets
  // which face of the cycling die, but only if there is another player.
  const mayLeaveLoop =
    square === undefined ? before.players.length > 1 : answerMatters(course, square);
  const state = {
    ...before,
    rolls: before.rolls - Number(roll !== undefined),
    chance: random.chance(),
    loopCheck: mayLeaveLoop ? undefined : before.loopCheck,
    ...(deck && { deck: drawFrom(deck) }),
  };
  const taken = step(course, token, roll ?? [], answer);
  const events = playerEvents(waiting, taken);
  const rest = events.slice(events.findIndex(({ kind }) => kind === 'answered'));
  return { ...completeMove(state, taken, rest), move: { ...(roll && { roll }), answer } };
}

/** Adds the player to a step's events, with the questions and the labels that the token meets. */
function playerEvents(state: GameState, { events }: Step): GameEvent[] {
  const { course, current: player, question } = state;
  const { board } = course;
  const indexOn = (square = 0): number =>
    question?.index ?? [...questionsOf(board).keys()].indexOf(square);
  return events.flatMap((event): GameEvent[] => {
    if (event.kind === 'answered') return [{ ...event, player, index: indexOn(event.square) }];
    if (event.kind === 'question') {
      const index = indexOn(event.square);
      return [{ ...event, player, index, ...questionAt(board, index) }];
    }
    const square = event.kind === 'moved' || isJump(event) ? event.to : 0;
    const text = board.labels.get(square);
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
  if (taken.next !== 'pass' && usedRoll(taken)) events.push({ kind: taken.next, player });
  for (const seat of skipped) events.push({ kind: 'skipped', player: seat });

  const moved = { ...before, ...position };
  if (taken.next === 'won') return { state: { ...moved, outcome: 'won' }, events };
  const state = moved.outcome === 'unfinished' ? watchForEndless(moved, taken) : moved;
  if (state.outcome !== moved.outcome) events.push({ kind: 'endless', player });
  return { state: withTurnQuestion(state), events };
}

function watchForEndless(state: GameState, taken: Step): GameState {
  const { course, rolls } = state;
  if (isDeadlocked(course, state, taken.next === 'again')) return { ...state, outcome: 'endless' };
  const { kind, weights } = course.rules.dice;
  if (kind !== 'cycle' || !usedRoll(taken) || rolls % weights.length !== 1) return state;
  const check = checkForLoop(state.loopCheck, course, state);
  return {
    ...state,
    loopCheck: check,
    outcome: check.looping.every(Boolean) ? 'endless' : 'unfinished',
  };
}

/** How many turns a move ended: the mover's own, unless it goes on, and any that were skipped. */
export function turnsEnded({ state, events }: Played): number {
  const goesOn =
    state.token.answered || events.some(({ kind }) => kind === 'again' || kind === 'question');
  return Number(!goesOn) + events.filter(({ kind }) => kind === 'skipped').length;
}

/**
 * Ends the turn with no roll. A question on a square goes unanswered, and its roll is taken back. The
 * question that began the turn goes to the next player.
 */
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
  if (question?.square !== undefined) {
    events.unshift({ kind: 'back', player, from: question.square, to: token.square });
  }
  // A skipped turn changes who gets which face of the cycling die, so the search for a loop starts
  // again.
  const state = { ...before, ...position, rolls, loopCheck: undefined };
  return { state: withTurnQuestion(state), events, move: { pass: true } };
}
