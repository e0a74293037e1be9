import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard } from '#2048/formats/notation';
import { boardFromExponents, emptyCells, exponentsOf } from '#2048/rules/board';
import { DIRECTIONS } from '#2048/rules/lines';
import { DEFAULT_SIZE, newGame } from '#2048/rules/play';
import { legalMoves, slide } from '#2048/rules/slide';
import { anyExponent, boards } from '#2048/testing/boards';
import { quickPlay, selfPlay } from '../self-play.ts';
import { naiveExpectimax, randomLayers, randomNetwork } from '../testing/networks.ts';
import { slidesOf } from '../testing/oracles.ts';
import { enginePlayer, playGame } from '../testing/players.ts';
import { downgrade, NetworkAdvisor } from './advisor.ts';

const network = await randomNetwork('kernel');
const advisor = new NetworkAdvisor(network);
const layered = new NetworkAdvisor(await randomLayers('kernel'));
/** With room enough that no move is sure to die, which would cost it its value. */
const roomyBoards = (largest) =>
  boards(DEFAULT_SIZE, fc.oneof(fc.nat(3), fc.nat(largest))).filter(
    (board) => emptyCells(board).length > 2,
  );

test('every row slides in the kernel as in the readable rules, in every direction', () => {
  const { calls, cells } = network.kernel;
  const wrong = [];
  for (let code = 0; code < 65_536; code += 4) {
    const exponents = Array.from(
      { length: 16 },
      (_, at) => ((code + (at >> 2)) >> ((at % 4) * 4)) & 15,
    );
    const board = boardFromExponents(DEFAULT_SIZE, exponents);
    cells.set(exponents);
    calls.readCells();
    DIRECTIONS.forEach((direction, move) => {
      calls.writeCells(move);
      const expected = exponentsOf(slide(board, direction).board).map((each) => Math.min(each, 15));
      if (cells.join() !== expected.join()) wrong.push([code, direction]);
    });
  }
  expect(wrong).toEqual([]);
});

test.each([
  { kind: 'tuples', engine: advisor, largest: 11, digits: 5, depth: 1, numRuns: 200 },
  { kind: 'tuples', engine: advisor, largest: 11, digits: 5, depth: 2, numRuns: 60 },
  { kind: 'tuples', engine: advisor, largest: 11, digits: 5, depth: 3, numRuns: 4 },
  // The kernel rounds the layers' weights and sums, and the oracle doesn't.
  { kind: 'layers', engine: layered, largest: 14, digits: 3, depth: 1, numRuns: 300 },
  { kind: 'layers', engine: layered, largest: 13, digits: 3, depth: 2, numRuns: 10 },
])(
  '$kind at depth $depth agree with a naive expectimax',
  ({ engine, largest, digits, depth, numRuns }) => {
    const property = fc.property(roomyBoards(largest), (board) => {
      const values = engine
        .advise(board, { depth })
        .moves.map(({ direction, value }) => [direction, value]);
      const expected = slidesOf(board).map((move) => [
        move.direction,
        expect.closeTo(naiveExpectimax(engine.network, move.board, depth), digits),
      ]);
      expect(Object.fromEntries(values)).toEqual(Object.fromEntries(expected));
    });
    fc.assert(property, { numRuns });
  },
);

test('a search by depth does not depend on the searches before it', async () => {
  const board = parseBoard('0012001301245678');
  advisor.advise(board, { depth: 4 });
  advisor.advise(board, { ms: 5 });
  const fresh = new NetworkAdvisor(await randomNetwork('kernel'));
  expect(advisor.advise(board, { depth: 3 })).toEqual(fresh.advise(board, { depth: 3 }));
});

test.each([
  [{ depth: 2 }, 'tuples', advisor],
  [{ ms: 0.2 }, 'tuples', advisor],
  [{ depth: 2 }, 'layers', layered],
])('with %j and %s, any tiles get exactly the legal moves', (effort, _, engine) => {
  fc.assert(
    fc.property(boards(DEFAULT_SIZE, anyExponent), (board) => {
      const { moves } = engine.advise(board, effort);
      expect(new Set(moves.map(({ direction }) => direction))).toEqual(new Set(legalMoves(board)));
      expect(moves.filter(({ value }) => !(value >= 0 && value <= 1))).toEqual([]);
    }),
  );
});

test('another size is refused', () => {
  expect(() => advisor.advise(parseBoard('1100'))).toThrow('2x2');
});

test('a quick game is the game that the readable rules play', () => {
  for (const seed of ['1', '2', '3']) {
    const { state, moves } = playGame(enginePlayer(advisor, { depth: 2 }), {}, seed);
    expect(quickPlay(network.kernel, newGame({ seed }), { depth: 2 })).toEqual(state);
    const directions = [];
    expect(selfPlay(advisor, DEFAULT_SIZE, seed, { depth: 2 }, directions).score).toBe(state.score);
    expect(directions).toEqual(moves.map(({ direction }) => direction));
  }
});

test('a quick game hands over to the readable rules before 65536 could be made', () => {
  const board = parseBoard('fedc456b300a2789');
  const handed = quickPlay(network.kernel, newGame({ board, seed: '1' }), { depth: 1 });
  const { state } = playGame(enginePlayer(advisor, { depth: 1 }), { board }, '1', handed.moves);
  expect(handed).toEqual(state);
  expect(handed.moves).toBeLessThanOrEqual(2);
});

test('a quick game is over when its last tile both ends it and takes the sum to 65536', () => {
  const board = parseBoard('fedc89ab76540123');
  const ends = Array.from({ length: 20 }, (_, game) => {
    const seed = `${game}`;
    const handed = quickPlay(network.kernel, newGame({ board, seed }), { depth: 1 });
    const { state } = playGame(enginePlayer(advisor, { depth: 1 }), { board }, seed, handed.moves);
    expect(handed).toEqual(state);
    return handed.over;
  });
  expect(ends).toContain(true);
});

const downgraded = (code) =>
  Array.from(downgrade(Array.from(code, (digit) => Number.parseInt(digit, 36))), (exponent) =>
    exponent.toString(36),
  ).join('');

test.each([
  ['fedc000000000121', 'fedc000000000121'],
  ['ff00000000000121', 'ee00000000000121'],
  ['gfd0000000000121', 'fed0000000000121'],
  ['zk50000000000121', 'fe50000000000121'],
])('%s looks like %s to the network', (code, seen) => {
  expect(downgraded(code)).toBe(seen);
});
