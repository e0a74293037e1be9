// An entry as it is stored, in this version and in earlier ones.
import type { Referee } from '../games.ts';
import { tableOf } from '../seating.ts';
import { type Answers, type Change, phaseOf, type RoomConfig, type RoomState } from '../state.ts';
import { resultIfFinished, resultOf } from './actions.ts';

/** All that the requests of one commit changed in a room. It is stored whole or not at all. */
export interface Entry {
  readonly changes: Change[];
  /** In the first entry: the room's config, under the names that it is stored by. */
  readonly founding?: Pick<RoomConfig, 'setup' | 'questions'> & {
    readonly key: StoredKey;
    readonly luck?: string;
  };
  /** The hash of each new seat's secret, and whose it is. */
  seats?: Pair[];
  /** Each tab that asked, and the number that it gave its action. */
  actions?: Pair[];
}

type Pair = readonly [string, number];

/** Version 1 has only the text of each answer. */
type StoredKey = Record<string, Answers[string] | string>;

/** Up to version 2 an entry held one request, and no results. */
export interface StoredEntry extends Omit<Entry, 'changes'> {
  readonly changes: (Change | { kind: 'ended' })[];
  readonly seat?: Pair;
  readonly action?: Pair;
}

export function foundingOf({ answerKey, seedSecret, ...rest }: RoomConfig): Entry['founding'] {
  return { ...rest, key: answerKey, luck: seedSecret };
}

export function configOf({ key, luck, ...rest }: Required<Entry>['founding']): RoomConfig {
  const answers = Object.entries(key).map(([id, kept]) => [
    id,
    typeof kept === 'string' ? { answer: kept } : kept,
  ]);
  return { ...rest, answerKey: Object.fromEntries(answers), seedSecret: luck };
}

export function seatsIn({ seat, seats = [] }: StoredEntry): Pair[] {
  return seat ? [seat] : seats;
}

export function actionsIn({ action, actions = [] }: StoredEntry): Pair[] {
  return action ? [action] : actions;
}

/**
 * An entry's changes in today's form. Apply each before asking for the next: an old entry gets the
 * result that its players were shown then, which is worked out from the state.
 */
export function* changesIn(
  entry: StoredEntry,
  room: RoomState,
  referee: Referee,
): Generator<Change> {
  const isOld = entry.action !== undefined;
  for (const change of entry.changes) {
    if (change.kind === 'ended') {
      yield* resultOf(room, referee);
      continue;
    }
    const isRacing = room.roundRules.solo && phaseOf(room) === 'playing';
    if (isOld && isRacing && change.kind === 'person' && change.person.gone) {
      if (tableOf(room, change.person.id)) yield { kind: 'withdrawn', person: change.person.id };
    }
    yield change;
  }
  if (isOld) yield* resultIfFinished(room, referee);
}
