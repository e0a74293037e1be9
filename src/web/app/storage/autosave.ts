// Saving a game as it is played, while other tabs may play it too, storage may fail and the page may close.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { freshSeed } from '#core/chance';
import type { AnyHistory } from '#core/history';
import { InputError } from '#core/input-error';
import { phrase } from '#i18n/text';
import { appText } from '#locales/page';
import { type Summary, summarize } from '#play/playable';
import { isSamePosition, rejoinSave } from '#play/saved-games';
import { dismiss, type Notice, warn } from '#web/kit/notices';
import { type GamePlugin, PageSession } from '#web/kit/plugin';
import { readTexts, writeText } from '#web/kit/storage';
import {
  checkHead,
  formatPages,
  type Head,
  makeHead,
  readGame,
  type Write,
  writeGame,
} from './database.ts';

const unsaved = new Set<Autosave>();

/** Games that storage has not taken yet, or won't take. They last as long as the tab. */
export function unsavedGames(): Autosave[] {
  return [...unsaved];
}

/** The game that was last put on screen. */
let onScreen: Autosave | undefined;

const otherTabs = new BroadcastChannel('slideclimb.marks');
otherTabs.addEventListener('message', ({ data }) => onScreen?.takeMarksOf(data));

/** Lets a tab that has this game on screen show its new marks at once, and not only after a move. */
export function tellOtherTabs(head: Head): void {
  otherTabs.postMessage(head);
}

/** Stores a game, and then each change that its session makes. */
export class Autosave {
  readonly history: AnyHistory;
  readonly #plugin: GamePlugin;
  readonly #id = signal('');
  #session?: PageSession;
  #head: Head;
  /** The summary that storage last confirmed. */
  #stored: Summary;
  /** The revision in storage, and the one on its way there. */
  #revisions: readonly string[];
  /** The first move that changed since the last write began, and the first not yet confirmed. */
  #changedFrom = Infinity;
  #unconfirmedFrom = Infinity;
  #hasChanged = false;
  #saving?: Promise<void>;

  /** `save` is the game's stored head or, for a new game, a name. A new game waits for `saveWhole`. */
  constructor(plugin: GamePlugin, history: AnyHistory, save: Head | string = freshSeed()) {
    const isNew = typeof save === 'string';
    this.history = history;
    this.#plugin = plugin;
    this.#id.value = isNew ? save : save.id;
    this.#revisions = isNew ? [] : [save.revision];
    this.#head = isNew ? this.#describe() : save;
    this.#stored = this.#head.summary;
  }

  get head(): Head {
    return this.#head;
  }

  /** Made when the game is first put on screen. */
  get session(): PageSession {
    // oxlint-disable-next-line no-this-alias
    onScreen = this;
    if (this.#session) return this.#session;
    const isNew = this.#revisions.length === 0 && !unsaved.has(this);
    this.#session = new PageSession(
      this.#plugin,
      this.history,
      this.#id,
      isNew ? undefined : this.#head.summary,
    );
    this.#session.onChange(
      ({ kind }) => void this.#save(kind === 'played' ? this.history.cursor - 1 : Infinity),
    );
    return this.#session;
  }

  /** Never fails: trouble is shown as a warning, and the next change tries again. */
  saveWhole(): Promise<void> {
    return this.#save(0);
  }

  takeMarksOf({ id, marks, summary }: Head): void {
    if (id === this.#head.id && isSamePosition(summary, this.#head.summary))
      this.#session?.takeMarks(marks, summary.scoreUnmarked);
  }

  /** Gives up on what is not stored yet. */
  discard(): void {
    unsaved.delete(this);
  }

  /** All that storage has not confirmed. */
  nextWrite(): Write {
    const firstMove = Math.min(this.#changedFrom, this.#unconfirmedFrom);
    return {
      head: { ...this.#head, id: this.#id.peek(), revision: freshSeed() },
      replaces: this.#revisions,
      moves: firstMove === Infinity ? undefined : formatPages(this.history, firstMove),
    };
  }

  #save(changedFrom: number): Promise<void> {
    // Another tab may have dropped an untouched game, with the moves that it was copied with.
    this.#changedFrom = this.#head.summary.untouched ? 0 : Math.min(this.#changedFrom, changedFrom);
    this.#head = this.#describe();
    this.#hasChanged = true;
    unsaved.add(this);
    this.#saving ??= this.#writeChanges();
    return this.#saving;
  }

  /** One write at a time. Moves made during one go together in the next. */
  async #writeChanges(): Promise<void> {
    try {
      while (this.#hasChanged) await this.#write(this.nextWrite());
      unsaved.delete(this);
      if (warning) dismiss(warning);
      warning = undefined;
    } catch (error) {
      this.#revisions = this.#revisions.slice(0, -1);
      storageFailed(error);
    }
    this.#saving = undefined;
  }

  async #write(write: Write): Promise<void> {
    this.#head = write.head;
    this.#revisions = [...write.replaces, write.head.revision];
    this.#unconfirmedFrom = Math.min(this.#changedFrom, this.#unconfirmedFrom);
    this.#changedFrom = Infinity;
    this.#hasChanged = false;
    if (!(await writeGame(write))) return this.#resolveConflict();
    this.#revisions = [write.head.revision];
    this.#unconfirmedFrom = Infinity;
    this.#stored = write.head.summary;
  }

  /** Another tab has written the save. Unless it only marked the game, this tab goes on in a new save. */
  async #resolveConflict(): Promise<void> {
    // A save that can't be read is left alone, like one that has moved on.
    const theirs = await readGame(this.#head.id)
      .then(({ row }) => checkHead(row))
      .catch(() => undefined);
    if (this.#session && rejoinSave(this.#session, this.#stored, theirs) && theirs) {
      this.#revisions = [theirs.revision];
    } else {
      this.#id.value = freshSeed();
      this.#revisions = [];
      warn(phrase(appText, 'forked'));
    }
    this.#unconfirmedFrom = 0;
    this.#hasChanged = true;
  }

  #describe(): Head {
    const summary = this.#session?.summary ?? summarize(this.#plugin, this.history);
    return makeHead(this.#plugin, this.history, this.#id.peek(), summary);
  }
}

let warning: Notice | undefined;

/** Warns once for each spell of trouble, and not again with every move. */
export function storageFailed(error: unknown): void {
  const isNewer = error instanceof InputError && error.code === 'newer-version';
  warning ??= warn(isNewer ? error.text : phrase(appText, 'notSaving'));
}

/** IndexedDB drops what is under way when a page closes, but localStorage takes it at once. */
export function leaveLastWrites(): void {
  for (const game of unsaved)
    writeText('lastWrite', JSON.stringify(game.nextWrite()), game.head.id);
}

const lastWriteSchema = v.object({
  head: v.pipe(v.unknown(), v.transform(checkHead)),
  replaces: v.array(v.string()),
  moves: v.optional(v.object({ firstPage: v.number(), pages: v.array(v.string()) })),
});

export async function finishLastWrites(): Promise<void> {
  const finish = async ([id, text]: [string, string]): Promise<void> => {
    await writeGame(v.parse(lastWriteSchema, JSON.parse(text)));
    writeText('lastWrite', undefined, id);
  };
  // One that fails may come from a newer version, so it waits for another visit.
  await Promise.allSettled(Array.from(readTexts('lastWrite'), finish));
}
