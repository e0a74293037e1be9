// Cells in rows, whether they come from text or from a workbook.

/** A row that holds something, with each cell trimmed. */
export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
  /** Its quotation marks don't pair up. `torn` ones have swallowed the rows after it. */
  readonly quotes?: 'stray' | 'torn';
}

/** A sheet of a workbook, with at least one row. */
export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
  /** Rows with a date that has no year, which is what a spreadsheet makes of a typed 3/4. */
  readonly dated: readonly number[];
}

export function fullest(sheets: readonly Sheet[]): Sheet {
  return sheets.reduce((most, sheet) => (sheet.rows.length > most.rows.length ? sheet : most));
}

/** A workbook is a zip file. The older .xls, and a workbook with a password, begin alike. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return ['80,75,3,4', '208,207,17,224'].includes(bytes.subarray(0, 4).join());
}
