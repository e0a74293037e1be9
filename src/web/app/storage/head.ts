import * as v from 'valibot';
import { MARKS } from '#core/history';
import { checkShape, checkVersion } from '#core/shape';
import { summarySchema } from '#core/summary';

export const SAVE_VERSION = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const headSchema = v.object({
  version: v.literal(SAVE_VERSION),
  id: v.string(),
  /** New with every write. It is the row's key: see `writeGame`. */
  revision: v.string(),
  /** When it was last played, in milliseconds since 1970. */
  updated: v.pipe(count, v.maxValue(8.64e15)),
  game: v.string(),
  options: v.unknown(),
  seed: v.string(),
  /** How many moves follow `summary.moves`, and can be redone. */
  undone: count,
  marks: v.array(v.picklist(MARKS)),
  summary: v.object({
    ...summarySchema.entries,
    details: v.record(v.string(), v.union([v.string(), v.number()])),
  }),
});

/** All of a saved game but its moves. Its size doesn't grow with the game. */
export type Head = v.InferOutput<typeof headSchema>;

export function checkHead(row: unknown): Head {
  checkVersion('save', checkShape(v.object({ version: v.number() }), row).version, SAVE_VERSION);
  return checkShape(headSchema, row);
}

export function isUnplayed({ summary, undone }: Head): boolean {
  return summary.moves + undone === 0;
}
