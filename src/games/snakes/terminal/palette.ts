import type { Ink } from '#terminal/kit/colors';

export const SQUARES = [0x14152b, 0x272a4a];
export const FINISH = 0x5f3f00;
export const NUMBER = 0xafb4d7;
export const LABELLED = 0xffffff;
export const QUESTION = 0xffe14d;
export const SPECIAL = 0x87ffff;
export const LADDER = 0xe9a957;
export const SNAKES = [0x5fd787, 0xff6b6b, 0x5fafff, 0xd787ff, 0x2fd7d7, 0xff87c3];

/** Tokens differ by shape as well as by colour. */
const TOKENS: readonly (readonly [shape: string, background: number])[] = [
  ['●', 0xffffff],
  ['▲', 0xffe14d],
  ['■', 0x5fffff],
  ['◆', 0xff87d7],
  ['★', 0x87ff5f],
  ['▼', 0xffaf5f],
  ['✚', 0xafafff],
  ['✦', 0xff8787],
];

export function tokenOf(seat: number): { character: string; ink: Ink } {
  const [character, background] = TOKENS[seat];
  return { character, ink: { color: 0x000000, background } };
}
