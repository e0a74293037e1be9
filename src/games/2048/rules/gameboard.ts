export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A grid over one flat array, row by row. It is a value: changing it gives a new one. */
export class Gameboard<T> implements Size {
  readonly rows: number;
  readonly columns: number;
  readonly items: readonly T[];

  constructor({ rows, columns }: Size, items: readonly T[]) {
    if (items.length !== rows * columns) {
      throw new RangeError(`${items.length} items don't fill a ${rows}x${columns} grid`);
    }
    this.rows = rows;
    this.columns = columns;
    this.items = items.slice();
  }

  static filled<T>(size: Size, item: T): Gameboard<T> {
    return new Gameboard(size, Array<T>(size.rows * size.columns).fill(item));
  }

  contains({ row, column }: Cell): boolean {
    return (
      Number.isInteger(row) &&
      Number.isInteger(column) &&
      row >= 0 &&
      row < this.rows &&
      column >= 0 &&
      column < this.columns
    );
  }

  get(cell: Cell): T {
    return this.items[this.#indexOf(cell)];
  }

  with(cell: Cell, item: T): Gameboard<T> {
    return this.withAll([[cell, item]]);
  }

  /** Later changes to a cell win over earlier ones. */
  withAll(changes: Iterable<readonly [Cell, T]>): Gameboard<T> {
    const items = this.items.slice();
    for (const [cell, item] of changes) items[this.#indexOf(cell)] = item;
    return new Gameboard(this, items);
  }

  /** The cells whose items pass the test, in reading order. */
  cellsWhere(test: (item: T) => boolean): Cell[] {
    const cells: Cell[] = [];
    this.items.forEach((item, index) => {
      if (test(item)) {
        cells.push({ row: Math.floor(index / this.columns), column: index % this.columns });
      }
    });
    return cells;
  }

  #indexOf(cell: Cell): number {
    if (!this.contains(cell)) throw new RangeError(`No cell at ${cell.row}, ${cell.column}`);
    return cell.row * this.columns + cell.column;
  }
}
