// What a game's plugin gives to the pages of rooms. Joining, the lobby and saving are the shell's.
import type { ComponentChildren } from 'preact';
import type { RoomOptions } from '#online/client';
import type { RoomGame } from '#online/games';
import type { Room } from '#online/room';
import type { ResultView, RoomView } from '#online/view';
import type { Query } from '../address.ts';

export interface RoomProps {
  readonly room: Room;
  /** A new object with each change to the room or its connection. */
  readonly view: RoomView;
  /** The link that invites others. */
  readonly link: string;
  /** The id of this round's game in Your games, once it is there. */
  readonly saved: string | undefined;
  readonly showResults: () => void;
}

/** What was chosen in a game's form for a new room. */
export interface RoomChoices extends Pick<RoomOptions, 'race'> {
  readonly options: () => Query | Promise<Query>;
}

export interface RoomSetupProps<Options> {
  readonly options: Options;
  /** Draws the end of the form. It is given undefined while the form holds something invalid. */
  readonly children: (choices: RoomChoices | undefined) => ComponentChildren;
}

export interface RoomViews<Options = unknown> {
  /** From the game's `room/status.ts`. */
  readonly roomGame: RoomGame;
  Setup(this: void, props: RoomSetupProps<Options>): ComponentChildren;
  /** What will be played, for the lobby, in the current language. */
  describe(options: Options, view: RoomView): string;
  /** More for the lobby, beside the people. */
  Lobby?(this: void, props: RoomProps): ComponentChildren;
  /** The room from the start of a round on. It is mounted afresh for each. */
  Round(this: void, props: RoomProps): ComponentChildren;
  /** More about a finished round, under its standings. */
  ResultDetails?(this: void, props: { readonly result: ResultView }): ComponentChildren;
}
