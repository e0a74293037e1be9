// Importing games and other items: nothing is stored twice, and every count is of what was really stored.
import CRC32 from 'crc-32';
import type { AnyHistory, Mark } from '#core/history';
import { InputError } from '#core/input-error';
import { type GameRecord, loadRecord, toRecord } from '#core/record';
import type { Locale } from '#i18n/text';
import { importText } from '#locales/games';
import type { ItemStore, StoredItem } from './backup.ts';
import { markChosenLuck, type Playable } from './playable.ts';
import { type GameStore, type SavedGame, startedAs } from './saved-games.ts';

/** A browser stores games far sooner side by side, but must not be held up by too many at once. */
const MOST_GAMES_IN_BATCH = 50;
const MOST_MOVES_IN_BATCH = 5000;

export interface IncomingGame {
  readonly reader: Playable;
  readonly history: AnyHistory;
}

/** What became of all that was imported, from one file or several. */
export class ImportResult {
  /** The names of the saves that were made, brought up to date, and left as they were. */
  readonly added: string[] = [];
  readonly updated: string[] = [];
  readonly known: string[] = [];
  /** How many games had no moves, and were left out. */
  empty = 0;
  /** How many games storage refused. */
  failed = 0;
  readonly items = { stored: 0, known: 0, failed: 0 };
  /** Why storage refused, if it did. */
  cause: InputError | undefined;

  /** Runs `store`, and gives false if storage refuses. The next, smaller thing may still fit. */
  async attempt(store: () => Promise<void>): Promise<boolean> {
    try {
      await store();
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.cause ??= error;
      return false;
    }
  }

  /** The sentences for all but the games that were added or known, and the `cause`. */
  describeRest(language: Locale): string[] {
    const { updated, empty, failed, items } = this;
    const counts = [
      ['updated', updated.length],
      ['empty', empty],
      ['itemsStored', items.stored],
      ['itemsKnown', items.known],
      ['failed', failed],
      ['itemsFailed', items.failed],
    ] as const;
    return counts
      .filter(([, count]) => count > 0)
      .map(([name, count]) => importText(language)[name]({ count }));
  }
}

/** Of two items with one kind and key, the later stands. */
export async function importItems(
  store: ItemStore,
  items: readonly StoredItem[],
  result = new ImportResult(),
  onProgress?: (count: number) => void,
): Promise<ImportResult> {
  for (const item of items) {
    const isDone = await result.attempt(async () => {
      const here = await store.get(item.kind, item.key);
      const isKnown = here !== undefined && here.updated >= item.updated;
      if (!isKnown) await store.put(item);
      result.items[isKnown ? 'known' : 'stored']++;
    });
    if (!isDone) result.items.failed++;
    onProgress?.(1);
  }
  return result;
}

/** A save with its moves. Its record has an `id` only if the game has an identity of its own. */
interface Copy {
  readonly id: string;
  readonly record: GameRecord;
}

/**
 * Adds games to the saves. One that is there already is left alone or, if this copy is later,
 * brought up to date. Where each copy has moves of its own, both are stored, and count as one game.
 * `onProgress` is told how many more games have been dealt with.
 */
export async function importGames(
  store: GameStore,
  games: readonly IncomingGame[],
  result = new ImportResult(),
  onProgress?: (count: number) => void,
): Promise<ImportResult> {
  const saved = await store.list();
  const copiesByStart = new Map<string, Copy[]>();
  const importOne = async (game: IncomingGame): Promise<void> => {
    if (game.history.moves.length === 0) {
      result.empty++;
      return;
    }
    markChosenLuck(game.reader, game.history);
    const { game: rules, options, seed } = game.history;
    const start = startOf({ game: rules.id, seed, options: rules.formatOptions(options) });
    const isDone = await result.attempt(async () => {
      const here = copiesByStart.get(start) ?? (await readCopies(store, game, saved));
      const copies = await markLaterTries(store, game, here);
      const { outcome, copy } = await importGame(store, game, copies);
      copiesByStart.set(start, [copy, ...copies.filter(({ id }) => id !== copy.id)]);
      result[outcome].push(copy.id);
    });
    if (!isDone) result.failed++;
  };
  for (const batch of batchesOf(games)) {
    await Promise.all(batch.map(importOne));
    onProgress?.(batch.length);
  }
  return result;
}

