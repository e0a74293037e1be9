import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { legalMoves } from '#2048/rules/slide';
import { Drill, drillProgressSchema } from './drill.ts';

const tally = ({ progress: { made, tries }, outcome }) => [made, tries, outcome];

it('counts a try that makes the goal, one that ends without it, and one that is given up', () => {
  const drill = new Drill(parseBoard('4430'), 32);
  drill.restart();
  expect(tally(drill)).toEqual([0, 0, undefined]);
  drill.play('left');
  expect(tally(drill)).toEqual([1, 1, 'made']);
  expect(drill.play('down') ?? drill.play('right')).toBeUndefined();
  drill.restart();
  drill.play('down');
  expect(tally(drill)).toEqual([1, 2, 'missed']);

  const long = new Drill(parseBoard('440000000'), 64);
  long.play('down');
  long.restart();
  expect(tally(long)).toEqual([0, 1, undefined]);
});

it('has new luck in each try, and goes on from its progress', () => {
  const drill = new Drill(parseBoard('a000000000000001'), 2048);
  const endings = [1, 2, 3].map(() => {
    drill.restart();
    for (let move = 0; move < 15; move++) drill.play(legalMoves(drill.state.board)[0]);
    return formatBoard(drill.state.board);
  });
  expect(new Set(endings).size).toBeGreaterThan(1);
  const again = new Drill(drill.board, 2048, structuredClone(drill.progress));
  expect(again.state).toEqual(drill.state);
  expect(tally(again)).toEqual([0, 2, undefined]);
});

it('goes on from progress of version 1', () => {
  const frozen = JSON.parse(readFileSync(new URL('fixtures/drill-1.json', import.meta.url)));
  const drill = new Drill(parseBoard('440000000'), 64, v.parse(drillProgressSchema, frozen));
  expect([...tally(drill), drill.state.moves, drill.state.score]).toEqual([2, 5, undefined, 1, 32]);
});
