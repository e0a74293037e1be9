// Replays from 2048next, whose format is called RPL1. docs/reference/other-programs.md describes it.
import CRC32 from 'crc-32';
import type { History2048 } from '#2048/game';
import {
  type Board,
  boardFromExponents,
  checkSize,
  emptyBoard,
  exponentsOf,
  largestTile,
} from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { checkLength, LIMITS, quote } from '#core/input';
import { refuse } from '#locales/2048-files';
import {
  addMove,
  bytesOf,
  cellAt,
  checkReplayLength,
  openReplay,
  placeOpeningTile,
  type TimedMove,
} from './replay.ts';

/** The version and the form come after it: `REPLAY_v1RPL_B64_` is the one that is read. */
const ANY_PREFIX = /^REPLAY_v\d{1,3}(?:RPL_B64|C)_/;
const PREFIX = 'REPLAY_v1RPL_B64_';
const MAGIC = 'RPL1';
const HAS_START_TIME = 1;
const HAS_WIDE_TILES = 8;
const TAG = {
  undo: 0x80,
  undoMany: 0x81,
  checkpoint: 0x82,
  extra: 0x83,
  end: 0x84,
  wideMove: 0x85,
};
const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];
const UNKNOWN_TIME = 2 ** 32 - 1;
/** By the type of an extra record, the values that mean our rules: 1 is the mode, 2 the tiles. */
const OUR_RULES = new Map([
  [1, /^(?:standard|classic|board|practice)(?!.*fib)/],
  [2, /^pow2$/],
]);

interface Checkpoint {
  readonly exponents: readonly number[];
}

type Step = TimedMove | Checkpoint | { readonly undo: number; readonly time?: number };

export function isNextText(text: string): boolean {
  return ANY_PREFIX.test(text.trimStart());
}

export function isNextFile(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, MAGIC.length)) === MAGIC;
}

/** The form that players copy and paste: the file in base 64. */
export function parseNextText(pasted: string): History2048 {
  const text = checkLength(pasted, LIMITS.replayLength).trim();
  if (!text.startsWith(PREFIX)) {
    throw refuse('other-next-form', { found: ANY_PREFIX.exec(text)?.[0] ?? '', read: PREFIX });
  }
  let binary: string;
  try {
    binary = atob(text.slice(PREFIX.length));
  } catch {
    throw refuse('next-damaged');
  }
  return parseNextFile(bytesOf(binary));
}

export function parseNextFile(bytes: Uint8Array): History2048 {
  const input = new Input(checkedBody(bytes));
  const [sides, flags, tiles] = input.bytes(3);
  const size = checkSize({ rows: sides >> 4, columns: sides & 15 });
  if (flags & HAS_START_TIME) input.number();
  let board = emptyBoard(size);
  for (let count = 0; count < tiles; count++) {
    const isWide = flags & HAS_WIDE_TILES;
    const code = isWide ? input.number() : input.byte();
    const [index, isFour] = isWide ? [Math.floor(code / 2), code % 2] : [code & 15, code & 16];
    board = placeOpeningTile(board, { cell: cellAt(index, size), value: isFour ? 4 : 2 });
  }
  const steps: Step[] = [];
  while (!input.isDone) {
    const step = readStep(input, size);
    if (step) checkReplayLength(steps.push(step));
  }
  return replay(board, steps);
}

/** What lies between the magic word and the checksum. */
function checkedBody(bytes: Uint8Array): Uint8Array {
  const end = bytes.length - 4;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  if (!isNextFile(bytes) || view.getInt32(end, true) !== CRC32.buf(bytes.subarray(0, end))) {
    throw refuse('next-damaged');
  }
  return bytes.subarray(MAGIC.length, end);
}

