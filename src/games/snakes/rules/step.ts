// The one step function. Play, analysis and simulation all call it.
import { earnsAnother, type Roll, sum } from './dice.ts';
import type { Course } from './house-rules.ts';

/** All that the rules remember about the token whose turn it is. */
export interface Token {
  readonly square: number;
  /** Where this turn began. */
  readonly turnStart: number;
  /** Extra rolls earned in this turn. Counted only under the `third` rule, so it is 0, 1 or 2. */
  readonly streak: number;
}

export type StepEvent =
  /** `turnsAt` is the last square, where the token bounced off it on the way. */
  | {
      readonly kind: 'moved';
      readonly from: number;
      readonly to: number;
      readonly turnsAt?: number;
    }
  | { readonly kind: 'ladder' | 'snake'; readonly from: number; readonly to: number }
  | { readonly kind: 'refused'; readonly reason: 'overshoot' | 'enter' }
  | { readonly kind: 'third'; readonly from: number; readonly to: number };

export interface Step {
  /** The token, ready for its next roll in this turn or its next one. */
  readonly token: Token;
  readonly next: 'again' | 'pass' | 'won';
  /** The square from which any other tokens go back to the start. */
  readonly bumps: number | undefined;
  readonly events: readonly StepEvent[];
}

const FORFEIT_STREAK = 2;

/** A token at the beginning of a turn. */
export function tokenOn(square: number): Token {
  return { square, turnStart: square, streak: 0 };
}

export function step(course: Course, token: Token, roll: Roll): Step {
  const { board, rules } = course;
  const again = earnsAnother(rules.again, roll);
  if (again && token.streak === FORFEIT_STREAK) {
    const to = rules.third === 'cancel' ? token.turnStart : rules.start;
    const events: StepEvent[] = [{ kind: 'third', from: token.square, to }];
    return { token: tokenOn(to), next: 'pass', bumps: undefined, events };
  }

  const events: StepEvent[] = [];
  const landing = walk(course, token.square, sum(roll), events);
  const square = landing === undefined ? token.square : takeJumps(course, landing, events);
  const bumps = rules.bump && landing !== undefined && square !== rules.start ? square : undefined;
  if (square === board.squares) return { token: tokenOn(square), next: 'won', bumps, events };
  if (!again) return { token: tokenOn(square), next: 'pass', bumps, events };
  const streak = rules.third === 'none' ? 0 : token.streak + 1;
  return { token: { square, turnStart: token.turnStart, streak }, next: 'again', bumps, events };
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

/** Where a token that lands here comes to rest. Adds an event for each jump on the way. */
export function takeJumps({ board, rules }: Course, landing: number, events: StepEvent[]): number {
  let square = landing;
  do {
    const to = board.jumps.get(square);
    if (to === undefined) break;
    events.push({ kind: to > square ? 'ladder' : 'snake', from: square, to });
    square = to;
  } while (rules.chain);
  return square;
}

/** The squares that a move steps on, in order: without the one it leaves, and back after a bounce. */
export function squaresWalked(from: number, to: number, turnsAt = to): number[] {
  const run = (start: number, end: number): number[] =>
    Array.from(
      { length: Math.abs(end - start) },
      (_, index) => start + Math.sign(end - start) * (index + 1),
    );
  return [...run(from, turnsAt), ...run(turnsAt, to)];
}
