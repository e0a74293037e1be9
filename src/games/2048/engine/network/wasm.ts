import type { Shape } from './shape.ts';

/** What the playing and the learning kernels have in common. */
export interface KernelExports {
  buildMoveTable(): void;
  /** Missing from the kernel that trains only layers. */
  addTuple(cells: number, view: bigint): void;
  setHorizon(horizon: number): void;
}

const PAGE_BYTES = 65_536;
/** Room for a kernel's own tables and its layers. */
const STATIC_BYTES = 4 * 2 ** 20;

export function pagesFor(bytes: number): number {
  return Math.ceil((STATIC_BYTES + bytes) / PAGE_BYTES);
}

export async function startKernel<Kernel extends KernelExports>(
  base64: string,
  memory: WebAssembly.Memory,
  shape: Shape,
): Promise<Kernel> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const imports = { env: { memory }, host: { now: () => performance.now() } };
  const { instance } = await WebAssembly.instantiate(bytes, imports);
  const kernel = instance.exports as unknown as Kernel;
  kernel.buildMoveTable();
  kernel.setHorizon(shape.horizon);
  for (const { cells, view } of 'tuples' in shape ? shape.tuples : []) {
    kernel.addTuple(Number(firstDigitLowest(cells)), firstDigitLowest(view));
  }
  return kernel;
}

function firstDigitLowest(digits: string): bigint {
  return BigInt(`0x${digits.split('').reverse().join('')}`);
}
