import type { Game } from '#core/game';
import type { ForeignFormat } from '#core/game-file';
import type { History } from '#core/history';
import type { Summary } from '#core/summary';
import type { Locale, Localized } from '#i18n/text';
import type { KeyHint } from './frame.ts';
import type { Room } from './layout.ts';
import type { Session } from './session.ts';

/** A position, and the events that led to it if it was just reached. */
export interface Moment<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A game as a command's result. */
export interface Report {
  readonly data: unknown;
  lines(): string[];
}

/** A game's own part of the play screen. Undo, redo, new game, help and saving are not its job. */
export interface Controls {
  readonly howToPlay: readonly string[];
  /** The most wanted first. */
  keys(): KeyHint[];
  press(key: string): void;
  draw(room: Room): string[];
  status(): string;
  /** Stops whatever runs by itself, and starts afresh from the session's position. */
  settle(cause: 'open' | 'undo' | 'redo' | 'new'): void;
  close(): void;
}

/** What saves, the play screen and the replay viewer need to know of a game. */
export interface GameView<Options = unknown, State = unknown, Move = unknown, Event = unknown> {
  readonly game: Game<Options, State, Move, Event>;
  readonly title: Localized;
  readonly foreign?: ForeignFormat<History<Options, State, Move, Event>>;
  start(options: Options, seed: string): History<Options, State, Move, Event>;
  /** The options of the game that "new game" starts after this one. */
  rematch(options: Options): Options;
  summarize(history: History<Options, State, Move, Event>): Summary;
  report(history: History<Options, State, Move, Event>, language: Locale): Report;
  draw(moment: Moment<State, Event>, room: Room, language: Locale): string[];
  describe(moment: Moment<State, Event>, language: Locale): string;
  controls(session: Session<Options, State, Move, Event>, redraw: () => void): Controls;
}
