// The boards that people make. Each has a key of its own, so that a damaged one harms no other.

import * as v from 'valibot';
import { freshSeed } from '#core/chance';
import { InputError } from '#core/input-error';
import { checkShape, checkVersion } from '#core/shape';
import { refuse } from '#locales/snakes-page';
import { fromBoardData, toBoardData } from '#snakes/formats/board-data';
import type { Course } from '#snakes/rules/house-rules';

const PREFIX = 'slideclimb.board.';
const KEPT_VERSION = 1;

const keptSchema = v.object({
  version: v.literal(KEPT_VERSION),
  changed: v.number(),
  board: v.unknown(),
});

export interface KeptBoard {
  /** In milliseconds since 1970. */
  readonly changed: number;
  readonly course: Course;
}

export function formatKeptBoard({ changed, course }: KeptBoard): string {
  return JSON.stringify({ version: KEPT_VERSION, changed, board: toBoardData(course) });
}

export function parseKeptBoard(text: string): KeptBoard {
  try {
    const data: unknown = JSON.parse(text);
    const { version } = checkShape(v.object({ version: v.number() }), data);
    checkVersion('kept board', version, KEPT_VERSION);
    const { changed, board } = checkShape(keptSchema, data);
    return { changed, course: fromBoardData(board) };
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
export function keepBoard(course: Course, earlier?: Revision): Revision {
  const changed = Math.max(Date.now(), (earlier?.changed ?? 0) + 1);
  const id = earlier && isCurrent(earlier) ? earlier.id : freshSeed();
  localStorage.setItem(PREFIX + id, formatKeptBoard({ changed, course }));
  return { id, changed };
}

function isCurrent({ id, changed }: Revision): boolean {
  try {
    return parseKeptBoard(localStorage.getItem(PREFIX + id) ?? '').changed === changed;
  } catch {
    return false;
  }
}

export function deleteBoard(id: string): void {
  localStorage.removeItem(PREFIX + id);
}
