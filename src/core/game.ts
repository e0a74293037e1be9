/** What one move did. */
export interface Transition<State, Move, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  /** The move with its roll or new tile filled in: playing it again gives the same state. */
  readonly move: Move;
}

/** All that undo, saves, links and replays need to know of a game. Every function is pure. */
export interface Game<Options, State, Move, Event> {
  readonly id: string;
  start(options: Options, seed: string): State;
  /**
   * A move that lacks its roll or new tile draws one from the state's chance.
   * Gives undefined where the move is possible to ask for but does nothing.
   */
  play(state: State, move: Move): Transition<State, Move, Event> | undefined;
  /** Absent in a game that keeps no score. */
  score?(state: State): number;
  /** Options as JSON data, and back. */
  formatOptions(options: Options): unknown;
  parseOptions(data: unknown): Options;
  /** A move as a short word without spaces, and back. */
  formatMove(move: Move): string;
  parseMove(text: string): Move;
}
