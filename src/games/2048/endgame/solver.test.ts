import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { TURNS, turnDirection } from '#2048/rules/turns';
import { seededRandom } from '#core/chance';
import { refuse } from '#locales/endgame';
import { createSolver } from './node/index.ts';
import { turnPosition } from './position.ts';
import { naiveEndgame } from './testing/oracle.ts';
import { memoryStore } from './testing/store.ts';

// Threads need the built scripts, so tests/endgame.test.ts tries those.
const solverWith = (options = {}) => createSolver({ threads: 1, ...options });
const cellOf = (index) =>
  index === undefined ? undefined : { row: index >> 2, column: index & 3 };
const positionOf = (code, goal, at) => ({ board: parseBoard(code), goal, at: cellOf(at) });
const TWO_ROWS = positionOf('ffffffff11120011', 128);

function expectClose(found, expected, label) {
  expect(Object.keys(found).sort(), label).toEqual(Object.keys(expected).sort());
  for (const move of Object.keys(expected)) {
    expect(Math.abs(found[move] - expected[move]), `${label} ${move}`).toBeLessThan(0.000_02);
  }
}

describe('chances', () => {
  // Those with a cell are also published with macroxue/2048-ai's analysis programs.
  it.each([
    ['ffffffff11120011', 256, 11, { right: 0.124_619, up: 0.124_607 }],
    ['ffffffff11120011', 128, undefined, { right: 0.795_23, up: 0.795_15 }],
    ['fff0fff0ff211111', 128, 10, { up: 0.811_834, down: 0.811_003, left: 0.771_87 }],
    ['fff0fff0ff211111', 256, 10, { up: 0.172_561, down: 0.172_394, left: 0.163_94 }],
  ])('of %s for %i match the reference', async (code, goal, at, expected) => {
    const found = await solverWith().chances(positionOf(code, goal, at));
    for (const [move, chance] of Object.entries(expected))
      expect(found[move]).toBeCloseTo(chance, 4);
  });

  it('match a naive search, wherever the locks, the large tiles and the goal lie', async () => {
    const random = seededRandom('endgames');
    const solver = solverWith();
    // Scattered locks leave few moves, so most cases begin from a corner of free cells.
    const corners = [
      [15, 14, 13, 11, 10, 9],
      [15, 14, 13, 12, 11, 10],
      [15, 14, 11, 10, 7, 3],
      [5, 6, 9, 10, 13, 14],
    ];
    let open = 0;
    for (let round = 0; round < 60; round++) {
      const free = corners[round % 4].map((cell) =>
        random.below(8) === 0 ? random.below(16) : cell,
      );
      const goal = 2 ** (3 + random.below(3));
      const at = round % 3 === 0 ? free[random.below(free.length)] : undefined;
      const oracle = naiveEndgame(goal, at);
      const large = [[], [], [9], [5, 5], [6, 7]][round % 5];
      for (let start = 0; start < 4; start++) {
        const cells = Array(16).fill(15);
        for (const cell of free) cells[cell] = random.below(Math.log2(goal));
        for (const [index, exponent] of large.entries()) cells[free[index + start]] = exponent;
        if (cells[at] === Math.log2(goal)) continue;
        const code = cells.map((exponent) => exponent.toString(16)).join('');
        const expected = oracle(code);
        expectClose(
          await solver.chances(positionOf(code, goal, at)),
          expected,
          `${code} ${goal} ${at}`,
        );
        open += Object.values(expected).filter((chance) => chance > 0.01 && chance < 0.99).length;
      }
    }
    expect(open).toBeGreaterThan(100);
  });

  it('are the same in every turn of the board, from one table', async () => {
    const solver = solverWith();
    const position = positionOf('fff1fff2fff11210', 32, 12);
    const chances = await solver.chances(position);
    for (const turn of TURNS) {
      const turned = turnPosition(position, turn);
      const expected = Object.entries(chances).map(([move, chance]) => [
        turnDirection(move, turn),
        chance,
      ]);
      const at = turned.at.row * 4 + turned.at.column;
      expectClose(
        naiveEndgame(32, at)(formatBoard(turned.board)),
        Object.fromEntries(expected),
        'naive',
      );
      expectClose(await solver.chances(turned), Object.fromEntries(expected), 'solver');
    }
    expect(await solver.kept()).toHaveLength(1);
  });

  it('are right for calls that overlap', async () => {
    const codes = ['ffffffff11120011', 'ffffffff65120011', 'ffffffff54320011'];
    const [apart, together] = [solverWith(), solverWith()];
    const found = await Promise.all(codes.map((code) => together.chances(positionOf(code, 128))));
    for (const [index, code] of codes.entries()) {
      expect(found[index]).toEqual(await apart.chances(positionOf(code, 128)));
    }
  });
});

