// The network file: "SCNT", its version, the lengths of two gzip members, and the members:
// a JSON header and the weights. Gzip's CRC-32 is the checksum of each.

import * as v from 'valibot';
import { InputError } from '#core/input-error';
import { checkShape, checkVersion } from '#core/shape';
import { refuse } from '#locales/engine';
import { createKernel, type Kernel } from './kernel.ts';
import { layeredShapeSchema, tupleShapeSchema } from './shape.ts';
import { encodeVectors, VectorDecoder } from './vector-code.ts';
import { encodeWeights, WeightDecoder } from './weight-code.ts';

/** Version 1 holds a sum of tuples, and version 2 holds layers. */
const LATEST_VERSION = 2;
const MAGIC = 0x544e4353;
const PREFIX_BYTES = 16;
const MOST_HEADER_BYTES = 4096;

/** A stage is 1024 of tile sum. */
export const STAGES = 64;

export function stageOf(sum: number): number {
  return Math.min(sum >> 10, STAGES - 1);
}

/** For each stage, the points still to come from a board whose outlook is 1. */
const points = v.pipe(v.array(v.pipe(v.number(), v.minValue(1))), v.length(STAGES));

const tupleHeaderSchema = v.object({
  ...tupleShapeSchema.entries,
  step: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(256)),
  points,
});
const layeredHeaderSchema = v.object({ ...layeredShapeSchema.entries, points });

export type NetworkHeader = v.InferOutput<typeof tupleHeaderSchema | typeof layeredHeaderSchema>;

export interface Network {
  readonly header: NetworkHeader;
  readonly kernel: Kernel;
}

type Bytes = Uint8Array<ArrayBuffer>;

export async function formatNetwork({ header, kernel }: Network): Promise<Bytes> {
  const members = await Promise.all([
    gzip(new TextEncoder().encode(JSON.stringify(header))),
    gzip('layers' in header ? encodeVectors(kernel) : encodeWeights(kernel.weights, header.step)),
  ]);
  const version = 'layers' in header ? LATEST_VERSION : 1;
  const prefix = Uint32Array.of(MAGIC, version, ...members.map(({ size }) => size));
  return new Uint8Array(await new Blob([prefix, ...members]).arrayBuffer());
}

export async function parseNetwork(bytes: Uint8Array): Promise<Network> {
  if (bytes.length < PREFIX_BYTES) throw refuse('not-a-network');
  const prefix = new DataView(bytes.buffer, bytes.byteOffset, PREFIX_BYTES);
  const [magic, version, headerBytes, weightBytes] = [0, 4, 8, 12].map((offset) =>
    prefix.getUint32(offset, true),
  );
  if (magic !== MAGIC || version === 0) throw refuse('not-a-network');
  checkVersion('network', version, LATEST_VERSION);
  const weightsAt = PREFIX_BYTES + headerBytes;
  if (headerBytes > MOST_HEADER_BYTES || weightsAt + weightBytes !== bytes.length) {
    throw refuse('damaged-network');
  }
  const data = await orDamaged(readJson(gunzip(bytes.subarray(PREFIX_BYTES, weightsAt))));
  const header = checkShape(version === 1 ? tupleHeaderSchema : layeredHeaderSchema, data);
  const kernel = await createKernel(header);
  const decoder =
    'layers' in header ? new VectorDecoder(kernel) : new WeightDecoder(kernel.weights, header.step);
  const sink = new WritableStream<Uint8Array>({ write: (chunk) => decoder.add(chunk) });
  await orDamaged(gunzip(bytes.subarray(weightsAt)).pipeTo(sink));
  decoder.finish();
  return { header, kernel };
}

function gzip(bytes: Bytes): Promise<Blob> {
  return new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream('gzip'))).blob();
}

/** Fed a slice at a time: given the whole file, the platform inflates far ahead of its reader. */
function gunzip(bytes: Uint8Array): ReadableStream<Uint8Array> {
  const sliceBytes = 2 ** 18;
  let offset = 0;
  const slices = new ReadableStream<Bytes>({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, offset + sliceBytes) as Bytes);
      offset += sliceBytes;
    },
  });
  return slices.pipeThrough(new DecompressionStream('gzip'));
}

/** Not by a Response, for which Node loads its whole HTTP client. */
async function readJson(stream: ReadableStream<Uint8Array>): Promise<unknown> {
  const chunks: Bytes[] = [];
  await stream.pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk as Bytes) }));
  return JSON.parse(await new Blob(chunks).text());
}

/** Platforms differ in what they throw for a broken gzip member. */
function orDamaged<T>(reading: Promise<T>): Promise<T> {
  return reading.catch((error: unknown) => {
    throw error instanceof InputError ? error : refuse('damaged-network');
  });
}
