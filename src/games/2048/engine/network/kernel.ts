import { KERNEL_BASE64 } from './player.generated.ts';
import { type Shape, weightCount } from './shape.ts';
import { pagesFor, startKernel, type TupleKernel } from './wasm.ts';

/** The exports of assembly/player.ts. Directions are indices into DIRECTIONS. */
interface PlayerExports extends TupleKernel {
  weightsAddress(): number;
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
  /** Fill these before the first search. */
  readonly weights: Int16Array;
}

export async function createKernel(shape: Shape): Promise<Kernel> {
  const count = weightCount(shape);
  const memory = new WebAssembly.Memory({ initial: pagesFor(count * 2) });
  const calls = await startKernel<PlayerExports>(KERNEL_BASE64, memory, shape);
  return {
    calls,
    cells: new Uint8Array(memory.buffer, calls.cellsAddress(), 16),
    weights: new Int16Array(memory.buffer, calls.weightsAddress(), count),
  };
}
