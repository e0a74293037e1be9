import type { Size } from '#2048/rules/gameboard';
import type { Method } from './advisor.ts';

/** Where the shipped network lies in the built app. Each new one gets a new name, for caches. */
export const NETWORK_FILE = 'engine/network-4.ntn';
/** Earlier networks, which may still be in a browser's cache. */
export const FORMER_NETWORK_FILES = ['engine/network-2.ntn', 'engine/network-3.ntn'];

/** Boards up to this size are solved in seconds, without asking. 3x3 takes most of a minute. */
const QUICKLY_SOLVED_CELLS = 8;

/** Which engine serves a size. `solved` is whether its solution is at hand, or was asked for. */
export function methodFor({ rows, columns }: Size, solved: boolean): Method {
  if (solved || rows * columns <= QUICKLY_SOLVED_CELLS) return 'exact';
  return rows === 4 && columns === 4 ? 'network' : 'general';
}
