// Printing: how pictures and lists are laid out on paper, and a die to cut out. Lengths are in
// millimetres.
import type { Box } from './geometry.ts';
import type { Size } from './text-fit.ts';

const PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
} as const;

export type Paper = keyof typeof PAPERS;

/** Some browsers ignore `@page` and keep margins of their own, so a sheet fits inside those. */
const MARGINS = { sides: 14, ends: 22 };

export const POINT = 25.4 / 72;
/** No question is printed smaller. */
const SMALLEST_POINTS = 9;

/** The area inside the margins of an upright sheet. */
export function usableArea(paper: Paper): Size {
  const { width, height } = PAPERS[paper];
  return { width: width - 2 * MARGINS.sides, height: height - 2 * MARGINS.ends };
}

export function turned({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** Millimetres for each of the picture's units. */
export function scaleToFit(picture: Size, area: Size): number {
  return Math.min(area.width / picture.width, area.height / picture.height);
}

/** The smallest type for questions, in the units of a picture that is printed at this scale. */
export function smallestType(scale: number): number {
  // Type is drawn in tenths of a unit, rounded down.
  return Math.ceil((10 * SMALLEST_POINTS * POINT) / scale) / 10 + 0.01;
}

export interface Poster {
  readonly rows: number;
  readonly columns: number;
  /** What each sheet shows of the picture, row by row from the top left. */
  readonly parts: readonly Box[];
  readonly scale: number;
  /** The size of a part on paper: wider than high where the sheets lie on their side. */
  readonly area: Size;
}

/**
 * Spreads a picture over `across` sheets in one direction, and as many in the other as it fills
 * best.
 */
export function planPoster(picture: Box, upright: Size, across: number): Poster {
  const counts = Array.from({ length: across }, (_, index) => index + 1);
  const grids = [upright, turned(upright)].flatMap((area) =>
    counts.flatMap((count) =>
      [
        [across, count],
        [count, across],
      ].map(([columns, rows]) => {
        const paper = { width: columns * area.width, height: rows * area.height };
        const scale = scaleToFit(picture, paper);
        const filled = (scale ** 2 * picture.width * picture.height) / (paper.width * paper.height);
        return { rows, columns, area, scale, worth: scale * filled };
      }),
    ),
  );
  const { rows, columns, area, scale } = grids.reduce((best, grid) =>
    grid.worth > best.worth ? grid : best,
  );
  const [width, height] = [area.width / scale, area.height / scale];
  const left = picture.x - (columns * width - picture.width) / 2;
  const top = picture.y - (rows * height - picture.height) / 2;
  const parts = Array.from({ length: rows * columns }, (_, index) => ({
    x: left + (index % columns) * width,
    y: top + Math.floor(index / columns) * height,
    width,
    height,
  }));
  return { rows, columns, parts, scale, area };
}

/** The items in order, on as few pages of this height as hold them. */
export function paginate<Item extends { readonly height: number }>(
  items: readonly Item[],
  room: number,
): Item[][] {
  const pages: Item[][] = [];
  let left = 0;
  for (const item of items) {
    if (item.height > left || pages.length === 0) {
      pages.push([]);
      left = room;
    }
    pages[pages.length - 1].push(item);
    left -= item.height;
  }
  return pages;
}
