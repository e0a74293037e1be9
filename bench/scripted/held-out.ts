// The scripts that the figures come from. Each decides in a way that no tuning script does.

import { BLOCKED, type Cells, countEmpty } from '#2048/engine/grid';
import type { Direction } from '#2048/rules/lines';
import {
  bottomLeft,
  bottomRight,
  NEIGHBOURS,
  pairs,
  snakeFrom,
  stepsBetween,
  topLeft,
  topRight,
  value,
} from './measures.ts';
import { type Script, SLIDERS } from './script.ts';

/** Sees a merge only where equal tiles touch, and favours the largest, whatever it moves. */
function spottingPairs(habit: Record<Direction, number>): Script['likes'] {
  return (slid, direction, _points, before) => {
    const isSideways = direction === 'left' || direction === 'right';
    let largest = 0;
    for (let cell = 0; cell < 16; cell++) {
      const isAtEnd = isSideways ? (cell & 3) === 3 : cell >= 12;
      if (!isAtEnd && before[cell] === before[cell + (isSideways ? 1 : 4)])
        largest = Math.max(largest, before[cell]);
    }
    return 4 * largest + 2 * pairs(slid) + habit[direction];
  };
}

type Rule = (...move: Parameters<Script['likes']>) => number;

/** Weighs nothing up: a rule counts only between moves that the earlier ones leave level. */
function inTurn(...rules: readonly Rule[]): Script['likes'] {
  const rangeOfRule = 32;
  return (slid, direction, points, before) => {
    let rank = 0;
    for (const rule of rules) rank = rank * rangeOfRule + rule(slid, direction, points, before);
    return rank;
  };
}

/** Whether a move leaves the tiles of 32 and more along a wall in place, or puts larger ones there. */
function spares(wall: readonly number[]): Rule {
  return (slid, _direction, _points, before) => {
    const changed = wall.find((cell) => slid[cell] !== before[cell]);
    return changed === undefined || before[changed] < 5 || slid[changed] > before[changed] ? 1 : 0;
  };
}

/** Pictures the same tiles sorted along a path, and minds how far each is from its place. */
function matchingPicture(path: readonly number[]): Script['likes'] {
  const sorted = new Uint8Array(16);
  return (slid) => {
    sorted.set(slid);
    sorted.sort().reverse();
    let misplaced = 0;
    for (let cell = 0; cell < 16; cell++) {
      const tile = slid[cell];
      if (tile < 3) continue;
      let nearest = Number.POSITIVE_INFINITY;
      for (let at = sorted.indexOf(tile); sorted[at] === tile; at++)
        nearest = Math.min(nearest, stepsBetween(cell, path[at]));
      misplaced += nearest * (tile - 2) ** 2;
    }
    return 10 * countEmpty(slid) + 6 * pairs(slid) - 2 * pits(slid) - 0.3 * misplaced;
  };
}

/** The work left in bringing each tile to one that it can merge with, or next grow into. */
function errands(cells: Cells): number {
  let work = 0;
  for (let cell = 0; cell < 16; cell++) {
    const tile = cells[cell];
    if (tile === 0) continue;
    let least = Number.POSITIVE_INFINITY;
    for (let other = 0; other < 16; other++) {
      if (other === cell || cells[other] < tile) continue;
      least = Math.min(
        least,
        stepsBetween(cell, other) - 1 + 0.5 * Math.min(cells[other] - tile, 3),
      );
    }
    work += tile * (1 + (Number.isFinite(least) ? least : 0));
  }
  return work;
}

/** How far the tiles lie below the lowest tiles around them, walls being high. */
function pits(cells: Cells): number {
  let depth = 0;
  for (let cell = 0; cell < 16; cell++) {
    let rim = Number.POSITIVE_INFINITY;
    for (const other of NEIGHBOURS[cell]) rim = Math.min(rim, cells[other]);
    depth += Math.max(0, rim - Math.max(1, cells[cell]));
  }
  return depth;
}

/** The root of the sum of the tiles that are left once a path stops falling from its start. */
function unsettled(cells: Cells, path: readonly number[]): number {
  let at = 1;
  while (at < 16 && cells[path[at]] <= cells[path[at - 1]]) at++;
  let sum = 0;
  for (; at < 16; at++) sum += value(cells[path[at]]);
  return Math.sqrt(sum);
}

/** Counts out a run of moves for as long as each one merges, trusting later boards less. */
function countingRuns(judge: (cells: Cells) => number, longest: number): Script['likes'] {
  const boards = Array.from({ length: longest }, () => new Uint8Array(16));
  const worth = (cells: Cells, depth: number): number => {
    const now = judge(cells);
    if (depth === longest) return now;
    let best = now;
    for (const slider of SLIDERS) {
      const points = slider.slide(cells, boards[depth]);
      if (points !== BLOCKED && points > 4 * depth)
        best = Math.max(best, worth(boards[depth], depth + 1));
    }
    return 0.3 * now + 0.7 * best;
  };
  return (slid) => worth(slid, 0);
}

const BOTTOM_WALL = snakeFrom(bottomRight, 'rows').slice(0, 4);
const UP_LEFT_WALL = snakeFrom(bottomLeft, 'columns');
const ALONG_TOP_WALL = snakeFrom(topLeft, 'rows');
const DOWN_RIGHT_WALL = snakeFrom(topRight, 'columns');

/** The settings were not chosen by looking at these. They go from the weakest to the strongest. */
export const HELD_OUT_SCRIPTS: readonly Script[] = [
  {
    name: 'Spots touching pairs, top right',
    slips: 0.03,
    likes: spottingPairs({ up: 6, right: 5, left: 1, down: 0 }),
  },
  {
    name: 'Rules of thumb, bottom wall',
    slips: 0.015,
    likes: inTurn(
      spares(BOTTOM_WALL),
      (_slid, direction) => (direction === 'up' ? 0 : 1),
      (_slid, _direction, points) => (points >= 32 ? 1 : 0),
      (slid) => countEmpty(slid) + pairs(slid),
      (_slid, direction) => ({ down: 3, right: 2, left: 1, up: 0 })[direction],
    ),
  },
  { name: 'Sorts to a picture, left wall', slips: 0.01, likes: matchingPicture(UP_LEFT_WALL) },
  {
    name: 'Finds each tile a partner, right wall',
    slips: 0.006,
    likes: (slid) => -errands(slid) - 3 * pits(slid) - 20 * unsettled(slid, DOWN_RIGHT_WALL),
  },
  {
    name: 'Counts out runs of merges, top wall',
    slips: 0.002,
    likes: countingRuns(
      (cells) =>
        2 * countEmpty(cells) +
        2 * pairs(cells) -
        pits(cells) -
        4 * unsettled(cells, ALONG_TOP_WALL),
      3,
    ),
  },
];
