// A checkpoint: "SCCP", its version, the CRC-32 of all that follows it, the length of a JSON
// header, the header, and then the training's memory as it stands.

import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { checkShape, checkVersion } from '#core/shape';
import { refuse } from '#locales/engine';
import { shapeSchema } from '../network/shape.ts';
import { startTraining, type Training } from './learner.ts';

const CHECKPOINT_VERSION = 1;
const MAGIC = 'SCCP';
const [VERSION_AT, CHECKSUM_AT, LENGTH_AT, HEADER_AT] = [4, 8, 12, 16];

const headerSchema = v.object({ shape: shapeSchema, moves: v.number() });

export function formatCheckpoint({ shape, moves, bytes: memory }: Training): Buffer {
  const header = Buffer.from(JSON.stringify({ shape, moves }));
  const bytes = Buffer.concat([Buffer.alloc(HEADER_AT), header, memory]);
  bytes.write(MAGIC);
  bytes.writeUInt32LE(CHECKPOINT_VERSION, VERSION_AT);
  bytes.writeUInt32LE(header.length, LENGTH_AT);
  bytes.writeUInt32LE(crc32(bytes.subarray(LENGTH_AT)), CHECKSUM_AT);
  return bytes;
}

export async function parseCheckpoint(bytes: Buffer): Promise<Training> {
  if (bytes.length < HEADER_AT || bytes.toString('latin1', 0, VERSION_AT) !== MAGIC) {
    throw refuse('not-a-checkpoint');
  }
  checkVersion('checkpoint', bytes.readUInt32LE(VERSION_AT), CHECKPOINT_VERSION);
  if (crc32(bytes.subarray(LENGTH_AT)) !== bytes.readUInt32LE(CHECKSUM_AT)) {
    throw refuse('damaged-checkpoint');
  }
  const offset = HEADER_AT + bytes.readUInt32LE(LENGTH_AT);
  const header = checkShape(headerSchema, JSON.parse(bytes.toString('utf8', HEADER_AT, offset)));
  const training = await startTraining(header.shape);
  training.moves = header.moves;
  if (offset + training.bytes.length !== bytes.length) throw refuse('damaged-checkpoint');
  training.bytes.set(bytes.subarray(offset));
  return training;
}
