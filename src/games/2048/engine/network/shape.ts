import * as v from 'valibot';

/** These two match the kernel's. */
const MOST_TUPLES = 16;
export const BIAS_COUNT = 8192;
const MOST_WEIGHTS = 64_000_000;

const tupleSchema = v.object({
  /** Six cells, as hexadecimal digits in reading order. */
  cells: v.pipe(v.string(), v.regex(/^[0-9a-f]{6}$/)),
  /** The symbol that the tuple sees for each exponent from 0 to 15. It never falls. */
  view: v.pipe(
    v.string(),
    v.regex(/^[0-9a-e]{16}$/),
    v.check((view) => view === view.split('').sort().join('')),
  ),
});

export const shapeSchema = v.object({
  tuples: v.pipe(
    v.array(tupleSchema),
    v.minLength(1),
    v.maxLength(MOST_TUPLES),
    v.check((tuples) => weightCount({ tuples }) <= MOST_WEIGHTS),
  ),
  /** How many moves ahead the network cares about. */
  horizon: v.pipe(v.number(), v.minValue(1)),
});

/** What a network looks at. A checkpoint and a network file each carry their own. */
export type Shape = v.InferOutput<typeof shapeSchema>;

/** The tuples' weights, and then the biases. */
export function weightCount({ tuples }: { tuples: readonly { view: string }[] }): number {
  const sizes = tuples.map(({ view }) => (Number.parseInt(view.slice(-1), 16) + 1) ** 6);
  return sizes.reduce((total, size) => total + size, BIAS_COUNT);
}
