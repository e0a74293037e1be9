import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '#core/decode';
import { damaged, readOrRefuse } from '#core/testing/fuzz';
import { createBoard } from '#snakes/rules/board';
import { checkQuestion } from '#snakes/rules/question';
import { anyBoard, anyCourse } from '#snakes/testing/courses';
import { formatBoard, fromBoardData } from './board-data.ts';
import { parseBoard } from './board-file.ts';
import { formatQuestions } from './question-file.ts';
import { isGift, readGift } from './questions/gift.ts';
import { plainFromHtml } from './questions/html.ts';
import { isMoodleXml, readMoodleXml } from './questions/moodle.ts';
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
        const mayBeSums = join.trim() === '-' && [...board.jumps].every(([from, to]) => from > to);
        expect(readOrRefuse(() => parseBoard(text, board))?.course.board).toEqual(
          mayBeSums ? undefined : board,
        );
      },
    ),
  );
});

test('a trailing comma changes nothing, whatever the texts of a board say', () => {
  const text = fc
    .oneof(
      fc.string({ unit: 'binary' }),
      fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(' ')),
    )
    .filter((each) => each.trim() !== '');
  fc.assert(
    fc.property(anyCourse(60), text, text, text, ({ board, rules }, ask, answer, other) => {
      const question = { ask, answer, choices: [other, answer], explain: other };
      const course = {
        board: createBoard({ ...board, questions: [[1, question]], spareQuestions: [question] }),
        rules,
      };
      const written = formatBoard(course, { instructions: ask });
      expect(parseBoard(written.replace(/\n}\n$/, ',}'))).toEqual({
        course,
        instructions: ask,
        notes: [],
      });
    }),
  );
});

const GIFT_PIECES = [
  ...'{ } {= {# {T} = ~ # #### :: -> %50% %-100% .. : \\ \\n // $CATEGORY: [html] * 1 a'.split(' '),
  ...'<b> </b> <sup> </sup> <ol> <li> <img src="a"> &#0; &amp; < [sound:a]'.split(' '),
  '\n',
  '\n\n',
  ' ',
];
const jumble = fc
  .array(fc.constantFrom(...GIFT_PIECES), { maxLength: 16 })
  .map((pieces) => pieces.join(''));
const sampleWith = (words) => samples.find((sample) => sample.includes(words));
const gift = formatQuestions(
  parseBoard(sampleWith('"version": 3')).course.board.spareQuestions,
  'gift',
);

test.each([
  ['damaged GIFT', damaged(gift), isGift, readGift],
  ['a jumble of GIFT', jumble, isGift, readGift],
  ['a jumble of answers', jumble.map((text) => `Why? {${text}}`), isGift, readGift],
  ['damaged Moodle XML', damaged(sampleWith('<quiz>')), isMoodleXml, readMoodleXml],
])('%s gives questions that can be played, or a refusal', (_, inputs, isFormat, read) => {
  fc.assert(
    fc.property(inputs, (text) => {
      expect(isFormat(text)).toBeTypeOf('boolean');
      for (const { ask, right, choices, explain } of readOrRefuse(() => read(text))?.entries ??
        []) {
        const [answer, ...accept] = right;
        expect(checkQuestion({ ask, answer, accept, choices, explain }).answer).toBe(answer);
      }
    }),
  );
});

test('any HTML gives tidy lines', () => {
  fc.assert(
    fc.property(jumble, (html) => {
      expect(plainFromHtml(html).text).not.toMatch(/^\s|\s$|\s\s|<\/?(?:b|sup|ol|li)>/);
    }),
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
