import fc from 'fast-check';
import { expect, it } from 'vitest';
import { meanOverTiles, slidesOf } from '#2048/engine/testing/oracles';
import { cornerPlayer, noisyPlayer, playGame, randomPlayer } from '#2048/engine/testing/players';
import { formatBoard, parseBoard, parseSize } from '#2048/formats/notation';
import { type Board, rowsOf } from '#2048/rules/board';
import { legalMoves } from '#2048/rules/slide';
import { boards } from '#2048/testing/boards';
import { explainHint, explain as explainVerdict, reasonsFor } from './reasons.ts';
import { describeHint, describeReasons } from './sentences.ts';
import { deathRisks } from './survival.ts';
import { checkSentence, SENTENCE_KINDS } from './testing/checker.ts';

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
  ['210/532/143', 'right', 'up', /at once is 90% after Right, and 0% after Up/, /90%.*0%/],
  ['1000/2000/3100/4310', 'right', 'up', /16 out of the bottom left corner/, /16 离开左下角/],
  // Of 11 cells, one leaves only Up and Right with either tile, and one with a 2.
  ['0000/1001/3200/5400', 'left', 'down', /must take the 32.*17% after Left, and 0%/, /被迫让 32/],
  ['1000/3100/5000/4101', 'right', 'left', /pulls the 32 out of the left column/, /最左边一列/],
  ['0000/0000/1610/9861', 'left', 'right', /Right puts the two 64s next to each/, /两个 64 相邻/],
])('tells what %s teaches about moving %s', (rows, played, best, en, zh) => {
  const sentences = explain(rows, played, best);
  expect(sentences.en.join('\n')).toMatch(en);
  expect(sentences.zh.join('\n')).toMatch(zh);
});

it('says only what a naive checker finds true, in every kind of sentence, about any two moves', () => {
  const played = ['4x4', '4x4', '4x4', '3x3', '2x4', '5x3', '5x5'].flatMap((size, seed) =>
    [randomPlayer(`${seed}`), noisyPlayer(cornerPlayer, `${seed}`)].flatMap((player) => {
      const game = playGame(player, { size: parseSize(size) }, `${seed}`, 200);
      return [...game.transitions()].map(({ state }) => state.board);
    }),
  );
  const tiles = fc.oneof(fc.nat(3), fc.nat(9));
  const scattered = fc.sample(boards(parseSize('4x4'), tiles), { numRuns: 700, seed: 1 });
  const kinds = new Set();
  const untrue = [];
  for (const board of [...played, ...scattered]) {
    const moves = legalMoves(board);
    const check = (sentence, rings) => {
      const { kind, isTrue } = checkSentence({ grid: rowsOf(board), sentence, rings });
      kinds.add(kind);
      if (!isTrue) untrue.push(`${formatBoard(board)}: ${sentence}`);
    };
    for (const best of moves) {
      const reason = explainHint(board, best);
      check(describeHint({ best, moves, reason }, 'en'), reason?.tiles ?? []);
      for (const move of moves) {
        const verdict = { board: formatBoard(board), played: move, best };
        const why = explainVerdict(verdict);
        for (const sentence of describeReasons({ ...verdict, ...why }, 'en'))
          check(sentence, why.marks);
      }
    }
  }
  expect(played.length + scattered.length).toBeGreaterThan(2000);
  expect(untrue).toEqual([]);
  expect(kinds).toEqual(new Set(SENTENCE_KINDS));
}, 120_000);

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
