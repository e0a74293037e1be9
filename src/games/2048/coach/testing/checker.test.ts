import { describe, expect, it } from 'vitest';
import { checkSentence, SENTENCE_KINDS } from './checker.ts';

/** Rows are parted by slashes, a dot is an empty cell, and a star rings a tile. */
function check(board: string, sentence: string) {
  const rows = board.split('/').map((row) => row.trim().split(' '));
  return checkSentence({
    grid: rows.map((cells) => cells.map((cell) => Number.parseInt(cell, 10) || 0)),
    sentence,
    rings: rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) => (cell.endsWith('*') ? [{ row, column }] : [])),
    ),
  });
}

// biome-ignore format: one sentence to a line reads as a table.
/** A sentence, a board on which it is true, and boards on which it is false. */
const EXAMPLES: readonly (readonly string[])[] = [
  ['The risk of running out of moves at once is 90% after Up, and 10% after Right.', '2 . / 16 4', '2 . / 16 8'],
  ['The risk of running out of moves within 2 moves is 100% after Right, and 91% after Up.', '16 . / 32 2', '16 . / 32 4'],
  ['Right takes the 8 out of the top left corner; Up keeps it there.', '8* . / . 2', '8* . / 8 2', '8* 4 / 2 .'],
  ['Left puts the 8 in the top left corner; Down leaves it outside the corners.', '. 8* . / . . .', '. . 8* / . . .', '. 8* . / . 8 .'],
  ['The chance that your next move must take the 64 out of the top left corner is 33% after Up, and 0% after Left.', '64* 32 / . . / . 8', '64* 32 / . . / . 2'],
  ['Down pulls the 8 out of the top row; Left keeps it there.', '. 8* / . .', '8 8* / . .', '. 8* / . 2'],
  ['After Up, the top row is full; Left leaves a gap in it.', '8 . / . 2', '8 4 / . 2', '8* . / . 2'],
  ["After Left, the tiles in the top row are in order of size; after Up they aren't.", '8 . 4 2 / . 16 . .', '8 . 4 2 / . 4 . .', '8 . 4 . / . 16 . .'],
  ['Left merges the two 8s; Down pulls them apart.', '8* 8* / 2 .', '8* 8* / . .', '8* 8* / 8 .'],
  ['Left merges the two 8s now; Down leaves that for later.', '8* . 8* / . . .', '8* . 8* / . 2 .'],
  ['Up puts the two 8s next to each other; Right leaves them apart.', '8* . . / . 8* 2', '8* . . / . 8* .'],
  ['Down parts the two 8s; Up keeps them next to each other.', '8* 8* / . . / 2 .', '8* . / . 8* / 2 .'],
  ["Left merges the two 4s into 8, next to the other 8; Up doesn't.", '8* . / 4* 4*', '8* 4 / 4* 4*'],
  ["Both moves merge the two 4s. Left puts the new 8 next to the other 8; Right doesn't.", '8* 2 / 4* 4*', '8* . / 4* 4*', '8 2 / 4* 4*'],
  ['Down parts the 16 from the 8; Left keeps them next to each other.', '. 16* 8* / . 2 .', '. 16* 8* / . . .', '. 16* 4* / . 2 .'],
  ['Up puts the 8 next to the 16; Right leaves them apart.', '16* . . / . 8* 2', '16* . . / . 8* .'],
  ["After Up the 2 is shut in by larger tiles; after Left it isn't.", '2* . / 8 4 / . 16', '2* . / 2 4 / . 16', '2* 4 / 8 . / . 16'],
  ["After Up the 2 sits between the 8 and the 8; after Left it doesn't.", '8* . 8* / . 2* .', '8* . . / . 2* . / . 8* .'],
  ['Up leaves the 8 closer to the 16 than Left does.', '16* . / . . / . 8*', '16* . / . 8*'],
  ['Left leaves 3 empty cells; Down leaves only 2.', '2 2 / . .', '2 2 / 4 .'],
  ['Left leaves 2 tiles next to one twice their size; Right leaves only 1.', '4 . 2 / 8 64 256', '4 . 2 / 32 64 256'],
  ['Left leaves 1 pair of equal tiles next to each other; Down leaves none.', '2* 2* / 4* .', '2* 2 / 4* .', '2* 2* / 8* .'],
  ['Left leaves 2 pairs of equal tiles next to each other; Up leaves only 1.', '2* . 4* / . 2* 4* / 8 . .', '2* . 4* / 2* . 4* / . 16 .'],
  ['Down is the only move.', '2 4 / . .', '2 2 / . .', '. . / 2 4'],
  ['Up is least likely to run out of moves.', '16 . / 32 4', '16 . / 32 64'],
  ['Only Up keeps the 8 in the top left corner.', '8* . / . . / 2 .', '8* . / . 2'],
  ['Left puts the 8 in the top left corner.', '. 8* / . .', '8* . / . 2', '. 8* / . 2*'],
  ['Only Right keeps the 8 in the top row.', '8* . / . .', '. 8* . / . . .'],
  ['Right fills the right column.', '2 . / 4 8', '. 2 / 4 8', '2 . / . .'],
  ['Up puts the top row in order of size.', '8 4 8 / . 4 .', '8 . 2 / . 4 .', '8 2 8 / . 2 .'],
  ['Left merges the two 4s.', '4* 4* 4 / . . .', '4 4* 4* / . . .', '4* 4* / 2 8'],
  ['Up puts the two 8s next to each other.', '8* . . / . 8* 2', '8* . / 2 8*', '8* 8* / . . / 2 .'],
  ['Left merges the two 4s into 8, next to the other 8.', '8* 4* 4* / . . .', '8* 2 4* 4* / . . . .'],
  ['Up puts the 8 next to the 16.', '16* . . / . 8* 2', '16* . . / 16 8* 2'],
  ['Left leaves the most pairs to merge.', '2* 2* / 4* 8', '2* 2* / 4* .'],
  ['Try Left.', '. 2 / . .', '2 . / . .'],
];

describe('checkSentence', () => {
  it.each(EXAMPLES)('tells when this is true: %s', (sentence, trueOn, ...falseOn) => {
    expect(check(trueOn, sentence).isTrue).toBe(true);
    expect(falseOn.filter((board) => check(board, sentence).isTrue)).toEqual([]);
  });

  it('has examples of every kind', () => {
    const kinds = new Set(EXAMPLES.map(([sentence, board]) => check(board, sentence).kind));
    expect([...kinds]).toEqual(SENTENCE_KINDS);
  });

  it("throws on a sentence that it doesn't know", () => {
    expect(() => check('. 2 / . .', 'Left looks good.')).toThrow('Unknown sentence');
  });
});
