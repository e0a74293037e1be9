// How a picture is laid out on paper.
import type { Box } from './geometry.ts';

/** In millimetres, upright. */
export const PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
} as const;

export type Paper = keyof typeof PAPERS;

/** Home printers can't reach the very edge. */
export const PAPER_MARGIN = 12;

export interface PosterSheet {
  /** From 1, at the top left. */
  readonly row: number;
  readonly column: number;
  /** The part of the picture that fills the sheet between its margins. */
  readonly box: Box;
}

export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly isSideways: boolean;
}

/** A picture that is much wider than tall turns the paper on its side. */
export function sheetFor(picture: Box, paper: Paper): Sheet {
  const { width, height } = PAPERS[paper];
  const isSideways = picture.width > 1.5 * picture.height;
  return isSideways ? { width: height, height: width, isSideways } : { width, height, isSideways };
}

/** The picture as large as fits `across` by `across` sheets, on as few of them as that takes. */
export function posterSheets(picture: Box, sheet: Sheet, across: number): PosterSheet[] {
  const shape = (sheet.width - 2 * PAPER_MARGIN) / (sheet.height - 2 * PAPER_MARGIN);
  const width = Math.max(picture.width, picture.height * shape) / across;
  const height = width / shape;
  const needed = (whole: number, part: number): number => Math.ceil(whole / part - 1e-9);
  const [columns, rows] = [needed(picture.width, width), needed(picture.height, height)];
  const left = picture.x - (columns * width - picture.width) / 2;
  const top = picture.y - (rows * height - picture.height) / 2;
  return Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const box = { x: left + column * width, y: top + row * height, width, height };
    return { row: row + 1, column: column + 1, box };
  });
}
