// How 2048verse spells a move and its new tile, in its current format and in its old one.

import type { Direction } from '#2048/rules/lines';
import { quote } from '#core/text';
import { refuse } from '#locales/2048-files';
import type { TimedMove } from './replay.ts';

export interface Spelling {
  /** Characters in a record. */
  readonly width: number;
  parse(record: string): TimedMove;
}

function characters(first: string, last: string): string {
  const start = first.charCodeAt(0);
  const length = last.charCodeAt(0) - start + 1;
  return String.fromCharCode(...Array.from({ length }, (_, index) => start + index));
}

function digitOf(character: string, digits: string): number {
  const digit = digits.indexOf(character);
  if (digit < 0) throw refuse('bad-replay-character', { character: quote(character) });
  return digit;
}

const DIGITS = `${characters('0', '9')}${characters('a', 'z')}${characters('A', 'Z')}${characters('À', 'ÿ')}¤¾`;
const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];
/** A time is a band in three bits and a count of that band's steps in eight. All ones is "unknown". */
const BANDS = [
  { base: 0, step: 1 },
  { base: 256, step: 3 },
  { base: 1024, step: 12 },
  { base: 4096, step: 48 },
  { base: 16_384, step: 192 },
  { base: 65_536, step: 768 },
  { base: 266_734, step: 3072 },
  { base: 1_053_166, step: 12_288 },
];
const UNKNOWN_TIME = 0x7ff;

function parseTime(bits: number): number | undefined {
  const { base, step } = BANDS[bits & 7];
  return bits === UNKNOWN_TIME ? undefined : base + step * (bits >> 3);
}

/** The nearest time in its band. One of over 69 minutes has none, and is written as unknown. */
function formatTime(time: number | undefined): number {
  if (time === undefined) return UNKNOWN_TIME;
  const band = BANDS.findLastIndex(({ base }) => base <= time);
  const { base, step } = BANDS[band];
  return (Math.min(255, Math.round((time - base) / step)) << 3) | band;
}

export const CURRENT_SPELLING: Spelling = {
  width: 3,
  parse(record) {
    const digits = Array.from(record, (character) => digitOf(character, DIGITS));
    if (digits.length < 3) throw refuse('replay-cut-short');
    const bits = (digits[0] << 14) | (digits[1] << 7) | digits[2];
    const cell = { row: (bits >> 7) & 7, column: (bits >> 4) & 7 };
    const tile = { cell, value: 2 << ((bits >> 2) & 3) };
    return { move: { direction: DIRECTIONS[bits & 3], tile }, time: parseTime(bits >> 10) };
  },
};

export function formatRecord({ move: { direction, tile }, time }: TimedMove): string {
  const place = (tile.cell.row << 7) | (tile.cell.column << 4) | (Number(tile.value === 4) << 2);
  const bits = (formatTime(time) << 10) | place | DIRECTIONS.indexOf(direction);
  return DIGITS[bits >> 14] + DIGITS[(bits >> 7) & 127] + DIGITS[bits & 127];
}

/** Printable ASCII, then code page 850 from 0x80 to 0xA0. */
const OLD_DIGITS = `${characters(' ', '~')}ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá`;
const OLD_DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

export const OLD_SPELLING: Spelling = {
  width: 1,
  parse(record) {
    const bits = digitOf(record, OLD_DIGITS);
    const cell = { row: bits & 3, column: (bits >> 2) & 3 };
    const tile = { cell, value: bits & 16 ? 4 : 2 };
    return { move: { direction: OLD_DIRECTIONS[bits >> 5], tile } };
  },
};
