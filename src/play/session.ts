import type { Transition } from '#core/game';
import type { History, Mark, Timing } from '#core/history';
import { type Playable, type Summary, summarize } from './playable.ts';
import { Stopwatch } from './stopwatch.ts';

/** With dice loaded to earn another roll nearly always, a computer's turn could go on for ever. */
const MOST_HURRIED_MOVES = 1000;

export type Change<State = unknown, Move = unknown, Event = unknown> =
  | { readonly kind: 'played' | 'redone'; readonly transition: Transition<State, Move, Event> }
  | { readonly kind: 'undone' | 'marked' };

/**
 * A game being played. Views and saves listen to it, so change the game through the session and
 * never through its history.
 */
export class Session<Options = unknown, State = unknown, Move = unknown, Event = unknown> {
  readonly playable: Playable<Options, State, Move, Event>;
  /** Moves are timed once a view runs it. */
  readonly stopwatch: Stopwatch;
  readonly #history: History<Options, State, Move, Event>;
  /** Typed as methods, so that any game's session fits a shell's `unknown` one. */
  readonly #listeners = new Set<{ hear(change: Change<State, Move, Event>): void }>();
  #isUntouched: boolean;

  /** `saved` is the summary in the game's save. Without one the game is new. */
  constructor(
    playable: Playable<Options, State, Move, Event>,
    history: History<Options, State, Move, Event>,
    saved?: Summary,
  ) {
    this.playable = playable;
    this.#history = history;
    this.stopwatch = new Stopwatch(history);
    this.#isUntouched = !saved || saved.untouched === true;
    if (!history.identity) history.stamp(Date.now());
  }

  get history(): History<Options, State, Move, Event> {
    return this.#history;
  }

  get options(): Options {
    return this.#history.options;
  }

  get state(): State {
    return this.history.state;
  }

  get summary(): Summary {
    const summary = summarize(this.playable, this.history);
    return this.#isUntouched ? { ...summary, untouched: true } : summary;
  }

  get canUndo(): boolean {
    return this.history.cursor > 0;
  }

  get canRedo(): boolean {
    return this.history.cursor < this.history.moves.length;
  }

  play(
    move: Move,
    timing: Timing = { time: this.stopwatch.lap },
  ): Transition<State, Move, Event> | undefined {
    const transition = this.#history.play(move, timing);
    if (transition) this.#emit({ kind: 'played', transition });
    return transition;
  }

  /** Goes back to before a person's last move, since a computer would only repeat its own. */
  undo(): boolean {
    if (!this.#history.undo()) return false;
    while (this.#isPersonWaiting && this.#history.undo());
    this.#emit({ kind: 'undone' });
    return true;
  }

  redo(): Transition<State, Move, Event> | undefined {
    const transition = this.#history.redo();
    if (transition) this.#emit({ kind: 'redone', transition });
    return transition;
  }

  mark(mark: Mark): void {
    if (this.#history.mark(mark)) this.#emit({ kind: 'marked' });
  }

  /** Takes over marks that another tab or terminal gave, with the score at which it gave the first. */
  takeMarks(marks: readonly Mark[], scoreUnmarked: number | undefined): void {
    const history = this.#history;
    const wasUnmarked = history.marks.size === 0;
    if (marks.filter((mark) => history.mark(mark)).length === 0) return;
    if (wasUnmarked) history.scoreUnmarked = scoreUnmarked;
    this.#emit({ kind: 'marked' });
  }

  get isComputersTurn(): boolean {
    return this.#computerMove !== undefined;
  }

  /** False once the game is over. Computers that play with no person also stop after an undo. */
  get awaitsComputer(): boolean {
    if (!this.isComputersTurn || this.playable.game.isOver(this.state)) return false;
    return this.#isPersonWaiting || !this.canRedo;
  }

  /** A computer would make the same move again, so it redoes where it can, which keeps the moves that follow. */
  moveComputer(): void {
    const move = this.#computerMove;
    if (move !== undefined && !this.redo()) this.play(move);
  }

  /** Plays a person's move. Computers that were still to move do so first, at once. */
  playInTurn(move: Move): void {
    for (let hurried = 0; this.#isPersonWaiting; hurried++) {
      if (hurried === MOST_HURRIED_MOVES) return;
      this.moveComputer();
    }
    this.play(move);
  }

  /** Gives back the function that stops listening. */
  onChange(hear: (change: Change<State, Move, Event>) => void): () => void {
    const listener = { hear };
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get #computerMove(): Move | undefined {
    return this.playable.game.computerMove?.(this.state);
  }

  get #isPersonWaiting(): boolean {
    return this.isComputersTurn && this.playable.hasPerson?.(this.options) !== false;
  }

  #emit(change: Change<State, Move, Event>): void {
    if (change.kind !== 'marked') this.#isUntouched = false;
    this.stopwatch.follow(change.kind === 'played');
    this.#history.stamp(Date.now());
    for (const listener of this.#listeners) listener.hear(change);
  }
}
