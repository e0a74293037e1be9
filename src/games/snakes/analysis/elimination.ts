// Solves an absorbing Markov chain without ever subtracting (Grassmann, Taksar and Heyman), so no
// digits are lost however slow the chain is. Nodes are eliminated from the top of the board down,
// so that a row gains entries only for the squares that snakes lead to, and stays short.
import type { Graph } from '#snakes/rules/roll-graph';
import type { Budget } from './budget.ts';

/** If a node's edges weigh less than 1 in all, the rest is the chance of staying on it. */
export interface Chain extends Graph {
  readonly weights: Float64Array;
}

/** The entries of a matrix row that are not zero. */
export interface SparseRow {
  readonly columns: Int32Array;
  readonly values: Float64Array;
}

/** What setting up a row costs, however short it is. */
const ROW_WORK = 100;
/** Rows mostly grow, so each one left is expected to cost at least this share of the average. */
const LEAST_PACE = 1 / 3;

/** Rows are cut from shared blocks: making a typed array costs more than filling a short one. */
const BLOCK = 4096;

export class Elimination {
  /** What one solve costs. */
  readonly work: number;
  /** By node: the weight with which it enters each higher node. */
  readonly #up: SparseRow[];
  /** By node: the chance of each lower node being the first that it comes to. */
  readonly #down: SparseRow[];
  /** By node: the chance of going lower or leaving before it returns. 0 marks a trap. */
  readonly #pivots: Float64Array;

  constructor(chain: Chain, budget: Budget) {
    const { size } = chain;
    this.#up = Array.from({ length: size });
    this.#down = Array.from({ length: size });
    this.#pivots = new Float64Array(size);
    const leaving = new Float64Array(size);
    const row = new Float64Array(size);
    const writer = new RowWriter();
    let [entries, spent] = [0, 0];
    for (let node = size - 1; node >= 0; node--) {
      const { highest, ...spread } = spreadEdges(chain, node, row);
      let { leaves, lowest } = spread;
      let work = 0;
      for (let higher = highest; higher > node; higher--) {
        const weight = row[higher];
        if (weight === 0) continue;
        const onward = this.#down[higher];
        row[higher] = 0;
        writer.push(higher, weight);
        addRow(row, onward, weight);
        leaves += weight * leaving[higher];
        if (onward.columns.length > 0) lowest = Math.min(lowest, onward.columns[0]);
        work += onward.columns.length;
      }
      this.#up[node] = writer.finish();
      const pivot = takeLowerEntries(row, lowest, node, leaves, writer);
      this.#down[node] = writer.finish();
      this.#pivots[node] = pivot;
      leaving[node] = pivot === 0 ? 1 : leaves / pivot;
      entries += this.#up[node].columns.length + this.#down[node].columns.length;
      budget.spend(work + highest - lowest + ROW_WORK);
      spent += work;
      budget.expect((spent / (size - node)) * node * LEAST_PACE);
    }
    this.work = entries + 10 * size;
  }

  /** From each node, the expected sum of a reward that each visit pays. A trap pays Infinity. */
  expected(reward: Float64Array): Float64Array {
    const totals = reward.slice();
    for (let node = totals.length - 1; node >= 0; node--) {
      totals[node] = this.#untilItLeaves(node, totals[node] + dotRow(this.#up[node], totals));
    }
    for (let node = 0; node < totals.length; node++) {
      totals[node] += dotRow(this.#down[node], totals);
    }
    return totals;
  }

  /** The expected visits to each node, given the chance of starting on each. */
  visits(start: Float64Array): Float64Array {
    const visits = start.slice();
    for (let node = visits.length - 1; node >= 0; node--) {
      addRow(visits, this.#down[node], visits[node]);
    }
    for (let node = 0; node < visits.length; node++) {
      visits[node] = this.#untilItLeaves(node, visits[node]);
      addRow(visits, this.#up[node], visits[node]);
    }
    return visits;
  }

  #untilItLeaves(node: number, eachTime: number): number {
    return eachTime === 0 ? 0 : eachTime / this.#pivots[node];
  }
}

/** Writes a node's edges into `row`. Gives the weight that leaves the chain, and the span written. */
function spreadEdges(
  { stride, targets, weights }: Chain,
  node: number,
  row: Float64Array,
): { leaves: number; lowest: number; highest: number } {
  const spread = { leaves: 0, lowest: node, highest: node };
  for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
    const target = targets[edge];
    if (target < 0) {
      spread.leaves += weights[edge];
      continue;
    }
    row[target] += weights[edge];
    spread.lowest = Math.min(spread.lowest, target);
    spread.highest = Math.max(spread.highest, target);
  }
  return spread;
}

/**
 * Moves the rest of `row` to the writer, and gives the pivot. That is summed from the ways out,
 * since 1 minus the chance of returning would lose digits.
 */
function takeLowerEntries(
  row: Float64Array,
  lowest: number,
  node: number,
  leaves: number,
  writer: RowWriter,
): number {
  let pivot = leaves;
  for (let lower = lowest; lower < node; lower++) pivot += row[lower];
  for (let lower = lowest; lower < node; lower++) {
    if (row[lower] === 0) continue;
    // An entry must not underflow to 0, since 0 times a trap's Infinity is NaN.
    writer.push(lower, Math.max(row[lower] / pivot, Number.MIN_VALUE));
    row[lower] = 0;
  }
  row[node] = 0;
  return pivot;
}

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

function dotRow({ columns, values }: SparseRow, vector: Float64Array): number {
  let total = 0;
  for (let entry = 0; entry < columns.length; entry++) {
    total += values[entry] * vector[columns[entry]];
  }
  return total;
}

function addRow(vector: Float64Array, { columns, values }: SparseRow, times: number): void {
  if (times === 0) return;
  for (let entry = 0; entry < columns.length; entry++) {
    vector[columns[entry]] += times * values[entry];
  }
}
