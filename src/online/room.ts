// A seat in a room, as programs and pages use it: its view, its actions, and its tables' histories.

import { type AnyHistory, History } from '#core/history';
import { checkText, quote } from '#core/input';
import { InputError } from '#core/input-error';
import { type GameRecord, recordVersion } from '#core/record';
import { refuse } from '#locales/online';
import type { ConnectionState } from './connection.ts';
import type { RoomGame } from './games.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { Replica } from './replica.ts';
import {
  checkSoloTable,
  personOf,
  phaseOf,
  type Round,
  type Status,
  type Table,
  tableOf,
} from './state.ts';
import { type RoomView, viewOf } from './view.ts';

export type RoomRecord = GameRecord & { readonly id: string; readonly started: string };

export interface PlayOptions {
  /** `view.moves` when the player chose the move. If it has changed since, the move is refused. */
  readonly after?: number;
  /** With `reveal`: the text of the choice, or what was typed. The server marks it if there is a key. */
  readonly said?: string;
}

/**
 * One seat in a room, from `createRoom` or `joinRoom`. Each action waits through a lost connection,
 * resolves once it is stored and `view` shows it, and rejects with an InputError if it isn't allowed.
 */
export class Room {
  readonly code: string;
  /** A secret. Keep it to come back with `joinRoom(url, code, { seat })`. */
  readonly seat: string;
  readonly #replica: Replica;
  readonly #game: RoomGame;
  readonly #listeners = new Set<(view: RoomView) => void>();
  /** The copies of this round's tables that have been asked for, by the table's index. */
  #copies = { round: 0, tables: [] as TableCopy[] };
  /** The copy of this device's own table, once it has played ahead of the server. */
  #own: TableCopy | undefined;
  #sending = false;
  #view: RoomView | undefined;

  constructor(replica: Replica, game: RoomGame) {
    this.code = replica.room.code;
    this.seat = replica.seat;
    this.#replica = replica;
    this.#game = game;
    replica.onChange = () => this.#changed();
  }

  /** Plain JSON, and a new object after each change. */
  get view(): RoomView {
    const { room, device, away } = this.#replica;
    this.#view ??= viewOf(
      { room, device, away, predicted: this.#predicted() },
      this.#game.viewRound,
    );
    return this.#view;
  }

  get connection(): ConnectionState {
    return this.#replica.connection.state;
  }

  /** Why the connection is `waiting` or `closed`, as a sentence for the player. */
  get problem(): InputError | undefined {
    return this.#replica.connection.problem;
  }

  /** The server's time in milliseconds, which the times in `view` go by. */
  now(): number {
    return this.#replica.now();
  }

