// When a game made each large tile, and how that compares with the player's best.
import * as v from 'valibot';
import { count } from '#core/input';
import { formatNumber } from '#i18n/language';
import type { Locale } from '#i18n/text';
import type { ItemStore } from '#play/backup';
import { gameIdOf, isFromRoom, isReplay, type SavedGame } from '#play/saved-games';
import { type Elapsed, timeKeeper } from '#play/stopwatch';
import { game2048, type History2048 } from './game.ts';
import { largestTile } from './rules/board.ts';
import { formatSize } from './rules/play.ts';

const FIRST_SPLIT = 32;
const KIND = 'splits';

/** One game's times, by tile. They are stored under the game's id. */
const storedSplitsSchema = v.object({
  version: v.literal(1),
  size: v.string(),
  times: v.record(v.pipe(v.string(), v.regex(/^\d{1,11}$/)), count),
});

export interface Split {
  readonly tile: number;
  /** Absent until this game makes the tile. */
  readonly elapsed?: Elapsed;
  /** The least time in which another game of this size made it unaided. */
  readonly best?: number;
}

/** For each tile that the game has made, the time until it did. */
export function splitsOf(history: History2048): Map<number, Elapsed> {
  const largestAt = (cursor: number): number => largestTile(history.stateAt(cursor).board);
  const timeOf = timeKeeper(history);
  const splits = new Map<number, Elapsed>();
  const last = largestAt(history.cursor);
  for (let tile = Math.max(FIRST_SPLIT, 2 * largestAt(0)); tile <= last; tile *= 2) {
    // The largest tile never shrinks, so a binary search finds the move that made it.
    let [before, after] = [0, history.cursor];
    while (after - before > 1) {
      const middle = (before + after) >> 1;
      if (largestAt(middle) >= tile) after = middle;
      else before = middle;
    }
    splits.set(tile, timeOf(after));
  }
  return splits;
}

/**
 * This game's splits beside the best of the other games. If it has beaten one, unaided and with every
 * move timed, its times are stored now, so that a later undo or hint doesn't cost the player that best.
 */
export async function compareSplits(
  history: History2048,
  store: Pick<ItemStore, 'list' | 'put'>,
): Promise<Split[]> {
  const splits = splitsOf(history);
  const size = formatSize(history.options.size);
  const key = history.identity?.id;
  const bests = new Map<number, number>();
  for (const stored of await store.list(KIND)) {
    if (stored.key === key || !v.is(storedSplitsSchema, stored.data) || stored.data.size !== size)
      continue;
    for (const [tile, time] of Object.entries(stored.data.times)) {
      bests.set(Number(tile), Math.min(time, bests.get(Number(tile)) ?? Infinity));
    }
  }
  const hasBest = timesOf(splits).some(([tile, time]) => time < (bests.get(tile) ?? Infinity));
  if (hasBest) await storeSplits(history, splits, store);
  return [...new Set([...splits.keys(), ...bests.keys()])]
    .sort((first, second) => first - second)
    .map((tile) => ({ tile, elapsed: splits.get(tile), best: bests.get(tile) }));
}

/**
 * Every game is timed, but only one whose clock is shown stores its splits as it goes. This stores
 * those of the other unaided games, once, so that they count for the bests too.
 */
export async function storeEarlierSplits(
  saved: readonly SavedGame[],
  load: (id: string) => Promise<History2048 | undefined>,
  store: Pick<ItemStore, 'list' | 'put'>,
): Promise<void> {
  const storedAt = new Map((await store.list(KIND)).map(({ key, updated }) => [key, updated]));
  for (const save of saved) {
    const isOwn = save.game === game2048.id && !isReplay(save) && !isFromRoom(save);
    if (!isOwn || save.marks.length > 0 || (storedAt.get(gameIdOf(save)) ?? 0) >= save.updated)
      continue;
    const history = await load(save.id);
    if (history) await storeSplits(history, splitsOf(history), store);
  }
}

function timesOf(splits: ReadonlyMap<number, Elapsed>): [tile: number, time: number][] {
  return [...splits]
    .filter(([, { isComplete }]) => isComplete)
    .map(([tile, { time }]) => [tile, time]);
}

async function storeSplits(
  { identity, marks, options }: History2048,
  splits: ReadonlyMap<number, Elapsed>,
  store: Pick<ItemStore, 'put'>,
): Promise<void> {
  if (!identity || marks.size > 0) return;
  const data = {
    version: 1,
    size: formatSize(options.size),
    times: Object.fromEntries(timesOf(splits)),
  };
  await store.put({ kind: KIND, key: identity.id, updated: Date.now(), data });
}

/** In milliseconds, and negative where this game is ahead. Undefined if they can't be compared. */
export function lagOf({ elapsed, best }: Split): number | undefined {
  return elapsed?.isComplete && best !== undefined ? elapsed.time - best : undefined;
}

/** Seconds with their sign, as `+3.2` or `-12.0`. */
export function formatLag(lag: number, language: Locale): string {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return formatNumber(lag / 1000, language, { ...tenths, signDisplay: 'always' }).replace('-', '−');
}
