import { refuse } from '#locales/engine';
import { parseNetwork } from '../network/file.ts';
import { type Shape, type TupleShape, UNITS, WIDTH } from '../network/shape.ts';
import { trainLayers } from './layers.ts';
import type { Training } from './learner.ts';
import { trainTuples } from './tuples.ts';

/** Tiles from 2048 up look alike, so one lesson about the small tiles serves every stage. */
const SMALL_TILES = '0123456789abbbbb';
/** Small tiles are grouped, which leaves symbols for the order of the large ones. */
const LARGE_TILES = '01111223456789ab';

const seeing = (view: string, ...tuples: string[]): TupleShape['tuples'] =>
  tuples.map((cells) => ({ cells, view }));

export const SHAPES = {
  layered: { layers: [WIDTH, UNITS], horizon: 500 },
  standard: {
    tuples: [
      ...seeing(SMALL_TILES, '012456', '456789', '012345', '234569', '01259a', '345678'),
      ...seeing(LARGE_TILES, '012345', '012456'),
    ],
    horizon: 1500,
  },
  /** Learns a little in seconds, for trying the trainer out. */
  small: { tuples: seeing('0123456788888888', '012456', '012345'), horizon: 300 },
} satisfies Record<string, Shape>;

export function startTraining(shape: Shape): Promise<Training> {
  return 'layers' in shape ? trainLayers(shape) : trainTuples(shape);
}

/** Goes on from the bytes of a network file, for those who don't have its checkpoint. */
export async function startTrainingFrom(bytes: Uint8Array): Promise<Training> {
  const { header, kernel } = await parseNetwork(bytes);
  if (!('layers' in header)) throw refuse('network-without-layers');
  return trainLayers({ layers: header.layers, horizon: header.horizon }, kernel);
}
