// Replays from 2048verse.com. docs/records.md describes both formats.

import { game2048, type History2048 } from '#2048/game';
import { type Board, emptyBoard, tile, tileValue } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { checkOptions, formatSize } from '#2048/rules/options';
import type { Move, NewTile } from '#2048/rules/play';
import { checkText } from '#core/arguments';
import type { ForeignFormat } from '#core/game-file';
import { checkHistory, History } from '#core/history';
import { LIMITS } from '#core/limits';
import { within } from '#core/place';
import { checkVersion } from '#core/shape';
import { checkLength } from '#core/text';
import { refuse } from '#locales/2048-files';
import { formatMove } from './moves.ts';
import { parseSize } from './position.ts';
import { CURRENT_SPELLING, formatRecord, OLD_SPELLING, type Spelling } from './verse-records.ts';

const VERSION = 1;
const CURRENT_HEADER = /^(\d{1,2}x\d{1,2})-(\d{1,4})_/;
const OLD_HEADER = /^replay[_:]?([2-8]x[2-8])?/;
const OPENING_TILES = 2;
/** A replay brings its own tiles. The seed matters only to someone who plays on from it. */
const SEED = '2048verse';

function isReplay(text: string): boolean {
  return [CURRENT_HEADER, OLD_HEADER].some((header) => header.test(text.trimStart()));
}

/** Reads either format and checks every move. The game is marked as imported. */
export function parseReplay(text: string): History2048 {
  checkLength(checkText('text', '4x4-1_…', text), LIMITS.replayLength);
  const { size, spelling, body } = splitReplay(text.trimStart());
  const { width } = spelling;
  const count = Math.ceil(body.length / width) - OPENING_TILES;
  if (count > LIMITS.moves) throw refuse('too-many-moves', { most: LIMITS.moves });
  if (body.length < OPENING_TILES * width) throw refuse('bad-opening');
  const recordAt = (index: number): Required<Move> =>
    spelling.parse(body.slice(index * width, (index + 1) * width));

  const board = place(place(emptyBoard(size), recordAt(0).tile), recordAt(1).tile);
  const history = new History(game2048, checkOptions({ board }), SEED);
  history.mark('imported');
  for (let index = 0; index < count; index++) {
    within({ move: index + 1 }, () => {
      const move = recordAt(OPENING_TILES + index);
      if (!history.play(move))
        throw refuse('illegal-move', { move: formatMove({ direction: move.direction }) });
    });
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

function place(board: Board, { cell, value }: NewTile): Board {
  const free = board.contains(cell) && board.get(cell).kind === 'empty';
  if (!free || value > 4) throw refuse('bad-opening');
  return board.with(cell, tile(value));
}

/** The moves up to the cursor in the current format, with their times unknown. */
export function formatReplay(history: History2048): string {
  const { board } = checkHistory(history).stateAt(0);
  const opening = board
    .cellsWhere((object) => object.kind === 'tile')
    .map((cell) => ({ cell, value: tileValue(board.get(cell)) }));
  if (opening.length !== OPENING_TILES || opening.some(({ value }) => value > 4)) {
    throw refuse('unwritable-opening');
  }
  const moves: Move[] = [
    ...opening.map((tile): Move => ({ direction: 'up', tile })),
    ...history.moves.slice(0, history.cursor),
  ];
  const records = moves.map(({ direction, tile }) => tile && formatRecord({ direction, tile }));
  return `${formatSize(board)}-${VERSION}_${records.join('')}`;
}

/** The bytes of a `.vrs` file, which is Latin-1. */
export function encodeReplay(history: History2048): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(formatReplay(history), (character) => character.charCodeAt(0));
}

export const VERSE_FORMAT: ForeignFormat<History2048> = {
  name: '2048verse',
  extension: '.vrs',
  matches: isReplay,
  parse: parseReplay,
  encode: encodeReplay,
};
