import type { GameState as RaceState } from '#2048/rules/play';
import { checkText } from '#core/arguments';
import type { AnyHistory } from '#core/history';
import { InputError } from '#core/input-error';
import type { GameRecord } from '#core/record';
import { refuse } from '#locales/online';
import type { ConnectionState } from './connection.ts';
import { gameOf, raceStatus, recordOf } from './games.ts';
import { ROOM_LIMITS } from './limits.ts';
import { LocalGame, namesAt } from './local-game.ts';
import type { Replica } from './replica.ts';
import { checkRacing } from './rights.ts';
import { phaseOf, type Status, type Table, tableOf } from './state.ts';
import { type RoomView, viewOf } from './view.ts';

export interface PlayOptions {
  /** `view.moves` when the player chose the move. If it has changed since, the move is refused. */
  readonly after?: number;
  /** With `reveal`: the player's own answer, for the others to judge. */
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
  readonly #listeners = new Set<(view: RoomView) => void>();
  /** This round's, by the table's index. */
  #games = { round: 0, tables: [] as LocalGame[] };
  #racing: LocalGame | undefined;
  #sending = false;
  #view: RoomView | undefined;

  constructor(replica: Replica) {
    this.code = replica.room.code;
    this.seat = replica.seat;
    this.#replica = replica;
    replica.onChange = () => this.#changed();
  }

  /** Plain JSON, and a new object after each change. */
  get view(): RoomView {
    const { room, device, away } = this.#replica;
    this.#view ??= viewOf({ room, device, away, ahead: this.#ahead() });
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
   * `roll`; at a question `reveal`, `right` or `wrong`; in a race `left`, `up`, `right` or `down`.
   * A slide shows in `view` and `history()` at once, and the next need not wait for it.
   */
  async play(move: string, { after, said }: PlayOptions = {}): Promise<void> {
    checkText('move', 'roll', move);
    const replica = this.#replica;
    if (!replica.room.setup.race) return replica.act({ kind: 'play', words: [move], after, said });
    // The race may have begun a moment ago.
    if (phaseOf(replica.room) !== 'playing') await replica.sync();
    if (this.connection === 'closed') throw this.problem;
    const table = checkRacing(replica.room, replica.device, this.now(), 0);
    if (this.#ahead()?.over) throw refuse('your-game-over');
    this.#racing = this.#localGame(table);
    const stored = this.#racing?.play(move);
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
    const { room } = this.#replica;
    return gameOf(room).parseOptions(room.setup.options);
  }

  /**
   * Your game so far or, in Snakes & Ladders, any group's: for drawing and animating, and only to
   * be read. Each call gives the same object, brought up to date, until a new round
   * begins, its players are renamed, or slides that were not yet stored are refused.
   */
  history(group?: number): AnyHistory | undefined {
    const { room, device } = this.#replica;
    const tables = room.setup.race ? [] : (room.round?.tables ?? []);
    const table = group ? tables[group - 1] : (tableOf(room, device) ?? tables[0]);
    return table && this.#localGame(table)?.history;
  }

  /** Your finished games, of this round and the one before. Each has an `id` of its own. */
  records(): GameRecord[] {
    const { room, device } = this.#replica;
    return [room.previous, room.round].flatMap((round) => {
      const table = round && tableOf(room, device, round);
      if (!table || table.moves.length === 0) return [];
      const finished = round !== room.round || table.status.over || phaseOf(room) === 'over';
      return finished ? [recordOf(room, round, table)] : [];
    });
  }

  #localGame(table: Table): LocalGame | undefined {
    const { room } = this.#replica;
    if (!room.round) return undefined;
    const { number, tables } = room.round;
    if (this.#games.round !== number) this.#games = { round: number, tables: [] };
    const index = tables.indexOf(table);
    if (this.#games.tables[index]?.names !== namesAt(room, table)) {
      this.#games.tables[index] = new LocalGame(room, room.round, table);
    }
    this.#games.tables[index].follow(table.moves);
    return this.#games.tables[index];
  }

  #ahead(): Status | undefined {
    if (!this.#racing?.unstored.length) return undefined;
    return raceStatus(this.#replica.room.setup, this.#racing.history.state as RaceState);
  }

  #changed(): void {
    if (this.#racing) this.#keepRacing(this.#racing);
    this.#view = undefined;
    for (const listener of this.#listeners) listener(this.view);
  }

  #keepRacing(racing: LocalGame): void {
    const { room, device } = this.#replica;
    const table = tableOf(room, device);
    const current = table && this.#localGame(table) === racing;
    if (this.problem && this.connection === 'closed') racing.takeBack(this.problem);
    else if (!current || table.status.over || phaseOf(room) === 'over') {
      racing.takeBack(refuse('game-over'));
    } else if (!this.#sending && racing.unstored.length > 0) void this.#send(racing, table);
  }

  async #send(racing: LocalGame, table: Table): Promise<void> {
    const { round } = this.#replica.room;
    const words = racing.unstored.slice(0, ROOM_LIMITS.movesInMessage);
    const after = table.status.moves;
    const next = Date.now() + pauseAmong(round?.tables.length ?? 0);
    this.#sending = true;
    try {
      await this.#replica.act({ kind: 'play', words, round: round?.number, after });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // If a second tab got in first, what is unstored by now follows on from its moves.
      if (racing.stored === after) racing.takeBack(error);
    }
    // A move that may win doesn't wait.
    while (Date.now() < next && !this.#ahead()?.over) await new Promise((go) => setTimeout(go, 20));
    this.#sending = false;
    this.#changed();
  }
}

/** Each message goes to every rival, so in a crowd a racer sends fewer, with more moves in each. */
function pauseAmong(racers: number): number {
  return Math.min(1000, (racers - 4) * 15);
}
