import { freshSeed } from '#core/chance';
import type { History, Mark } from '#core/history';
import { InputError } from '#core/input-error';
import { bestScore, type Summary } from '#core/summary';
import type { Locale } from '#i18n/text';
import { screenText } from '#locales/terminal';
import { Journal } from './saves/journal.ts';
import type { Bookmark, Listed, Store } from './saves/store.ts';
import type { GameView, Moment } from './view.ts';

/** A disk that refuses is not asked again at every move. */
const RETRY_MS = 1000;

/** A game to play, and where its save ends if it has one. */
export interface Opening<Options, State, Move, Event> {
  readonly history: History<Options, State, Move, Event>;
  readonly bookmark?: Bookmark;
}

interface Played<Options, State, Move, Event> {
  readonly history: History<Options, State, Move, Event>;
  readonly journal: Journal;
}

/** The game being played. Every change to it goes through here, and is saved. */
export class Session<Options = unknown, State = unknown, Move = unknown, Event = unknown> {
  readonly view: GameView<Options, State, Move, Event>;
  readonly language: Locale;
  /** Something to tell the player once. */
  notice = '';
  /** Why saving fails, for as long as it does. */
  failure = '';
  readonly #store: Store;
  readonly #others: Summary[];
  /** The last is being played; "new game" left the others. */
  readonly #games: Played<Options, State, Move, Event>[] = [];
  #events: readonly Event[] = [];
  #retryAt = 0;

  constructor(
    view: GameView<Options, State, Move, Event>,
    { history, bookmark }: Opening<Options, State, Move, Event>,
    { store, listed, language }: { store: Store; listed: readonly Listed[]; language: Locale },
  ) {
    this.view = view;
    this.language = language;
    this.#store = store;
    this.#others = listed
      .filter(({ game, id }) => game === view.game.id && id !== bookmark?.id)
      .map(({ summary }) => summary);
    this.#games.push({ history, journal: new Journal(store, history, bookmark) });
  }

  get #current(): Played<Options, State, Move, Event> {
    return this.#games[this.#games.length - 1];
  }

  /** For reading only. */
  get history(): History<Options, State, Move, Event> {
    return this.#current.history;
  }

  get id(): string | undefined {
    return this.#current.journal.id;
  }

  get moment(): Moment<State, Event> {
    return { state: this.history.state, events: this.#events };
  }

  get summary(): Summary {
    return this.view.summarize(this.history);
  }

  /** Among the games that compare with this one, itself included. */
  get best(): number | undefined {
    const played = this.#games.map(({ history }) => this.view.summarize(history));
    return bestScore([...this.#others, ...played], this.summary);
  }

  /** False if the move does nothing. */
  play(move: Move): boolean {
    const transition = this.history.play(move);
    if (transition) this.#changed(transition.events, true);
    return transition !== undefined;
  }

  undo(): boolean {
    const undone = this.history.undo();
    if (undone) this.#changed([]);
    return undone;
  }

  redo(): boolean {
    const transition = this.history.redo();
    if (transition) this.#changed(transition.events);
    return transition !== undefined;
  }

  mark(mark: Mark): void {
    if (this.history.mark(mark)) this.#changed(this.#events);
  }

  /** Says whether there was a game to keep. */
  startAnother(): boolean {
    const history = this.view.start(this.view.rematch(this.history.options), freshSeed());
    if (this.history.moves.length === 0) this.#games.pop();
    const journal = new Journal(this.#store, history);
    this.#games.push({ history, journal });
    this.#events = [];
    return this.#games.length > 1;
  }

  /** Takes back "new game", as long as nothing has been played since. */
  returnToEarlier(): boolean {
    if (this.#games.length === 1 || this.history.moves.length > 0) return false;
    this.#games.pop();
    return true;
  }

  close(): void {
    this.save();
    for (const { journal } of this.#games) journal.fold();
  }

  /** Writes whatever is not yet written. */
  save(): void {
    const earlierId = this.id;
    try {
      for (const { journal } of this.#games) journal.write();
      this.failure = '';
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.failure = error.text(this.language);
      this.#retryAt = performance.now() + RETRY_MS;
    }
    if (earlierId && this.id && this.id !== earlierId) {
      this.notice = screenText(this.language).copied({ id: this.id });
    }
  }

  #changed(events: readonly Event[], played = false): void {
    this.#events = events;
    this.#current.journal.note(this.summary, played);
    if (performance.now() >= this.#retryAt) this.save();
  }
}
