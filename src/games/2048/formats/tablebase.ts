// The binary .vrs of 2048 Endgame Tablebase: the board, the score and the move, after every move.
import type { History2048 } from '#2048/game';
import { type Board, boardFromExponents, exponentsOf, largestTile } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import type { Move } from '#2048/rules/play';
import { slide } from '#2048/rules/slide';
import { refuse } from '#locales/2048-files';
import { addMove, cellAt, checkReplayLength, openReplay } from './replay.ts';

const SIZE = { rows: 4, columns: 4 };
const RECORD_BYTES = 13;
const MOVE_BYTE = 12;
/** The first record has the move 0. */
const DIRECTIONS: readonly (Direction | undefined)[] = [undefined, 'left', 'right', 'up', 'down'];
/** Four bits hold no more, so 65536 is written as 32768. */
const LARGEST_WRITTEN = 15;
/** The format has no magic word. It is recognised by valid move bytes in this many records. */
const CHECKED_RECORDS = 16;

export function isTablebaseFile(bytes: Uint8Array): boolean {
  const records = Math.min(CHECKED_RECORDS, Math.floor(bytes.length / RECORD_BYTES));
  const [first, ...moves] = Array.from(
    { length: records },
    (_, record) => bytes[record * RECORD_BYTES + MOVE_BYTE],
  );
  const isLongEnough = records > 1 || bytes.length === RECORD_BYTES;
  return isLongEnough && first === 0 && moves.every((move) => DIRECTIONS[move] !== undefined);
}

/** It holds no times. Each new tile is found as the one cell that the slide doesn't explain. */
export function parseTablebaseFile(bytes: Uint8Array): History2048 {
  checkReplayLength(Math.ceil(bytes.length / RECORD_BYTES) - 1);
  const opening = boardFromExponents(SIZE, exponentsIn(bytes));
  if (largestTile(opening) === 0) throw refuse('bad-opening');
  const history = openReplay(opening, 'tablebase');
  for (let at = RECORD_BYTES; at < bytes.length; at += RECORD_BYTES) {
    const record = bytes.subarray(at, at + RECORD_BYTES);
    addMove(history, () => ({ move: moveTo(record, history.state.board) }));
  }
  return history;
}

function moveTo(record: Uint8Array, before: Board): Required<Move> {
  if (record.length < RECORD_BYTES) throw refuse('replay-cut-short');
  const direction = DIRECTIONS[record[MOVE_BYTE]];
  if (!direction) throw refuse('tablebase-gap');
  const after = exponentsIn(record);
  const slid = exponentsOf(slide(before, direction).board);
  const [index, ...others] = [...slid.keys()].filter(
    (cell) => Math.min(slid[cell], LARGEST_WRITTEN) !== after[cell],
  );
  if (others.length > 0 || slid[index] !== 0) throw refuse('tablebase-gap');
  return { direction, tile: { cell: cellAt(index, SIZE), value: 2 ** after[index] } };
}

/** A little-endian number of 64 bits, with the top left cell in its highest four. */
function exponentsIn(record: Uint8Array): number[] {
  return Array.from(
    { length: 16 },
    (_, cell) => (record[7 - (cell >> 1)] >> (cell & 1 ? 0 : 4)) & 15,
  );
}
