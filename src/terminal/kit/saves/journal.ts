import * as fs from 'node:fs';
import type { AnyHistory } from '#core/history';
import { InputError } from '#core/input-error';
import { toRecord } from '#core/record';
import { type Summary, summarize } from '#play/playable';
import type { GameStore } from '#play/saved-games';
import { usingFile, writeAtomically } from '../files.ts';
import { type Change, formatChange, formatOpening } from './format.ts';
import type { Bookmark, Store } from './store.ts';

type Entry = Omit<Change, 'step'>;

/** A line takes thirty times the room of its move in a record. */
const LINES_WORTH_FOLDING = 200;

/**
 * Keeps one game's save up to date by adding a line for each change. If another terminal has added to
 * the save, this one goes on in a copy.
 */
export class Journal {
  readonly #store: Store;
  readonly #history: AnyHistory;
  #bookmark: Bookmark | undefined;
  #unwritten: Entry[] = [];
  #written: Entry | undefined;

  constructor(store: Store, history: AnyHistory, bookmark?: Bookmark) {
    this.#store = store;
    this.#history = history;
    this.#bookmark = bookmark;
  }

  /** Undefined until something is written. It changes when the game goes on in a copy. */
  get id(): string | undefined {
    return this.#bookmark?.id;
  }

  /** Notes the history's position. `played` says that a new move led to it. */
  note(summary: Summary, played = false): void {
    this.#unwritten.push(entryOf(this.#history, summary, played));
  }

  /** Throws an InputError if the disk refuses. The notes are then kept for the next try. */
  write(): void {
    const latest = this.#unwritten.at(-1);
    if (!latest) return;
    if (!this.#bookmark || !this.#append(this.#bookmark, this.#unwritten)) {
      this.#replace(this.#store.unusedId(), latest);
    }
    this.#unwritten = [];
    this.#written = latest;
  }

  /** For when play ends: rewrites a long save as one record, which is small and opens quickly. */
  fold(): void {
    const bookmark = this.#bookmark;
    const latest = this.#written;
    if (!bookmark || !latest || this.#unwritten.length > 0) return;
    if (bookmark.steps < LINES_WORTH_FOLDING) return;
    try {
      // One more line claims the file: any other terminal that has it open must now go on in a copy.
      if (this.#append(bookmark, [{ ...latest, move: undefined, ms: undefined }]))
        this.#replace(bookmark.id, latest);
    } catch (error) {
      // On a full disk the save stays long, and whole.
      if (!(error instanceof InputError)) throw error;
    }
  }

  #replace(id: string, latest: Entry): void {
    this.#bookmark = writeWhole(this.#store, id, this.#history, latest);
  }

  /** False if the save is no longer this journal's alone. */
  #append({ id, steps, bytes }: Bookmark, entries: readonly Entry[]): boolean {
    const path = this.#store.pathOf(id);
    const size = (): number | undefined => fs.statSync(path, { throwIfNoEntry: false })?.size;
    const lines = entries.map((entry, index) => formatChange({ step: steps + index, ...entry }));
    const data = Buffer.from(lines.join(''));
    return usingFile(path, () => {
      if (size() !== bytes) return false;
      try {
        fs.appendFileSync(path, data);
      } catch (error) {
        // What a full disk let through is ours, and readers pass over it.
        this.#bookmark = { id, steps, bytes: size() ?? bytes };
        throw error;
      }
      if (size() !== bytes + data.length) return false;
      this.#bookmark = { id, steps: steps + lines.length, bytes: bytes + data.length };
      return true;
    });
  }
}

function entryOf(history: AnyHistory, summary: Summary, played = false): Entry {
  const { game, cursor, moves, times, marks, identity } = history;
  return {
    time: identity?.updated ?? Date.now(),
    cursor,
    ...(played && { move: game.formatMove(moves[cursor - 1]), ms: times[cursor - 1] }),
    marks: [...marks],
    summary,
  };
}

function writeWhole(store: Store, id: string, history: AnyHistory, latest: Entry): Bookmark {
  const change = { step: 0, ...latest, move: undefined, ms: undefined };
  const text = formatOpening(toRecord(history)) + formatChange(change);
  writeAtomically(store.pathOf(id), text);
  return { id, steps: 1, bytes: Buffer.byteLength(text) };
}

/** The folder of saves as the rules of play use it. */
export function gameStore(store: Store): GameStore {
  return {
    list: async () => store.list(),
    read: async (id) => store.tryOpen(id, ({ record }) => record),
    write: async (playable, history, id = store.unusedId()) =>
      writeWhole(store, id, history, entryOf(history, summarize(playable, history))).id,
  };
}
