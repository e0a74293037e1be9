// A room that this process has in memory. Its requests wait in the order of their arrival, and all
// that are waiting are decided together and share one entry.
import type { Referee } from '../games.ts';
import { Audience } from './audience.ts';
import type { Draft } from './draft.ts';
import type { Peers } from './peers.ts';
import { RoomLog, StaleLog } from './room-log.ts';
import { type Store, StoreError } from './store.ts';

export interface RoomServices {
  readonly store: Store;
  readonly referees: readonly Referee[];
  readonly peers: Peers | undefined;
  /** The least milliseconds from one commit to the next. */
  pause(): number;
  /** Nobody is in the room, and nothing waits. */
  onIdle(room: LiveRoom): void;
}

export interface Request<Result> {
  /** Adds to the draft, or throws a refusal. It may be called again with another draft. */
  readonly decide: (draft: Draft) => void;
  /** Runs once the draft is stored. */
  readonly finish: (log: RoomLog) => Result;
  /**
   * Given for a racer's moves. If the database fails, they stay in the queue under this key, and so
   * keep their time of arrival. A racer's later request holds the moves of the earlier ones too.
   */
  readonly keepAs?: string;
}

interface Waiting extends Request<void> {
  fail(error: unknown): void;
}

/** Between tries at storing the moves that are kept. */
export const RETRY_DELAY = 500;

export class LiveRoom {
  readonly code: string;
  readonly audience: Audience;
  log: RoomLog;
  readonly #services: RoomServices;
  readonly #queue: Waiting[] = [];
  readonly #kept = new Map<string, Waiting>();
  #isRunning = false;
  #retry: NodeJS.Timeout | undefined;

  constructor(code: string, services: RoomServices) {
    this.code = code;
    this.#services = services;
    this.audience = new Audience(code, services.peers, () => this.#restIfIdle());
    this.log = this.#newLog();
  }

  ask<Result>({ decide, finish, keepAs }: Request<Result>): Promise<Result> {
    return new Promise((resolve, fail) => {
      this.#queue.push({ decide, finish: (log) => resolve(finish(log)), keepAs, fail });
      if (!this.#isRunning) void this.#run();
    });
  }

  /** Reads what other processes have stored, and passes it on. */
  refresh(): void {
    // Any request that waits will do that.
    if (this.#queue.length === 0) this.ask({ decide() {}, finish() {} }).catch(() => {});
  }

  close(): void {
    clearTimeout(this.#retry);
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#queue.length > 0) {
      await this.#services.store.turn(this.#services.pause());
      clearTimeout(this.#retry);
      this.#retry = undefined;
      const batch = [...this.#kept.values(), ...this.#queue.splice(0)];
      this.#kept.clear();
      await this.#commit(batch);
    }
    this.#isRunning = false;
    this.#restIfIdle();
  }

  async #commit(batch: readonly Waiting[]): Promise<void> {
    const refusals = new Map<Waiting, unknown>();
    const effective = new Set<Waiting>();
    try {
      await this.log.commit((draft) => {
        refusals.clear();
        effective.clear();
        for (const request of batch) {
          const before = draft.entry.changes.length;
          try {
            request.decide(draft);
            if (draft.entry.changes.length > before) effective.add(request);
          } catch (error) {
            refusals.set(request, error);
          }
        }
      });
    } catch (error) {
      if (error instanceof StoreError && !error.isDamage) this.#keep(effective);
      else this.#startAfresh();
      if (error instanceof StaleLog) return this.#commit(batch);
      for (const request of batch) request.fail(error);
      return;
    }
    for (const request of batch) {
      try {
        if (refusals.has(request)) throw refusals.get(request);
        request.finish(this.log);
      } catch (error) {
        request.fail(error);
      }
    }
  }

  #keep(requests: Iterable<Waiting>): void {
    for (const request of requests) {
      if (request.keepAs === undefined) continue;
      this.#kept.delete(request.keepAs);
      this.#kept.set(request.keepAs, { ...request, finish() {} });
    }
    if (this.#kept.size === 0 && !this.log.isUntidy) return;
    this.#retry = setTimeout(() => this.refresh(), RETRY_DELAY).unref();
  }

  #startAfresh(): void {
    this.log = this.#newLog();
    this.audience.dismiss();
  }

  #newLog(): RoomLog {
    const { store, referees } = this.#services;
    const log = new RoomLog(store, referees, this.code);
    log.onEntry = (room, stamp, shares) => this.audience.publish(room, stamp, shares);
    return log;
  }

  #restIfIdle(): void {
    if (!this.#isRunning && !this.#retry && this.audience.isEmpty) this.#services.onIdle(this);
  }
}
