// A die to cut out and fold. Dice that are not fair cubes get a spinner instead.
import { type Dice, sum } from '#snakes/rules/dice';
import { type Box, PIPS } from './geometry.ts';
import { FONT } from './lettering.ts';
import { offset, path } from './plane.ts';
import { rounded, type Shape, shape } from './shape.ts';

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
/**
 * A glue tab for each pair of edges that meet, as column, row and quarter turns from the top side.
 */
const TABS = [
  [1, 0, 0],
  [1, 0, 1],
  [1, 0, 3],
  [1, 2, 1],
  [1, 2, 2],
  [1, 2, 3],
  [3, 1, 1],
] as const;

export function isCube({ weights }: Dice): boolean {
  return weights.length === 6 && weights.every((weight) => weight === weights[0]);
}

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
