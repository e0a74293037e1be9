import { KERNEL_BASE64 } from './player.generated.ts';
import { type Shape, STACK_FLOATS, STACKS, VECTORS, WIDTH, weightCount } from './shape.ts';
import { type KernelExports, pagesFor, startKernel } from './wasm.ts';

/** The exports of assembly/player.ts. Directions are indices into DIRECTIONS. */
interface PlayerExports extends KernelExports {
  weightsAddress(): number;
  vectorsAddress(): number;
  stackAddress(stack: number): number;
  useLayers(): void;
  cellsAddress(): number;
  readCells(): number;
  writeCells(direction: number): void;
  beginSearch(deadline: number): void;
  outlook(direction: number, budget: number): number;
}

export interface Kernel {
  readonly calls: PlayerExports;
  /** The board that the kernel reads and writes, as exponents up to 15. */
  readonly cells: Uint8Array;
  /** The tuples' weights, or the layered network's vectors. Fill these before the first search. */
  readonly weights: Int16Array;
  /** The layers, if there are any. Fill these too, and then call `useLayers`. */
  readonly stacks: Float32Array;
}

export async function createKernel(shape: Shape): Promise<Kernel> {
  const layered = 'layers' in shape;
  const count = layered ? VECTORS * WIDTH : weightCount(shape);
  const memory = new WebAssembly.Memory({ initial: pagesFor(count * 2) });
  const calls = await startKernel<PlayerExports>(KERNEL_BASE64, memory, shape);
  return {
    calls,
    cells: new Uint8Array(memory.buffer, calls.cellsAddress(), 16),
    weights: new Int16Array(
      memory.buffer,
      layered ? calls.vectorsAddress() : calls.weightsAddress(),
      count,
    ),
    stacks: layered
      ? new Float32Array(memory.buffer, calls.stackAddress(0), STACKS * STACK_FLOATS)
      : new Float32Array(),
  };
}
