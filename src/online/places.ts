// The order of players who each have a table of their own, as in a race or a quiz.
import type { Round, Status, Table } from './state.ts';

interface Place {
  readonly table: Table;
  readonly status: Status;
  /** What the rank goes by. It is infinite for a racer who has won. */
  readonly score: number;
  readonly rank: number;
}

/** Each player's place, in the order of the tables. `statusAt` may be ahead of what is stored. */
export function placesIn(
  { tables, withdrawn }: Round,
  statusAt = (table: Table): Status => table.status,
): Place[] {
  const playing = tables.filter(({ players }) => !withdrawn.includes(players[0]));
  return ranked(
    playing.map((table) => {
      const status = statusAt(table);
      // Making the tile first beats any score, and only the server knows who was first.
      const score = table.status.winner === undefined ? (status.standings[0].score ?? 0) : Infinity;
      return { table, status, score };
    }),
  );
}

/** The highest score has rank 1, and equal scores share a rank. */
export function ranked<Entry extends { score: number }>(
  entries: readonly Entry[],
): (Entry & { rank: number })[] {
  const scores = Float64Array.from(entries, ({ score }) => score)
    .sort()
    .reverse();
  return entries.map((entry) => ({ ...entry, rank: 1 + scores.indexOf(entry.score) }));
}
