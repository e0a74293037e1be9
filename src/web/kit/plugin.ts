// The contract between the shell and a game. Components are declared as methods so that a game's
// own types fit the shell's `unknown` ones.
import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Transition } from '#core/game';
import type { ForeignFormat } from '#core/game-file';
import type { History } from '#core/history';
import type { Localized } from '#i18n/text';
import type { Playable, Summary } from '#play/playable';
import { bestScore, type SavedGame } from '#play/saved-games';
import { Session } from '#play/session';
import type { Query } from './address.ts';
import type { RoomViews } from './room/contract.ts';

/** A session that a component follows by reading any of its getters. */
export class PageSession<
  Options = unknown,
  State = unknown,
  Move = unknown,
  Event = unknown,
> extends Session<Options, State, Move, Event> {
  /** The name of its save. It changes when the game goes on in a copy, because another tab has played it. */
  readonly id: ReadonlySignal<string>;
  readonly #rivals = signal<readonly Summary[]>([]);
  /** Wrapped in a new object at each change, since a signal ignores a value that it already holds. */
  readonly #latest: Signal<{ readonly history: History<Options, State, Move, Event> }>;

  constructor(
    playable: Playable<Options, State, Move, Event>,
    history: History<Options, State, Move, Event>,
    id: ReadonlySignal<string>,
    saved?: Summary,
  ) {
    super(playable, history, saved);
    this.id = id;
    this.#latest = signal({ history });
    this.onChange(() => (this.#latest.value = { history }));
  }

  override get history(): History<Options, State, Move, Event> {
    return this.#latest.value.history;
  }

  /** The best score among the games that compare with this one, itself included. */
  get best(): number {
    const { summary } = this;
    return bestScore([...this.#rivals.value, summary], summary) ?? 0;
  }

  compareWith(rivals: readonly Summary[]): void {
    this.#rivals.value = rivals;
  }
}

/** What the shell does for a game's pages. */
export interface Host<Options = unknown, State = unknown, Move = unknown, Event = unknown> {
  /** Puts a new game on screen. The one that was there stays in the list of games. */
  start(options: Options, seed?: string): void;
  /** The same for a practice copy of a game, as it stood after `cursor` moves. */
  playOn(history: History<Options, State, Move, Event>, cursor: number): void;
  /** Adds a game to Your games as imported, unless it is there already, and gives its id. */
  storeForViewing(history: History<Options, State, Move, Event>): Promise<string>;
  /** Every save, of any game, the last played first. */
  list(): Promise<readonly SavedGame[]>;
  /** A copy of the game that a query names: `game` is a saved one, `record` a shared one. */
  load(query: URLSearchParams): Promise<History<Options, State, Move, Event>>;
  /** Marks the unfinished games that stand at a position as having had a hint. True if there was one. */
  markHinted(position: string): Promise<boolean>;
  /**
   * For a challenge: the player's game with that identity, else their first from this start, else a
   * new one. A new one goes on at the present address, also from Continue.
   */
  open(
    options: Options,
    seed: string,
    identity?: string,
  ): Promise<PageSession<Options, State, Move, Event>>;
  /** Whether the player had begun another game from the same start before this one. */
  hadEarlierTry(history: History<Options, State, Move, Event>): Promise<boolean>;
  /** A full link that starts a game, to give to others. */
  link(options: Options, seed?: string): Promise<string>;
  /** Goes to the page that makes a room with these options. */
  together(options: Options): Promise<void>;
}

export interface PlayProps<Options, State, Move, Event> {
  readonly session: PageSession<Options, State, Move, Event>;
  readonly host: Host<Options, State, Move, Event>;
}

export interface PageProps<Options, State, Move, Event> {
  readonly query: URLSearchParams;
  readonly host: Host<Options, State, Move, Event>;
}

/** Stored with every move. `details` holds what else `describe` and `Thumbnail` need. */
export interface PageSummary extends Summary {
  readonly details: Readonly<Record<string, string | number>>;
}

export interface ReplayProps<Options, State, Move, Event> {
  readonly history: History<Options, State, Move, Event>;
  readonly state: State;
  /** The move to animate, where `state` is one step on from the last one shown. */
  readonly transition?: Transition<State, Move, Event>;
}

/** What the list of games and the replay viewer need. It loads with them, not with play. */
export interface Archive<Options = unknown, State = unknown, Move = unknown, Event = unknown> {
  /** In the current language. */
  describe(summary: PageSummary): { readonly title: string; readonly detail: string };
  /** What the games of this one's kind are called, in the current language. */
  kindName(summary: PageSummary): string;
  Thumbnail(this: void, props: { readonly summary: PageSummary }): ComponentChildren;
  /** More for a game's row in the list, beside Replay. */
  Actions?(
    this: void,
    props: { readonly id: string; readonly summary: PageSummary },
  ): ComponentChildren;
  readonly foreign?: ForeignFormat<History<Options, State, Move, Event>>;
  /** The board's width over its height. */
  aspect(options: Options): number;
  ReplayBoard(this: void, props: ReplayProps<Options, State, Move, Event>): ComponentChildren;
  /** The score, or who stands where. */
  ReplayHeader(this: void, props: ReplayProps<Options, State, Move, Event>): ComponentChildren;
  /** A way on from the position that a replay shows, such as to analyse it. */
  ReplayAction?(this: void, props: ReplayProps<Options, State, Move, Event>): ComponentChildren;
  /** What a move did, in the current language. */
  tell(transition: Transition<State, Move, Event>): string;
  /** How long a move takes in a replay at normal speed. */
  readonly replayMoveMs: number;
}

export interface GamePlugin<Options = unknown, State = unknown, Move = unknown, Event = unknown>
  extends Playable<Options, State, Move, Event> {
  readonly title: Localized;
  readonly tagline: Localized;
  /** The picture on the game's card at home. It is decoration, and fills a square. */
  Cover(this: void): ComponentChildren;
  /** Further links on that card. */
  shortcuts(): readonly { readonly label: string; readonly href: string }[];

  /** An empty query gives the defaults. `seed`, `daily`, `new`, `game` and `record` are the shell's. */
  parseLink(query: URLSearchParams): Options | Promise<Options>;
  /** Must read back as the same options: that is how an address finds its saved game. */
  formatLink(options: Options): Query | Promise<Query>;
  /** Runs after every move, so its cost must not grow with the game. */
  details(history: History<Options, State, Move, Event>): PageSummary['details'];

  /** The page at `#/<id>`. It is mounted afresh for each game. */
  Play(this: void, props: PlayProps<Options, State, Move, Event>): ComponentChildren;
  /** The page at `#/<id>/<name>`, if there is one. */
  loadPage(name: string): Promise<PageModule<Options, State, Move, Event> | undefined>;
  loadArchive(): Promise<Archive<Options, State, Move, Event>>;
  loadRoomViews(): Promise<RoomViews<Options>>;
}

export interface PageModule<Options, State, Move, Event> {
  Page(this: void, props: PageProps<Options, State, Move, Event>): ComponentChildren;
}
