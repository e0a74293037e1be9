// Replays from 2048verse.com. docs/reference/other-programs.md describes both formats.
import type { History2048 } from '#2048/game';
import { type Board, emptyBoard, tileValue } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { formatSize } from '#2048/rules/play';
import { checkHistory } from '#core/history';
import { checkLength, checkText, checkVersion, LIMITS, quote } from '#core/input';
import { refuse } from '#locales/2048-files';
import { parseSize } from './notation.ts';
import {
  addMove,
  bytesOf,
  checkReplayLength,
  openReplay,
  placeOpeningTile,
  type TimedMove,
} from './replay.ts';

const VERSION = 1;
const CURRENT_HEADER = /^(\d{1,2}x\d{1,2})-(\d{1,4})_/;
const OLD_HEADER = /^replay[_:]?([2-8]x[2-8])?/;
const OPENING_TILES = 2;
const SEED = '2048verse';
const OPENING_IN_SEED = /^2048verse:([\da-zA-ZÀ-ÿ¤¾]{3})([\da-zA-ZÀ-ÿ¤¾]{3})$/;

export function isVerseText(text: string): boolean {
  return [CURRENT_HEADER, OLD_HEADER].some((header) => header.test(text.trimStart()));
}

/**
 * Reads either of 2048verse's formats and checks every move. The game is marked as imported.
 *
 * @example
 * const { state, times } = parseReplay('4x4-1_¾ú0¾úg01C'); // times is [0]
 */
export function parseReplay(text: string): History2048 {
  checkLength(checkText('text', '4x4-1_…', text), LIMITS.replayLength);
  const { size, format, body } = splitReplay(text.trimStart());
  const { width } = format;
  const count = Math.ceil(body.length / width) - OPENING_TILES;
  checkReplayLength(count);
  if (body.length < OPENING_TILES * width) throw refuse('bad-opening');
  const recordAt = (index: number): TimedMove =>
    format.parse(body.slice(index * width, (index + 1) * width));

  const opening = [recordAt(0), recordAt(1)];
  const board = opening.map(({ move }) => move.tile).reduce(placeOpeningTile, emptyBoard(size));
  // A board doesn't tell which of its tiles came first. So that the replay can be written back
  // exactly, opening records that differ from the default ones are stored in the seed.
  const written = opening.map(formatRecord).join('');
  const isPlain = format === OLD_FORMAT || written === openingRecords(board).join('');
  const history = openReplay(board, isPlain ? SEED : `${SEED}:${written}`);
  for (let index = 0; index < count; index++) {
    addMove(history, () => recordAt(OPENING_TILES + index));
  }
  return history;
}

function splitReplay(text: string): { size: Size; format: RecordFormat; body: string } {
  // Some editors and clipboards separate a letter from its accent.
  const after = (header: string): string => text.slice(header.length).normalize('NFC');
  const current = CURRENT_HEADER.exec(text);
  if (current) {
    checkVersion('2048verse', Number(current[2]), VERSION);
    const body = after(current[0]).replace(/\s+/g, '');
    return { size: parseSize(current[1]), format: CURRENT_FORMAT, body };
  }
  const old = OLD_HEADER.exec(text);
  if (!old) throw refuse('not-a-replay');
  // In the old format a space is a record, unless its line holds nothing else.
  const [first, ...others] = after(old[0]).split(/[\r\n]+/);
  const body = first + others.filter((line) => line.trim() !== '').join('');
  return { size: parseSize(old[1] ?? '4x4'), format: OLD_FORMAT, body };
}

/**
 * The moves up to the cursor, with their times, in 2048verse's current format. A replay that was
 * read in that format is written as it was, character for character.
 *
 * @example
 * formatReplay(parseReplay('4x4-1_¾ú0¾úg01C')); // '4x4-1_¾ú0¾úg01C'
 */
export function formatReplay(history: History2048): string {
  const { moves, times, cursor, seed } = checkHistory(history);
  const { board } = history.stateAt(0);
  const records = moves
    .slice(0, cursor)
    .map(
      ({ direction, tile }, at) =>
        tile && formatRecord({ move: { direction, tile }, time: times[at] }),
    );
  return `${formatSize(board)}-${VERSION}_${[...openingToWrite(board, seed), ...records].join('')}`;
}

/** In reading order, with no direction and no time. */
function openingRecords(board: Board): string[] {
  const tiles = board
    .cellsWhere((object) => object.kind === 'tile')
    .map((cell) => ({ cell, value: tileValue(board.get(cell)) }));
  if (tiles.length !== OPENING_TILES || tiles.some(({ value }) => value > 4)) {
    throw refuse('unwritable-opening');
  }
  return tiles.map((tile) => formatRecord({ move: { direction: 'up', tile } }));
}

/** Anyone may type any seed, so the records in it are used only if they place this board's tiles. */
function openingToWrite(board: Board, seed: string): string[] {
  const plain = openingRecords(board);
  const stored = OPENING_IN_SEED.exec(seed)?.slice(1) ?? [];
  const placed = stored.map((record) =>
    formatRecord({ move: { ...CURRENT_FORMAT.parse(record).move, direction: 'up' } }),
  );
  return plain.every((record) => placed.includes(record)) ? stored : plain;
}

/** The bytes of a `.vrs` file, which is Latin-1. */
export function encodeReplay(history: History2048): Uint8Array<ArrayBuffer> {
  return bytesOf(formatReplay(history));
}

/** A record is a move and its new tile. The current format and the old one each encode it their own way. */
interface RecordFormat {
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

const CURRENT_FORMAT: RecordFormat = {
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

function formatRecord({ move: { direction, tile }, time }: TimedMove): string {
  const place = (tile.cell.row << 7) | (tile.cell.column << 4) | (Number(tile.value === 4) << 2);
  const bits = (formatTime(time) << 10) | place | DIRECTIONS.indexOf(direction);
  return DIGITS[bits >> 14] + DIGITS[(bits >> 7) & 127] + DIGITS[bits & 127];
}

/** Printable ASCII, then code page 850 from 0x80 to 0xA0. */
const OLD_DIGITS = `${characters(' ', '~')}ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá`;
const OLD_DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

const OLD_FORMAT: RecordFormat = {
  width: 1,
  parse(record) {
    const bits = digitOf(record, OLD_DIGITS);
    const cell = { row: bits & 3, column: (bits >> 2) & 3 };
    const tile = { cell, value: bits & 16 ? 4 : 2 };
    return { move: { direction: OLD_DIRECTIONS[bits >> 5], tile } };
  },
};
