// How 2048verse spells a move and its new tile, in its current format and in its old one.

import type { Direction } from '#2048/rules/lines';
import type { Move } from '#2048/rules/play';
import { quote } from '#core/text';
import { refuse } from '#locales/2048-files';

export interface Spelling {
  /** Characters in a record. */
  readonly width: number;
  parse(record: string): Required<Move>;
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
/** Bits 10 to 20 hold the time that the move took. All ones is "unknown". */
const UNKNOWN_TIME = 0x7ff << 10;

export const CURRENT_SPELLING: Spelling = {
  width: 3,
  parse(record) {
    const digits = Array.from(record, (character) => digitOf(character, DIGITS));
    if (digits.length < 3) throw refuse('replay-cut-short');
    const bits = (digits[0] << 14) | (digits[1] << 7) | digits[2];
    const cell = { row: (bits >> 7) & 7, column: (bits >> 4) & 7 };
    return { direction: DIRECTIONS[bits & 3], tile: { cell, value: 2 << ((bits >> 2) & 3) } };
  },
};

export function formatRecord({ direction, tile: { cell, value } }: Required<Move>): string {
  const place = (cell.row << 7) | (cell.column << 4);
  const bits = UNKNOWN_TIME | place | (Number(value === 4) << 2) | DIRECTIONS.indexOf(direction);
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
    return { direction: OLD_DIRECTIONS[bits >> 5], tile: { cell, value: bits & 16 ? 4 : 2 } };
  },
};
