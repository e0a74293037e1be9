// What a visit to a room leaves on this device: the game that goes on, and the moves that the server
// may lack. Each visit has a note of its own, so two tabs never overwrite each other.
import * as v from 'valibot';
import { checkRecord } from '#core/record';
import { unsentSchema } from '#online/protocol';
import { randomSecret } from '#online/replica';
import { readTexts, storedValue } from '#web/kit/storage';

export const notes = storedValue(
  'roomVisits',
  v.object({
    game: v.optional(v.pipe(v.unknown(), v.check(isRecord), v.transform(checkRecord))),
    unsent: unsentSchema,
  }),
);

export function newNoteName(code: string): string {
  return `${code}.${randomSecret().slice(0, 8)}`;
}

export function noteNamesOf(code: string): string[] {
  return [...readTexts('roomVisits').keys()].filter((name) => name.startsWith(`${code}.`));
}

export function hasUnsentMoves(code: string): boolean {
  return noteNamesOf(code).some((name) => notes.read(name)?.unsent.length);
}

export function roomsWithNotes(): Set<string> {
  return new Set(Array.from(readTexts('roomVisits').keys(), (name) => name.split('.')[0]));
}

function isRecord(data: unknown): boolean {
  try {
    return Boolean(checkRecord(data));
  } catch {
    return false;
  }
}
