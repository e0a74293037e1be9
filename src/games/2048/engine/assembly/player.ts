// The kernel that plays: what JavaScript may call. Boards cross as one byte for each cell.
import { spread, tileSum } from './bitboard';
import { buildFeatures, STACKS } from './layered/features';
import { roundStack } from './layered/layers';
import { ILLEGAL, prepareRatings, rateMoves } from './leaves';
import { outlookOf, search } from './search';
import { UNKNOWN } from './table';

export { buildMoveTable } from './bitboard';
export { stackAddress, vectorsAddress } from './layered/layers';
export { weightsAddress } from './leaves';
export { setHorizon } from './outlook';
export { beginSearch } from './search';
export { addTuple } from './tuples';

const CELLS = memory.data(16, 16);
const MOVES = memory.data(64, 64);
const RECENT_BITS: u32 = 14;
const ROOM = memory.data(4096 + (16 << RECENT_BITS), 64);
let sum: u32 = 0;

prepareRatings(false, ROOM, RECENT_BITS);

/** Plays by the layered network, once its vectors and stacks are in place. */
export function useLayers(): void {
  buildFeatures();
  for (let stack: u32 = 0; stack < STACKS; stack++) roundStack(stack);
  prepareRatings(true, ROOM, RECENT_BITS);
}

export function cellsAddress(): usize {
  return CELLS;
}

/** Takes the board from the cells. Gives its tile sum. */
export function readCells(): u32 {
  let board: u64 = 0;
  for (let cell: u32 = 0; cell < 16; cell++) board |= u64(load<u8>(CELLS + cell)) << (cell * 4);
  sum = tileSum(board);
  rateMoves(board, sum, MOVES);
  return sum;
}

/** Puts the board that a move makes into the cells. */
export function writeCells(direction: u32): void {
  v128.store(CELLS, spread(load<u64>(MOVES + direction * 16)));
}

/** Negative if the move is illegal or the deadline passed. Budget 0 asks the network alone. */
export function outlook(direction: u32, budget: i32): f32 {
  const move = MOVES + direction * 16;
  const rating = load<i32>(move, 8);
  if (rating === ILLEGAL) return UNKNOWN;
  return budget > 0 ? search(load<u64>(move), sum, budget) : outlookOf(rating);
}
