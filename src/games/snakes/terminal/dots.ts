// Snakes and ladders as dots. A braille character holds two across and four down, so they are square.

import type { Point } from '#snakes/drawing/plane';

export const DOTS_ACROSS = 2;
export const DOTS_DOWN = 4;
const BRAILLE_BLANK = 0x2800;
const BRAILLE_BITS = [
  [0x01, 0x02, 0x04, 0x40],
  [0x08, 0x10, 0x20, 0x80],
];

const RAIL_OFFSET = 1.5;
const RUNG_SPACING = 4;
const WAVE_LENGTH = 22;
const WAVE_HEIGHT = 2;
const HEAD_RADIUS = 1.5;

/** A stroke's dots, each given by how far it is along the way and how far to one side. */
function along(
  from: Point,
  to: Point,
  offsetsAt: (distance: number, length: number) => number[],
): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return Array.from({ length: Math.floor(length) + 1 }, (_, distance) =>
    offsetsAt(distance, length).map((offset) => ({
      x: Math.floor(from.x + dx * distance - dy * offset),
      y: Math.floor(from.y + dy * distance + dx * offset),
    })),
  ).flat();
}

export function ladderDots(foot: Point, top: Point): Point[] {
  return along(foot, top, (distance) => [
    -RAIL_OFFSET,
    RAIL_OFFSET,
    ...(distance % RUNG_SPACING === 2 ? [-0.5, 0.5] : []),
  ]);
}

/** A wave that tapers from head to tail. */
export function snakeDots(head: Point, tail: Point): Point[] {
  return along(head, tail, (distance, length) => {
    const halfWaves = Math.max(2, Math.round((2 * length) / WAVE_LENGTH));
    const middle = WAVE_HEIGHT * Math.sin((Math.PI * halfWaves * distance) / length);
    const radius = distance < 3 ? HEAD_RADIUS : 0.8 * (1 - distance / length);
    return [-1, -0.5, 0, 0.5, 1].map((side) => middle + side * radius);
  });
}

/** The character with one more dot. Anything but braille counts as blank. */
export function withDot(character: string, { x, y }: Point): string {
  const code = Math.max(BRAILLE_BLANK, character.charCodeAt(0));
  return String.fromCharCode(code | BRAILLE_BITS[x % DOTS_ACROSS][y % DOTS_DOWN]);
}
