// The kernel that trains the layered network. It plays stretches of games into a batch, and then
// learns from the batch in a random order. A crowded board's target is the mean over every new
// tile, not only the one that came, which takes most of the noise out of it.
import { emptyCells, spread, tileSum } from './bitboard';
import { bookMove } from './book';
import { DESCENT_BYTES, learnFrom } from './descent';
import { buildFeatures, STACKS } from './features';
import { roundStack } from './layers';
import {
  addToPool,
  below,
  cornerMove,
  drawPosition,
  drawStage,
  drawTile,
  fraction,
  makePosition,
  OPENING_STAGES,
  randomMove,
  START_POOL,
  stageEnd,
} from './random';
import {
  favourite,
  ILLEGAL,
  oneMoveEarlier,
  prepareRatings,
  rateMoves,
  survivalOf,
  workBytes,
} from './rating';

export { buildMoveTable } from './bitboard';
export { addEndgame, addEntry } from './book';
export { exactVectorsAddress, randomizeLayers, roundVector, squaresAddress } from './descent';
export { turnByShape } from './features';
export { stackAddress } from './layers';
export { seedRandom } from './random';
export { setHorizon } from './rating';

const LAMBDA: f32 = 0.6;
/** Shares of the stretches: played badly on purpose, and begun from made-up boards. */
const WEAK_PLAY_SHARE: f32 = 0.03;
const MADE_UP_SHARE: f32 = 0.06;
/** In this share the network plays its own moves, so that it also learns the boards outside the book. */
const WITHOUT_BOOK_SHARE: f32 = 0.5;
/**
 * Each stretch is followed by a few short ones from moves that were not taken, because a search
 * also asks the network about those boards.
 */
const DETOURS: u32 = 3;
const LONGEST_DETOUR: f32 = 48;
/** With more empty cells than this, luck matters little and its mean is slow to work out. */
const FEW_CELLS: u32 = 3;

const BATCH: u32 = 8192;
/** More than a stretch and its detours can add. */
const BATCH_SPARE: u32 = 1024;
const RECENT_BITS: u32 = 10;

// Offsets in a step, which begins with a board that has just slid.
const TARGET: u32 = 8;
/** The survival of the next step's board, if that was reached by the best move. */
const NEXT_SURVIVAL: u32 = 12;
const STEP_BYTES: u32 = 16;
const NO_NEXT: f32 = -1;

// Offsets in this thread's own memory, which begins with what `learnFrom` needs.
const MOVES: u32 = DESCENT_BYTES;
const OTHER_MOVES: u32 = MOVES + 64;
const UNTAKEN: u32 = OTHER_MOVES + 64;
const UNTAKEN_SLOTS: u32 = 128;
const STEPS: u32 = UNTAKEN + UNTAKEN_SLOTS * 8;
const RATINGS: u32 = STEPS + (BATCH + BATCH_SPARE) * STEP_BYTES;

let scratch: usize = 0;
let steps: u32 = 0;

export function startPoolAddress(): usize {
  return START_POOL;
}

export function scratchBytes(): u32 {
  return RATINGS + workBytes(RECENT_BITS);
}

export function setScratch(address: usize): void {
  scratch = address;
  buildFeatures();
  for (let stack: u32 = 0; stack < STACKS; stack++) roundStack(stack);
  prepareRatings(true, scratch + RATINGS, RECENT_BITS);
}

/** Learns from at least this many moves. Gives how many it took. */
export function learn(moves: u32, rate: f32, faultRisk: f32): u32 {
  let played: u32 = 0;
  while (played < moves) {
    steps = 0;
    while (steps < min(BATCH, moves - played)) playStage(faultRisk);
    played += steps;
    for (let left = steps; left > 0; left--) {
      const step = stepAt(below(left));
      learnFrom(load<u64>(step), load<f32>(step, TARGET), rate, scratch);
      v128.store(step, v128.load(stepAt(left - 1)));
    }
  }
  return played;
}

/** Plays a game without learning, until it ends or makes 65536. Gives how many moves it lasted. */
export function playGame(): u32 {
  let after = drawTile(0);
  for (let moves: u32 = 0; moves < 30_000; moves++) {
    const rating = chooseMove(after | drawTile(after), scratch + MOVES);
    if (rating === ILLEGAL) return moves;
    after = moveRated(rating);
  }
  return 30_000;
}

function stepAt(index: u32): usize {
  return scratch + STEPS + index * STEP_BYTES;
}

function playStage(faultRisk: f32): void {
  const kind = fraction();
  const isWeak = kind < WEAK_PLAY_SHARE;
  const madeUp = kind > 1 - MADE_UP_SHARE;
  const stage = isWeak ? below(1 + below(OPENING_STAGES)) : drawStage();
  const start = madeUp ? makePosition(stage, below(4)) : drawPosition(stage);
  const weakShare: f32 = isWeak ? Mathf.pow(fraction(), 2) : 0;
  const end = playStretch(start, stageEnd(stage) - tileSum(start), weakShare, faultRisk);
  if (end > 0 && !isWeak && !madeUp) addToPool(end, tileSum(end));
  for (let detour: u32 = 0; detour < DETOURS; detour++) {
    const untaken = load<u64>(scratch + below(UNTAKEN_SLOTS) * 8, UNTAKEN);
    if (untaken > 0)
      playStretch(untaken, 2 * i32(Mathf.pow(LONGEST_DETOUR, fraction())), 0, faultRisk);
  }
}

