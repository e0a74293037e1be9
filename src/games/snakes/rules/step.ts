// The one `step` function, which says what a roll does to a token, and `advance`, which says what
// that does to the other tokens and to the turn. Play, analysis and simulation all call them.
import { type Board, jumpFrom, questionsOf } from './board.ts';
import { earnsAnother, type Roll, sum } from './dice.ts';
import type { Course } from './house-rules.ts';
import type { Mark } from './marking.ts';

/** The token moves alike after `right` and `unsure`. */
export type Answer = Mark;
export const ANSWERS: readonly Answer[] = ['right', 'wrong', 'unsure'];

/** All that the rules remember about the token whose turn it is. */
export interface Token {
  readonly square: number;
  /** Where this turn began. */
  readonly turnStart: number;
  /** Extra rolls that the dice earned in this turn. Counted only under the `third` rule: 0, 1 or 2. */
  readonly streak: number;
  /** Under a question every turn: this turn's question is behind it. */
  readonly answered?: boolean;
}

export type StepEvent =
  /** `turnsAt` is the last square of the board, if the token bounced off it. */
  | {
      readonly kind: 'moved';
      readonly from: number;
      readonly to: number;
      readonly turnsAt?: number;
    }
  | { readonly kind: 'ladder' | 'snake'; readonly from: number; readonly to: number }
  | { readonly kind: 'refused'; readonly reason: 'overshoot' | 'enter' }
  | { readonly kind: 'third'; readonly from: number; readonly to: number }
  /** A square that says to go forward or back. */
  | { readonly kind: 'sign'; readonly from: number; readonly to: number }
  | { readonly kind: 'question'; readonly square: number }
  /** The question that begins a turn has no square. */
  | { readonly kind: 'answered'; readonly square?: number; readonly answer: Answer }
  /** A wrong answer sent the token back to where the roll began. */
  | { readonly kind: 'back'; readonly from: number; readonly to: number }
  /** The answer kept the token from the jump that leads to `to`. */
  | { readonly kind: 'stayed'; readonly square: number; readonly to: number };

type JumpKind = 'ladder' | 'snake' | 'sign';

export interface Step {
  /** The token, ready for its next roll in this turn or its next one. */
  readonly token: Token;
  /** What comes next. `again` is a roll in this turn, `pass` ends the turn, and `miss` also skips this player's next one. */
  readonly next: 'again' | 'pass' | 'miss' | 'won';
  /** Other tokens on this square go back to the start. */
  readonly bumps: number | undefined;
  readonly events: readonly StepEvent[];
}

/** The whole table between two rolls. */
export interface Position {
  /** Where each player's token stands. */
  readonly squares: readonly number[];
  /** By seat: whether that player's next turn is skipped. */
  readonly missing: readonly boolean[];
  /** The index of the player to move, or of the winner once there is one. */
  readonly current: number;
  readonly token: Token;
  /** Everyone's rolls so far. */
  readonly rolls: number;
}

const STREAK_BEFORE_THIRD = 2;

/** A token at the beginning of a turn. */
export function tokenOn(square: number): Token {
  return { square, turnStart: square, streak: 0 };
}

/** Whether the token's next step is the question that begins its turn, and not a roll. */
export function awaitsQuestion({ rules }: Course, token: Token): boolean {
  return rules.ask === 'turn' && !token.answered;
}

export function usedRoll({ events }: Step): boolean {
  return events[0]?.kind !== 'answered';
}

export function hadQuestion({ events }: Step): boolean {
  return events[0].kind === 'answered' || events[1]?.kind === 'question';
}

/**
 * What one roll does to a token. `answer` counts only if the token lands on a question. The question
 * that begins a turn is a step of its own, in which only the answer counts.
 */
export function step(course: Course, token: Token, roll: Roll, answer: Answer = 'right'): Step {
  if (awaitsQuestion(course, token)) return openTurn(token, answer);
  const { board, rules } = course;
  const earned = earnsAnother(rules.again, roll);
  const events: StepEvent[] = [];
  if (earned && token.streak === STREAK_BEFORE_THIRD) {
    const to = rules.third === 'cancel' ? token.turnStart : rules.start;
    events.push({ kind: 'third', from: token.square, to });
    return { token: tokenOn(to), next: 'pass', bumps: undefined, events };
  }

  const landing = walk(course, token.square, sum(roll), events);
  let { square } = token;
  if (landing !== undefined) {
    const rest = land(course, landing, answer, events);
    if (rest === undefined) {
      events.push({ kind: 'back', from: landing, to: square });
      return { token: tokenOn(square), next: 'pass', bumps: undefined, events };
    }
    square = rest;
  }
  const bumps = rules.bump && landing !== undefined && square !== rules.start ? square : undefined;
  const special = landing === undefined ? undefined : board.specials?.get(square);
  if (square === board.squares) return { token: tokenOn(square), next: 'won', bumps, events };
  if (special === 'miss') return { token: tokenOn(square), next: 'miss', bumps, events };
  if (!earned && special !== 'again')
    return { token: tokenOn(square), next: 'pass', bumps, events };
  const streak = token.streak + Number(earned && rules.third !== 'none');
  return { token: { ...token, square, streak }, next: 'again', bumps, events };
}

