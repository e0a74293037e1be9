// A solution as little-endian 32-bit words. docs/internals/small-boards.md has the layout.

import type { Size } from '#2048/rules/gameboard';
import { formatSize } from '#2048/rules/options';
import { checkVersion } from '#core/shape';
import { refuse } from '#locales/engine';
import type { Layer } from './layers.ts';
import type { Solution } from './solve.ts';
import { shapeOf } from './space.ts';

const SOLUTION_VERSION = 1;

/** "SCSB": Slide & Climb solved board. */
const MAGIC = 0x42534353;
const WORD = { magic: 0, version: 1, checksum: 2, rows: 3, columns: 4, states: 5 } as const;
/** Three 64-bit floats: the expected score, the target and its chance. */
const FIGURES_AT = 6;
const LAYERS_AT = 12;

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
