/** The entries of a matrix row that are not zero. */
export interface SparseRow {
  readonly columns: Int32Array;
  readonly values: Float64Array;
}

/** Rows are cut from shared blocks: making a typed array costs more than filling a short one. */
const BLOCK = 4096;

/** Collects the entries of one row after another. */
export class RowWriter {
  #columns = new Int32Array(0);
  #values = new Float64Array(0);
  #start = 0;
  #end = 0;

  push(column: number, value: number): void {
    if (this.#end === this.#columns.length) this.#moveToNewBlock();
    this.#columns[this.#end] = column;
    this.#values[this.#end++] = value;
  }

  finish(): SparseRow {
    const start = this.#start;
    this.#start = this.#end;
    return {
      columns: this.#columns.subarray(start, this.#end),
      values: this.#values.subarray(start, this.#end),
    };
  }

  #moveToNewBlock(): void {
    const { columns, values } = this.finish();
    this.#columns = new Int32Array(BLOCK + 4 * columns.length);
    this.#values = new Float64Array(this.#columns.length);
    this.#columns.set(columns);
    this.#values.set(values);
    this.#start = 0;
    this.#end = columns.length;
  }
}

export function dotRow({ columns, values }: SparseRow, vector: Float64Array): number {
  let total = 0;
  for (let entry = 0; entry < columns.length; entry++) {
    total += values[entry] * vector[columns[entry]];
  }
  return total;
}

export function addRow(vector: Float64Array, { columns, values }: SparseRow, times: number): void {
  if (times === 0) return;
  for (let entry = 0; entry < columns.length; entry++) {
    vector[columns[entry]] += times * values[entry];
  }
}
