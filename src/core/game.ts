/** What one move did. */
export interface Transition<State, Move, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  /** The move with its roll or new tile filled in: playing it again gives the same state. */
  readonly move: Move;
}

/**
 * All that undo, saves, links, replays and rooms need to know of a game. Every function is pure.
 *
 * A request is what a player may choose, such as "left" or "roll". A move also holds its outcome,
 * the new tile or the dice, so take only requests from anyone who could gain by choosing that.
 *
 * @example
 * const state = game2048.start(checkOptions(), '7');
 * const move = game2048.requests(state).get('left');
 * const next = move && game2048.play(state, move)?.state;
 */
export interface Game<Options, State, Move, Event> {
  readonly id: string;
  start(options: Options, seed: string): State;
  /**
   * A move that lacks its roll or new tile draws one from the state's chance.
   * Gives undefined where the move is possible to ask for but does nothing.
   */
  play(state: State, move: Move): Transition<State, Move, Event> | undefined;
  /** The words that the player to move may ask for, each with its move, whose luck is left open. */
  requests(state: State): ReadonlyMap<string, Move>;
  /** The index of the player to move. Absent in a game for one. */
  turn?(state: State): number;
  /** The game has its result. */
  isOver(state: State): boolean;
  /** The move that the computer makes, if the turn is its own. */
  computerMove?(state: State): Move | undefined;
  /** Absent in a game that keeps no score. */
  score?(state: State): number;
  /** Options as JSON data, and back. */
  formatOptions(options: Options): unknown;
  parseOptions(data: unknown): Options;
  /** A move as a short word without spaces, and back. */
  formatMove(move: Move): string;
  parseMove(text: string): Move;
}

export type AnyGame = Game<unknown, unknown, unknown, unknown>;
