// The kernel that trains: it plays a stretch of a game, then learns from it backward by TC(λ).
import { slide, tileSum } from './bitboard';
import { cornerMove, randomMove } from './careless';
import { drawPosition, drawStage, keepPosition, stageEnd } from './carousel';
import { countFaults } from './disorder';
import { adjust, logOdds } from './learning-weights';
import { fromLogOdds, survive } from './outlook';
import { below, drawTile, fraction } from './random';
import { INDEX_BYTES, locate } from './tuples';

export { buildMoveTable } from './bitboard';
export { weightsAddress } from './learning-weights';
export { setHorizon } from './outlook';
export { seedRandom } from './random';
export { addTuple } from './tuples';

const LAMBDA: f32 = 0.5;
/** This share of stretches is played badly on purpose, to learn the boards that beginners make. */
const CARELESS_SHARE: f32 = 0.04;
const CARELESS_END: u32 = 4096;

/** A step is the board after a slide, its tile sum, and the outlook of a better move not taken. */
const STEP_BYTES: u32 = 16;
const NOTHING_BETTER: f32 = -1;

/** Memory that is this thread's own: four boards' indices, then a stretch's steps. */
let scratch: usize = 0;
/** What `chooseMove` found. */
let bestBoard: u64 = 0;
let bestOutlook: f32 = 0;

export function scratchBytes(): u32 {
  return 4 * INDEX_BYTES + (CARELESS_END / 2) * STEP_BYTES;
}

export function setScratch(address: usize): void {
  scratch = address;
}

/** Learns from at least this many moves. Gives how many it took. */
export function learn(moves: u32, rate: f32, faultRisk: f32): u32 {
  let played: u32 = 0;
  while (played < moves) {
    const careless = fraction() < CARELESS_SHARE;
    const start = drawPosition(careless ? 0 : drawStage());
    const byHabit = below(2) === 0;
    const lapses: f32 = careless ? Mathf.pow(fraction(), byHabit ? 1 : 3) : 0;
    const steps = playStretch(start, lapses, byHabit);
    learnBackward(steps, rate, faultRisk);
    played += steps;
  }
  return played;
}

/** Plays a whole game without learning. Gives how many moves it lasted. */
export function playGame(): u32 {
  let moves: u32 = 0;
  let board = drawTile(0);
  board |= drawTile(board);
  while (chooseMove(board, tileSum(board))) {
    board = bestBoard | drawTile(bestBoard);
    moves++;
  }
  return moves;
}

function stepAt(index: u32): usize {
  return scratch + 4 * INDEX_BYTES + index * STEP_BYTES;
}

/** Gives the number of steps, and leaves the outlook at their end in `bestOutlook`. */
function playStretch(start: u64, lapses: f32, byHabit: bool): u32 {
  let after = start;
  let sum = tileSum(start);
  const end = lapses > 0 ? CARELESS_END : stageEnd(sum);
  let steps: u32 = 0;
  while (sum < end) {
    const step = stepAt(steps++);
    store<u64>(step, after);
    store<u32>(step, sum, 8);
    store<f32>(step, NOTHING_BETTER, 12);
    const tile = drawTile(after);
    const board = after | tile;
    sum += ctz(tile) & 1 ? 4 : 2;
    if (!chooseMove(board, sum)) return steps;
    after = bestBoard;
    if (lapses > 0 && fraction() < lapses) after = byHabit ? cornerMove(board) : randomMove(board);
    if (after !== bestBoard) store<f32>(step, bestOutlook, 12);
  }
  if (lapses === 0) keepPosition(after, sum);
  return steps;
}

/** False when no move is left, and then the outlook is 0. */
function chooseMove(board: u64, sum: u32): bool {
  let legal: u32 = 0;
  for (let direction: u32 = 0; direction < 4; direction++) {
    const after = inline.always(slide(board, direction));
    if (after === board) continue;
    inline.always(locate(after, scratch + direction * INDEX_BYTES));
    legal |= 1 << direction;
  }
  let best: f32 = -Infinity;
  let bestDirection: u32 = 0;
  for (let left = legal; left > 0; left &= left - 1) {
    const rating = inline.always(logOdds(scratch + ctz(left) * INDEX_BYTES, sum));
    bestDirection = select(ctz(left), bestDirection, rating > best);
    best = max(best, rating);
  }
  bestBoard = slide(board, bestDirection);
  bestOutlook = legal > 0 ? survive(fromLogOdds(best)) : 0;
  return legal > 0;
}

function learnBackward(steps: u32, rate: f32, faultRisk: f32): void {
  let target = bestOutlook;
  for (let index = steps; index > 0; index--) {
    const step = stepAt(index - 1);
    const sum = load<u32>(step, 8);
    // What followed a careless move says nothing about good play from the board before it.
    if (load<f32>(step, 12) !== NOTHING_BETTER) target = load<f32>(step, 12);
    target *= 1 - faultRisk * f32(countFaults(load<u64>(step)));
    locate(load<u64>(step), scratch);
    const before = logOdds(scratch, sum);
    const after = before + adjust(scratch, sum, target - fromLogOdds(before), rate);
    target = survive(LAMBDA * target + (1 - LAMBDA) * fromLogOdds(after));
  }
}
