import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishNow } from '#play/long-work';
import { squareAt } from '#snakes/drawing/geometry';
import { COLOUR } from '#snakes/drawing/palette';
import { POINT, smallestType, usableArea } from '#snakes/drawing/paper';
import { drawTitled } from '#snakes/drawing/picture';
import { createBoard, questionsOf } from '#snakes/rules/board';
import { createCourse, createRules } from '#snakes/rules/house-rules';
import { formulasIn, paragraph } from './entries.ts';
import { LENGTHS, planPack } from './pack.ts';

/** Stands in for the browser: lines of 5 mm, which hold less in a narrower section. */
function ruler(_section, width, entries) {
  const linesIn = (line) => Math.ceil((8 * line.length + 1) / width);
  return entries.map(({ paragraphs }) => {
    const lines = paragraphs.flatMap(({ text }) => text.split('\n'));
    return { height: 5 * lines.reduce((sum, line) => sum + linesIn(line), 0), isTooWide: false };
  });
}

function packOf(board, { rules = {}, ...contents } = {}, measure = ruler) {
  const course = createCourse(board, createRules(rules));
  const answerWords = { anyAnswer: 'Any', or: 'or' };
  const usual = { course, paper: 'a4', across: 1, guide: [], cardRule: 'Cards', answerWords };
  return finishNow(planPack({ ...usual, ...contents }, measure));
}

const cardsIn = (sheets) => sheets.flat().flatMap(({ pair }) => pair);
const wordsOf = ({ number, paragraphs }) => [
  number,
  ...paragraphs.map(({ mark, text }) => (mark ? `${mark} ${text}` : text)),
];

function* textsIn(node, isWords = false) {
  if (typeof node === 'string') return;
  if (isWords && node.tag === 'text')
    yield {
      size: node.attributes['font-size'],
      text: node.children.map((line) => line.children[0]).join(''),
    };
  for (const child of node.children)
    yield* textsIn(child, isWords || node.attributes.class === 'labels');
}

test('all words print at 9 pt or more, each once: on its square or on a card', () => {
  const words = fc.array(fc.constantFrom('a', 'fruit', 'photosynthesis', '7 × 8', '水果', '🐘'), {
    minLength: 1,
    maxLength: 12,
  });
  const boards = fc.integer({ min: 4, max: 150 }).chain((squares) => {
    const marks = fc.uniqueArray(
      fc.tuple(
        fc.integer({ min: 1, max: squares - 1 }),
        words.map((each) => each.join(' ')),
      ),
      { selector: ([square]) => square },
    );
    return fc
      .tuple(fc.integer({ min: 1, max: squares }), marks, marks)
      .map(([columns, labels, asked]) =>
        createBoard({
          squares,
          columns,
          labels,
          questions: asked.map(([square, ask]) => [square, { ask }]),
        }),
      );
  });
  const letters = (texts) =>
    Array.from(texts.join('').replace(/\s/g, '')).sort(
      (low, high) => low.codePointAt(0) - high.codePointAt(0),
    );
  fc.assert(
    fc.property(boards, fc.constantFrom('a4', 'letter'), fc.nat(30), (board, paper, rules) => {
      const guide = Array(rules).fill(paragraph('rule', 'Roll one die.'));
      const { picture, cards, answerKey, area } = packOf(board, { guide, paper });
      const drawn = [...textsIn(drawTitled(picture.board, COLOUR, smallestType(picture.scale)))];
      const carded = cardsIn(cards);
      const points = [
        ...drawn.map(({ size }) => (size * picture.scale) / POINT),
        ...carded.map((card) => card.points),
      ];
      expect(Math.min(...points)).toBeGreaterThanOrEqual(9);
      expect(
        letters([...drawn, ...carded.flatMap((card) => card.paragraphs)].map(({ text }) => text)),
      ).toEqual(
        letters([
          ...board.labels.values(),
          ...Array.from(questionsOf(board).values(), ({ ask }) => ask),
        ]),
      );
      expect(answerKey.flat().map(({ number }) => number)).toEqual([...questionsOf(board).keys()]);
      expect(picture.box.width * picture.scale).toBeLessThan(area.width + 0.01);
    }),
  );
});

test('each question sign has its card, on the sheet and on the poster', () => {
  const square = fc.integer({ min: 1, max: 63 });
  const bySquare = (value, maxLength) =>
    fc.uniqueArray(fc.tuple(square, value), { selector: ([key]) => key, maxLength, size: 'max' });
  const question = fc
    .constantFrom('Why?', 'Name the river that runs by Rome')
    .map((ask) => ({ ask }));
  const signsIn = (node) =>
    node.attributes?.class === 'sign question'
      ? [/\((\S+) (\S+)\)/.exec(node.attributes.transform).slice(1).map(Number)]
      : (node.children ?? []).flatMap(signsIn);
  fc.assert(
    fc.property(bySquare(square, 15), bySquare(question, 63), (pairs, questions) => {
      const jumps = pairs.filter(([from, to]) => from !== to);
      const board = createBoard({ squares: 64, jumps, questions });
      const { picture, poster, cards } = packOf(board, { across: 2 });
      const signed = [picture, poster.picture]
        .flatMap(({ scale }) => signsIn(drawTitled(board, COLOUR, smallestType(scale))))
        .map(([x, y]) => squareAt(board, { x, y }));
      expect(new Set(cardsIn(cards).map(({ number }) => number))).toEqual(new Set(signed));
    }),
    { seed: 21, numRuns: 40 },
  );
});

