import { type AnyHistory, History } from '#core/history';
import type { InputError } from '#core/input-error';
import { quote } from '#core/text';
import { refuse } from '#locales/online';
import { gameOf, optionsOf } from './games.ts';
import { personOf, type RoomState, type Round, type Table } from './state.ts';

interface Unstored {
  readonly word: string;
  /** As the server will store it. */
  readonly move: string;
  readonly resolve: () => void;
  readonly reject: (reason: InputError) => void;
}

/** A client's copy of one table's game. A racer's copy runs ahead of what the server has stored. */
export class LocalGame {
  history: AnyHistory;
  /** The players' names, which the history holds and a host may replace. */
  readonly names: string;
  readonly #begin: () => AnyHistory;
  #moves: readonly string[] = [];
  readonly #unstored: Unstored[] = [];

  constructor(room: RoomState, round: Round, table: Table) {
    const game = gameOf(room);
    const options = optionsOf(room, table);
    this.names = namesAt(room, table);
    this.#begin = () => new History(game, options, round.id);
    this.history = this.#begin();
  }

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

export function namesAt(room: RoomState, { players }: Table): string {
  return room.setup.race ? '' : players.map((id) => personOf(room, id).name).join('\n');
}
