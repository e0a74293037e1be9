// The boards that people make. They live in IndexedDB, as items of the kind `board`. IndexedDB drops
// a write when the page closes, so each edit goes to localStorage first, and is removed from there
// once IndexedDB has it. Boards that earlier releases left in localStorage move over in the same way.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { freshSeed } from '#core/chance';
import { checkShape, checkVersion } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse as refuseStorage } from '#locales/page';
import { refuse } from '#locales/snakes-page';
import { type BoardPlan, fromPlanData, toPlanData } from '#snakes/formats/board-data';
import { isPlayedIn, isSameRules } from '#snakes/formats/link';
import type { Course } from '#snakes/rules/house-rules';
import { itemStore, putUnlessOutdated } from '#web/kit/items';
import { warnOf } from '#web/kit/notices';
import { readText, readTexts, watchText, writeText } from '#web/kit/storage';

const KIND = 'board';
const BOARD_VERSION = 1;

const savedSchema = v.object({
  version: v.literal(BOARD_VERSION),
  changed: v.number(),
  board: v.unknown(),
});

export interface SavedBoard extends BoardPlan {
  /** In milliseconds since 1970. */
  readonly changed: number;
}

export function formatSavedBoard({ changed, ...plan }: SavedBoard): string {
  return JSON.stringify({ version: BOARD_VERSION, changed, board: toPlanData(plan) });
}

export function parseSavedBoard(text: string): SavedBoard {
  try {
    const data: unknown = JSON.parse(text);
    const { version } = checkShape(v.object({ version: v.number() }), data);
    checkVersion('kept board', version, BOARD_VERSION);
    const { changed, board } = checkShape(savedSchema, data);
    return { ...fromPlanData(board), changed };
  } catch (error) {
    throw error instanceof SyntaxError ? refuse('damaged-kept-board') : error;
  }
}

export interface SavedBoards {
  /** The latest first. */
  readonly boards: readonly (SavedBoard & { readonly id: string })[];
  /** These stay as they are until someone deletes them. */
  readonly unreadable: readonly { readonly id: string; readonly error: InputError }[];
}

/** The text of every board, by id, as this tab last knew it. */
let texts = new Map<string, string>();
/** Counts the changes to `texts`, so that a load can tell that it is out of date. */
let changes = 0;
let isWatching = false;
/** Counts the edits that other tabs have made. */
export const editsElsewhere = signal(0);

function setText(id: string, text: string | undefined): void {
  if (text === undefined) texts.delete(id);
  else texts.set(id, text);
  changes++;
}

/** Reads the boards from storage. Wait for it before the first `readSavedBoards`. Trouble gives a warning. */
export async function loadSavedBoards(): Promise<void> {
  watchOtherTabs();
  const [before, edits] = [changes, readTexts('boardEdit')];
  const items = await itemStore.list(KIND).catch(warnOf);
  if (changes !== before) return loadSavedBoards();
  if (items) texts = new Map(items.map(({ key, data }) => [key, JSON.stringify(data) ?? '']));
  for (const [id, text] of edits) {
    // One that can't be read may be from a newer release. It neither replaces nor is replaced.
    const isReadable = !Number.isNaN(changedOf(text));
    if (!isReadable || !texts.has(id)) texts.set(id, text);
    void moveEdit(id, text);
  }
}

function watchOtherTabs(): void {
  if (isWatching) return;
  isWatching = true;
  watchText('boardEdit', (text, id) => {
    if (text === null) return;
    setText(id, text);
    editsElsewhere.value++;
  });
  // No event tells of an import or a deletion in another tab.
  document.addEventListener('visibilitychange', () => document.hidden || loadSavedBoards());
}

/** Moves an edit to IndexedDB. One that can't be read, or that IndexedDB refuses, waits where it is. */
async function moveEdit(id: string, text: string, updated = changedOf(text)): Promise<void> {
  if (Number.isNaN(updated)) return;
  try {
    await putUnlessOutdated({ kind: KIND, key: id, updated, data: JSON.parse(text) });
  } catch {
    return;
  }
  if (readText('boardEdit', id) === text) writeText('boardEdit', undefined, id);
}

function writeBoard(id: string, text: string, changed?: number): void {
  if (!writeText('boardEdit', text, id)) throw refuseStorage('storage-full');
  setText(id, text);
  void moveEdit(id, text, changed);
}

export function readSavedBoards(): SavedBoards {
  const boards: SavedBoards['boards'][number][] = [];
  const unreadable: SavedBoards['unreadable'][number][] = [];
  for (const [id, text] of texts) {
    try {
      boards.push({ id, ...parseSavedBoard(text) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unreadable.push({ id, error });
    }
  }
  return { boards: boards.sort((first, second) => second.changed - first.changed), unreadable };
}

/** The saved board that a game is played on. Of several, it is one with the game's rules, or else the latest. */
export function savedBoardIn(game: Course): SavedBoards['boards'][number] | undefined {
  const same = readSavedBoards().boards.filter(({ course }) => isPlayedIn(course, game));
  return same.find(({ course }) => isSameRules(course.rules, game.rules)) ?? same.at(0);
}

function boardIfReadable(text: string | undefined): SavedBoard | undefined {
  try {
    return parseSavedBoard(text ?? '');
  } catch {
    return undefined;
  }
}

/** NaN for a board that can't be read. */
function changedOf(text: string | undefined): number {
  return boardIfReadable(text)?.changed ?? Number.NaN;
}

/** Which board, and which state of it, a page last saw. */
export interface Revision {
  readonly id: string;
  readonly changed: number;
  /** As this page stored it, which is quicker to compare than a long board is to read. */
  readonly text?: string;
}

/**
 * Replaces `earlier`, unless another tab has changed it since: then both are stored.
 * Throws where storage is full or blocked.
 */
export function saveBoard(plan: BoardPlan, earlier?: Revision): Revision {
  const changed = Math.max(Date.now(), (earlier?.changed ?? 0) + 1);
  const text = formatSavedBoard({ ...plan, changed });
  const id = earlier && isLatest(earlier) ? earlier.id : freshSeed();
  writeBoard(id, text, changed);
  return { id, changed, text };
}

/** The board as another tab has saved it since, if one has. */
export function laterRevision({
  id,
  changed,
  text,
}: Revision): (SavedBoard & Revision) | undefined {
  const stored = texts.get(id);
  const board = stored === text ? undefined : boardIfReadable(stored);
  return board && board.changed > changed ? { ...board, id, text: stored } : undefined;
}

function isLatest({ id, changed, text }: Revision): boolean {
  const stored = texts.get(id);
  return stored !== undefined && (stored === text || changedOf(stored) === changed);
}

/** Gives the function that brings the board back, even one that can't be read. */
export function deleteBoard(id: string): () => void {
  const text = texts.get(id);
  setText(id, undefined);
  writeText('boardEdit', undefined, id);
  itemStore.remove(KIND, id).catch(warnOf);
  return () => {
    if (text !== undefined) writeBoard(id, text);
  };
}
