// Routes live in the hash, so any static host serves them from any folder.

import type { Query } from '#core/packed-text';

export type { Query };

export interface Address {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

export function parseAddress(hash: string): Address {
  const [path, ...query] = hash.replace(/^#/, '').split('?');
  return { path: path.split('/').filter(Boolean), query: new URLSearchParams(query.join('?')) };
}

/** `formatAddress('2048', { seed: 7 })` is `#/2048?seed=7`, ready for an `href`. */
export function formatAddress(path: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, String(value)]],
  );
  return `#/${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : ''}`;
}

export function fullLink(address: string): string {
  return new URL(address, location.href).href;
}

/** False for a file, and for the names by which a computer knows only itself. */
export function othersCanReach(link: string): boolean {
  const { protocol, hostname } = new URL(link);
  const isOwn = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
  return protocol.startsWith('http') && !isOwn;
}

/** Renames the page on screen without opening it again. Its `history.state` stays. */
export function replaceAddress(address: string): void {
  history.replaceState(history.state, '', address);
}
