// Expectimax within a budget. A full search spends 1 on each new tile, so its budget is a depth.
// A selective search spends more on unlikely tiles and on moves that the network doubts, so it
// follows the probable lines much further, and furthest when the board is crowded.
import { emptyCells } from './bitboard';
import { now } from './host';
import { ILLEGAL, rateMoves, WEIGHT_UNIT } from './leaves';
import { fromLogOdds, survive } from './outlook';
import { forget, recall, remember, UNKNOWN } from './table';

/** What a selective search spends for each halving of a line's chance. */
const HALVING: f32 = 4;
const TILE_COST: f32 = 2;
const FOUR_COST = 10;
/** For each unit of log odds that a move lies behind the best. */
const DOUBT_COST: f32 = 120;

/** A level costs at least TILE_COST, so this holds a budget of 256. */
const DEEPEST: u32 = 128;
const FRAME_BYTES: u32 = 64;
const FRAMES = memory.data(DEEPEST * FRAME_BYTES, 64);
const NODES_PER_CLOCK_READING: u32 = 16;

let selective = false;
let deadline: f64 = Infinity;
let late = false;
let nodes: u32 = 0;

/** A deadline makes the search selective. Without one it is full, and so repeatable. */
export function beginSearch(until: f64): void {
  if (selective !== isFinite(until)) forget();
  selective = isFinite(until);
  deadline = until;
  late = false;
}

/** The outlook of a board that has just slid, or UNKNOWN if the deadline passed. */
export function search(after: u64, sum: u32, budget: i32): f32 {
  const outlook = overTiles(after, sum, budget, FRAMES);
  return late ? UNKNOWN : outlook;
}

function overTiles(after: u64, sum: u32, budget: i32, frame: usize): f32 {
  const known = inline.always(recall(after, budget, selective ? i32.MAX_VALUE : budget));
  if (known !== UNKNOWN) return known;
  if (selective && ++nodes % NODES_PER_CLOCK_READING === 0 && now() > deadline) late = true;
  if (late) return 0;

  const free = inline.always(emptyCells(after));
  const count = f32(popcnt(free));
  const afterTwo = budget - (selective ? i32(TILE_COST + HALVING * Mathf.log2(count)) : 1);
  const afterFour = selective ? afterTwo - FOUR_COST : afterTwo;
  let total: f32 = 0;
  for (let cells = free; cells > 0; cells &= cells - 1) {
    const two = cells & -cells;
    total += 0.9 * overMoves(after | two, sum + 2, afterTwo, frame);
    total += 0.1 * overMoves(after | (two << 1), sum + 4, afterFour, frame);
  }
  if (!late) inline.always(remember(after, budget, total / count));
  return total / count;
}

function overMoves(board: u64, sum: u32, budget: i32, frame: usize): f32 {
  const favourite = rateMoves(board, sum, frame);
  if (favourite === ILLEGAL) return 0;
  if (budget <= 0) return inline.always(survive(outlookOf(favourite)));
  let best: f32 = 0;
  for (let move = frame; move < frame + FRAME_BYTES; move += 16) {
    const rating = load<i32>(move, 8);
    if (rating === ILLEGAL) continue;
    const left = selective
      ? budget - i32(f32(favourite - rating) * WEIGHT_UNIT * DOUBT_COST)
      : budget;
    const after = load<u64>(move);
    best = max(
      best,
      left > 0 ? overTiles(after, sum, left, frame + FRAME_BYTES) : outlookOf(rating),
    );
  }
  return inline.always(survive(best));
}

export function outlookOf(rating: i32): f32 {
  return inline.always(fromLogOdds(f32(rating) * WEIGHT_UNIT));
}
