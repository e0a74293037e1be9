import { describe, expect, test } from 'vitest';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { DIRECTIONS } from './lines.ts';
import { newGame, play } from './play.ts';

const startAt = (code, options = {}) => newGame({ board: parseBoard(code), seed: '1', ...options });
const kinds = ({ events }) => events.map((event) => event.kind);

function chiSquared(counts, shares) {
  const total = counts.reduce((sum, count) => sum + count);
  const misses = counts.map(
    (count, index) => (count - total * shares[index]) ** 2 / (total * shares[index]),
  );
  return misses.reduce((sum, miss) => sum + miss);
}

test('a move that changes nothing is no move', () => {
  expect(play(startAt('1200000000000000'), 'left')).toBeUndefined();
});

test('making the target wins once, and play goes on', () => {
  const first = play(startAt('2200220000000000', { target: 8 }), 'left');
  expect(kinds(first)).toEqual(['slid', 'won', 'inserted']);
  const second = play(first.state, 'up');
  expect(kinds(second)).toEqual(['slid', 'inserted']);
  expect(second.state).toMatchObject({ won: true, over: false, score: 32, moves: 2 });
});

test('the new tile that leaves no move loses', () => {
  const lost = play(startAt('3405'), {
    direction: 'left',
    tile: { cell: { row: 1, column: 1 }, value: 2 },
  });
  expect(kinds(lost)).toEqual(['slid', 'inserted', 'lost']);
  expect(lost.state.over).toBe(true);
});

test.each([
  [{ size: { rows: 1, columns: 4 } }, 'size-out-of-range'],
  [{ size: { rows: 4, columns: 9 } }, 'size-out-of-range'],
  [{ target: 4 }, 'bad-target'],
  [{ target: 1000 }, 'bad-target'],
  [{ target: Number.NaN }, 'bad-target'],
  [{ board: parseBoard('1100'), size: { rows: 3, columns: 3 } }, 'size-mismatch'],
])('%j is refused as %s', (options, code) => {
  expect(() => newGame(options)).toThrow(expect.objectContaining({ name: 'InputError', code }));
});

describe('chance', () => {
  test('new tiles are uniform over consecutive seeds, the last empty cell included', () => {
    const board = parseBoard('0100000000000000');
    const cells = Array(15).fill(0);
    const values = [0, 0];
    for (let seed = 0; seed < 15_000; seed++) {
      const { cell, value } = play(newGame({ board, seed: String(seed) }), 'left').move.tile;
      cells[cell.row * 4 + cell.column - 1]++;
      values[value / 2 - 1]++;
    }
    // The 99.9th percentiles for 14 degrees of freedom and for 1.
    expect(chiSquared(cells, Array(15).fill(1 / 15))).toBeLessThan(36.1);
    expect(chiSquared(values, [0.9, 0.1])).toBeLessThan(10.8);
  });

  test('consecutive seeds open on every pair of cells equally often', () => {
    const pairs = new Map();
    for (let seed = 0; seed < 12_000; seed++) {
      const pair = formatBoard(newGame({ seed: String(seed) }).board).replaceAll('2', '1');
      pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
    }
    expect(pairs.size).toBe(120);
    expect(chiSquared([...pairs.values()], Array(120).fill(1 / 120))).toBeLessThan(172.4);
  });

  test('games without a seed differ', () => {
    expect(newGame().chance).not.toEqual(newGame().chance);
  });

  // Links and daily games name only a seed, so these must never change.
  test.each([
    ['7', 4, 4],
    ['蛇', 3, 5],
    ['', 2, 2],
  ])('seed %j on %ix%i always gives the same game', (seed, rows, columns) => {
    let state = newGame({ seed, size: { rows, columns } });
    const opening = formatBoard(state.board);
    for (let turn = 0; !state.over; turn++)
      state = play(state, DIRECTIONS[turn % 4])?.state ?? state;
    expect(
      `${opening} ${formatBoard(state.board)} ${state.score} ${state.moves}`,
    ).toMatchSnapshot();
  });
});
