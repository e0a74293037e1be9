// Bringing games in without counting any of them twice.
import type { AnyHistory, Mark } from '#core/history';
import { type GameRecord, loadRecord, toRecord } from '#core/record';
import type { Locale } from '#i18n/text';
import { importText } from '#locales/games';
import { markChosenLuck, type Playable } from './playable.ts';
import { type GameStore, type SavedGame, startedAs } from './saved-games.ts';

export interface Arrival {
  readonly reader: Playable;
  readonly history: AnyHistory;
}

/** The names of the saves that were made, brought up to date, and left as they were. */
export interface ImportResult {
  readonly added: string[];
  readonly updated: string[];
  readonly known: string[];
  /** How many games had no moves, and were left out. */
  empty: number;
}

/** A save with its moves. Its record has an `id` only if the game has an identity of its own. */
interface Copy {
  readonly id: string;
  readonly record: GameRecord;
}

/**
 * Adds games to the saves. One that is there already is left alone or, if this copy has gone
 * further, brought up to date. Where the two have parted ways, both are kept as one game.
 */
export async function importGames(
  store: GameStore,
  arrivals: readonly Arrival[],
): Promise<ImportResult> {
  const result: ImportResult = { added: [], updated: [], known: [], empty: 0 };
  const saved = await store.list();
  const copiesByStart = new Map<string, Copy[]>();
  for (const { reader, history } of arrivals) {
    if (history.moves.length === 0) {
      result.empty++;
      continue;
    }
    markChosenLuck(reader, history);
    const record = toRecord(history);
    const start = JSON.stringify([record.game, record.seed, record.options]);
    const copies = copiesByStart.get(start) ?? (await readCopies(store, reader, history, saved));
    const { outcome, copy } = await importGame(store, { reader, history }, record, copies);
    copiesByStart.set(start, [copy, ...copies.filter(({ id }) => id !== copy.id)]);
    result[outcome].push(copy.id);
  }
  return result;
}

/** The sentences for what an import did besides adding games. `kept` counts other things. */
export function describeImport(
  { updated, empty }: ImportResult,
  kept: number,
  language: Locale,
): string[] {
  const counts = { updated: updated.length, empty, kept };
  return (['updated', 'empty', 'kept'] as const)
    .filter((name) => counts[name] > 0)
    .map((name) => importText(language)[name]({ count: counts[name] }));
}

/** Stores a game that was brought only to be looked at, and so may be anyone's. Gives its save. */
export async function importForViewing(store: GameStore, arrival: Arrival): Promise<string> {
  const { reader, history } = arrival;
  const { moves, undone } = toRecord(history);
  const copies = await readCopies(store, reader, history, await store.list());
  const same = copies.find(({ record }) => record.moves === moves && record.undone === undone);
  if (same) return same.id;
  history.mark('imported');
  const { added, updated } = await importGames(store, [arrival]);
  // A save that has gone further is not what was brought to be looked at.
  return [...added, ...updated].at(0) ?? store.write(reader, history);
}

async function readCopies(
  store: GameStore,
  playable: Playable,
  history: AnyHistory,
  saved: readonly SavedGame[],
): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const { id, identity, summary } of startedAs(playable, history, saved)) {
    const record = summary.untouched ? undefined : await store.read(id);
    if (record) copies.push({ id, record: { ...record, id: identity } });
  }
  return copies;
}

async function importGame(
  store: GameStore,
  { reader, history }: Arrival,
  record: GameRecord,
  copies: readonly Copy[],
): Promise<{ outcome: 'added' | 'updated' | 'known'; copy: Copy }> {
  const write = async (changed: GameRecord, id?: string): Promise<Copy> => {
    const loaded = changed === record ? history : loadRecord(reader.game, changed);
    return { id: await store.write(reader, loaded, id), record: changed };
  };
  const same = copies.filter((copy) => isSameGame(copy, record));
  const ahead = same.find((copy) => holds(copy.record, record) && !isLater(record, copy.record));
  if (ahead) return { outcome: 'known', copy: ahead };
  const behind = same.find((copy) => holds(record, copy.record));
  if (behind) {
    return { outcome: 'updated', copy: await write(merge(behind.record, record), behind.id) };
  }
  const other = same.at(0);
  const line = other ? { ...record, id: other.record.id ?? other.id } : record;
  return { outcome: 'added', copy: await write(line) };
}

/** Of two records with one start. Where either has no identity, the moves that led to them tell. */
function isSameGame({ id, record: saved }: Copy, record: GameRecord): boolean {
  const differs = (mark: Mark): boolean =>
    saved.marks.includes(mark) !== record.marks.includes(mark);
  if (differs('practice') || differs('imported')) return false;
  if (record.id === (saved.id ?? id)) return true;
  if (record.id !== undefined && saved.id !== undefined) return false;
  return holds(record, saved) || holds(saved, record) || leadsTo(saved, record);
}

/** Whether `whole` has every move of `part`, taken back or not. */
function holds(whole: GameRecord, part: GameRecord): boolean {
  return `${whole.moves} `.startsWith(`${part.moves} `);
}

/** Whether `later` went on another way after `earlier` took moves back. */
function leadsTo(earlier: GameRecord, later: GameRecord): boolean {
  const played = earlier.moves.split(' ').slice(0, -earlier.undone);
  return played.length > 0 && holds(later, { ...earlier, moves: played.join(' ') });
}

/** With the same moves, a copy can still be newer: by an undo, a redo or a hint. */
function isLater(record: GameRecord, saved: GameRecord): boolean {
  if (record.moves !== saved.moves) return false;
  if (record.marks.some((mark) => !saved.marks.includes(mark))) return true;
  return record.undone !== saved.undone && (record.updated ?? '') > (saved.updated ?? '');
}

/** Marks are never taken off, and what the newer copy doesn't know is kept. */
function merge(saved: GameRecord, record: GameRecord): GameRecord {
  return {
    ...record,
    id: saved.id ?? record.id,
    started: saved.started ?? record.started,
    marks: [...new Set([...saved.marks, ...record.marks])],
    scoreUnmarked: saved.marks.length > 0 ? saved.scoreUnmarked : record.scoreUnmarked,
    times: record.times ?? saved.times,
  };
}
