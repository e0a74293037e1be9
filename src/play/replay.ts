// Moves through a finished game, by hand or by the clock, for the page's viewer and the terminal's.
import type { Transition } from '#core/game';
import type { AnyHistory } from '#core/history';

/** What a replay needs of the screen that shows it. */
export interface ReplayView {
  /** Runs `frame` when the screen can next be drawn, and gives a function that cancels it. */
  requestFrame(frame: () => void): () => void;
  changed(): void;
}

/** After a long wait for a frame, as in a hidden tab, the replay goes on from where it was. */
const LONGEST_FRAME_MS = 500;

/** It moves the history's cursor, and changes nothing else in it. */
export class Replay {
  readonly history: AnyHistory;
  readonly length: number;
  /** Whether any move's time is known. */
  readonly hasTimes: boolean;
  /** How long a move takes at speed 1. */
  moveMs: number;
  speed = 1;
  /** Each move then takes as long as it did in play, divided by the speed. */
  isRealTime = false;
  /** The move that led to the position. There is none at the start. */
  lastMove: Transition<unknown, unknown, unknown> | undefined;
  /** Whether the latest change was one move forward, which a view can animate. */
  hasStepped = false;
  readonly #view: ReplayView;
  #cancelFrame: (() => void) | undefined;

  constructor(history: AnyHistory, view: ReplayView, moveMs: number, start: number) {
    this.history = history;
    this.length = history.cursor;
    this.hasTimes = history.times.some(Boolean);
    this.moveMs = moveMs;
    this.#view = view;
    this.#moveTo(start);
  }

  get cursor(): number {
    return this.history.cursor;
  }

  get isPlaying(): boolean {
    return this.#cancelFrame !== undefined;
  }

  seek(cursor: number): void {
    this.#moveTo(cursor);
    this.pause();
  }

  /** At the end, playing starts again from the beginning. */
  playOrPause(): void {
    if (this.isPlaying) return this.pause();
    if (this.cursor === this.length) this.#moveTo(0);
    // The opening position gets its time on screen. From any other, the next move comes at once.
    const waits = this.isRealTime || this.cursor === 0;
    this.#awaitFrame(performance.now(), waits ? 0 : this.moveMs);
    this.#view.changed();
  }

  pause(): void {
    this.#cancelFrame?.();
    this.#cancelFrame = undefined;
    this.#view.changed();
  }

  /** `elapsed` is the time that has already passed toward the next move. */
  #awaitFrame(since: number, elapsed: number): void {
    this.#cancelFrame = this.#view.requestFrame(() => {
      const now = performance.now();
      let left = elapsed + Math.min(now - since, LONGEST_FRAME_MS) * this.speed;
      let { cursor } = this;
      while (cursor < this.length && left >= this.#timeOf(cursor)) left -= this.#timeOf(cursor++);
      if (cursor === this.length) return this.seek(cursor);
      this.#awaitFrame(now, left);
      if (cursor === this.cursor) return;
      this.#moveTo(cursor);
      this.#view.changed();
    });
  }

  #timeOf(move: number): number {
    return (this.isRealTime ? this.history.times[move] : undefined) ?? this.moveMs;
  }

  #moveTo(wanted: number): void {
    const cursor = Math.max(0, Math.min(wanted, this.length));
    this.hasStepped = cursor === this.cursor + 1;
    if (!this.hasStepped) this.history.seek(Math.max(0, cursor - 1));
    this.lastMove = cursor > 0 ? this.history.redo() : undefined;
  }
}
