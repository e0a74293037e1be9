import type { Palette } from './palette.ts';
import { clamp, distance, facing, offset, type Point, path } from './plane.ts';
import { type Shape, shape } from './shape.ts';

const HALF_WIDTH = 14;
const RUNG_GAP = 25;
const MOST_RUNGS = 120;
/** How far the rails reach past the first and last rungs. */
const OVERHANG = 11;

export function drawLadder(foot: Point, top: Point, { wood, shadow }: Palette): Shape {
  const axis = facing(foot, top);
  const length = distance(foot, top);
  const rails = [-HALF_WIDTH, HALF_WIDTH]
    .map((side) => path`M${offset(axis, -OVERHANG, side)}L${offset(axis, length + OVERHANG, side)}`)
    .join('');
  const gaps = clamp(Math.round(length / RUNG_GAP), 1, MOST_RUNGS);
  const rungs = Array.from({ length: gaps + 1 }, (_, rung) => {
    const ahead = (rung / gaps) * length;
    return path`M${offset(axis, ahead, -HALF_WIDTH)}L${offset(axis, ahead, HALF_WIDTH)}`;
  }).join('');
  const line = (d: string, stroke: string, width: number): Shape =>
    shape('path', { d, stroke, 'stroke-width': width });
  return shape('g', { class: 'ladder', fill: 'none' }, [
    shape('g', { transform: 'translate(3 4)' }, [line(rails + rungs, shadow, 8)]),
    line(rungs, wood.outline, 8),
    line(rungs, wood.pattern, 4.6),
    line(rails, wood.outline, 9.4),
    line(rails, wood.body, 6),
  ]);
}
