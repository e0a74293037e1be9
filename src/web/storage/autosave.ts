import { freshSeed } from '../../core/chance.ts';
import { type History, MARKS } from '../../core/history.ts';
import { translate } from '../../core/language.ts';
import { advanceSummary, bestScore, type Summary } from '../../core/summary.ts';
import { warn } from '../../ui/notices.ts';
import type { GamePlugin } from '../../ui/plugin.ts';
import { Session } from '../../ui/session.ts';
import { messages } from '../messages.ts';
import { MOVES_PER_PAGE, writeGame } from './database.ts';
import { type Head, SAVE_VERSION } from './head.ts';
import { storageFailed, storageWorked } from './storage-warning.ts';

export type AnyHistory = History<unknown, unknown, unknown, unknown>;

/** Games that storage has not taken yet, or won't take. They last as long as the tab. */
export const unsaved = new Set<Autosave>();

/** Makes a session of a history, and stores each change to it. */
export class Autosave {
  readonly session: Session;
  readonly #plugin: GamePlugin;
  #head: Head;
  /** The best of the other games of this kind, without and with marks. */
  #rivals = { unmarked: 0, marked: 0 };
  /** The revision that storage will hold once the writes under way are done. */
  #stored?: string;
  /** The first move that storage has not confirmed. */
  #changedFrom?: number;
  /** When a write fails, so do those sent after it. Only the first of them is dealt with. */
  #failures = 0;
  #isQueued = false;

  /** Without `saved` the game is new, and is stored by the first change or call of `save`. */
  constructor(plugin: GamePlugin, history: AnyHistory, saved?: Head) {
    this.#plugin = plugin;
    this.session = new Session(history, saved?.id ?? freshSeed());
    this.#stored = saved?.revision;
    this.#changedFrom = saved ? undefined : 0;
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
  async save(): Promise<void> {
    const head = { ...this.#head, id: this.session.id.peek(), revision: freshSeed() };
    const replaces = this.#stored;
    const failures = this.#failures;
    this.#head = head;
    this.#stored = head.revision;
    unsaved.add(this);
    try {
      await writeGame({ head, replaces, moves: this.#changedPages() });
      storageWorked();
      if (this.#head !== head) return;
      this.#changedFrom = undefined;
      unsaved.delete(this);
    } catch (error) {
      if (failures !== this.#failures) return;
      this.#failures++;
      if (error instanceof DOMException && error.name === 'ConstraintError') return this.#fork();
      this.#stored = replaces;
      storageFailed(error);
    }
  }

  #noteChange(isNewMove: boolean): void {
    const lastMove = this.session.history.cursor - 1;
    if (isNewMove) this.#changedFrom = Math.min(this.#changedFrom ?? lastMove, lastMove);
    this.#head = this.#describe(this.#head.summary);
    this.#showBest();
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      void this.save();
    });
  }

  /** Another tab has taken the game elsewhere. Both lines are kept: this one under a new name. */
  #fork(): Promise<void> {
    this.session.id.value = freshSeed();
    this.#stored = undefined;
    this.#changedFrom = 0;
    warn(translate((language) => messages[language].forked));
    return this.save();
  }

  #showBest(): void {
    const { summary } = this.#head;
    const rival = summary.marked ? this.#rivals.marked : this.#rivals.unmarked;
    this.session.best.value = Math.max(rival, bestScore([summary], summary) ?? 0);
  }

  #describe(earlier?: Summary): Head {
    const { history } = this.session;
    const summary = this.#plugin.summarize(history);
    return {
      version: SAVE_VERSION,
      id: this.session.id.peek(),
      revision: this.#stored ?? '',
      updated: Date.now(),
      game: history.game.id,
      options: history.game.formatOptions(history.options),
      seed: history.seed,
      undone: history.moves.length - history.cursor,
      marks: MARKS.filter((mark) => history.marks.has(mark)),
      summary: earlier ? advanceSummary(earlier, summary) : summary,
    };
  }

  #changedPages(): { firstPage: number; pages: string[] } | undefined {
    if (this.#changedFrom === undefined) return undefined;
    const { game, moves } = this.session.history;
    const firstPage = Math.floor(this.#changedFrom / MOVES_PER_PAGE);
    const pages = [];
    for (let first = firstPage * MOVES_PER_PAGE; first < moves.length; first += MOVES_PER_PAGE) {
      const words = moves.slice(first, first + MOVES_PER_PAGE).map((move) => game.formatMove(move));
      pages.push(words.join(' '));
    }
    return { firstPage, pages };
  }
}
