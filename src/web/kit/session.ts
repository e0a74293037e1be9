import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { History } from '#core/history';
import type { Playable, Summary } from '#play/playable';
import { Session } from '#play/session';
import { bestScore } from '#play/statistics';

/** A session that a component follows by reading any of its getters. */
export class PageSession<
  Options = unknown,
  State = unknown,
  Move = unknown,
  Event = unknown,
> extends Session<Options, State, Move, Event> {
  /** The name of its save. It changes when the game goes on in a copy, because another tab has played it. */
  readonly id: ReadonlySignal<string>;
  readonly #rivals = signal<readonly Summary[]>([]);
  /** Wrapped in a new object at each change, since a signal ignores a value that it already holds. */
  readonly #latest: Signal<{ readonly history: History<Options, State, Move, Event> }>;

  constructor(
    playable: Playable<Options, State, Move, Event>,
    history: History<Options, State, Move, Event>,
    id: ReadonlySignal<string>,
    saved?: Summary,
  ) {
    super(playable, history, saved);
    this.id = id;
    this.#latest = signal({ history });
    this.onChange(() => (this.#latest.value = { history }));
  }

  override get history(): History<Options, State, Move, Event> {
    return this.#latest.value.history;
  }

  /** The best score among the games that compare with this one, itself included. */
  get best(): number {
    const { summary } = this;
    return bestScore([...this.#rivals.value, summary], summary) ?? 0;
  }

  compareWith(rivals: readonly Summary[]): void {
    this.#rivals.value = rivals;
  }
}
