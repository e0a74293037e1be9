// Moves as text: with their new tiles, as records hold them, and as directions that people type.
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import type { Move } from '#2048/rules/play';
import { badArgument, checkText } from '#core/arguments';
import { quote } from '#core/text';
import { refuse } from '#locales/2048';

const BY_LETTER: Readonly<Record<string, Direction>> = {
  U: 'up',
  D: 'down',
  L: 'left',
  R: 'right',
};
const COLUMNS = 'abcdefgh';

/** `L2b3`: left, then a 2 appeared in column b, row 3 from the top. */
export function formatMove(move: Move): string {
  if (!DIRECTIONS.includes(move?.direction))
    throw badArgument('move', '{ direction: "left" }', move);
  const { direction, tile } = move;
  const letter = direction[0].toUpperCase();
  return tile ? `${letter}${tile.value}${COLUMNS[tile.cell.column]}${tile.cell.row + 1}` : letter;
}

/** There are only 516 different moves. Caching them lets a file's millions of moves share objects. */
const known = new Map<string, Move>();

export function parseMove(text: string): Move {
  const move = known.get(text) ?? parseUncached(text);
  known.set(text, move);
  return move;
}

function parseUncached(text: string): Move {
  const match = /^([UDLR])(?:([24])([a-h])([1-8]))?$/.exec(checkText('move', 'L2b3', text));
  if (!match) throw refuse('bad-move', { text: quote(text) });
  const [, letter, value, column, row] = match;
  const direction = BY_LETTER[letter];
  if (!value) return { direction };
  const cell = { row: Number(row) - 1, column: COLUMNS.indexOf(column) };
  return { direction, tile: { cell, value: Number(value) } };
}

/** `LURD` or `left up`, in either case, with spaces or commas as people like. */
export function parseDirections(words: string): Direction[] {
  // Padded, so that a stray character keeps its place.
  const text = checkText('moves', 'LURD', words).replace(/\b(?:up|down|left|right)\b/gi, (word) =>
    word[0].padEnd(word.length),
  );
  const stray = /[^udlrUDLR\s,]/u.exec(text);
  if (stray) throw refuse('bad-move-letter', { letter: quote(stray[0]), place: stray.index + 1 });
  return Array.from(text.toUpperCase().replace(/[\s,]/g, ''), (letter) => BY_LETTER[letter]);
}
