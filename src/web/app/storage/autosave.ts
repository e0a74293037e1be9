import { signal } from '@preact/signals';
import * as v from 'valibot';
import { freshSeed } from '#core/chance';
import { type AnyHistory, MARKS } from '#core/history';
import { InputError } from '#core/input-error';
import { phrase } from '#i18n/text';
import { appText } from '#locales/page';
import { summarize } from '#play/playable';
import { dismiss, type Notice, warn } from '#web/kit/notices';
import type { GamePlugin } from '#web/kit/plugin';
import { PageSession } from '#web/kit/session';
import {
  checkHead,
  formatPages,
  type Head,
  SAVE_VERSION,
  type Write,
  writeGame,
} from './database.ts';

const LAST_WRITE = 'slideclimb.last-write.';

const unsaved = new Set<Autosave>();

/** Games that storage has not taken yet, or won't take. They last as long as the tab. */
export function unsavedGames(): Autosave[] {
  return [...unsaved];
}

/** Stores a game, and then each change that its session makes. */
export class Autosave {
  readonly history: AnyHistory;
  readonly #plugin: GamePlugin;
  readonly #id = signal('');
  #session?: PageSession;
  #head: Head;
  /** The revision in storage, and the one on its way there. */
  #revisions: readonly string[];
  /** The first move that changed since the last write began, and the first not yet confirmed. */
  #changedFrom = Infinity;
  #unconfirmedFrom = Infinity;
  #hasChanged = false;
  #saving?: Promise<void>;

  /** Without `saved` the game is new, and waits for `saveWhole`. */
  constructor(plugin: GamePlugin, history: AnyHistory, saved?: Head) {
    this.history = history;
    this.#plugin = plugin;
    this.#id.value = saved?.id ?? freshSeed();
    this.#revisions = saved ? [saved.revision] : [];
    this.#head = saved ?? this.#describe();
  }

  get head(): Head {
    return this.#head;
  }

  /** Made when the game is first put on screen. */
  get session(): PageSession {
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
    if (!(await writeGame(write))) return this.#fork();
    this.#revisions = [write.head.revision];
    this.#unconfirmedFrom = Infinity;
  }

  /** Another tab has taken the game elsewhere. Both lines are kept: this one in a new save. */
  #fork(): void {
    this.#id.value = freshSeed();
    this.#revisions = [];
    this.#unconfirmedFrom = 0;
    this.#hasChanged = true;
    warn(phrase(appText, 'forked'));
  }

  #describe(): Head {
    const { history } = this;
    const { game, identity, cursor } = history;
    const summary = this.#session?.summary ?? summarize(this.#plugin, history);
    return {
      version: SAVE_VERSION,
      id: this.#id.peek(),
      revision: this.#revisions.at(-1) ?? '',
      identity: identity?.id,
      started: identity?.started,
      updated: identity?.updated ?? Date.now(),
      game: game.id,
      options: game.formatOptions(history.options),
      seed: history.seed,
      cursor,
      undone: history.moves.length - cursor,
      marks: MARKS.filter((mark) => history.marks.has(mark)),
      summary: { ...summary, details: this.#plugin.details(history) },
    };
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
  try {
    for (const game of unsaved) {
      localStorage.setItem(LAST_WRITE + game.head.id, JSON.stringify(game.nextWrite()));
    }
  } catch {
    // The page is closing, and there is nowhere else to turn.
  }
}

const lastWriteSchema = v.object({
  head: v.pipe(v.unknown(), v.transform(checkHead)),
  replaces: v.array(v.string()),
  moves: v.optional(v.object({ firstPage: v.number(), pages: v.array(v.string()) })),
});

export async function finishLastWrites(): Promise<void> {
  const finish = async (key: string): Promise<void> => {
    await writeGame(v.parse(lastWriteSchema, JSON.parse(localStorage.getItem(key) ?? '')));
    localStorage.removeItem(key);
  };
  try {
    // One that fails may come from a newer version, so it waits for another visit.
    await Promise.allSettled(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(LAST_WRITE))
        .map(finish),
    );
  } catch {
    // Storage is blocked. The page's first use of it gives the warning.
  }
}
