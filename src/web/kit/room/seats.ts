// The player's name and seats in rooms. They are stored so that a reload or a second tab is the same player.
import * as v from 'valibot';
import { storedValue } from '../storage.ts';

/** Far more rooms than anyone has games in at once. */
const MOST_SEATS = 100;

const memorySchema = v.object({
  name: v.string(),
  /** The last visited first. */
  seats: v.array(
    v.object({
      code: v.string(),
      seat: v.string(),
      game: v.string(),
      visited: v.number(),
      /** It is kept after leaving, so that coming back is no second try. */
      left: v.optional(v.boolean()),
    }),
  ),
});

type Memory = v.InferOutput<typeof memorySchema>;
export type StoredSeat = Memory['seats'][number];

const stored = storedValue('rooms', memorySchema);

/** What storage would not take. It lasts as long as the tab. */
let unstored: Memory | undefined;

export function readNameAndSeats(): Memory {
  return unstored ?? stored.read() ?? { name: '', seats: [] };
}

export function seatIn(code: string): string | undefined {
  return readNameAndSeats().seats.find((seat) => seat.code === code)?.seat;
}

/** False where the seat would not outlast a reload. */
export function storeSeat(seat: StoredSeat): boolean {
  return change({ seats: [seat, ...seatsBesides(seat.code)].slice(0, MOST_SEATS) });
}

export function markSeatLeft(code: string): void {
  const { seats } = readNameAndSeats();
  change({ seats: seats.map((seat) => (seat.code === code ? { ...seat, left: true } : seat)) });
}

export function forgetSeat(code: string): void {
  change({ seats: seatsBesides(code) });
}

export function storeName(name: string): void {
  change({ name });
}

function seatsBesides(code: string): StoredSeat[] {
  return readNameAndSeats().seats.filter((seat) => seat.code !== code);
}

function change(changes: Partial<Memory>): boolean {
  const changed = { ...readNameAndSeats(), ...changes };
  const isStored = stored.write(changed);
  unstored = isStored ? undefined : changed;
  return isStored;
}
