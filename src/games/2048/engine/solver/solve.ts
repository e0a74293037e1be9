// Solves a board of up to 9 cells from the standard opening, and writes and reads the solution.
import {
  type Board,
  checkSize,
  emptyBoard,
  emptyCells,
  exponentsOf,
  tile,
} from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { checkTarget, DEFAULT_TARGET, formatSize } from '#2048/rules/play';
import { checkVersion } from '#core/input';
import { refuse } from '#locales/engine';
import type { LongWork } from '#play/long-work';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO, tileSum } from '../grid.ts';
import type { Layer } from './layers.ts';
import { KeySpace, shapeOf, standardTileSet } from './space.ts';
import { type BoardValue, sweep } from './sweep.ts';

const MOST_SOLVED_CELLS = 9;
/** A solution stores two layers in this many. The rest are quickly solved again when needed. */
export const CHECKPOINT_PERIOD = 16;

// The file is little-endian 32-bit words. docs/internals/small-boards.md has the layout.
const SOLUTION_VERSION = 1;
/** "SCSB": Slide & Climb solved board. */
const MAGIC = 0x42534353;
const WORD = { magic: 0, version: 1, checksum: 2, rows: 3, columns: 4, states: 5 } as const;
/** Three 64-bit floats: the expected score, the target and its chance. */
const FIGURES_AT = 6;
const LAYERS_AT = 12;

/** Perfect play from the standard opening. */
export interface Solution {
  /** With no more rows than columns: 4x2 has the solution of 2x4. */
  readonly shape: Size;
  /** Positions that play can reach, dead ones included and symmetric ones counted once. */
  readonly states: number;
  readonly expectedScore: number;
  readonly target: number;
  /** The chance of making the target, for a player who wants nothing else. */
  readonly winProbability: number;
  /** The stored layers, which let an exact advisor answer at once. */
  readonly checkpoints: readonly Layer[];
}

export function canSolve({ rows, columns }: Size): boolean {
  return rows * columns <= MOST_SOLVED_CELLS;
}

export function checkSolvable(size: Size): void {
  if (canSolve(checkSize(size))) return;
  throw refuse('too-large-to-solve', { size: formatSize(size), most: MOST_SOLVED_CELLS });
}

/** Two layers in a row, because a new 4 skips one. */
export function isCheckpoint(sum: number): boolean {
  return (sum / 2) % CHECKPOINT_PERIOD < 2;
}

/** Refuses at once what it can't solve. The work yields the share of it that is done. */
export function solve(size: Size, target = DEFAULT_TARGET): LongWork<number, Solution> {
  checkSolvable(size);
  return solveOpenings(size, checkTarget(target));
}

function* solveOpenings(size: Size, target: number): LongWork<number, Solution> {
  const space = new KeySpace(size, standardTileSet(size.rows * size.columns));
  const openings = firstTiles(size);
  const { states, startValues, layers } = yield* sweep({
    space,
    starts: openings.map(({ board }) => ({
      sum: tileSum(exponentsOf(board)),
      key: space.keyOf(board),
    })),
    target: space.tileSet.find((exponent) => 2 ** exponent === target),
    keeps: isCheckpoint,
  });
  const mean = (goal: keyof BoardValue): number =>
    openings.reduce((total, { odds }, index) => total + odds * startValues[index][goal], 0);
  return {
    shape: space.shape,
    states,
    expectedScore: mean('score'),
    target,
    // Rounding can take a sum of odds just past 1.
    winProbability: Math.min(1, mean('chance')),
    checkpoints: layers,
  };
}

/** The boards with one tile. Each gets its second tile just as a slid board gets its new one. */
function firstTiles(size: Size): { board: Board; odds: number }[] {
  const board = emptyBoard(size);
  return emptyCells(board).flatMap((cell) => [
    { board: board.with(cell, tile(2)), odds: CHANCE_OF_TWO / board.items.length },
    { board: board.with(cell, tile(4)), odds: CHANCE_OF_FOUR / board.items.length },
  ]);
}

/** The file name for a size's solution. A size and its transpose share one. */
export function solutionName(size: Size): string {
  return `solved-${formatSize(shapeOf(size))}.bin`;
}

export function formatSolution(solution: Solution): Uint8Array<ArrayBuffer> {
  const { shape, states, expectedScore, target, winProbability, checkpoints } = solution;
  const length = checkpoints.reduce((total, { keys }) => total + 2 + 2 * keys.length, LAYERS_AT);
  const words = new Uint32Array(length);
  const floats = new Float32Array(words.buffer);
  words.set([MAGIC, SOLUTION_VERSION, 0, shape.rows, shape.columns, states]);
  figuresOf(words).set([expectedScore, target, winProbability]);
  let at = LAYERS_AT;
  for (const { sum, keys, scores } of checkpoints) {
    words.set([sum, keys.length], at);
    // A standard game's keys fit a word: the largest, on 3x3, is under 11^9.
    words.set(keys, at + 2);
    floats.set(scores, at + 2 + keys.length);
    at += 2 + 2 * keys.length;
  }
  words[WORD.checksum] = checksum(words);
  return new Uint8Array(words.buffer);
}

/** The solution shares the memory of `bytes` where it can. */
export function parseSolution(bytes: Uint8Array): Solution {
  const aligned = bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Uint32Array(aligned.buffer, aligned.byteOffset, Math.floor(bytes.length / 4));
  if (words[WORD.magic] !== MAGIC) throw refuse('damaged-solution');
  checkVersion('solution', words[WORD.version], SOLUTION_VERSION);
  const whole = words.length >= LAYERS_AT && words.byteLength === bytes.length;
  if (!whole || words[WORD.checksum] !== checksum(words)) throw refuse('damaged-solution');
  const [expectedScore, target, winProbability] = figuresOf(words);
  return {
    shape: { rows: words[WORD.rows], columns: words[WORD.columns] },
    states: words[WORD.states],
    expectedScore,
    target,
    winProbability,
    checkpoints: parseLayers(words),
  };
}

function parseLayers(words: Uint32Array): Layer[] {
  const floats = new Float32Array(words.buffer, words.byteOffset, words.length);
  const layers: Layer[] = [];
  for (let at = LAYERS_AT; at < words.length; ) {
    const [sum, count] = words.subarray(at, at + 2);
    const [keysAt, scoresAt, end] = [at + 2, at + 2 + count, at + 2 + 2 * count];
    if (!(end <= words.length)) throw refuse('damaged-solution');
    layers.push({
      sum,
      keys: words.subarray(keysAt, scoresAt),
      scores: floats.subarray(scoresAt, end),
    });
    at = end;
  }
  return layers;
}

function figuresOf(words: Uint32Array): Float64Array {
  return new Float64Array(words.buffer, words.byteOffset + 4 * FIGURES_AT, 3);
}

/** Covers all words but its own. Each step is reversible, so a change to any one word always shows. */
function checksum(words: Uint32Array): number {
  let hash = words.length;
  for (let at = 0; at < words.length; at++) {
    if (at !== WORD.checksum) hash = Math.imul(hash ^ (hash >>> 15) ^ words[at], 0x85ebca6b);
  }
  return hash >>> 0;
}
