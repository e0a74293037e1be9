// The boards that people make. Each has a key of its own, so that a damaged one harms no other.
// They are in localStorage, which a key press reaches before a reload can. The store of kept things
// has a copy of each, for "Export everything" and the way back.

import * as v from 'valibot';
import { freshSeed } from '#core/chance';
import { InputError } from '#core/input-error';
import { checkShape, checkVersion } from '#core/shape';
import { refuse } from '#locales/snakes-page';
import { importKept } from '#play/backup';
import { type BoardPlan, fromPlanData, toPlanData } from '#snakes/formats/board-data';
import { keptStore } from '#web/kit/kept';

const KIND = 'board';
const PREFIX = 'slideclimb.board.';
const KEPT_VERSION = 1;

const keptSchema = v.object({
  version: v.literal(KEPT_VERSION),
  changed: v.number(),
  board: v.unknown(),
});

export interface KeptBoard extends BoardPlan {
  /** In milliseconds since 1970. */
  readonly changed: number;
}

export function formatKeptBoard({ changed, ...plan }: KeptBoard): string {
  return JSON.stringify({ version: KEPT_VERSION, changed, board: toPlanData(plan) });
}

export function parseKeptBoard(text: string): KeptBoard {
  try {
    const data: unknown = JSON.parse(text);
    const { version } = checkShape(v.object({ version: v.number() }), data);
    checkVersion('kept board', version, KEPT_VERSION);
    const { changed, board } = checkShape(keptSchema, data);
    return { ...fromPlanData(board), changed };
  } catch (error) {
    throw error instanceof SyntaxError ? refuse('damaged-kept-board') : error;
  }
}

export interface KeptBoards {
  /** The latest first. */
  readonly boards: readonly (KeptBoard & { readonly id: string })[];
  /** These stay as they are until someone deletes them. */
  readonly unreadable: readonly { readonly id: string; readonly error: InputError }[];
}

export function readKeptBoards(): KeptBoards {
  const boards: KeptBoards['boards'][number][] = [];
  const unreadable: KeptBoards['unreadable'][number][] = [];
  for (const [id, text] of storedTexts()) {
    try {
      boards.push({ id, ...parseKeptBoard(text) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unreadable.push({ id, error });
    }
  }
  return { boards: boards.sort((first, second) => second.changed - first.changed), unreadable };
}

/** Copies each way the boards that are later on one side. */
export async function exchangeKeptBoards(): Promise<void> {
  try {
    for (const { key, data } of await keptStore.list(KIND)) {
      const [brought, here] = [JSON.stringify(data), localStorage.getItem(PREFIX + key)];
      // One that can't be read may be from a newer release. It neither replaces nor is replaced.
      if (here === null || changedOf(brought) > changedOf(here))
        localStorage.setItem(PREFIX + key, brought);
    }
    const copies = readKeptBoards().boards.map((kept) => ({
      kind: KIND,
      key: kept.id,
      updated: kept.changed,
      data: JSON.parse(formatKeptBoard(kept)),
    }));
    await importKept(keptStore, copies);
  } catch {
    // Storage is full or blocked, which whoever writes to it next is told.
  }
}

/** NaN for a board that can't be read. */
function changedOf(text: string | null): number {
  try {
    return parseKeptBoard(text ?? '').changed;
  } catch {
    return Number.NaN;
  }
}

/** By id. There are none where storage is blocked. */
function storedTexts(): [id: string, text: string][] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => [key.slice(PREFIX.length), text]);
  } catch {
    return [];
  }
}

/** Which board, and which state of it, a page last saw. */
export interface Revision {
  readonly id: string;
  readonly changed: number;
}

/**
 * Replaces `earlier`, unless another tab has changed it since: then both are kept.
 * Throws where storage is full or blocked.
 */
export function keepBoard(plan: BoardPlan, earlier?: Revision): Revision {
  const changed = Math.max(Date.now(), (earlier?.changed ?? 0) + 1);
  const id =
    earlier && changedOf(localStorage.getItem(PREFIX + earlier.id)) === earlier.changed
      ? earlier.id
      : freshSeed();
  localStorage.setItem(PREFIX + id, formatKeptBoard({ ...plan, changed }));
  return { id, changed };
}

/** Gives the function that brings the board back, even one that can't be read. */
export function deleteBoard(id: string): () => void {
  const text = localStorage.getItem(PREFIX + id);
  localStorage.removeItem(PREFIX + id);
  // Where the store is blocked, it has no copy.
  keptStore.remove(KIND, id).catch(() => {});
  return () => {
    if (text !== null) localStorage.setItem(PREFIX + id, text);
  };
}