const MAMMAL = {
  ask: 'A mammal?',
  choices: ['Shark', 'Whale', 'Bat'],
  answer: 'Whale',
  accept: ['Bat'],
  explain: 'They give milk.',
};
const QUIZ = createBoard({
  squares: 9,
  questions: { 2: { ask: '7 × 8?' }, 5: MAMMAL },
  spareQuestions: [{ ask: 'The USA’s capital?', answer: 'Washington', accept: ['DC'] }],
});

test('a card has the choices, and only the key has the answers and the explanation', () => {
  const { cards, deck, answerKey, guide } = packOf(QUIZ);
  expect(cardsIn(cards).map(wordsOf)).toEqual([[5, 'A mammal?', 'A Shark', 'B Whale', 'C Bat']]);
  expect(answerKey.flat().map(wordsOf)).toEqual([
    [2, '7 × 8?', 'Any'],
    [5, 'A mammal?', 'B Whale', 'or C Bat', 'They give milk.'],
  ]);
  expect([deck, guide.flat().map(wordsOf)]).toEqual([[], [[undefined, 'Cards']]]);
});

test('with a question every turn, all are in a numbered deck, and none is on a square', () => {
  const { picture, cards, deck, answerKey, guide } = packOf(QUIZ, { rules: { ask: 'turn' } });
  expect([questionsOf(picture.board).size, cards, guide.flat()]).toEqual([0, [], []]);
  expect(cardsIn(deck).map(wordsOf)).toEqual([
    [1, '7 × 8?'],
    [2, 'A mammal?', 'A Shark', 'B Whale', 'C Bat'],
    [3, 'The USA’s capital?'],
  ]);
  expect(answerKey.flat().map(wordsOf)).toEqual([
    [1, '7 × 8?', 'Any'],
    [2, 'A mammal?', 'B Whale', 'or C Bat', 'They give milk.'],
    [3, 'The USA’s capital?', 'Washington', 'or DC'],
  ]);
});

test('a label that goes on a card leaves its question the choices', () => {
  const label = 'Sing a song. '.repeat(12).trim();
  const { cards } = packOf(
    createBoard({ ...QUIZ, squares: 100, columns: 10, labels: { 5: label } }),
  );
  expect(cardsIn(cards).map(wordsOf)).toContainEqual([
    5,
    `${label}\nA mammal?`,
    'A Shark',
    'B Whale',
    'C Bat',
  ]);
});

test('what no sheet can hold is divided, with nothing lost and no formula cut', () => {
  const piece = fc.constantFrom('word ', '水', '\n', '👩🏽‍🚀', ' $a + b$ ', ' \\(c\n+ d\\) ');
  const text = fc.array(piece, { maxLength: 80, size: 'max' }).map((each) => `Q${each.join('')}`);
  const choices = fc.array(text, { minLength: 2, maxLength: 26, size: 'max' });
  const room = usableArea('letter').height - LENGTHS.heading;
  fc.assert(
    fc.property(text, choices, (ask, choices) => {
      const board = createBoard({ squares: 9, questions: { 2: { ask, choices } } });
      const { cards } = packOf(board, { paper: 'letter' });
      const parts = cardsIn(cards);
      const printed = parts.flatMap(({ paragraphs }) => paragraphs.map((each) => each.text));
      const letters = (texts) => texts.join('').replace(/\s/g, '');
      expect(letters(printed)).toBe(letters([ask, ...choices]));
      expect(printed.flatMap(formulasIn)).toEqual([ask, ...choices].flatMap(formulasIn));
      expect(parts.map(({ part }) => part?.index ?? 1)).toEqual(parts.map((_, at) => at + 1));
      for (const rows of cards) {
        expect(rows.reduce((sum, { height }) => sum + height, 0)).toBeLessThanOrEqual(room);
      }
    }),
    { seed: 21 },
  );
});

test.each([
  ['small', (formulas) => formulas === undefined],
  ['plain', () => true],
])('a formula that is too wide for its card ends up %s', (expected, isTooWide) => {
  const board = createBoard({ squares: 9, questions: { 2: { ask: '$x^2$' } } });
  const measure = (_section, _width, entries) =>
    entries.map(({ formulas }) => ({ height: 10, isTooWide: isTooWide(formulas) }));
  expect(cardsIn(packOf(board, {}, measure).cards)).toMatchObject([{ formulas: expected }]);
});
