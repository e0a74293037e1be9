// A room's next entry, while the requests of one commit are decided in turn. Each sees the state
// that those before it have left.
import { refuse } from '#locales/online';
import type { Referee } from '../games.ts';
import { ROOM_LIMITS } from '../limits.ts';
import { apply, type Change, type RoomState, roundsOf } from '../state.ts';
import { consequencesOf, resultIfFinished } from './actions.ts';
import type { Entry } from './entries.ts';

/** What a room's stored entries add up to. */
export interface Ledger {
  readonly room: RoomState;
  readonly referee: Referee;
  /** Each seat's person, by the hash of its secret. */
  readonly seats: Map<string, number>;
  /** Each tab's last stored action. */
  readonly actions: Map<string, number>;
  /** The time of each entry, from the first. */
  readonly times: number[];
  /** Moves and other changes. */
  steps: number;
}

export class Draft {
  readonly entry: Entry = { changes: [] };
  readonly ledger: Ledger;
  readonly #at: number;

  constructor(ledger: Ledger, at: number) {
    this.ledger = ledger;
    this.#at = at;
  }

  personAt(seat: string): number | undefined {
    return this.entry.seats?.find(([each]) => each === seat)?.[1] ?? this.ledger.seats.get(seat);
  }

  lastActionOf(tab: string): number {
    const drafted = this.entry.actions?.findLast(([each]) => each === tab);
    return drafted?.[1] ?? this.ledger.actions.get(tab) ?? 0;
  }

  addSeat(seat: string, person: number): void {
    this.entry.seats ??= [];
    this.entry.seats.push([seat, person]);
  }

  addAction(tab: string, number: number): void {
    this.entry.actions ??= [];
    this.entry.actions.push([tab, number]);
  }

  /** Adds a request's changes, and all that follows from them. */
  add(changes: readonly Change[]): void {
    if (changes.length === 0) return;
    const { room, referee } = this.ledger;
    if (this.#isUsedUp(changes)) throw refuse('room-used-up');
    this.#push(changes);
    this.#push(consequencesOf(room, referee, changes));
    this.#push(resultIfFinished(room, referee));
  }

  /** Past its limits a room can still be ended, left and deleted. */
  #isUsedUp([first]: readonly Change[]): boolean {
    const { room, steps } = this.ledger;
    if (first.kind === 'began') {
      const tables = roundsOf(room).reduce((sum, round) => sum + round.tables.length, 0);
      if (tables >= ROOM_LIMITS.tablesInRoom) return true;
    }
    const windsUp =
      first.kind === 'result' ||
      (first.kind === 'set' && first.to.deleted) ||
      (first.kind === 'person' && first.person.gone);
    return steps >= ROOM_LIMITS.stepsInRoom && !windsUp;
  }

  #push(changes: readonly Change[]): void {
    for (const change of changes) apply(this.ledger.room, change, this.#at);
    this.entry.changes.push(...changes);
  }
}