function openTurn(token: Token, answer: Answer): Step {
  const events = [{ kind: 'answered', answer } as const];
  if (answer === 'wrong') return { token, next: 'pass', bumps: undefined, events };
  return { token: { ...token, answered: true }, next: 'again', bumps: undefined, events };
}

/** Where the roll lands, or undefined if the move is refused. */
function walk(
  { board, rules }: Course,
  from: number,
  total: number,
  events: StepEvent[],
): number | undefined {
  if (from === 0 && rules.enter.length > 0 && !rules.enter.includes(total)) {
    events.push({ kind: 'refused', reason: 'enter' });
    return undefined;
  }
  const excess = from + total - board.squares;
  if (excess > 0 && rules.overshoot === 'stay') {
    events.push({ kind: 'refused', reason: 'overshoot' });
    return undefined;
  }
  if (excess > 0 && rules.overshoot === 'bounce') {
    const to = Math.max(1, board.squares - excess);
    events.push({ kind: 'moved', from, to, turnsAt: board.squares });
    return to;
  }
  const to = Math.min(from + total, board.squares);
  events.push({ kind: 'moved', from, to });
  return to;
}

/**
 * Asks the square's question, then takes its jumps. Gives the square where the token ends, or
 * undefined if a wrong answer sends it back.
 */
function land(
  course: Course,
  square: number,
  answer: Answer,
  events: StepEvent[],
): number | undefined {
  const { board, rules } = course;
  if (rules.ask === 'turn' || !board.questions?.has(square)) {
    return takeJumps(course, square, events);
  }
  events.push({ kind: 'question', square }, { kind: 'answered', square, answer });
  if (rules.wrong === 'back' && answer === 'wrong') return undefined;
  const to = jumpFrom(board, square);
  if (rules.wrong === 'jumps' && to !== undefined && to > square === (answer === 'wrong')) {
    events.push({ kind: 'stayed', square, to });
    return square;
  }
  return takeJumps(course, square, events);
}

/** Where a token that lands here comes to rest. Adds an event for each jump on the way. */
export function takeJumps({ board, rules }: Course, landing: number, events: StepEvent[]): number {
  let square = landing;
  do {
    const to = jumpFrom(board, square);
    if (to === undefined) break;
    events.push({ kind: kindOfJump(board, square, to), from: square, to });
    square = to;
  } while (rules.chain);
  return square;
}

export function kindOfJump(board: Board, from: number, to: number): JumpKind {
  if (!board.jumps.has(from)) return 'sign';
  return to > from ? 'ladder' : 'snake';
}

export function isJump<Event extends { readonly kind: string }>(
  event: Event,
): event is Event & { readonly kind: JumpKind } {
  return event.kind === 'ladder' || event.kind === 'snake' || event.kind === 'sign';
}

/** Whether the answer to a question on this square decides where the token goes. */
export function answerMatters({ board, rules }: Course, square: number): boolean {
  return rules.wrong === 'back' || (rules.wrong === 'jumps' && !!jumpFrom(board, square));
}

export function answersMatter(course: Course): boolean {
  if (course.rules.ask === 'turn') return true;
  return [...questionsOf(course.board).keys()].some((square) => answerMatters(course, square));
}

export function openingPosition({ rules }: Course, players: number): Position {
  return {
    squares: Array<number>(players).fill(rules.start),
    missing: Array<boolean>(players).fill(false),
    current: 0,
    token: tokenOn(rules.start),
    rolls: 0,
  };
}

/** The position after the current player's step, and the seats whose turns were then skipped. */
export function advance(
  { rules }: Course,
  before: Position,
  taken: Step,
): { position: Position; skipped: number[] } {
  const { token, next, bumps } = taken;
  let { current, missing } = before;
  const squares = before.squares.map((square) => (square === bumps ? rules.start : square));
  squares[current] = token.square;
  const rolls = before.rolls + Number(usedRoll(taken));
  const skipped: number[] = [];
  if (next === 'again' || next === 'won') {
    return { position: { squares, missing, current, token, rolls }, skipped };
  }
  if (next === 'miss') missing = missing.with(current, true);
  current = (current + 1) % squares.length;
  while (missing[current]) {
    skipped.push(current);
    missing = missing.with(current, false);
    current = (current + 1) % squares.length;
  }
  return {
    position: { squares, missing, current, token: tokenOn(squares[current]), rolls },
    skipped,
  };
}
