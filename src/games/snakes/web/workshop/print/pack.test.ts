import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLOUR } from '#snakes/drawing/palette';
import { POINT, smallestType } from '#snakes/drawing/paper';
import { drawTitled } from '#snakes/drawing/picture';
import { createBoard, questionsOf } from '#snakes/rules/board';
import { planPack } from './pack.ts';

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
    Array.from(texts.join('').replaceAll(' ', '')).sort(
      (low, high) => low.codePointAt(0) - high.codePointAt(0),
    );
  fc.assert(
    fc.property(boards, fc.constantFrom('a4', 'letter'), fc.nat(30), (board, paper, rules) => {
      const guide = Array(rules).fill({ kind: 'rule', text: 'Roll one die.' });
      const { picture, cards, answerKey, area } = planPack(
        { board, guide, anyAnswer: '' },
        paper,
        1,
      );
      const drawn = [...textsIn(drawTitled(picture.board, COLOUR, smallestType(picture.scale)))];
      const carded = cards.flat().flatMap(({ pair }) => pair);
      const points = [
        ...drawn.map(({ size }) => (size * picture.scale) / POINT),
        ...carded.map((card) => card.points),
      ];
      expect(Math.min(...points)).toBeGreaterThanOrEqual(9);
      expect(letters([...drawn, ...carded].map(({ text }) => text))).toEqual(
        letters([
          ...board.labels.values(),
          ...Array.from(questionsOf(board).values(), ({ ask }) => ask),
        ]),
      );
      expect(answerKey.flat().map(({ square }) => square)).toEqual([...questionsOf(board).keys()]);
      expect(picture.box.width * picture.scale).toBeLessThan(area.width + 0.01);
    }),
  );
});
