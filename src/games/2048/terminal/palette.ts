import type { Ink } from '#terminal/kit/colors';

export const TRAY = 0x0e2f35;
const HOLLOW = 0x29484e;
const DARK = 0x0e2f35;
const LIGHT = 0xffffff;

/** The page's colours: from foam to gold for 2 to 2048, then deep tones. */
const PALE_TILES = [
  0xe6f4f0, 0xb2ecd7, 0x6fdcb9, 0x52c7e6, 0x7eabff, 0xad98ff, 0xdd91f3, 0xff8fc4, 0xff8276,
  0xffa64f, 0xffd23f,
];
const DEEP_TILES = [0x087f5b, 0x1663d4, 0x6c3be0, 0xb01e9b, 0xcf1b43, 0x0a0f1f, 0x7a4a00];

export function tileInk(value: number): Ink {
  if (value === 0) return { background: HOLLOW };
  const rank = Math.round(Math.log2(value)) - 1;
  if (rank < PALE_TILES.length) return { background: PALE_TILES[rank], color: DARK, bold: true };
  const depth = Math.min(rank - PALE_TILES.length, DEEP_TILES.length - 1);
  return { background: DEEP_TILES[depth], color: LIGHT, bold: true };
}
