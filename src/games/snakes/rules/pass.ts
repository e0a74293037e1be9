import type { Transition } from '#core/game';
import type { GameEvent, GameState, Move } from './play.ts';
import { advance, tokenOn } from './step.ts';

/** Any move that a record may hold. */
export interface RecordedMove extends Move {
  /** The turn is skipped, as a room does for an absent player. No player can ask for it. */
  readonly pass?: boolean;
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
