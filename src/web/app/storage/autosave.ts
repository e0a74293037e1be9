import { freshSeed } from '#core/chance';
import { type AnyHistory, MARKS } from '#core/history';
import { bestScore } from '#core/summary';
import { phrase } from '#i18n/text';
import { appText } from '#locales/page';
import { warn } from '#web/kit/notices';
import type { GamePlugin } from '#web/kit/plugin';
import { Session } from '#web/kit/session';
import { MOVES_PER_PAGE, type Write, writeGame } from './database.ts';
import { type Head, SAVE_VERSION } from './head.ts';
import { storageFailed, storageWorked } from './storage-warning.ts';

/** Games that storage has not taken yet, or won't take. They last as long as the tab. */
export const unsaved = new Set<Autosave>();

/** Makes a session of a history, and stores each change to it. */
export class Autosave {
  readonly session: Session;
  readonly #plugin: GamePlugin;
  #head: Head;
  /** The best of the other games of this kind, without and with marks. */
  #rivals = { unmarked: 0, marked: 0 };
  /** The revision in storage, and the one on its way there. */
  #revisions: readonly string[];
  /** The first move that changed since the last write began, and the first not yet confirmed. */
  #changedFrom = Infinity;
  #unconfirmedFrom: number;
  #hasChanged = false;
  #saving?: Promise<void>;

  /** Without `saved` the game is new, and is stored by the first change or call of `save`. */
  constructor(plugin: GamePlugin, history: AnyHistory, saved?: Head) {
    this.#plugin = plugin;
    this.session = new Session(history, saved?.id ?? freshSeed());
    this.#revisions = saved ? [saved.revision] : [];
    this.#unconfirmedFrom = saved ? Infinity : 0;
    this.#head = saved ?? this.#describe();
    this.session.onChange(({ kind }) => this.#noteChange(kind === 'played'));
  }

  get head(): Head {
    return this.#head;
  }

  /** Sets the session's best score from the games of its kind. */
  compareWith(games: readonly Head[]): void {
    const { game, id, summary } = this.#head;
    const others = games.filter((other) => other.game === game && other.id !== id);
    const summaries = others.map((other) => other.summary);
    const best = (marked: boolean): number => bestScore(summaries, { ...summary, marked }) ?? 0;
    this.#rivals = { unmarked: best(false), marked: best(true) };
    this.#showBest();
  }

  /** Never fails: trouble is shown as a warning, and the next change tries again. */
  save(): Promise<void> {
    this.#hasChanged = true;
    unsaved.add(this);
    this.#saving ??= this.#writeChanges();
    return this.#saving;
  }

  /** All that storage has not confirmed. */
  nextWrite(): Write {
    return {
      head: { ...this.#head, id: this.session.id.peek(), revision: freshSeed() },
      replaces: this.#revisions,
      moves: pagesFrom(this.session.history, Math.min(this.#changedFrom, this.#unconfirmedFrom)),
    };
  }

  #noteChange(isNewMove: boolean): void {
    const lastMove = this.session.history.cursor - 1;
    if (isNewMove) this.#changedFrom = Math.min(this.#changedFrom, lastMove);
    this.#head = this.#describe();
    this.#showBest();
    void this.save();
  }

  /** One write at a time. Moves made during one go together in the next. */
  async #writeChanges(): Promise<void> {
    try {
      while (this.#hasChanged) await this.#write(this.nextWrite());
      unsaved.delete(this);
      storageWorked();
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

  /** Another tab has taken the game elsewhere. Both lines are kept: this one under a new name. */
  #fork(): void {
    this.session.id.value = freshSeed();
    this.#revisions = [];
    this.#unconfirmedFrom = 0;
    this.#hasChanged = true;
    warn(phrase(appText, 'forked'));
  }

  #showBest(): void {
    const { summary } = this.#head;
    const rival = summary.marked ? this.#rivals.marked : this.#rivals.unmarked;
    this.session.best.value = Math.max(rival, bestScore([summary], summary) ?? 0);
  }

  #describe(): Head {
    const { history } = this.session;
    return {
      version: SAVE_VERSION,
      id: this.session.id.peek(),
      revision: this.#revisions.at(-1) ?? '',
      updated: Date.now(),
      game: history.game.id,
      options: history.game.formatOptions(history.options),
      seed: history.seed,
      undone: history.moves.length - history.cursor,
      marks: MARKS.filter((mark) => history.marks.has(mark)),
      summary: this.#plugin.summarize(history),
    };
  }
}

function pagesFrom({ game, moves }: AnyHistory, firstMove: number): Write['moves'] {
  if (firstMove === Infinity) return undefined;
  const firstPage = Math.floor(firstMove / MOVES_PER_PAGE);
  const pages = [];
  for (let first = firstPage * MOVES_PER_PAGE; first < moves.length; first += MOVES_PER_PAGE) {
    const words = moves.slice(first, first + MOVES_PER_PAGE).map((move) => game.formatMove(move));
    pages.push(words.join(' '));
  }
  return { firstPage, pages };
}