/**
 * Runs of games that can be stored in any order. Games with one seed may be copies of each other,
 * and a game without a date takes its place in the list from the moment when it is stored.
 */
function* batchesOf(games: readonly IncomingGame[]): Generator<IncomingGame[]> {
  let batch: IncomingGame[] = [];
  let moves = 0;
  for (const game of games) {
    const { seed, identity, moves: own } = game.history;
    const isFull = batch.length === MOST_GAMES_IN_BATCH || moves + own.length > MOST_MOVES_IN_BATCH;
    const mustWait = !identity?.updated || batch.some(({ history }) => history.seed === seed);
    if (batch.length > 0 && (isFull || mustWait)) {
      yield batch;
      [batch, moves] = [[], 0];
    }
    batch.push(game);
    moves += own.length;
  }
  yield batch;
}

/** Stores a game that was brought only to be looked at, and so may be anyone's. Gives its save's name. */
export async function importForViewing(store: GameStore, game: IncomingGame): Promise<string> {
  const { reader, history } = game;
  const record = toRecord(history);
  const copies = await readCopies(store, game, await store.list());
  const same = copies.find(
    (copy) => copy.record.moves === record.moves && copy.record.undone === record.undone,
  );
  if (same) return same.id;
  history.mark('imported');
  const { added, updated, cause } = await importGames(store, [game]);
  if (cause) throw cause;
  const [stored] = [...added, ...updated];
  if (stored) return stored;
  // The save that is here has gone further, so it is not what was brought to be looked at.
  for (let attempt = 0; ; attempt++) {
    const id = nameSave(record, attempt);
    if (await store.add(reader, history, id)) return id;
  }
}

async function readCopies(
  store: GameStore,
  { reader, history }: IncomingGame,
  saved: readonly SavedGame[],
): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const { id, identity, summary } of startedAs(reader, history, saved)) {
    const record = summary.untouched ? undefined : await store.read(id);
    if (record) copies.push({ id, record: { ...record, id: identity } });
  }
  return copies;
}

/**
 * Of the tries at a daily game that were made on different devices, only the one that began first
 * stays unmarked. Marks the incoming game or its `copies`, and gives the copies as they now are.
 */
async function markLaterTries(
  store: GameStore,
  { reader, history }: IncomingGame,
  copies: Copy[],
): Promise<Copy[]> {
  const { id, started } = history.identity ?? {};
  const isTry = reader.isDaily?.(history.options, history.seed) && !history.marks.has('imported');
  if (!isTry || started === undefined) return copies;
  const otherTries = copies.filter(
    ({ record }) => record.id !== id && !record.marks.includes('imported'),
  );
  // A try without a date gives NaN, and so counts as neither earlier nor later.
  const startTimeOf = ({ record }: Copy): number => Date.parse(record.started ?? '');
  if (otherTries.some((copy) => startTimeOf(copy) < started)) history.mark('practice');
  const laterTries = otherTries.filter((copy) => startTimeOf(copy) > started);
  const mark = async (copy: Copy): Promise<Copy> => {
    if (!laterTries.includes(copy) || copy.record.marks.includes('practice')) return copy;
    const later = loadRecord(reader.game, copy.record);
    later.mark('practice');
    await store.replace(reader, later, copy.id);
    return { id: copy.id, record: toRecord(later) };
  };
  return Promise.all(copies.map(mark));
}

