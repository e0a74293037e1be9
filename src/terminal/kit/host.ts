// The games behind the terminal's play screen, and their saving.
import type { AnyHistory } from '#core/history';
import { InputError } from '#core/input-error';
import type { Locale } from '#i18n/text';
import { screenText } from '#locales/terminal';
import { type Summary, startGame } from '#play/playable';
import { bestScore, rivalsOf, type SavedGame, shareMarks } from '#play/saved-games';
import { Session } from '#play/session';
import { gameStore, Journal } from './saves/journal.ts';
import type { Bookmark, Store } from './saves/store.ts';
import type { GameView, Host, Moment } from './view.ts';

/** A disk that refuses is not asked again at every move. */
const RETRY_MS = 1000;

/** A game to play, and where its save ends if it has one. */
export interface Opening {
  readonly history: AnyHistory;
  readonly bookmark?: Bookmark;
}

interface OpenGame {
  readonly session: Session;
  readonly journal: Journal;
}

/** The games of one run of the play screen. It saves every change to them. */
export class SavingHost implements Host {
  readonly view: GameView;
  readonly language: Locale;
  notice = '';
  /** Why saving fails, for as long as it does. */
  failure = '';
  readonly #store: Store;
  readonly #rivals: readonly Summary[];
  /** The last is being played; "new game" left the others. */
  readonly #games: OpenGame[] = [];
  #events: readonly unknown[] = [];
  #retryAt = 0;

  constructor(
    view: GameView,
    opening: Opening,
    { store, saved, language }: { store: Store; saved: readonly SavedGame[]; language: Locale },
  ) {
    const id = opening.bookmark?.id;
    this.view = view;
    this.language = language;
    this.#store = store;
    this.#rivals = rivalsOf(saved, view.game.id, id);
    this.#open(opening, saved.find((save) => save.id === id)?.summary);
  }

  get session(): Session {
    return this.#games[this.#games.length - 1].session;
  }

  get id(): string | undefined {
    return this.#games.at(-1)?.journal.id;
  }

  get moment(): Moment<unknown, unknown> {
    return { state: this.session.state, events: this.#events };
  }

  get best(): number | undefined {
    const played = this.#games.map(({ session }) => session.summary);
    return bestScore([...this.#rivals, ...played], this.session.summary);
  }

  notify(text: string): void {
    this.notice = text;
  }

  /** Starts a new game. True if there is an earlier one to return to. */
  startAnother(): boolean {
    const { options, history } = this.session;
    if (history.moves.length === 0) this.#games.pop();
    this.#open({ history: startGame(this.view, this.view.preferences?.(options) ?? options) });
    return this.#games.length > 1;
  }

  /** Takes back "new game", as long as nothing has been played since. */
  returnToEarlier(): boolean {
    if (this.#games.length === 1 || this.session.history.moves.length > 0) return false;
    this.#games.pop();
    return true;
  }

  close(): void {
    this.save();
    for (const { journal } of this.#games) journal.compact();
  }

  /** Writes whatever is not yet written. */
  save(): void {
    const earlierId = this.id;
    try {
      for (const { journal } of this.#games) journal.write();
      this.failure = '';
    } catch (error) {
      this.#fail(error);
    }
    if (earlierId && this.id && this.id !== earlierId) {
      this.notify(screenText(this.language).copied({ id: this.id }));
    }
  }

  #open({ history, bookmark }: Opening, saved?: Summary): void {
    const session = new Session(this.view, history, saved);
    const journal = new Journal(this.#store, session, bookmark);
    session.onChange((change) => {
      if (change.kind !== 'marked')
        this.#events = 'transition' in change ? change.transition.events : [];
      journal.note(change.kind === 'played');
      if (performance.now() >= this.#retryAt) this.save();
    });
    shareMarks(session, gameStore(this.#store), (error) => this.#fail(error));
    this.#games.push({ session, journal });
    this.#events = [];
  }

  #fail(error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.failure = error.text(this.language);
    this.#retryAt = performance.now() + RETRY_MS;
  }
}
