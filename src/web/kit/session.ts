import { type Signal, signal } from '@preact/signals';
import type { Transition } from '#core/game';
import type { History, Mark } from '#core/history';

export type Change<State, Move, Event> =
  | { readonly kind: 'played' | 'redone'; readonly transition: Transition<State, Move, Event> }
  | { readonly kind: 'undone' | 'marked' };

/**
 * The game on screen. A component that reads its getters follows every change, and the shell
 * listens in order to save it. Change the game through the session, never through its history.
 */
export class Session<Options = unknown, State = unknown, Move = unknown, Event = unknown> {
  /** The name of its save. The shell changes it when two tabs part ways. */
  readonly id: Signal<string>;
  /** The best score among games like this one, kept up by the shell. */
  readonly best = signal(0);
  readonly #history: History<Options, State, Move, Event>;
  /** Boxed anew with each change, since a signal ignores a value that it already holds. */
  readonly #latest: Signal<{ readonly history: History<Options, State, Move, Event> }>;
  /** Typed as methods, so that any game's session fits the shell's `unknown` one. */
  readonly #listeners = new Set<{ hear(change: Change<State, Move, Event>): void }>();

  constructor(history: History<Options, State, Move, Event>, id: string) {
    this.#history = history;
    this.#latest = signal({ history });
    this.id = signal(id);
  }

  get history(): History<Options, State, Move, Event> {
    return this.#latest.value.history;
  }

  get options(): Options {
    return this.#history.options;
  }

  get state(): State {
    return this.history.state;
  }

  get canUndo(): boolean {
    return this.history.cursor > 0;
  }

  get canRedo(): boolean {
    return this.history.cursor < this.history.moves.length;
  }

  play(move: Move): Transition<State, Move, Event> | undefined {
    const transition = this.#history.play(move);
    if (transition) this.#emit({ kind: 'played', transition });
    return transition;
  }

  undo(): boolean {
    const undone = this.#history.undo();
    if (undone) this.#emit({ kind: 'undone' });
    return undone;
  }

  redo(): Transition<State, Move, Event> | undefined {
    const transition = this.#history.redo();
    if (transition) this.#emit({ kind: 'redone', transition });
    return transition;
  }

  mark(mark: Mark): void {
    if (this.#history.mark(mark)) this.#emit({ kind: 'marked' });
  }

  /** Gives back the function that stops listening. */
  onChange(hear: (change: Change<State, Move, Event>) => void): () => void {
    const listener = { hear };
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #emit(change: Change<State, Move, Event>): void {
    this.#latest.value = { history: this.#history };
    for (const listener of this.#listeners) listener.hear(change);
  }
}
