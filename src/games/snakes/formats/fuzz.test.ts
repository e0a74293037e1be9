import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '#core/decode';
import { damaged, readOrRefuse } from '#core/testing/fuzz';
import { createBoard } from '#snakes/rules/board';
import { anyBoard, anyCourse } from '#snakes/testing/courses';
import { formatBoard, fromBoardData } from './board-data.ts';
import { parseBoard } from './board-file.ts';
import { formatRoll, parseMoves } from './typed.ts';

const parseRolls = (text) => parseMoves(text).flatMap(({ roll }) => (roll ? [roll] : []));

const folder = new URL('fixtures/', import.meta.url);
const samples = readdirSync(folder, { recursive: true })
  .filter((name) => name.includes('.') && !name.endsWith('.xlsx'))
  .map((name) => decodeText(readFileSync(new URL(name, folder))));

const PIECES = [
  ...'{ } [ ] ( ) : = , ; - -> <- " \' # // /* \\ | . < > +'.split(' '),
  ...'3 11 14 4 25 +8 1.5 "3" 1e999 5x5 null constructor __proto__'.split(' '),
  ...'from to top bottom type snake ladders jumps size title labels rules dice version 蛇 起点'.split(
    ' ',
  ),
  '\n',
  '\t',
  ' ',
];

test.each([
  ['a damaged sample', fc.constantFrom(...samples).chain(damaged)],
  [
    'a jumble of its words',
    fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join(' ')),
  ],
  [
    'a jumble without spaces',
    fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join('')),
  ],
  ['any text', fc.string({ unit: 'binary' })],
  ['any bytes', fc.uint8Array()],
  ['any JSON', fc.json()],
])('%s gives a board that reads back, or a refusal', (_, inputs) => {
  fc.assert(
    fc.property(inputs, (input) => {
      const course = readOrRefuse(() => parseBoard(input))?.course;
      expect(course && parseBoard(formatBoard(course)).course).toEqual(course);
    }),
  );
});

test('what is written reads back the same, whatever its title and labels say', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join('')),
  );
  fc.assert(
    fc.property(anyCourse(60), text, text, text, ({ board, rules }, title, first, second) => {
      const course = {
        board: createBoard({
          ...board,
          title,
          labels: [
            [1, first],
            [2, second],
          ],
        }),
        rules,
      };
      const written = formatBoard(course);
      expect(parseBoard(new TextEncoder().encode(written))).toEqual({ course, notes: [] });
      expect(parseBoard(JSON.stringify(JSON.parse(written))).course).toEqual(course);
      expect(fromBoardData(JSON.parse(written))).toEqual(course);
    }),
  );
});

test('typed jumps are read whatever joins and parts them', () => {
  const joins = fc.constantFrom('->', ' → ', ' to ', '-', ' - ', ':', ' => ', '到', ',', '\t', ' ');
  fc.assert(
    fc.property(
      anyBoard(400),
      joins,
      fc.constantFrom('\n', '\r\n', '; ', ' | '),
      (board, join, parting) => {
        fc.pre(board.jumps.size > 0);
        const text = Array.from(board.jumps, (ends) => ends.join(join)).join(parting);
        expect(parseBoard(text, board).course.board).toEqual(board);
      },
    ),
  );
});

test('any list of rolls reads back or is refused', () => {
  expect(parseRolls('3 + 4, 1+1，2 5')).toEqual([[3, 4], [1, 1], [2], [5]]);
  fc.assert(
    fc.property(damaged('3+4,1+1,6'), (text) => {
      const rolls = readOrRefuse(() => parseRolls(text)) ?? [];
      expect(parseRolls(rolls.map(formatRoll).join())).toEqual(rolls);
    }),
  );
});
