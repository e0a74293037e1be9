import type { Ink } from '../../../terminal/paint.ts';

export const TRAY = 0x23254a;
const HOLLOW = 0x34386b;
const DARK = 0x1b1d3f;
const LIGHT = 0xffffff;

/** From 2 to 131072; larger tiles begin again. Each keeps its own colour in a palette of 256. */
const TILES: readonly (readonly [background: number, color: number])[] = [
  [0xd7ebff, DARK],
  [0xaee8d8, DARK],
  [0x5fd7af, DARK],
  [0x5fc3ff, DARK],
  [0x3d63e0, LIGHT],
  [0x7d4fdb, LIGHT],
  [0xb83ab8, LIGHT],
  [0xd72f6b, LIGHT],
  [0xff8a65, DARK],
  [0xffaf3f, DARK],
  [0xffe14d, DARK],
  [0xafe84d, DARK],
  [0x00875f, LIGHT],
  [0x00708f, LIGHT],
  [0x5f00af, LIGHT],
  [0x9f0030, LIGHT],
  [0x000000, 0xffe14d],
];

export function tileInk(value: number): Ink {
  if (value === 0) return { background: HOLLOW };
  const [background, color] = TILES[(Math.round(Math.log2(value)) - 1) % TILES.length];
  return { background, color, bold: true };
}
