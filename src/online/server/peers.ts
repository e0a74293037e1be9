// What the processes that share a database tell each other: which rooms have new entries, and which
// devices each has in a room. The entries themselves are read from the database.
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import type { Channel } from './store.ts';

const HEARTBEAT = 3000;
/** A process that is silent for this long has died, and its devices are away. */
const SILENCE = 10_000;

const messageSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    from: v.string(),
    changed: v.optional(v.array(v.string()), []),
    here: v.optional(
      v.object({ code: v.string(), devices: v.array(v.number()), asks: v.boolean() }),
    ),
  }),
);

export interface PeerEvents {
  changed(code: string): void;
  /** `asks` means that the process wants to know this one's devices in turn. */
  here(code: string, peer: string, devices: readonly number[], asks: boolean): void;
  died(peer: string): void;
  /** Messages may have been missed. */
  missed(): void;
}

export class Peers {
  readonly #channel: Channel;
  readonly #events: PeerEvents;
  readonly #id = randomUUID();
  readonly #heardAt = new Map<string, number>();
  #lastHeardAt = -Infinity;
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT).unref();

  constructor(channel: Channel, events: PeerEvents) {
    this.#channel = channel;
    this.#events = events;
    channel.onMessage = (text) => this.#hear(text);
    channel.onListening = () => {
      for (const peer of this.#heardAt.keys()) this.#heardAt.set(peer, performance.now());
      events.missed();
    };
  }

  /** Whether any message, even this process's own, has come since that time. */
  hasHeardSince(time: number): boolean {
    return this.#lastHeardAt >= time;
  }

  tellChanged(changed: readonly string[]): void {
    this.#tell({ changed });
  }

  tellHere(code: string, devices: readonly number[], asks: boolean): void {
    this.#tell({ here: { code, devices, asks } });
  }

  close(): void {
    clearInterval(this.#heartbeat);
  }

  #tell(message: object): void {
    this.#channel.publish(JSON.stringify({ from: this.#id, ...message }));
  }

  #hear(text: string): void {
    this.#lastHeardAt = performance.now();
    const parsed = v.safeParse(messageSchema, text);
    if (!parsed.success || parsed.output.from === this.#id) return;
    const { from, changed, here } = parsed.output;
    const isNew = !this.#heardAt.has(from);
    this.#heardAt.set(from, performance.now());
    // It may be one that was taken for dead, and that has had its devices all along.
    if (isNew) this.#events.missed();
    for (const code of changed) this.#events.changed(code);
    if (here) this.#events.here(here.code, from, here.devices, here.asks);
  }

  #beat(): void {
    this.#tell({});
    // A process that can't hear has no grounds to call the others dead.
    if (!this.hasHeardSince(performance.now() - 2 * HEARTBEAT)) return;
    for (const [peer, heardAt] of this.#heardAt) {
      if (performance.now() - heardAt < SILENCE) continue;
      this.#heardAt.delete(peer);
      this.#events.died(peer);
    }
  }
}
