// A commit costs more than the moves in it. So the more devices are playing, the longer the server
// gathers their moves before each commit, up to a time that nobody notices. A lone player never waits.

const PAUSE_FOR_EACH_DEVICE = 0.35;
const LONGEST_PAUSE = 30;

export class Pace {
  #began = -Infinity;
  /** Those who have acted in this second, and how many did in the one before. */
  readonly #senders = new Set<object>();
  #sendersBefore = 0;

  count(sender: object): void {
    const elapsed = performance.now() - this.#began;
    if (elapsed > 1000) {
      this.#sendersBefore = elapsed < 2000 ? this.#senders.size : 0;
      this.#senders.clear();
      this.#began = performance.now();
    }
    this.#senders.add(sender);
  }

  /** The least milliseconds from one commit to the next. */
  pause = (): number => {
    const senders = Math.max(this.#senders.size, this.#sendersBefore);
    return Math.min(LONGEST_PAUSE, senders * PAUSE_FOR_EACH_DEVICE);
  };
}
