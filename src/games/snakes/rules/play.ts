import { badArgument, checkOptionNames } from '#core/arguments';
import { type Chance, chanceFromSeed, freshSeed, randomFrom, type Seed } from '#core/chance';
import type { Transition } from '#core/game';
import { checkRoll, type Roll, rollDice } from './dice.ts';
import type { Course } from './house-rules.ts';
import { checkForLoop, type LoopCheck } from './loop-detection.ts';
import { checkOptions, OPTION_NAMES, type Player, type WantedOptions } from './options.ts';
import { isDeadlocked } from './reach.ts';
import { type StepEvent, step, type Token, tokenOn } from './step.ts';

export interface GameState {
  readonly course: Course;
  readonly players: readonly Player[];
  /** Where each player's token stands. */
  readonly squares: readonly number[];
  /** The index of the player to roll, or of the winner once there is one. */
  readonly current: number;
  readonly token: Token;
  /** Everyone's rolls so far. */
  readonly rolls: number;
  /** An endless game can't be won. It may still be rolled on. */
  readonly outcome: 'unfinished' | 'won' | 'endless';
  /** For the rules' own use: it detects a loop under the cycling die. The name is a released one. */
  readonly landmark: LoopCheck | undefined;
  readonly chance: Chance;
}

export interface Move {
  /** Given by real dice and by records; otherwise the rules' dice are rolled. */
  readonly roll?: Roll;
}

/** `player` is an index into the players. */
export type GameEvent = { readonly player: number } & (
  | { readonly kind: 'rolled'; readonly roll: Roll }
  | StepEvent
  | { readonly kind: 'label'; readonly square: number; readonly text: string }
  | { readonly kind: 'bumped'; readonly from: number; readonly to: number }
  | { readonly kind: 'again' | 'won' | 'endless' }
);

export function newGame(wish: WantedOptions & { seed?: Seed } = {}): GameState {
  const { seed = freshSeed(), ...wanted } = checkOptionNames(wish, ['seed', ...OPTION_NAMES]);
  const { board, rules, players } = checkOptions(wanted);
  const course = { board, rules };
  const squares = players.map(() => rules.start);
  return {
    course,
    players,
    squares,
    current: 0,
    token: tokenOn(rules.start),
    rolls: 0,
    outcome: isDeadlocked(course, squares) ? 'endless' : 'unfinished',
    landmark: undefined,
    chance: chanceFromSeed(seed),
  };
}

export function checkState(state: GameState): GameState {
  if (!state?.token) throw badArgument('state', 'newGame()', state);
  return state;
}

/** One roll by the current player. Undefined once the game is won. */
export function play(
  state: GameState,
  move: Move = {},
): Transition<GameState, Required<Move>, GameEvent> | undefined {
  if (checkState(state).outcome === 'won') return undefined;
  // A bare roll would otherwise be passed over for a random one.
  checkOptionNames(move, ['roll']);
  const { course, current: player } = state;
  const { dice, start } = course.rules;
  // Draw even when the roll is given, so that a loaded game goes on as the original would have.
  const random = randomFrom(state.chance);
  const drawn = rollDice(dice, state.rolls, random);
  const roll = move.roll ? checkRoll(dice, state.rolls, move.roll) : drawn;
  const { token, next, bumps, events: path } = step(course, state.token, roll);

  const events: GameEvent[] = [{ kind: 'rolled', player, roll }];
  for (const event of path) events.push({ ...event, player }, ...labelsMet(course, event, player));
  const squares = state.squares.map((square, other) => {
    if (other === player) return token.square;
    if (square !== bumps) return square;
    events.push({ kind: 'bumped', player: other, from: square, to: start });
    return start;
  });
  if (next !== 'pass') events.push({ kind: next, player });

  const current = next === 'pass' ? (player + 1) % squares.length : player;
  const moved: GameState = {
    ...state,
    squares,
    current,
    token: next === 'pass' ? tokenOn(squares[current]) : token,
    rolls: state.rolls + 1,
    outcome: next === 'won' ? 'won' : state.outcome,
    chance: random.chance(),
  };
  const after = next === 'pass' && moved.outcome === 'unfinished' ? watchForEndless(moved) : moved;
  if (after.outcome !== moved.outcome) events.push({ kind: 'endless', player });
  return { state: after, events, move: { roll } };
}

function labelsMet({ board }: Course, event: StepEvent, player: number): GameEvent[] {
  if (event.kind === 'refused' || event.kind === 'third') return [];
  const text = board.labels.get(event.to);
  return text ? [{ kind: 'label', player, square: event.to, text }] : [];
}

function watchForEndless(state: GameState): GameState {
  const { course, squares, current, rolls } = state;
  if (isDeadlocked(course, squares)) return { ...state, outcome: 'endless' };
  const { kind, weights } = course.rules.dice;
  if (kind !== 'cycle' || rolls % weights.length !== 1) return state;
  const check = checkForLoop(state.landmark, course.rules.bump, current, squares);
  return {
    ...state,
    landmark: check,
    outcome: check.looping.every(Boolean) ? 'endless' : 'unfinished',
  };
}