/** Gives nothing for a record that doesn't affect the moves. */
function readStep(input: Input, size: Size): Step | undefined {
  const moveOf = (way: number, index: number, isFour: number): TimedMove => {
    if (way >= DIRECTIONS.length) throw refuse('next-diagonal');
    const tile = { cell: cellAt(index, size), value: isFour ? 4 : 2 };
    return { move: { direction: DIRECTIONS[way], tile }, time: input.time() };
  };
  const tag = input.byte();
  if (tag < TAG.undo) return moveOf(tag & 3, (tag >> 2) & 15, tag & 64);
  switch (tag) {
    case TAG.wideMove:
      return moveOf(input.byte(), input.number(), input.byte());
    case TAG.undo:
      return { undo: 1, time: input.time() };
    case TAG.undoMany:
      return { undo: input.number(), time: input.time() };
    case TAG.checkpoint:
      return { exponents: readExponents(input, size.rows * size.columns) };
    case TAG.extra: {
      const wanted = OUR_RULES.get(input.number());
      const payload = input.bytes(input.number());
      const mode = wanted ? new TextDecoder().decode(payload) : '';
      if (wanted?.test(mode) === false) throw refuse('next-other-rules', { mode: quote(mode) });
      return undefined;
    }
    case TAG.end:
      return undefined;
    default:
      throw refuse('next-unknown-record', { tag });
  }
}

/** Five bits a cell, the lowest bit first. */
function readExponents(input: Input, cells: number): number[] {
  const packed = input.bytes(Math.ceil((5 * cells) / 8));
  return Array.from({ length: cells }, (_, cell) => {
    const at = (5 * cell) >> 3;
    return ((packed[at] | (packed[at + 1] << 8)) >> ((5 * cell) & 7)) & 31;
  });
}

/** A checkpoint is checked against the board. If there are no opening tiles, the first sets it up. */
function replay(opening: Board, steps: readonly Step[]): History2048 {
  const [first] = steps;
  const isSetUp = largestTile(opening) === 0 && first && 'exponents' in first;
  const board = isSetUp ? boardFromExponents(opening, first.exponents) : opening;
  if (largestTile(board) === 0) throw refuse('bad-opening');
  const history = openReplay(board, '2048next');
  if (steps.some((step) => 'undo' in step)) history.mark('undo');
  for (const step of withoutUndone(steps)) {
    if ('move' in step) addMove(history, () => step);
    else if (String(step.exponents) !== String(exponentsOf(history.state.board))) {
      throw refuse('next-other-board', { moves: history.cursor });
    }
  }
  return history;
}

/** The time of moves that were taken back goes to the move that replaced them. */
function withoutUndone(steps: readonly Step[]): (TimedMove | Checkpoint)[] {
  const line: (TimedMove | Checkpoint)[] = [];
  // An unknown time is NaN here, which makes every sum that it enters unknown too.
  let spent = 0;
  for (const step of steps) {
    if ('exponents' in step) {
      line.push(step);
      continue;
    }
    spent += step.time ?? Number.NaN;
    if ('move' in step) {
      line.push({ move: step.move, time: spent < UNKNOWN_TIME ? spent : undefined });
      spent = 0;
      continue;
    }
    for (let left = step.undo; left > 0; ) {
      const last = line.pop();
      if (!last) throw refuse('next-damaged');
      if ('exponents' in last) continue;
      spent += last.time ?? Number.NaN;
      left--;
    }
  }
  return line;
}

/** Reads bytes in order, and refuses to read past the end. */
class Input {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get isDone(): boolean {
    return this.#at >= this.#bytes.length;
  }

  byte(): number {
    if (this.isDone) throw refuse('next-damaged');
    return this.#bytes[this.#at++];
  }

  bytes(count: number): Uint8Array {
    if (this.#at + count > this.#bytes.length) throw refuse('next-damaged');
    this.#at += count;
    return this.#bytes.subarray(this.#at - count, this.#at);
  }

  /** LEB128: seven bits a byte, the lowest first, and the top bit set while more follow. */
  number(): number {
    let value = 0;
    for (let scale = 1; scale < Number.MAX_SAFE_INTEGER; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw refuse('next-damaged');
  }

  time(): number | undefined {
    const time = this.number();
    return time < UNKNOWN_TIME ? time : undefined;
  }
}
