// Printing: how pictures and lists are laid out on paper, and a die to cut out. Lengths are in
// millimetres.

import { type Dice, sum } from '#snakes/rules/dice';
import { type Box, offset, PIPS, path, rounded, type Shape, shape } from './geometry.ts';
import { FONT } from './squares.ts';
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

const FACE = 34;
const TAB = 8;
const SPINNER_RADIUS = 60;
const INK = '#222222';

/** A cross of faces, as column, row and pips. Opposite faces add up to 7. */
const NET = [
  [1, 0, 2],
  [0, 1, 3],
  [1, 1, 1],
  [2, 1, 4],
  [3, 1, 6],
  [1, 2, 5],
] as const;
/** A glue tab for each pair of edges that meet: column, row and quarter turns from the top. */
const TABS = [
  [1, 0, 0],
  [1, 0, 1],
  [1, 0, 3],
  [1, 2, 1],
  [1, 2, 2],
  [1, 2, 3],
  [3, 1, 1],
] as const;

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

/** Spreads a picture over `across` sheets one way, and as many the other way as it fills best. */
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

export function isCube({ weights }: Dice): boolean {
  return weights.length === 6 && weights.every((weight) => weight === weights[0]);
}

/** A die to cut out and fold. Dice that are not fair cubes get a spinner instead. */
export function drawDie(dice: Dice): { drawn: Shape; box: Box } {
  const style = { fill: 'none', stroke: INK, 'stroke-width': 0.3 };
  if (!isCube(dice)) {
    const reach = SPINNER_RADIUS + 1;
    const box = { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
    return { drawn: shape('g', style, drawSpinner(dice.weights)), box };
  }
  const box = { x: -1, y: -TAB - 1, width: 4 * FACE + TAB + 2, height: 3 * FACE + 2 * TAB + 2 };
  return { drawn: shape('g', style, drawNet()), box };
}

function drawNet(): Shape[] {
  const half = FACE / 2;
  const on = (column: number, row: number): string =>
    `translate(${column * FACE + half} ${row * FACE + half})`;
  const tabs = TABS.map(([column, row, turns]) =>
    shape('path', {
      d: `M${-half} ${-half}l${TAB} ${-TAB}H${half - TAB}l${TAB} ${TAB}`,
      fill: '#eeeeee',
      transform: `${on(column, row)} rotate(${90 * turns})`,
    }),
  );
  const faces = NET.map(([column, row, count]) =>
    shape('g', { transform: on(column, row) }, [
      shape('rect', { x: -half, y: -half, width: FACE, height: FACE }),
      ...PIPS[count - 1].map((pip) =>
        shape('circle', {
          cx: ((pip % 3) - 1) * 9,
          cy: (Math.floor(pip / 3) - 1) * 9,
          r: 3,
          fill: INK,
        }),
      ),
    ]),
  );
  return [...tabs, ...faces];
}

/** Each face has the share of the circle that is its chance. */
function drawSpinner(weights: readonly number[]): Shape[] {
  const total = sum(weights);
  const centre = { x: 0, y: 0 };
  let angle = -Math.PI / 2;
  const sectors = weights.flatMap((weight, face) => {
    if (weight === 0) return [];
    const sweep = (2 * Math.PI * weight) / total;
    const edge = offset({ ...centre, angle }, SPINNER_RADIUS, 0);
    const middle = rounded(((angle + sweep / 2) * 180) / Math.PI + 90);
    const size = rounded(Math.min(14, sweep * SPINNER_RADIUS * 0.5));
    angle += sweep;
    const type = {
      'font-family': FONT,
      'font-size': size,
      'text-anchor': 'middle',
      fill: INK,
      stroke: 'none',
    };
    const number = shape(
      'text',
      { ...type, y: size + 4 - SPINNER_RADIUS, transform: `rotate(${middle})` },
      [String(face + 1)],
    );
    return [shape('path', { d: path`M${centre}L${edge}` }), number];
  });
  return [
    shape('circle', { r: SPINNER_RADIUS }),
    ...sectors,
    shape('circle', { r: 1.2, fill: INK }),
  ];
}