describe('the cache', () => {
  it('lets a stopped solve go on from where it was', async () => {
    const store = memoryStore();
    const whole = await solverWith().cost(TWO_ROWS);
    const stop = new AbortController();
    const onProgress = (done) => done > 0.6 && stop.abort();
    await expect(
      solverWith({ store }).chances(TWO_ROWS, { onProgress, signal: stop.signal }),
    ).rejects.toThrow('aborted');

    const solver = solverWith({ store });
    const rest = await solver.cost(TWO_ROWS);
    expect(rest.done).toBeGreaterThan(0.3);
    expect(rest.boards).toBeCloseTo(whole.boards * (1 - rest.done), 0);
    const shares = [];
    const chances = await solver.chances(TWO_ROWS, { onProgress: (done) => shares.push(done) });
    expect(shares[0]).toBeCloseTo(rest.done);
    expect(chances.right).toBeCloseTo(0.795_23, 4);
    expect(await solverWith({ store }).cost(TWO_ROWS)).toMatchObject({ boards: 0, done: 1 });
  });

  it('keeps about what it said, and is seen and cleared', async () => {
    const store = memoryStore();
    store.files.set('notes.txt', Uint8Array.of(1));
    const solver = solverWith({ store });
    const { keptBytes } = await solver.cost(TWO_ROWS);
    await solver.chances(TWO_ROWS);
    const [kept] = await solver.kept();
    expect(kept.endgame).toEqual({ locked: 0xff, goal: 128, large: [] });
    expect(Math.abs(kept.bytes / keptBytes - 1)).toBeLessThan(0.25);
    await solver.clear(kept);
    expect([...store.files.keys()]).toEqual(['notes.txt']);
    expect(await solver.isSolved(TWO_ROWS)).toBe(false);
  });

  it('solves again what is damaged or cut short', async () => {
    const store = memoryStore();
    await solverWith({ store }).chances(TWO_ROWS);
    const [lowest, next] = [...store.files.keys()].reverse();
    store.files.get(lowest).fill(255, 500, 900);
    store.files.set(next, store.files.get(next).subarray(0, 7));
    expect((await solverWith({ store }).chances(TWO_ROWS)).right).toBeCloseTo(0.795_23, 4);
  });

  it('answers from memory where the store refuses, and says so once', async () => {
    const causes = [];
    const store = { ...memoryStore(), write: () => Promise.reject(refuse('endgame-not-stored')) };
    const solver = solverWith({ store, onUnstored: ({ code }) => causes.push(code) });
    await solver.chances(TWO_ROWS);
    expect(await solver.isSolved(positionOf('ffffffff65120011', 128))).toBe(true);
    expect(causes).toEqual(['endgame-not-stored']);
  });

  it('reads a checkpoint of version 1', async () => {
    const name = 'endgame-1-ffffffffff000000-32-20.bin';
    const store = memoryStore();
    store.files.set(name, readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
    const code = 'ffffffffff121100';
    expectClose(
      await solverWith({ store }).chances(positionOf(code, 32)),
      naiveEndgame(32)(code),
      code,
    );
    expect(store.files.size).toBe(1);
  });
});

it.each([
  ['fff0ff0000000011', 256, undefined, {}, 'too-many-free-cells'],
  ['fff0fff00', 256, undefined, {}, 'endgame-size'],
  ['fff0fff000000011', 1024, undefined, {}, 'goal-too-large'],
  ['fff0fff000000011', 100, undefined, {}, 'bad-target'],
  ['fff0fff0ee000011', 256, undefined, {}, 'free-tiles-too-large'],
  ['1o212343fff1fff2', 256, undefined, {}, 'endgame-letter'],
  ['fff0fff000000011', 256, 0, {}, 'goal-cell-locked'],
  ['fff0fff000000011', 256, 16, {}, 'goal-cell-outside'],
  ['fff8fff000000011', 256, 3, {}, 'goal-made-already'],
  ['fff0fff000000011', 512, undefined, { memoryBytes: 200e6 }, 'not-enough-memory'],
  ['fff0fff000000011', 512, undefined, { store: memoryStore(100e6) }, 'not-enough-storage'],
])('refuses %s for %i at %s before any work', async (code, goal, at, options, expected) => {
  const onProgress = () => expect.unreachable();
  await expect(
    solverWith(options).chances(positionOf(code, goal, at), { onProgress }),
  ).rejects.toMatchObject({
    code: expected,
  });
});
