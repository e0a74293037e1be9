import { signal } from '@preact/signals';
import type { Transition } from '#core/game';
import type { AnyHistory } from '#core/history';

interface Shown {
  readonly cursor: number;
  readonly state: unknown;
  /** Present where the last change was one step forward. */
  readonly transition?: Transition<unknown, unknown, unknown>;
}

/** After a hidden tab's long wait for a frame, go on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Moves through a finished history, by hand or by the clock. */
export class Playback {
  readonly length: number;
  readonly shown = signal<Shown>({ cursor: 0, state: undefined });
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  readonly #history: AnyHistory;
  readonly #moveMs: number;
  #frame = 0;

  constructor(history: AnyHistory, moveMs: number) {
    this.length = history.cursor;
    this.#history = history;
    this.#moveMs = moveMs;
    this.#show(0);
  }

  seek(cursor: number): void {
    this.pause();
    this.#show(cursor);
  }

  step(moves: number): void {
    this.seek(this.#history.cursor + moves);
  }

  toggle(): void {
    if (this.isPlaying.peek()) return this.pause();
    if (this.#history.cursor === this.length) this.#show(0);
    this.isPlaying.value = true;
    this.#awaitFrame(performance.now(), 1);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.isPlaying.value = false;
  }

  /** `owed` is the moves, whole or in part, that the time so far has paid for. */
  #awaitFrame(since: number, owed: number): void {
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      const elapsed = Math.min(now - since, LONGEST_FRAME_MS);
      const due = owed + (elapsed * this.speed.peek()) / this.#moveMs;
      if (due >= 1) this.#show(this.#history.cursor + Math.floor(due));
      if (this.#history.cursor === this.length) this.pause();
      else this.#awaitFrame(now, due % 1);
    });
  }

  #show(wanted: number): void {
    const history = this.#history;
    const cursor = Math.max(0, Math.min(wanted, this.length));
    const transition = cursor === history.cursor + 1 ? history.redo() : undefined;
    if (!transition) history.seek(cursor);
    this.shown.value = { cursor, state: history.state, transition };
  }
}
