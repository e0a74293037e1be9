import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { createSolver } from '#2048/endgame/node/index';
import { withLocks } from '#2048/endgame/position';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { legalMoves } from '#2048/rules/slide';
import { seededRandom } from '#core/chance';
import { Drill, drillProgressSchema } from './drill.ts';

const tally = ({ progress: { made, tries }, outcome }) => [made, tries, outcome];

it('counts a try that makes the goal, one that ends without it, and one that is given up', () => {
  const drill = new Drill({ board: parseBoard('4430'), goal: 32 });
  drill.restart();
  expect(tally(drill)).toEqual([0, 0, undefined]);
  drill.play('left');
  expect(tally(drill)).toEqual([1, 1, 'made']);
  expect(drill.play('down') ?? drill.play('right')).toBeUndefined();
  drill.restart();
  drill.play('down');
  expect(tally(drill)).toEqual([1, 2, 'missed']);

  const long = new Drill({ board: parseBoard('440000000'), goal: 64 });
  long.play('down');
  long.restart();
  expect(tally(long)).toEqual([0, 1, undefined]);
});

it('has new luck in each try, and goes on from its progress', () => {
  const drill = new Drill({ board: parseBoard('a000000000000001'), goal: 2048 });
  const endings = [1, 2, 3].map(() => {
    drill.restart();
    for (let move = 0; move < 15; move++) drill.play(legalMoves(drill.state.board)[0]);
    return formatBoard(drill.state.board);
  });
  expect(new Set(endings).size).toBeGreaterThan(1);
  const again = new Drill({ board: drill.start, goal: 2048 }, structuredClone(drill.progress));
  expect(again.state).toEqual(drill.state);
  expect(tally(again)).toEqual([0, 2, undefined]);
});

it('goes on from progress of version 1', () => {
  const frozen = JSON.parse(readFileSync(new URL('fixtures/drill-1.json', import.meta.url)));
  const drill = new Drill(
    { board: parseBoard('440000000'), goal: 64 },
    v.parse(drillProgressSchema, frozen),
  );
  expect([...tally(drill), drill.state.moves, drill.state.score]).toEqual([2, 5, undefined, 1, 32]);
});

const endgame = (code, goal, at) => new Drill({ board: withLocks(parseBoard(code)), goal, at });

it('offers no move that shifts a locked tile, and ends when only such moves are left', () => {
  const drill = endgame('fff0fff012345671', 256);
  expect([drill.play('right'), drill.play('down'), drill.play('left')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(drill.play('up')).toBeDefined();
  // Down would move all the locked tiles, and nothing else moves.
  expect(endgame('ffffffff12340000', 256).outcome).toBe('missed');
});

it('makes a goal with a cell only there, and loses by a larger tile', () => {
  const at = { row: 2, column: 3 };
  const elsewhere = endgame('ffffffff33120000', 16, at);
  elsewhere.play('left');
  expect(elsewhere.outcome).not.toBe('made');
  const there = endgame('ffffffff12331212', 16, at);
  there.play('right');
  expect(there.outcome).toBe('made');
  const larger = endgame('ffffffff44001100', 16, at);
  larger.play('left');
  expect([larger.outcome, larger.state.over]).toEqual(['missed', false]);
});

it('gives a formation a new start in each try, and counts no watched try', () => {
  const drill = endgame('fff0fff000000000', 8);
  const starts = new Set();
  for (let round = 0; round < 5; round++) {
    drill.watch();
    starts.add(formatBoard(drill.start));
    expect(formatBoard(drill.start)).toMatch(/^zzz[0-3]zzz[0-3]{9}$/);
    while (!drill.outcome) ['left', 'up', 'right', 'down'].some((move) => drill.play(move));
  }
  expect(starts.size).toBeGreaterThan(3);
  expect(drill.progress).toMatchObject({ made: 0, tries: 0 });
});

it('ends a try just where the solver counts it as won or lost', async () => {
  const solver = createSolver({ threads: 1 });
  const random = seededRandom('drills');
  const endings = new Set();
  const gaps = [];
  for (const at of [undefined, { row: 3, column: 3 }, { row: 2, column: 1 }]) {
    const position = { board: withLocks(parseBoard('fffffffff110f012')), goal: 16, at };
    const chancesOn = (board) => solver.chances({ ...position, board });
    for (let seed = 0; seed < 60; seed++) {
      const progress = { version: 1, made: 0, tries: 0, seed: String(seed), directions: [] };
      const drill = new Drill(position, progress);
      while (!drill.outcome) {
        const moves = Object.entries(await chancesOn(drill.state.board));
        const [direction, chance] = moves[random.below(moves.length)];
        drill.play(direction);
        const next = drill.outcome ? {} : await chancesOn(drill.state.board);
        const after = drill.outcome === 'made' ? 1 : Math.max(0, ...Object.values(next));
        const isSettled = drill.outcome === 'made' || (drill.outcome && !drill.state.over);
        // A move that is sure to win or to lose is still so after its tile.
        if (isSettled || chance === 0 || chance === 1) gaps.push(Math.abs(after - chance));
      }
      endings.add(drill.outcome === 'missed' && !drill.state.over ? 'overshot' : drill.outcome);
    }
  }
  expect(Math.max(...gaps)).toBeLessThan(0.001);
  expect(endings).toEqual(new Set(['made', 'missed', 'overshot']));
});
