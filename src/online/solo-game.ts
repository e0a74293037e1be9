// A device's own game at a solo table, as in a race. It plays each move at once and sends it
// afterwards. Moves that the server never stores stay in it, so the player keeps what they played.
import { type AnyHistory, History } from '#core/history';
import { quote } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/online';
import type { RoomGame } from './games.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { Unsent } from './protocol.ts';
import type { Replica } from './replica.ts';
import { tableOf } from './seating.ts';
import { roundsOf, type Status } from './state.ts';

/** A move waits this long at most for the reply to the one before. It counts from when it arrives. */
const LONGEST_WAIT = 100;

interface UnstoredMove {
  readonly word: string;
  /** As the server will store it. */
  readonly move: string;
  readonly resolve: () => void;
  readonly reject: (reason: InputError) => void;
}

export class SoloGame {
  /** A new one after moves have been taken back. */
  history: AnyHistory;
  readonly #replica: Replica;
  readonly #game: RoomGame;
  readonly #round: string;
  readonly #unstored: UnstoredMove[] = [];
  /** The game has ended without the unstored moves. */
  #isLate = false;
  #lastMove: Promise<unknown> = Promise.resolve();
  /** The latest message, with the position that it leads to. */
  #sent: { readonly upTo: number; readonly at: number } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `round` is the id of a round in which the device has a table. */
  constructor(replica: Replica, game: RoomGame, round: string) {
    this.#replica = replica;
    this.#game = game;
    this.#round = round;
    this.history = this.#begin();
    this.update();
  }

  /** The moves that were played here and that the server hasn't stored, as a record writes them. */
  get unstored(): string[] {
    return this.#unstored.map(({ move }) => move);
  }

  /** How many of those came too late to count. */
  get lateMoves(): number {
    return this.#isLate ? this.#unstored.length : 0;
  }

  /** Those that may yet count. */
  get unsent(): Unsent | undefined {
    if (this.#isLate || this.#unstored.length === 0) return undefined;
    return { action: this.#actionFor(this.#unstored) };
  }

  /** The table's status once those are stored. */
  get predicted(): Status | undefined {
    if (this.#isLate || this.#unstored.length === 0) return undefined;
    return this.#game.predict?.(this.#replica.room.setup, this.history.state);
  }

  /** Resolves when every move so far is stored or refused. */
  settled(): Promise<unknown> {
    return this.#lastMove;
  }

  /** Plays at once, and resolves when the move is stored. Call `update` to send it. */
  async play(word: string): Promise<void> {
    const { game, state } = this.history;
    const request = game.requests(state).get(word);
    if (!request) throw refuse('not-a-move', { move: quote(word) });
    const played = this.history.play(request);
    if (!played) return;
    const move = game.formatMove(played.move);
    const stored = new Promise<void>((resolve, reject) => {
      this.#unstored.push({ word, move, resolve, reject });
    });
    this.#lastMove = stored.catch(() => {});
    await stored;
  }

  /** Plays the moves that another visit left unsent, as far as this game lacks them. */
  async resume({ words, after = 0 }: Unsent['action']): Promise<void> {
    const { game, moves } = this.history;
    if (after > moves.length) throw refuse('restored');
    const known = words.slice(0, moves.length - after);
    let state = this.history.stateAt(after);
    for (const [index, word] of known.entries()) {
      const request = game.requests(state).get(word);
      const played = request === undefined ? undefined : game.play(state, request);
      const stored = game.formatMove(moves[after + index]);
      if (!played || game.formatMove(played.move) !== stored) throw refuse('game-moved-on');
      state = played.state;
    }
    const plays = words.slice(known.length).map((word) => this.play(word));
    await Promise.all([...plays, this.#lastMove]);
  }

  /** Takes in what the server has stored, and then sends what it hasn't, or gives that up. */
  update(): void {
    const { room, device, connection } = this.#replica;
    const round = roundsOf(room).findLast(({ id }) => id === this.#round);
    const table = tableOf(room, device, round ?? null);
    if (!round || !table) return;
    this.#follow(table.moves);
    if (this.#unstored.length === 0) return;
    this.#isLate = table.status.over || round.winners !== null;
    if (this.#isLate) this.#reject(refuse('too-late', { moves: this.#unstored.length }));
    else if (connection.problem && connection.state === 'closed') this.#reject(connection.problem);
    else this.#sendWhenDue();
  }

  get #stored(): number {
    return this.history.moves.length - this.#unstored.length;
  }

  #begin(): AnyHistory {
    const { room, device } = this.#replica;
    const options = this.#game.optionsAt(room, [device], { id: this.#round });
    return new History(this.#game.game, options, this.#round);
  }

  /** The stored moves differ from those made here if a second tab got there first. */
  #follow(moves: readonly string[]): void {
    while (this.#unstored.length > 0) {
      const next = moves.at(this.#stored);
      if (next === undefined) return;
      if (next === this.#unstored[0].move) this.#unstored.shift()?.resolve();
      else this.#takeBack(refuse('game-moved-on'));
    }
    const { history } = this;
    for (const move of moves.slice(this.#stored)) history.play(history.game.parseMove(move));
  }

  #reject(reason: InputError): void {
    for (const { reject } of this.#unstored) reject(reason);
  }

  #takeBack(reason: InputError): void {
    this.#reject(reason);
    this.#unstored.length = 0;
    this.#sent = undefined;
    this.history = this.#begin();
  }

  #actionFor(moves: readonly UnstoredMove[]): Unsent['action'] {
    const words = moves.map(({ word }) => word);
    return { kind: 'play', words, round: this.#round, after: this.#stored };
  }

  /** Each message begins at the first unstored move, so only the latest need be sent again. */
  #sendWhenDue(): void {
    const moves = this.#unstored.slice(0, ROOM_LIMITS.movesInMessage);
    const upTo = this.#stored + moves.length;
    if (this.#sent && this.#sent.upTo >= upTo) return;
    const unanswered = this.#sent && this.#sent.upTo > this.#stored ? this.#sent : undefined;
    const wait = unanswered ? unanswered.at + LONGEST_WAIT - performance.now() : 0;
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.update(), wait);
    else void this.#send(moves, upTo);
  }

  async #send(moves: readonly UnstoredMove[], upTo: number): Promise<void> {
    const sent = { upTo, at: performance.now() };
    this.#sent = sent;
    const isLatest = (): boolean => this.#sent === sent;
    try {
      await this.#replica.send({ action: this.#actionFor(moves) }, isLatest);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isOpen = !this.#isLate && this.#replica.connection.state !== 'closed';
      if (!isOpen || !isLatest() || this.#stored >= upTo) return;
      this.#takeBack(error);
      this.#replica.onChange();
    }
  }
}
