// Replays from 2048verse.com. docs/reference/other-programs.md describes both formats.
import type { History2048 } from '#2048/game';
import { type Board, emptyBoard, tileValue } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { formatSize } from '#2048/rules/options';
import { checkText } from '#core/arguments';
import { checkHistory } from '#core/history';
import { LIMITS } from '#core/limits';
import { checkVersion } from '#core/shape';
import { checkLength } from '#core/text';
import { refuse } from '#locales/2048-files';
import { parseSize } from './position.ts';
import {
  addMove,
  bytesOf,
  checkReplayLength,
  openReplay,
  placeOpeningTile,
  type TimedMove,
} from './replay.ts';
import { CURRENT_SPELLING, formatRecord, OLD_SPELLING, type Spelling } from './verse-records.ts';

const VERSION = 1;
const CURRENT_HEADER = /^(\d{1,2}x\d{1,2})-(\d{1,4})_/;
const OLD_HEADER = /^replay[_:]?([2-8]x[2-8])?/;
const OPENING_TILES = 2;
const SEED = '2048verse';
const KEPT_OPENING = /^2048verse:([\da-zA-ZÀ-ÿ¤¾]{3})([\da-zA-ZÀ-ÿ¤¾]{3})$/;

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
  const { size, spelling, body } = splitReplay(text.trimStart());
  const { width } = spelling;
  const count = Math.ceil(body.length / width) - OPENING_TILES;
  checkReplayLength(count);
  if (body.length < OPENING_TILES * width) throw refuse('bad-opening');
  const recordAt = (index: number): TimedMove =>
    spelling.parse(body.slice(index * width, (index + 1) * width));

  const opening = [recordAt(0), recordAt(1)];
  const board = opening.map(({ move }) => move.tile).reduce(placeOpeningTile, emptyBoard(size));
  // A board doesn't tell which of its tiles came first. The seed, which a replay has no other use
  // for, keeps the opening records where they differ from those that the board alone would give.
  const written = opening.map(formatRecord).join('');
  const isPlain = spelling === OLD_SPELLING || written === openingRecords(board).join('');
  const history = openReplay(board, isPlain ? SEED : `${SEED}:${written}`);
  for (let index = 0; index < count; index++) {
    addMove(history, () => recordAt(OPENING_TILES + index));
  }
  return history;
}

function splitReplay(text: string): { size: Size; spelling: Spelling; body: string } {
  // Some editors and clipboards part a letter from its accent.
  const after = (header: string): string => text.slice(header.length).normalize('NFC');
  const current = CURRENT_HEADER.exec(text);
  if (current) {
    checkVersion('2048verse', Number(current[2]), VERSION);
    const body = after(current[0]).replace(/\s+/g, '');
    return { size: parseSize(current[1]), spelling: CURRENT_SPELLING, body };
  }
  const old = OLD_HEADER.exec(text);
  if (!old) throw refuse('not-a-replay');
  // In the old format a space is a record, unless its line holds nothing else.
  const [first, ...others] = after(old[0]).split(/[\r\n]+/);
  const body = first + others.filter((line) => line.trim() !== '').join('');
  return { size: parseSize(old[1] ?? '4x4'), spelling: OLD_SPELLING, body };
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
  return `${formatSize(board)}-${VERSION}_${[...keptOpening(board, seed), ...records].join('')}`;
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

/** Anyone may type a seed, so what it keeps counts only if it places this board's tiles. */
function keptOpening(board: Board, seed: string): string[] {
  const plain = openingRecords(board);
  const kept = KEPT_OPENING.exec(seed)?.slice(1) ?? [];
  const placed = kept.map((record) =>
    formatRecord({ move: { ...CURRENT_SPELLING.parse(record).move, direction: 'up' } }),
  );
  return plain.every((record) => placed.includes(record)) ? kept : plain;
}

/** The bytes of a `.vrs` file, which is Latin-1. */
export function encodeReplay(history: History2048): Uint8Array<ArrayBuffer> {
  return bytesOf(formatReplay(history));
}
