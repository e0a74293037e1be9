// A save is lines of JSON that play only adds to: a header, a record, then its changes.
// docs/reference/game-files.md describes it.

import * as v from 'valibot';
import { MARKS } from '#core/history';
import { within } from '#core/input-error';
import { checkRecord, formatTimes, type GameRecord, identityOf } from '#core/record';
import { checkShape, checkVersion, count, instant } from '#core/shape';
import { refuse } from '#locales/terminal';
import { summarySchema } from '#play/playable';
import { type SavedGame, upgradeSummary } from '#play/saved-games';

const SAVE_VERSION = 1;
/** More than a change with a torn one after it. */
const END_LENGTH = 8192;

const headerSchema = v.object({ version: v.literal(SAVE_VERSION), game: v.string() });
const changeSchema = v.object({
  /** Counts the changes from 0, which shows a lost one and a second writer's. */
  step: count,
  time: instant,
  cursor: count,
  /** A new move that ends at the cursor. Without it only the cursor or the marks changed. */
  move: v.optional(v.pipe(v.string(), v.regex(/^\S+$/))),
  /** How long that move took, where it is known. */
  ms: v.optional(count),
  marks: v.array(v.picklist(MARKS)),
  summary: summarySchema,
});

export type Change = v.InferOutput<typeof changeSchema>;

export function formatOpening(record: GameRecord): string {
  const header = { version: SAVE_VERSION, game: record.game };
  return `${JSON.stringify(header)}\n${JSON.stringify(record)}`;
}

/** The line break comes first, so a change that a crash cut short never spoils the next. */
export function formatChange(change: Change): string {
  return `\n${JSON.stringify(change)}`;
}

function parseOpening(text: string): GameRecord {
  const [header, record = ''] = text.split('\n', 2).map(parseLine);
  if (!v.is(v.object({ version: v.number() }), header)) throw refuse('damaged-save');
  checkVersion('save', header.version, SAVE_VERSION);
  checkShape(headerSchema, header);
  return within({ line: 2 }, () => checkRecord(record));
}

/** What a list needs, from the two ends of a save. */
export function parseEnds(id: string, text: string): SavedGame {
  const record = parseOpening(text);
  const { game, options, seed } = record;
  const lines = text.slice(-END_LENGTH).split('\n').map(parseLine);
  // A power cut can leave a long tail of zeros, with whole changes before it.
  const { time, marks, summary } =
    lines.findLast((line) => v.is(changeSchema, line)) ?? parseSave(text).last;
  const { id: identity, started } = identityOf(record) ?? {};
  return upgradeSummary({
    id,
    identity,
    started,
    updated: time,
    game,
    options,
    seed,
    marks,
    summary,
  });
}

export function parseSave(text: string): { record: GameRecord; steps: number; last: Change } {
  const record = parseOpening(text);
  const known = record.times?.match(/\S+/g) ?? [];
  const moves = (record.moves.match(/\S+/g) ?? []).map(
    (move, index): Timed => [move, known[index]],
  );
  let last: Change | undefined;
  let steps = 0;
  for (const [index, line] of text.split('\n').slice(2).entries()) {
    const change = parseLine(line);
    // The first is a write that was cut short; the second lost a race to another terminal.
    if (!v.is(changeSchema, change) || change.step < steps) continue;
    within({ line: index + 3 }, () => apply(change, steps, moves));
    last = change;
    steps++;
  }
  if (!last) throw refuse('damaged-save');
  const changed = {
    updated: new Date(last.time).toISOString(),
    moves: moves.map(([move]) => move).join(' '),
    times: formatTimes(moves.map(([, ms]) => ms)).times,
    undone: moves.length - last.cursor,
    marks: last.marks,
    scoreUnmarked: last.summary.scoreUnmarked,
  };
  return { record: { ...record, ...changed }, steps, last };
}

type Timed = readonly [move: string, ms: number | string | undefined];

function apply({ step, cursor, move, ms }: Change, expectedStep: number, moves: Timed[]): void {
  const kept = move === undefined ? cursor : cursor - 1;
  if (step !== expectedStep || kept < 0 || kept > moves.length) throw refuse('damaged-save');
  if (move !== undefined) moves.splice(kept, Infinity, [move, ms]);
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