  /** Calls the listener whenever the view or the connection changes. Gives a function that stops it. */
  subscribe(listener: (view: RoomView) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Begins the game, or a rematch. A race may begin after a countdown of some seconds. */
  start({ countdown }: { countdown?: number } = {}): Promise<void> {
    return this.#replica.act({ kind: 'start', countdown });
  }

  /**
   * `roll`; at a question `reveal`, and then `next` to go on with its mark, or `right` or `wrong` to
   * judge it; in a race `left`, `up`, `right` or `down`.
   * A slide shows in `view` and `history()` at once, and the next need not wait for it.
   */
  async play(move: string, { after, said }: PlayOptions = {}): Promise<void> {
    checkText('move', 'roll', move);
    const replica = this.#replica;
    if (!this.#game.predict) return replica.act({ kind: 'play', words: [move], after, said });
    // The round may have begun a moment ago.
    if (phaseOf(replica.room) !== 'playing') await replica.sync();
    if (this.connection === 'closed') throw this.problem;
    const table = checkSoloTable(replica.room, replica.device, this.now(), 0);
    if (this.#predicted()?.over) throw refuse('your-game-over');
    this.#own = this.#copyOf(table);
    const stored = this.#own?.play(move);
    this.#changed();
    return stored;
  }

  /** Says right or wrong in a group that you are not in, as the host of a class may. */
  judge(group: number, verdict: 'right' | 'wrong', { after }: PlayOptions = {}): Promise<void> {
    return this.#replica.act({ kind: 'play', words: [verdict], group, after });
  }

  /** Adds a player who shares this device. */
  addPlayer(name: string): Promise<void> {
    return this.#replica.act({ kind: 'add', name });
  }

  addComputer(): Promise<void> {
    return this.#replica.act({ kind: 'add', computer: true });
  }

  /** Passes this turn of the player with that `id`. In a race, it ends their game. */
  skip(id: number): Promise<void> {
    return this.#replica.act({ kind: 'skip', person: id });
  }

  /** The host may remove anyone, and others those whom they added. */
  remove(id: number): Promise<void> {
    return this.#replica.act({ kind: 'remove', person: id });
  }

  /** For the host. Turning nicknames on replaces the names of those who are in the room too. */
  set(settings: { locked?: boolean; nicknames?: boolean }): Promise<void> {
    return this.#replica.act({ ...settings, kind: 'set' });
  }

  /** For the host: ends the round where it stands. */
  end(): Promise<void> {
    return this.#replica.act({ kind: 'end' });
  }

  /** Gives up the seat for good. */
  leave(): Promise<void> {
    return this.remove(this.#replica.device);
  }

  /** Disconnects. The seat is kept. */
  close(): void {
    this.#replica.connection.close(refuse('closed'));
  }

  /** The game's options as its `History` takes them, with no players and no answers. */
  options(): unknown {
    return this.#game.game.parseOptions(this.#replica.room.setup.options);
  }

  /**
   * Your game so far or, in Snakes & Ladders, any group's: for drawing and animating, and only to
   * be read. Each call gives the same object, brought up to date, until a new round
   * begins, its players are renamed, or slides that were not yet stored are refused.
   */
  history(group?: number): AnyHistory | undefined {
    const { room, device } = this.#replica;
    const tables = room.roundRules.solo ? [] : (room.round?.tables ?? []);
    const table = group ? tables[group - 1] : (tableOf(room, device) ?? tables[0]);
    return table && this.#copyOf(table)?.history;
  }

  /** Your finished games, of this round and the one before. Each has an `id` of its own. */
  records(): RoomRecord[] {
    const { room, device } = this.#replica;
    return [room.previous, room.round].flatMap((round) => {
      const table = round && tableOf(room, device, round);
      if (!table || table.moves.length === 0) return [];
      const finished = round !== room.round || table.status.over || phaseOf(room) === 'over';
      return finished ? [this.#recordOf(round, table)] : [];
    });
  }

  #recordOf(round: Round, table: Table): RoomRecord {
    const { game } = this.#game;
    const moves = table.moves.join(' ');
    return {
      version: recordVersion(moves),
      game: game.id,
      id: `room-${round.id}-${table.players[0]}`,
      started: new Date(round.startsAt).toISOString(),
      updated: new Date(Math.max(round.startsAt, table.movedAt)).toISOString(),
      options: game.formatOptions(this.#game.optionsAt(this.#replica.room, table.players, round)),
      seed: table.status.seed ?? round.id,
      moves,
      undone: 0,
      marks: [],
    };
  }

  #copyOf(table: Table): TableCopy | undefined {
    const { room } = this.#replica;
    if (!room.round) return undefined;
    const { number, id, tables } = room.round;
    if (this.#copies.round !== number) this.#copies = { round: number, tables: [] };
    const index = tables.indexOf(table);
    const { players } = table;
    // New names need a new history. A copy that plays ahead stays, or its unstored moves would be lost.
    const names = this.#game.predict
      ? ''
      : players.map((one) => personOf(room, one).name).join('\n');
    if (this.#copies.tables[index]?.names !== names) {
      const options = this.#game.optionsAt(room, players, room.round);
      this.#copies.tables[index] = new TableCopy(
        names,
        () => new History(this.#game.game, options, id),
      );
    }
    this.#copies.tables[index].follow(table.moves);
    return this.#copies.tables[index];
  }

  #predicted(): Status | undefined {
    if (!this.#own?.unstored.length) return undefined;
    return this.#game.predict?.(this.#replica.room.setup, this.#own.history.state);
  }

  #changed(): void {
    if (this.#own) this.#settle(this.#own);
    this.#view = undefined;
    for (const listener of this.#listeners) listener(this.view);
  }

  /** Sends the moves that were played ahead, or takes them back if they can no longer count. */
  #settle(own: TableCopy): void {
    const { room, device } = this.#replica;
    const table = tableOf(room, device);
    const current = table && this.#copyOf(table) === own;
    if (this.problem && this.connection === 'closed') own.takeBack(this.problem);
    else if (!current || table.status.over || phaseOf(room) === 'over') {
      own.takeBack(refuse('game-over'));
    } else if (!this.#sending && own.unstored.length > 0) void this.#send(own, table);
  }

  async #send(own: TableCopy, table: Table): Promise<void> {
    const { round } = this.#replica.room;
    const words = own.unstored.slice(0, ROOM_LIMITS.movesInMessage);
    const after = table.status.moves;
    const next = Date.now() + pauseBetweenMessages(round?.tables.length ?? 0);
    this.#sending = true;
    try {
      await this.#replica.act({ kind: 'play', words, round: round?.number, after });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // If a second tab got in first, the copy has dropped the moves that clash, and the rest stand.
      if (own.stored === after) own.takeBack(error);
    }
    // A move that may win doesn't wait.
    while (Date.now() < next && !this.#predicted()?.over)
      await new Promise((go) => setTimeout(go, 20));
    this.#sending = false;
    this.#changed();
  }
}

/** Each message goes to every rival, so in a crowd a device sends fewer, with more moves in each. */
function pauseBetweenMessages(tables: number): number {
  return Math.min(1000, (tables - 4) * 15);
}

interface UnstoredMove {
  readonly word: string;
  /** As the server will store it. */
  readonly move: string;
  readonly resolve: () => void;
  readonly reject: (reason: InputError) => void;
}

/** One table's game as a history. It may run ahead of what the server has stored. */
class TableCopy {
  history: AnyHistory;
  /** The players' names when the copy was made. */
  readonly names: string;
  readonly #begin: () => AnyHistory;
  #moves: readonly string[] = [];
  readonly #unstored: UnstoredMove[] = [];

  constructor(names: string, begin: () => AnyHistory) {
    this.names = names;
    this.#begin = begin;
    this.history = begin();
  }

  /** How many of the history's moves the server has stored. */
  get stored(): number {
    return this.history.moves.length - this.#unstored.length;
  }

  /** The requests that the server has yet to store. */
  get unstored(): string[] {
    return this.#unstored.map(({ word }) => word);
  }

  /** Plays at once, and resolves when the move is stored. */
  async play(word: string): Promise<void> {
    const { game, state } = this.history;
    const request = game.requests(state).get(word);
    if (!request) throw refuse('not-a-move', { move: quote(word) });
    const played = this.history.play(request);
    if (!played) return;
    const move = game.formatMove(played.move);
    await new Promise<void>((resolve, reject) => {
      this.#unstored.push({ word, move, resolve, reject });
    });
  }

  /** Takes in the stored moves. They differ from those made here if a second tab got there first. */
  follow(moves: readonly string[]): void {
    this.#moves = moves;
    while (this.#unstored.length > 0) {
      const next = moves.at(this.stored);
      if (next === undefined) return;
      if (next === this.#unstored[0].move) this.#unstored.shift()?.resolve();
      else this.takeBack(refuse('game-moved-on'));
    }
    const { history } = this;
    for (const move of moves.slice(this.stored)) history.play(history.game.parseMove(move));
  }

  /** Goes back to the stored moves, in a new history. */
  takeBack(reason: InputError): void {
    if (this.#unstored.length === 0) return;
    for (const { reject } of this.#unstored.splice(0)) reject(reason);
    this.history = this.#begin();
    this.follow(this.#moves);
  }
}
