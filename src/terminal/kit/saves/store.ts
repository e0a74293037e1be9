// What the terminal stores: a folder of saves with a file for each game, and a folder of items.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { freshSeed } from '#core/chance';
import { printable, quote } from '#core/input';
import { InputError, locate } from '#core/input-error';
import { type GameRecord, loadRecord } from '#core/record';
import type { Localized } from '#i18n/text';
import { refuse } from '#locales/terminal';
import { type ItemStore, itemSchema, type StoredItem } from '#play/backup';
import { type Playable, summarize } from '#play/playable';
import type { SavedGame } from '#play/saved-games';
import {
  explainFileError,
  homeFolder,
  isSystemError,
  usingFile,
  writeAtomically,
} from '../files.ts';
import { lacksSummary, parseEnds, parseSave } from './format.ts';

const EXTENSION = '.jsonl';
const ID_LENGTH = 6;
/** Such a save is not damaged, and is left as it is. */
const FROM_A_NEWER_VERSION = ['newer-version', 'unknown-game'];

const itemFileSchema = v.pipe(v.string(), v.parseJson(), itemSchema);

/** How far a save went when it was last seen. If it is longer, someone else has written to it. */
export interface Bookmark {
  readonly id: string;
  readonly steps: number;
  readonly bytes: number;
}

export interface Saved {
  readonly record: GameRecord;
  readonly bookmark: Bookmark;
}

/** A save that can't be read gives a warning, and the others still open. */
export class Store {
  readonly #folder: string;
  readonly #warn: (warning: Localized) => void;

  constructor(warn: (warning: Localized) => void, folder = join(homeFolder('data'), 'saves')) {
    this.#warn = warn;
    this.#folder = folder;
  }

  pathOf(id: string): string {
    return join(this.#folder, id + EXTENSION);
  }

  has(id: string): boolean {
    return id === basename(id) && fs.existsSync(this.pathOf(id));
  }

  unusedId(): string {
    const id = freshSeed().slice(0, ID_LENGTH);
    return this.has(id) ? this.unusedId() : id;
  }

  /** The latest first. It replays nothing. */
  list(): SavedGame[] {
    if (!fs.existsSync(this.#folder)) return [];
    return (this.#orWarn(() => fs.readdirSync(this.#folder)) ?? [])
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => basename(name, EXTENSION))
      .flatMap((id) => this.find(id) ?? [])
      .sort((first, second) => second.updated - first.updated);
  }

  /** One entry of `list`. */
  find(id: string): SavedGame | undefined {
    if (!this.has(id)) return undefined;
    const read = (): SavedGame => parseEnds(id, fs.readFileSync(this.pathOf(id), 'utf8'));
    return this.#orWarn(() => this.#orSetAside(id, read));
  }

  /** Replays those of the saves that have lost their summary, to give it back. */
  withSummaries(saved: readonly SavedGame[], playables: readonly Playable[]): SavedGame[] {
    return saved.flatMap((save) => {
      const playable = lacksSummary(save) && playables.find(({ game }) => game.id === save.game);
      if (!playable) return save;
      const history = this.tryOpen(save.id, ({ record }) => loadRecord(playable.game, record));
      return history ? { ...save, summary: summarize(playable, history) } : [];
    });
  }

  /** If `load` refuses the record, the save counts as damaged. */
  open<T>(id: string, load: (saved: Saved) => T): T {
    if (!this.has(id)) throw refuse('no-such-save', { id: quote(id) });
    return this.#orSetAside(id, () => {
      const bytes = fs.readFileSync(this.pathOf(id));
      const { record, steps } = parseSave(bytes.toString());
      return load({
        record: { ...record, id: record.id ?? id },
        bookmark: { id, steps, bytes: bytes.length },
      });
    });
  }

  /** As `open`, but a save that can't be read gives a warning and undefined. */
  tryOpen<T>(id: string, load: (saved: Saved) => T): T | undefined {
    return this.#orWarn(() => this.open(id, load));
  }

  #orSetAside<T>(id: string, read: () => T): T {
    const path = this.pathOf(id);
    try {
      return read();
    } catch (error) {
      if (isSystemError(error)) throw explainFileError(error, path);
      if (!(error instanceof InputError)) throw error;
      const aside = FROM_A_NEWER_VERSION.includes(error.code) ? undefined : setAside(path);
      if (!aside) throw locate(error, { named: printable(path) });
      throw refuse('save-set-aside', { path: printable(aside), cause: error.toJSON() });
    }
  }

  #orWarn<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      const cause = isSystemError(error) ? explainFileError(error) : error;
      if (!(cause instanceof InputError)) throw error;
      this.#warn(cause.text);
      return undefined;
    }
  }
}

/** The new path, or undefined where the folder is read-only. */
function setAside(path: string): string | undefined {
  const aside = `${path}.${Date.now()}.damaged`;
  try {
    fs.renameSync(path, aside);
    return aside;
  } catch {
    return undefined;
  }
}

/** Boards, reviews and the like, one file each. All that is in it goes into `slideclimb export`. */
export function itemStore(folder = join(homeFolder('data'), 'kept')): ItemStore {
  // A key may hold characters that a file's name can't.
  const pathOf = (kind: string, key: string): string =>
    join(folder, `${kind}.${createHash('sha256').update(key).digest('hex').slice(0, 32)}.json`);
  /** A damaged file counts as absent, and stays until its item is stored again. */
  const read = (path: string): StoredItem | undefined => {
    if (!fs.existsSync(path)) return undefined;
    const text = usingFile(path, () => fs.readFileSync(path, 'utf8'));
    const result = v.safeParse(itemFileSchema, text);
    return result.success ? result.output : undefined;
  };
  return {
    get: async (kind, key) => read(pathOf(kind, key)),
    list: async (kind) =>
      (fs.existsSync(folder) ? usingFile(folder, () => fs.readdirSync(folder)) : [])
        .filter((name) => name.endsWith('.json') && (!kind || name.startsWith(`${kind}.`)))
        .flatMap((name) => read(join(folder, name)) ?? []),
    put: async (item) =>
      writeAtomically(pathOf(item.kind, item.key), JSON.stringify(v.parse(itemSchema, item))),
    remove: async (kind, key) =>
      usingFile(folder, () => fs.rmSync(pathOf(kind, key), { force: true })),
  };
}
