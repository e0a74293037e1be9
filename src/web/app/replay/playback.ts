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
const LONGEST_FRAME_MS = 500;

/** Moves through a finished history, by hand or by the clock. */
export class Playback {
  readonly length: number;
  readonly shown = signal<Shown>({ cursor: 0, state: undefined });
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  /** Whether any move's time is known. */
  readonly hasTimes: boolean;
  /** Each move then takes as long as it did in play, divided by the speed. */
  readonly isRealTime = signal(false);
  readonly #history: AnyHistory;
  readonly #moveMs: number;
  #frame = 0;

  constructor(history: AnyHistory, moveMs: number, start = 0) {
    this.length = history.cursor;
    this.#history = history;
    this.hasTimes = history.times.some(Boolean);
    this.#moveMs = moveMs;
    this.#show(start);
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
    this.#awaitFrame(performance.now(), this.isRealTime.peek() ? 0 : this.#moveMs);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.isPlaying.value = false;
  }

  /** `spare` is the time that has passed toward the next move. */
  #awaitFrame(since: number, spare: number): void {
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      let left = spare + Math.min(now - since, LONGEST_FRAME_MS) * this.speed.peek();
      let { cursor } = this.#history;
      while (cursor < this.length && left >= this.#timeOf(cursor)) left -= this.#timeOf(cursor++);
      if (cursor > this.#history.cursor) this.#show(cursor);
      if (cursor === this.length) this.pause();
      else this.#awaitFrame(now, left);
    });
  }

  #timeOf(move: number): number {
    return (this.isRealTime.peek() ? this.#history.times[move] : undefined) ?? this.#moveMs;
  }

  #show(wanted: number): void {
    const history = this.#history;
    const cursor = Math.max(0, Math.min(wanted, this.length));
    const transition = cursor === history.cursor + 1 ? history.redo() : undefined;
    if (!transition) history.seek(cursor);
    this.shown.value = { cursor, state: history.state, transition };
  }
}
