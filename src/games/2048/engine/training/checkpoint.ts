// A checkpoint: "SCCP", its version, the CRC-32 of all that follows it, the length of a JSON
// header, the header, and then what the training saves.

import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { checkShape, checkVersion, count } from '#core/shape';
import { refuse } from '#locales/engine';
import { layeredShapeSchema, tupleShapeSchema } from '../network/shape.ts';
import type { Training } from './learner.ts';
import { startTraining } from './shapes.ts';

/** Version 1 holds a sum of tuples, and later ones hold layers. */
const LATEST_VERSION = 3;
const MOST_HEADER_BYTES = 4096;
const MAGIC = 'SCCP';
const [VERSION_AT, CHECKSUM_AT, LENGTH_AT, HEADER_AT] = [4, 8, 12, 16];

export function formatCheckpoint(training: Training): Buffer {
  const { shape, moves } = training;
  const header = Buffer.from(JSON.stringify({ shape, moves }));
  const bytes = Buffer.concat([Buffer.alloc(HEADER_AT), header, ...training.save()]);
  bytes.write(MAGIC);
  bytes.writeUInt32LE('layers' in shape ? LATEST_VERSION : 1, VERSION_AT);
  bytes.writeUInt32LE(header.length, LENGTH_AT);
  bytes.writeUInt32LE(crc32(bytes.subarray(LENGTH_AT)), CHECKSUM_AT);
  return bytes;
}

export async function parseCheckpoint(bytes: Buffer): Promise<Training> {
  if (bytes.length < HEADER_AT || bytes.toString('latin1', 0, VERSION_AT) !== MAGIC) {
    throw refuse('not-a-checkpoint');
  }
  const version = bytes.readUInt32LE(VERSION_AT);
  if (version === 0) throw refuse('not-a-checkpoint');
  checkVersion('checkpoint', version, LATEST_VERSION);
  if (crc32(bytes.subarray(LENGTH_AT)) !== bytes.readUInt32LE(CHECKSUM_AT)) {
    throw refuse('damaged-checkpoint');
  }
  const offset = HEADER_AT + bytes.readUInt32LE(LENGTH_AT);
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson()),
    bytes.toString('utf8', HEADER_AT, Math.min(offset, MOST_HEADER_BYTES)),
  );
  if (!json.success) throw refuse('damaged-checkpoint');
  const shape = version === 1 ? tupleShapeSchema : layeredShapeSchema;
  const header = checkShape(v.object({ shape, moves: count }), json.output);
  const training = await startTraining(header.shape);
  training.moves = header.moves;
  if (!training.restore(bytes.subarray(offset), version)) throw refuse('damaged-checkpoint');
  return training;
}
