// Large tiles out of order cost a game only thousands of moves later, beyond the horizon. Left to
// itself, training settles on such habits, so it is told that each fault is a small steady risk.
import { spread } from './bitboard';

/** The largest tile wants a corner from 32 on. The others keep order from 2048 on. */
const FIRST_CORNERED: u32 = 5;
const FIRST_ORDERED: u32 = 11;
// Sets of cells, a bit for each.
const CORNERS: u32 = 0x9009;
const BUT_FIRST_COLUMN: u32 = 0xeeee;

/** One fault if the largest tile is in no corner, and one for each next size not beside the last. */
export function countFaults(board: u64): u32 {
  const cells = inline.always(spread(board));
  let faults: u32 = 0;
  let wanted = CORNERS;
  let smallest = FIRST_CORNERED;
  for (let exponent: u32 = 15; exponent >= smallest; exponent--) {
    const found = u32(i8x16.bitmask(i8x16.eq(cells, i8x16.splat(i8(exponent)))));
    if (found === 0) continue;
    if ((found & wanted) === 0) faults++;
    smallest = FIRST_ORDERED;
    wanted =
      (found << 4) |
      (found >> 4) |
      ((found << 1) & BUT_FIRST_COLUMN) |
      ((found & BUT_FIRST_COLUMN) >> 1);
  }
  return faults;
}
