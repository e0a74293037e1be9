// The format of a terminal save: lines of JSON, to which play only adds. First come a header and a
// record, then one line for each change. docs/reference/game-files.md describes it.

import * as v from 'valibot';
import { MARKS } from '#core/history';
import { checkShape, checkVersion, count, instant } from '#core/input';
import { within } from '#core/input-error';
import { checkRecord, formatTimes, type GameRecord, identityOf } from '#core/record';
import { refuse } from '#locales/terminal';
import { isUnranked, summarySchema } from '#play/playable';
import { type SavedGame, upgradeSummary } from '#play/saved-games';

const SAVE_VERSION = 1;
/** How much of a save's end is read to list it: enough for a whole change and a torn one after it. */
const END_LENGTH = 8192;

const headerSchema = v.object({ version: v.literal(SAVE_VERSION), game: v.string() });
const changeSchema = v.object({
  /** Counts the changes from 0. A gap shows a lost change, and a repeat shows a second writer. */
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
  // After a power cut, only a reading of the whole save tells which changes count.
  const lines = text.includes('\0') ? [] : text.slice(-END_LENGTH).split('\n').map(parseLine);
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
  let last = standInChange(record, moves.length);
  let steps = 0;
  let hasHole = text.split('\n', 2)[1].includes('\0');
  for (const [index, line] of text.split('\n').slice(2).entries()) {
    const change = parseLine(line);
    // Passed over are a write that was cut short, one that lost a race to another terminal, and
    // one that follows changes which a power cut turned to zeros.
    if (v.is(changeSchema, change) && change.step >= steps && !(hasHole && change.step > steps)) {
      within({ line: index + 3 }, () => apply(change, steps, moves));
      last = change;
      steps++;
    }
    hasHole ||= line.includes('\0');
  }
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

/** What the record alone says, for a save whose only change is torn. See `lacksSummary`. */
function standInChange(record: GameRecord, length: number): Change {
  const { undone, marks, scoreUnmarked, updated } = record;
  const cursor = length - undone;
  const flags = { won: false, over: false, marked: marks.length > 0, unranked: isUnranked(marks) };
  return {
    step: 0,
    time: updated ? Date.parse(updated) : 0,
    cursor,
    marks,
    summary: { kind: '', moves: cursor, scoreUnmarked, ...flags },
  };
}

/** Whether a save has lost its summary, which only a replay of its game can give back. */
export function lacksSummary({ summary }: SavedGame): boolean {
  return summary.kind === '';
}

type Timed = readonly [move: string, ms: number | string | undefined];

function apply({ step, cursor, move, ms }: Change, expectedStep: number, moves: Timed[]): void {
  const before = move === undefined ? cursor : cursor - 1;
  if (step !== expectedStep || before < 0 || before > moves.length) throw refuse('damaged-save');
  if (move !== undefined) moves.splice(before, Infinity, [move, ms]);
}

/** A power cut can leave zeros after a line, in place of those that were to follow. */
function parseLine(line: string): unknown {
  try {
    return JSON.parse(line.split('\0', 1)[0]);
  } catch {
    return undefined;
  }
}
