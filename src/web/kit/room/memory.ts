// The name and the seats that this browser keeps, so that a reload or a second tab is the same player.
import * as v from 'valibot';

const KEY = 'slideclimb.rooms';
const MEMORY_VERSION = 1;
/** Far more rooms than anyone has games in at once. */
const MOST_SEATS = 100;

const memorySchema = v.object({
  version: v.literal(MEMORY_VERSION),
  name: v.string(),
  /** The last visited first. */
  seats: v.array(
    v.object({ code: v.string(), seat: v.string(), game: v.string(), visited: v.number() }),
  ),
});

type Memory = v.InferOutput<typeof memorySchema>;
export type KeptSeat = Memory['seats'][number];

const EMPTY: Memory = { version: MEMORY_VERSION, name: '', seats: [] };

/** What storage would not take. It lasts as long as the tab. */
let unstored: Memory | undefined;

export function recall(): Memory {
  const stored = readStored();
  return unstored ?? (v.is(memorySchema, stored) ? stored : EMPTY);
}

export function seatIn(code: string): string | undefined {
  return recall().seats.find((kept) => kept.code === code)?.seat;
}

/** False where the seat would not outlast a reload. */
export function keepSeat(kept: KeptSeat): boolean {
  return change({ seats: [kept, ...seatsBesides(kept.code)].slice(0, MOST_SEATS) });
}

export function forgetSeat(code: string): void {
  change({ seats: seatsBesides(code) });
}

export function keepName(name: string): void {
  change({ name });
}

function seatsBesides(code: string): KeptSeat[] {
  return recall().seats.filter((kept) => kept.code !== code);
}

function change(changes: Partial<Memory>): boolean {
  unstored = { ...recall(), ...changes };
  const newer = v.object({ version: v.pipe(v.number(), v.gtValue(MEMORY_VERSION)) });
  if (v.is(newer, readStored())) return false;
  try {
    localStorage.setItem(KEY, JSON.stringify(unstored));
    unstored = undefined;
    return true;
  } catch {
    return false;
  }
}

function readStored(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return undefined;
  }
}
