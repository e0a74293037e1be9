import fc from 'fast-check';
import { expect, it } from 'vitest';
import { meanOverTiles, slidesOf } from '#2048/engine/testing/oracles';
import { parseBoard, parseSize } from '#2048/formats/notation';
import type { Board } from '#2048/rules/board';
import { boards } from '#2048/testing/boards';
import { reasonsFor } from './reasons.ts';
import { describeReasons } from './sentences.ts';
import { deathRisks } from './survival.ts';

function explain(rows: string, played, best) {
  const values = [
    { direction: best, value: 2000 },
    { direction: played, value: 1500 },
  ];
  const board = rows.replaceAll('/', '');
  const judgement = {
    board,
    played,
    best,
    values,
    loss: 500,
    grade: 'blunder',
    method: 'exact',
  } as const;
  const explained = { ...judgement, reasons: reasonsFor(judgement) };
  return { en: describeReasons(explained, 'en'), zh: describeReasons(explained, 'zh') };
}

it.each([
  ['210/532/143', 'right', 'up', /dying at once was 90% after Right, and 0% after Up/, /90%.*0%/],
  ['1000/2000/3100/4310', 'right', 'up', /16 out of its corner.*there is 11%/, /16 离开角落.*11%/],
  // Of 11 cells, one leaves only Up and Right with either tile, and one with a 2.
  ['0000/1001/3200/5400', 'left', 'down', /must take the 32.*17% after Left, and 0%/, /被迫让 32/],
  ['0013/0421/2421/6142', 'left', 'up', /Up merges two 16s into 32/, /两个 16 合成 32/],
  ['1000/3100/5000/4101', 'right', 'left', /Right parts the 32 from the 16/, /32 和 16 分开/],
  ['0012/0431/0363/0313', 'down', 'up', /shuts a small tile, the 2,/, /小方块 2 /],
  ['1132/3225/0066/0112', 'up', 'right', /Right leaves 7 cells empty, and Up only 3/, /7 个.*3 个/],
  ['1422/0031/0001/0000', 'left', 'down', /more pairs to merge: 2, against 0/, /2 对.*0 对/],
  ['0000/0000/0001/0954', 'up', 'left', /Left brings the 512 back into a corner/, /512 带回角落/],
  [
    '1000/2000/3001/9860',
    'up',
    'left',
    /Up pulls the 256 from its place in the home row/,
    /256 带离/,
  ],
  [
    '0000/0000/1610/9861',
    'left',
    'right',
    /Right lines up two 64s, ready to make 128/,
    /两个 64 对齐/,
  ],
])('tells what %s teaches about moving %s', (rows, played, best, en, zh) => {
  const sentences = explain(rows, played, best);
  expect(sentences.en.join('\n')).toMatch(en);
  expect(sentences.zh.join('\n')).toMatch(zh);
});

it('claims nothing but the values where it finds no difference', () => {
  expect(explain('0000/0110/0000/0000', 'left', 'right').en).toEqual([
    'The points still to come are 2,000 after Right, and 1,500 after Left: 25% less.',
  ]);
});

function naiveRisk(slid: Board, within: number): number {
  return meanOverTiles(slid, (board) =>
    Math.min(
      1,
      ...slidesOf(board).map((move) => (within > 1 ? naiveRisk(move.board, within - 1) : 0)),
    ),
  );
}

it.each([
  ['2x2', 4],
  ['3x2', 3],
  ['3x3', 3],
  ['4x4', 2],
])('gives the chances of dying that a naive search does on %s, within %i', (size, within) => {
  const crowded = boards(parseSize(size), fc.integer({ min: 0, max: 7 }));
  let uncertain = 0;
  for (const board of fc.sample(crowded, 40)) {
    const risks = deathRisks(board, within);
    expect([...risks.keys()]).toEqual(slidesOf(board).map(({ direction }) => direction));
    for (const { direction, board: slid } of slidesOf(board)) {
      const risk = naiveRisk(slid, within);
      expect(risks.get(direction)).toBeCloseTo(risk, 12);
      if (risk > 0 && risk < 1) uncertain++;
    }
  }
  expect(uncertain).toBeGreaterThan(0);
});

it('knows a move that only a new 4 survives', () => {
  expect(deathRisks(parseBoard('210532143'), 1).get('right')).toBe(0.9);
});
