// A save is lines of JSON that play only adds to: a header, a record, then its changes.
// docs/records.md describes it.

import * as v from 'valibot';
import { MARKS } from '#core/history';
import { within } from '#core/place';
import { checkRecord, type GameRecord } from '#core/record';
import { checkShape, checkVersion, count } from '#core/shape';
import { summarySchema } from '#core/summary';
import { refuse } from '#locales/terminal';

const SAVE_VERSION = 1;

const headerSchema = v.object({ version: v.literal(SAVE_VERSION), game: v.string() });
const changeSchema = v.object({
  /** Counts the changes from 0, which shows a lost one and a second writer's. */
  step: count,
  time: v.pipe(count, v.maxValue(8.64e15)),
  cursor: count,
  /** A new move that ends at the cursor. Without it only the cursor or the marks changed. */
  move: v.optional(v.pipe(v.string(), v.regex(/^\S+$/))),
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

/** The id of the game, from the start of a save. */
export function parseHeader(start: string): string {
  const header = parseLine(start.split('\n', 1)[0]);
  if (!v.is(v.object({ version: v.number() }), header)) throw refuse('damaged-save');
  checkVersion('save', header.version, SAVE_VERSION);
  return checkShape(headerSchema, header).game;
}

/** The last whole change in the end of a save. */
export function parseLastChange(end: string): Change | undefined {
  for (const line of end.split('\n').reverse()) {
    const change = parseLine(line);
    if (v.is(changeSchema, change)) return change;
  }
  return undefined;
}

export function parseSave(text: string): { record: GameRecord; steps: number; last: Change } {
  parseHeader(text);
  const [, opening = '', ...lines] = text.split('\n');
  const record = within({ line: 2 }, () => checkRecord(parseLine(opening)));
  const moves: string[] = record.moves.match(/\S+/g) ?? [];
  let last: Change | undefined;
  let steps = 0;
  lines.forEach((line, index) => {
    const change = parseLine(line);
    // The first is a write that was cut short; the second lost a race to another terminal.
    if (!v.is(changeSchema, change) || change.step < steps) return;
    within({ line: index + 3 }, () => apply(change, steps, moves));
    last = change;
    steps++;
  });
  if (!last) throw refuse('damaged-save');
  const undone = moves.length - last.cursor;
  const {
    marks,
    summary: { scoreUnmarked },
  } = last;
  const changed = {
    moves: moves.join(' '),
    undone,
    marks,
    ...(scoreUnmarked && { scoreUnmarked }),
  };
  return { record: { ...record, ...changed }, steps, last };
}

function apply({ step, cursor, move }: Change, expectedStep: number, moves: string[]): void {
  const kept = move === undefined ? cursor : cursor - 1;
  if (step !== expectedStep || kept < 0 || kept > moves.length) throw refuse('damaged-save');
  if (move !== undefined) moves.splice(kept, Infinity, move);
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
