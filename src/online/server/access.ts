// Who may connect, and how much each address and connection may ask.
import type { IncomingMessage } from 'node:http';
import ipAddress from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import proxyAddress from 'proxy-addr';
import { quote } from '#core/input';
import { refuse } from '#locales/server-terminal';
import { HOUR, MINUTE, ROOM_LIMITS } from '../limits.ts';

export interface AccessOptions {
  /** Proxies whose X-Forwarded-For is believed, beside those on loopback: addresses or subnets. */
  readonly proxies?: readonly string[];
  /** Other sites whose pages may use these rooms. */
  readonly origins?: readonly string[];
}

/** Counts by key, in a period that begins with the first count. */
class Quota {
  readonly #most: number;
  readonly #counts: LRUCache<string, number>;

  constructor(most: number, period: number) {
    this.#most = most;
    this.#counts = new LRUCache({ max: 20_000, ttl: period, noUpdateTTL: true });
  }

  isSpent(key: string): boolean {
    return (this.#counts.get(key) ?? 0) >= this.#most;
  }

  /** False if nothing was left. */
  spend(key: string): boolean {
    if (this.isSpent(key)) return false;
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
    return true;
  }
}

export class AccessControl {
  readonly origins: readonly string[];
  readonly newRooms = new Quota(ROOM_LIMITS.roomsPerHour, HOUR);
  readonly wrongCodes = new Quota(ROOM_LIMITS.wrongCodesPerMinute, MINUTE);
  /** The wrong codes that have been counted, each with its address. */
  readonly #counted = new LRUCache<string, true>({ max: 20_000, ttl: MINUTE });
  readonly #connections = new Map<string, number>();
  readonly #trusts: (address: string, hop: number) => boolean;

  constructor({ proxies = [], origins = [] }: AccessOptions) {
    try {
      this.#trusts = proxyAddress.compile(['loopback', ...proxies]);
    } catch {
      throw refuse('bad-proxy', { proxy: quote(proxies.join()) });
    }
    this.origins = origins.map((origin) => {
      if (/^https?:/.test(origin) && URL.canParse(origin)) return new URL(origin).origin;
      throw refuse('bad-origin', { origin: quote(origin) });
    });
  }

  /** What limits are counted by. A home or a school has a whole /64 of IPv6 addresses. */
  addressOf(request: IncomingMessage): string {
    const text = proxyAddress(request, this.#trusts);
    if (!ipAddress.IPv6.isValid(text)) return text;
    const address = ipAddress.IPv6.parse(text);
    if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
    return address.parts.slice(0, 4).join(':');
  }

  /** False if the address has no guesses left. The same code again is no new guess. */
  countWrongCode(address: string, code: string): boolean {
    const guess = `${address} ${code}`;
    if (this.#counted.has(guess)) return true;
    if (!this.wrongCodes.spend(address)) return false;
    this.#counted.set(guess, true);
    return true;
  }

  /** A browser lets any site open a WebSocket to this machine, so the server must check the origin. */
  admits(request: IncomingMessage): boolean {
    const { origin, host } = request.headers;
    const allowed = !origin || origin.split('//')[1] === host || this.origins.includes(origin);
    const open = this.#connections.get(this.addressOf(request)) ?? 0;
    return allowed && open < ROOM_LIMITS.connectionsPerAddress;
  }

  /** Counts a connection, until the function that it gives is called. */
  countConnection(address: string): () => void {
    const add = (step: number): void => {
      const open = (this.#connections.get(address) ?? 0) + step;
      if (open > 0) this.#connections.set(address, open);
      else this.#connections.delete(address);
    };
    add(1);
    return () => add(-1);
  }
}