/**
 * Plays until new tiles have added `sum`, with a share of weak moves. Gives the last board, or 0 if
 * the game ended.
 */
function playStretch(start: u64, sum: i32, weakShare: f32, faultRisk: f32): u64 {
  const first = steps;
  const byHabit = below(2) === 0;
  const ignoresBook = fraction() < WITHOUT_BOOK_SHARE;
  let after = start;
  while (sum > 0 && after > 0) {
    const step = stepAt(steps++);
    const tile = drawTile(after);
    const board = after | tile;
    sum -= ctz(tile) & 1 ? 4 : 2;
    const rating = chooseMove(board, scratch + MOVES);
    store<u64>(step, after);
    const isOpen = u32(popcnt(emptyCells(after))) > FEW_CELLS;
    const deeper = isOpen ? survivalBefore(rating) : meanOverTiles(after);
    store<f32>(step, deeper * (1 - faultRisk * f32(countFaults(after))), TARGET);
    const best = rating === ILLEGAL ? 0 : moveRated(rating);
    after = best > 0 && ignoresBook ? moveRated(favourite(scratch + MOVES)) : best;
    if (best > 0 && fraction() < weakShare) after = byHabit ? cornerMove(board) : randomMove(board);
    // What follows a deliberately weak move says nothing about good play from the board before it.
    store<f32>(step, after === best ? survivalOf(rating) : NO_NEXT, NEXT_SURVIVAL);
    const other = scratch + MOVES + below(4) * 16;
    if (load<i32>(other, 8) !== ILLEGAL && load<u64>(other) !== after) {
      store<u64>(scratch + below(UNTAKEN_SLOTS) * 8, load<u64>(other), UNTAKEN);
    }
  }
  // TD(λ): each target takes on a share of the error that the next board turned out to have.
  for (let index = steps - 1; index > first && steps > first; index--) {
    const step = stepAt(index - 1);
    const expected = load<f32>(step, NEXT_SURVIVAL);
    if (expected === NO_NEXT) continue;
    const error = load<f32>(stepAt(index), TARGET) - expected;
    store<f32>(step, load<f32>(step, TARGET) + LAMBDA * error, TARGET);
  }
  return after;
}

/** Rates the moves, and gives the rating of the book's move or else of the network's own. */
function chooseMove(board: u64, moves: usize): i32 {
  const rating = rateMoves(board, 0, moves);
  const known = bookMove(board, moves, rating);
  return known > 0 ? load<i32>(known, 8) : rating;
}

function moveRated(rating: i32): u64 {
  let move = scratch + MOVES;
  while (load<i32>(move, 8) !== rating) move += 16;
  return load<u64>(move);
}

/** A board's survival by a search of one move. 4s are rare, so one random cell stands for them all. */
function meanOverTiles(after: u64): f32 {
  const free = emptyCells(after);
  const count = u32(popcnt(free));
  let total: f32 = 0;
  for (let cells = free, toFour = below(count); cells > 0; cells &= cells - 1, toFour--) {
    const two = cells & -cells;
    total += (0.9 / f32(count)) * survivalBefore(chooseMove(after | two, scratch + OTHER_MOVES));
    if (toFour !== 0) continue;
    total += 0.1 * survivalBefore(chooseMove(after | (two << 1), scratch + OTHER_MOVES));
  }
  return total;
}

/** The survival of a board whose best move has this rating. */
function survivalBefore(rating: i32): f32 {
  return rating === ILLEGAL ? 0 : oneMoveEarlier(survivalOf(rating));
}

// Large tiles out of order lose a game only thousands of moves later, beyond the horizon, so
// training would never learn to avoid them. Each such fault is charged as a small risk on every move.

/** The largest tile should be in a corner from 32 on. The others should be in order from 2048 on. */
const FIRST_CORNERED: u32 = 5;
const FIRST_ORDERED: u32 = 11;
// Sets of cells, a bit for each.
const CORNERS: u32 = 0x9009;
const BUT_FIRST_COLUMN: u32 = 0xeeee;

/** One fault if the largest tile is in no corner, and one for each tile beside no larger one. */
function countFaults(board: u64): u32 {
  const cells = inline.always(spread(board));
  let faults: u32 = 0;
  let wanted = CORNERS;
  let smallest = FIRST_CORNERED;
  for (let exponent: u32 = 15; exponent >= smallest; exponent--) {
    const found = u32(i8x16.bitmask(i8x16.eq(cells, i8x16.splat(i8(exponent)))));
    if (found === 0) continue;
    if ((found & wanted) === 0) faults++;
    if (smallest === FIRST_CORNERED) wanted = 0;
    smallest = FIRST_ORDERED;
    wanted |=
      (found << 4) |
      (found >> 4) |
      ((found << 1) & BUT_FIRST_COLUMN) |
      ((found & BUT_FIRST_COLUMN) >> 1);
  }
  return faults;
}
