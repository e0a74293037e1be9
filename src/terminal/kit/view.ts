import type { ForeignFormat } from '#core/game-file';
import type { History } from '#core/history';
import type { Locale, Localized } from '#i18n/text';
import type { Playable } from '#play/playable';
import type { Session } from '#play/session';
import type { KeyHint } from './full-screen.ts';
import type { Area } from './layout.ts';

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

/** What the shell does for a game's controls. */
export interface Host<Options = unknown, State = unknown, Move = unknown, Event = unknown> {
  /** The game on screen. "New game" puts another in its place. */
  readonly session: Session<Options, State, Move, Event>;
  readonly moment: Moment<State, Event>;
  readonly language: Locale;
  /** The name of its save, once it has one. */
  readonly id: string | undefined;
  /** Among the games that compare with this one, itself included. */
  readonly best: number | undefined;
  /** Tells the player something, until the next key. */
  notify(text: string): void;
}

/** A game's own part of the play screen. Undo, redo, new game, help and saving are not its job. */
export interface Controls {
  readonly howToPlay: readonly string[];
  /** In place of the game's usual title. */
  title?(): string | undefined;
  /** The most wanted first. */
  keys(): KeyHint[];
  press(key: string): void;
  /** While this is true, every printable character goes to `type`, and none is a key of the shell. */
  readonly isTyping?: boolean;
  type?(character: string): void;
  /** Undo drops what is half typed before it takes back a move. False if there was nothing. */
  clearEntry?(): boolean;
  draw(area: Area): string[];
  status(): string;
  /** Stops whatever runs by itself, and starts afresh from the session's position. */
  settle(): void;
  close(): void;
}

/** What saves, the play screen and the replay viewer need to know of a game. */
export interface GameView<Options = unknown, State = unknown, Move = unknown, Event = unknown>
  extends Playable<Options, State, Move, Event> {
  readonly title: Localized;
  readonly foreign?: ForeignFormat<History<Options, State, Move, Event>>;
  report(history: History<Options, State, Move, Event>, language: Locale): Report;
  draw(moment: Moment<State, Event>, area: Area, language: Locale): string[];
  describe(moment: Moment<State, Event>, language: Locale): string;
  controls(host: Host<Options, State, Move, Event>, redraw: () => void): Controls;
}
