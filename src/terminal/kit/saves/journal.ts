// Writing the terminal's saves: a line for each change of a game in play, or a whole game at once.
import * as fs from 'node:fs';
import type { AnyHistory } from '#core/history';
import { InputError } from '#core/input-error';
import { toRecord } from '#core/record';
import { type Playable, type Summary, summarize } from '#play/playable';
import { type GameStore, rejoinSave } from '#play/saved-games';
import type { Session } from '#play/session';
import { usingFile, writeAtomically } from '../files.ts';
import { type Change, formatChange, formatOpening } from './format.ts';
import type { Bookmark, Store } from './store.ts';

type Entry = Omit<Change, 'step'>;

/** A line takes thirty times the room of its move in a record. */
const LINES_WORTH_COMPACTING = 200;

/**
 * Keeps one game's save up to date by adding a line for each change. If another terminal has played
 * on in the save, this one goes on in a copy.
 */
export class Journal {
  readonly #store: Store;
  readonly #session: Session;
  #bookmark: Bookmark | undefined;
  #unwritten: Entry[] = [];
  /** The game as this journal last left it in the save, or found it there. */
  #stored: Entry;
  #hasWritten = false;
  #isWriting = false;

  constructor(store: Store, session: Session, bookmark?: Bookmark) {
    this.#store = store;
    this.#session = session;
    this.#bookmark = bookmark;
    this.#stored = entryOf(session.history, session.summary);
  }

  /** Undefined until something is written. It changes when the game goes on in a copy. */
  get id(): string | undefined {
    return this.#bookmark?.id;
  }

  /** Notes the session's position. `played` says that a new move led to it. */
  note(played: boolean): void {
    this.#unwritten.push(entryOf(this.#session.history, this.#session.summary, played));
  }

  /** Throws an InputError if the disk refuses. The notes then wait for the next try. */
  write(): void {
    // Taking over another terminal's marks is a change too, which asks for a write during this one.
    if (this.#unwritten.length === 0 || this.#isWriting) return;
    this.#isWriting = true;
    try {
      const bookmark = this.#bookmark;
      if (!bookmark || !this.#append(bookmark, this.#unwritten)) {
        this.#replace(bookmark && this.#rejoin(bookmark) ? bookmark.id : this.#store.unusedId());
      }
      this.#stored = this.#unwritten[this.#unwritten.length - 1];
      this.#unwritten = [];
      this.#hasWritten = true;
    } finally {
      this.#isWriting = false;
    }
  }

  /** For when play ends: rewrites a long save as one record, which is small and opens quickly. */
  compact(): void {
    const bookmark = this.#bookmark;
    if (!bookmark || !this.#hasWritten || this.#unwritten.length > 0) return;
    if (bookmark.steps < LINES_WORTH_COMPACTING) return;
    try {
      // One more line claims the file: any other terminal that has it open must now go on in a copy.
      if (this.#append(bookmark, [{ ...this.#stored, move: undefined, ms: undefined }]))
        this.#replace(bookmark.id);
    } catch (error) {
      // On a full disk the save stays long, and whole.
      if (!(error instanceof InputError)) throw error;
    }
  }

  /** True if another terminal has only marked the game. Without a new mark, it may be compacting it. */
  #rejoin({ id }: Bookmark): boolean {
    const theirs = this.#store.find(id);
    const { summary, marks } = this.#stored;
    const hasNewMark = theirs?.marks.some((mark) => !marks.includes(mark)) ?? false;
    return rejoinSave(this.#session, summary, theirs) && hasNewMark;
  }

  #replace(id: string): void {
    const text = formatWhole(this.#session.history, this.#session.summary);
    writeAtomically(this.#store.pathOf(id), text);
    this.#bookmark = { id, steps: 1, bytes: Buffer.byteLength(text) };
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
        // A full disk may have let part of a line through. Readers pass over it, but it adds to the size.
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

function formatWhole(history: AnyHistory, summary: Summary): string {
  return formatOpening(toRecord(history)) + formatChange({ step: 0, ...entryOf(history, summary) });
}

/** The folder of saves as the rules of play use it. */
export function gameStore(store: Store): GameStore {
  const format = (playable: Playable, history: AnyHistory): string =>
    formatWhole(history, summarize(playable, history));
  return {
    list: async () => store.list(),
    read: async (id) => store.tryOpen(id, ({ record }) => record),
    add: async (playable, history, id) =>
      !store.has(id) && createAtomically(store.pathOf(id), format(playable, history)),
    replace: async (playable, history, id) =>
      writeAtomically(store.pathOf(id), format(playable, history)),
  };
}

/** As `writeAtomically`, but false if the file exists, even if another process made it this instant. */
function createAtomically(path: string, text: string): boolean {
  const draft = `${path}.${process.pid}.tmp`;
  writeAtomically(draft, text);
  return usingFile(path, () => {
    try {
      fs.linkSync(draft, path);
    } catch {
      if (fs.existsSync(path)) return false;
      // Some file systems, such as FAT and Android's, have no hard links.
      fs.renameSync(draft, path);
    } finally {
      fs.rmSync(draft, { force: true });
    }
    return true;
  });
}