/** `copies` are the saves that have the same start as the game. */
async function importGame(
  store: GameStore,
  game: IncomingGame,
  copies: readonly Copy[],
): Promise<{ outcome: 'added' | 'updated' | 'known'; copy: Copy }> {
  const { reader } = game;
  const record = toRecord(game.history);
  const same = copies.filter((copy) => isSameGame(copy, record));
  const later = same.find(
    ({ record: saved }) =>
      !isLater(record, saved) && (saved.moves === record.moves || isLater(saved, record)),
  );
  if (later) return { outcome: 'known', copy: later };

  const earlier = same.find((copy) => isLater(record, copy.record));
  if (earlier) {
    const merged = merge(earlier.record, record);
    await store.replace(reader, loadRecord(reader.game, merged), earlier.id);
    return { outcome: 'updated', copy: { id: earlier.id, record: merged } };
  }

  const other = same.at(0);
  const line = other ? { ...record, id: other.record.id ?? other.id } : record;
  const history = other ? loadRecord(reader.game, line) : game.history;
  for (let attempt = 0; ; attempt++) {
    const id = nameSave(record, attempt);
    if (copies.some((copy) => copy.id === id)) continue;
    if (await store.add(reader, history, id))
      return { outcome: 'added', copy: { id, record: line } };
    // Another import may have stored this game since the saves were listed.
    const taken = await store.read(id);
    if (taken && startOf(taken) === startOf(record)) {
      const copy = { id, record: { ...taken, id: taken.id === id ? undefined : taken.id } };
      return importGame(store, game, [copy, ...copies]);
    }
  }
}

function startOf({ game, seed, options }: Pick<GameRecord, 'game' | 'seed' | 'options'>): string {
  return JSON.stringify([game, seed, options]);
}

/** Two imports that run at once choose the same name for a game, so only one of them can add it. */
function nameSave(record: GameRecord, attempt: number): string {
  const hash = CRC32.str(`${startOf(record)} ${record.id ?? record.moves} ${attempt}`);
  return (hash >>> 2).toString(32).padStart(6, '0');
}

/** Of two records with one start. Where either has no identity, their moves decide. */
function isSameGame({ id, record: saved }: Copy, record: GameRecord): boolean {
  const differs = (mark: Mark): boolean =>
    saved.marks.includes(mark) !== record.marks.includes(mark);
  if (differs('practice') || differs('imported')) return false;
  if (record.id === (saved.id ?? id)) return true;
  if (record.id !== undefined && saved.id !== undefined) return false;
  return continues(record, saved) || continues(saved, record);
}

/** Whether `copy` is a later state of the same game than `other`, which it makes needless. */
function isLater(copy: GameRecord, other: GameRecord): boolean {
  // Only a game with an identity has dates of its own.
  const lead =
    copy.id && other.id ? Date.parse(copy.updated ?? '') - Date.parse(other.updated ?? '') || 0 : 0;
  if (copy.moves === other.moves) {
    const hasNewMark = copy.marks.some((mark) => !other.marks.includes(mark));
    return hasNewMark || (copy.undone !== other.undone && lead > 0);
  }
  if (!continues(copy, other)) return false;
  // After an undo each may continue the other, and then the dates decide.
  if (continues(other, copy)) return lead === 0 ? startsWith(copy, other.moves) : lead > 0;
  // A copy that went on another way after an undo has given up the moves that were undone.
  return startsWith(copy, other.moves) || lead >= 0;
}

/** Whether `copy` has all the moves that lead to the position of `other`. */
function continues(copy: GameRecord, other: GameRecord): boolean {
  if (other.undone === 0) return startsWith(copy, other.moves);
  const played = other.moves.split(' ').slice(0, -other.undone).join(' ');
  // Any game continues the start, so there only an identity or the undone moves can tell.
  if (played === '') return (!!copy.id && copy.id === other.id) || startsWith(copy, other.moves);
  return startsWith(copy, played);
}

function startsWith(record: GameRecord, moves: string): boolean {
  return `${record.moves} `.startsWith(`${moves} `);
}

/** Marks are never taken off, and what the later copy doesn't know is taken from the saved one. */
function merge(saved: GameRecord, record: GameRecord): GameRecord {
  return {
    ...record,
    id: saved.id ?? record.id,
    started: saved.started ?? record.started,
    marks: [...new Set([...saved.marks, ...record.marks])],
    scoreUnmarked: saved.marks.length > 0 ? saved.scoreUnmarked : record.scoreUnmarked,
    times: record.times ?? (startsWith(record, saved.moves) ? saved.times : undefined),
  };
}
