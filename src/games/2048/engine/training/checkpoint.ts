// The checkpoint file: "SCCP", its version, the CRC-32 of all that follows it, the length of a JSON
// header, the header, and then the state of the training. docs/internals/engine.md has the layout.
import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { checkShape, checkVersion, count } from '#core/input';
import { refuse } from '#locales/engine';
import {
  layeredShapeSchema,
  type TupleShape,
  tupleShapeSchema,
  VECTORS,
  WIDTH,
  weightCount,
} from '../network/kernel.ts';
import { startTraining, type Training, usedVectors } from './training.ts';

/** Version 1 holds a sum of tuples, and later ones hold layers. Version 4 is 3 with a book at its end. */
const LATEST_VERSION = 4;
const MOST_HEADER_BYTES = 4096;
const MAGIC = 'SCCP';
const [VERSION_AT, CHECKSUM_AT, LENGTH_AT, HEADER_AT] = [4, 8, 12, 16];

/** A checkpoint of version 1. It can be packed into a network, but not trained further. */
export interface TupleCheckpoint {
  readonly shape: TupleShape;
  readonly moves: number;
  /** In log odds. */
  readonly weights: Float32Array;
  /** For each weight, the sum of its errors and then the sum of their sizes, which measures its use. */
  readonly errorSums: Float32Array;
}

export type Checkpoint = Training | TupleCheckpoint;

export function formatCheckpoint(training: Training): Buffer {
  const {
    shape,
    moves,
    stacks,
    stackSquares,
    startPool,
    vectors,
    book = new Uint8Array(),
  } = training;
  const header = Buffer.from(JSON.stringify({ shape, moves }));
  // A copy, because other threads may use new vectors while this one writes.
  const squares = training.squares.slice();
  const used = usedVectors(squares).map((index) => vectorAt(vectors, index));
  const state = [stacks, stackSquares, startPool, squares, ...used, book].map(bytesOf);
  const bytes = Buffer.concat([Buffer.alloc(HEADER_AT), header, ...state]);
  bytes.write(MAGIC);
  bytes.writeUInt32LE(shape.book ? LATEST_VERSION : 3, VERSION_AT);
  bytes.writeUInt32LE(header.length, LENGTH_AT);
  bytes.writeUInt32LE(crc32(bytes.subarray(LENGTH_AT)), CHECKSUM_AT);
  return bytes;
}

export async function parseCheckpoint(bytes: Buffer): Promise<Checkpoint> {
  if (bytes.length < HEADER_AT || bytes.toString('latin1', 0, VERSION_AT) !== MAGIC) {
    throw refuse('not-a-checkpoint');
  }
  const version = bytes.readUInt32LE(VERSION_AT);
  if (version === 0) throw refuse('not-a-checkpoint');
  checkVersion('checkpoint', version, LATEST_VERSION);
  if (crc32(bytes.subarray(LENGTH_AT)) !== bytes.readUInt32LE(CHECKSUM_AT)) {
    throw refuse('damaged-checkpoint');
  }
  const stateAt = HEADER_AT + bytes.readUInt32LE(LENGTH_AT);
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson()),
    bytes.toString('utf8', HEADER_AT, Math.min(stateAt, MOST_HEADER_BYTES)),
  );
  if (!json.success) throw refuse('damaged-checkpoint');
  const state = bytes.subarray(stateAt);
  return version === 1 ? parseTuples(json.output, state) : parseLayers(json.output, state, version);
}

async function parseLayers(header: unknown, state: Buffer, version: number): Promise<Training> {
  const { shape, moves } = checkShape(
    v.object({ shape: layeredShapeSchema, moves: count }),
    header,
  );
  const training = await startTraining(shape);
  training.moves = moves;
  const { stacks, stackSquares, startPool, squares, vectors } = training;
  let read = 0;
  const fill = (part: ArrayBufferView): void => {
    bytesOf(part).set(state.subarray(read, read + part.byteLength));
    read += part.byteLength;
  };
  [stacks, stackSquares, startPool].forEach(fill);
  if (version === 2) {
    // This version has only each vector's decaying sum, which then also stands in for its use.
    const sums = new Float32Array(VECTORS);
    fill(sums);
    sums.forEach((sum, index) => squares.fill(sum, 2 * index, 2 * index + 2));
  } else fill(squares);
  for (const index of usedVectors(squares)) {
    fill(vectorAt(vectors, index));
    training.roundVector(index);
  }
  if (shape.book) {
    training.setBook({ endgames: shape.book, entries: new Uint8Array(state.subarray(read)) });
    read = Math.max(read, state.length);
  }
  if (read !== state.length || !stacks.every(Number.isFinite)) throw refuse('damaged-checkpoint');
  return training;
}

function parseTuples(header: unknown, state: Buffer): TupleCheckpoint {
  const { shape, moves } = checkShape(v.object({ shape: tupleShapeSchema, moves: count }), header);
  const length = weightCount(shape);
  if (state.length !== 3 * length * Float32Array.BYTES_PER_ELEMENT)
    throw refuse('damaged-checkpoint');
  // A copy, because the state need not begin at a multiple of four bytes.
  const floats = new Float32Array(new Uint8Array(state).buffer);
  return { shape, moves, weights: floats.subarray(0, length), errorSums: floats.subarray(length) };
}

function vectorAt(vectors: Float32Array, index: number): Float32Array {
  return vectors.subarray(index * WIDTH, (index + 1) * WIDTH);
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
