// The scripts that may be looked at while the coach's settings are chosen.

import { Heuristic } from '#2048/engine/general-advisor';
import { BLOCKED, type Cells, countEmpty, tileSum } from '#2048/engine/grid';
import {
  bottomLeft,
  bottomRight,
  cellOfLargest,
  chainFrom,
  countBuried,
  disorder,
  holds,
  inversions,
  overNeighbours,
  pairs,
  roughness,
  scatter,
  snakeFrom,
  topLeft,
  topRight,
  weighted,
} from './measures.ts';
import { type Script, SIZE, SLIDERS } from './script.ts';

/** Looks one move further, as people do: without thinking of the new tile. */
function planning(likes: Script['likes']): Script['likes'] {
  const next = new Uint8Array(16);
  return (slid, direction, points, before) => {
    const now = likes(slid, direction, points, before);
    let best = now;
    for (const slider of SLIDERS) {
      const gained = slider.slide(slid, next);
      if (gained !== BLOCKED)
        best = Math.max(best, likes(next, slider.direction, points + gained, slid));
    }
    return now + best;
  };
}

/** Pictures a new 2 in the first and in the last empty cell, and its best reply to each. */
function foreseeing(judge: (cells: Cells) => number): Script['likes'] {
  const pictured = new Uint8Array(16);
  const next = new Uint8Array(16);
  const afterTileIn = (slid: Cells, cell: number) => {
    pictured.set(slid);
    pictured[cell] = 1;
    let best = -1e6;
    for (const slider of SLIDERS)
      if (slider.slide(pictured, next) !== BLOCKED) best = Math.max(best, judge(next));
    return best;
  };
  return (slid) =>
    judge(slid) + afterTileIn(slid, slid.indexOf(0)) + afterTileIn(slid, slid.lastIndexOf(0));
}

const general = new Heuristic(SIZE);
const PATHS = {
  bottomLeft: snakeFrom(bottomLeft, 'rows'),
  topRight: snakeFrom(topRight, 'rows'),
  rightSide: snakeFrom(bottomRight, 'columns'),
  downRightSide: snakeFrom(topRight, 'columns'),
  leftSide: snakeFrom(topLeft, 'columns'),
};
const LEFT_SIDE = PATHS.leftSide.slice(0, 4);
const TOP_ROWS = PATHS.topRight.slice(0, 8);

/** The coach's settings were chosen by looking at these. */
export const TUNING_SCRIPTS: readonly Script[] = [
  {
    name: 'Snake',
    slips: 0.01,
    likes: (slid) => weighted(slid, PATHS.bottomLeft, 0.6) + 6 * countEmpty(slid) + 4 * pairs(slid),
  },
  {
    name: 'Tidy',
    slips: 0.02,
    likes: (slid, direction) =>
      12 * holds(slid, bottomLeft) +
      2 * countEmpty(slid) +
      1.5 * pairs(slid) -
      0.25 * disorder(slid, 2) -
      0.4 * roughness(slid) -
      (direction === 'up' ? 6 : 0),
  },
  { name: 'No corner', slips: 0.02, likes: (slid) => general.estimate(slid) },
  {
    name: 'Habit',
    slips: 0.01,
    likes: (slid, direction, points) =>
      40 * holds(slid, topLeft) +
      Math.log2(1 + points) +
      pairs(slid) +
      { up: 2, left: 2.5, right: -50, down: -1 }[direction],
  },
  {
    name: 'Planner',
    slips: 0.01,
    likes: planning(
      (slid) =>
        8 * holds(slid, bottomRight) +
        countEmpty(slid) -
        0.1 * disorder(slid, 2) -
        0.3 * roughness(slid),
    ),
  },
  {
    name: 'Three directions, top right',
    slips: 0.02,
    likes: (slid, direction, points) =>
      30 * holds(slid, topRight) +
      Math.sqrt(points) +
      2 * pairs(slid) -
      inversions(slid, TOP_ROWS) -
      (direction === 'down' ? 99 : 0),
  },
  {
    name: 'Side column, top left',
    slips: 0.03,
    likes: (slid) =>
      10 * holds(slid, topLeft) -
      3 * inversions(slid, LEFT_SIDE) +
      6 * Math.log(1 + countEmpty(slid)) +
      pairs(slid) -
      0.6 * disorder(slid, 1) -
      0.5 * roughness(slid),
  },
  {
    name: 'Careful, bottom right',
    slips: 0.012,
    likes: (slid) =>
      weighted(slid, PATHS.rightSide, 0.85, (tile) => tile * tile) +
      60 * holds(slid, bottomRight) -
      overNeighbours(slid, (a, b) => 0.25 * Math.abs(a * a - b * b) - (a === b ? 1.5 * a : 0)) -
      0.8 * weighted(slid, PATHS.rightSide, 1, (tile) => tile * tile) -
      15 / countEmpty(slid),
  },
  {
    name: 'Neat, any corner',
    slips: 0.015,
    likes: (slid) =>
      14 * countEmpty(slid) + 12 * pairs(slid) - 0.3 * disorder(slid, 3) - 2 * roughness(slid),
  },
  {
    name: 'Two moves ahead, bottom left',
    slips: 0.015,
    likes: planning(
      (slid) =>
        10 * holds(slid, bottomLeft) +
        0.02 * weighted(slid, PATHS.bottomLeft, 0.7, (tile) => tile ** 3) +
        countEmpty(slid) +
        pairs(slid) -
        0.015 * disorder(slid, 3) -
        0.4 * roughness(slid),
    ),
  },
  {
    name: 'Two keys in turn, bottom right',
    slips: 0.02,
    likes: (slid, direction, points) => {
      // Each new 2 changes whose turn it is, so the keys alternate without a memory.
      const turn = tileSum(slid) % 4 === 0 ? 'down' : 'right';
      const habit = direction === turn ? 21 : { down: 20, right: 20, left: 6, up: 0 }[direction];
      return habit + points + 3 * pairs(slid);
    },
  },
  {
    name: 'Loose until crowded, top left',
    slips: 0.005,
    whenRoomy: {
      slips: 0.08,
      likes: (_, direction, points) =>
        Math.min(points, 8) + { up: 10, left: 9, right: 3, down: 0 }[direction],
    },
    likes: (slid) =>
      8 * holds(slid, topLeft) +
      3 * countEmpty(slid) +
      2 * pairs(slid) -
      2 * countBuried(slid) -
      0.05 * scatter(slid, topLeft),
  },
  {
    name: 'Never up, left wall',
    slips: 0.02,
    shuns: 'up',
    likes: (slid) =>
      Math.sqrt(chainFrom(slid, bottomLeft)) * 2 +
      countEmpty(slid) +
      pairs(slid) -
      countBuried(slid) -
      0.02 * scatter(slid, bottomLeft),
  },
  {
    name: 'Top edge, no corner',
    slips: 0.02,
    likes: (slid) => {
      const largest = cellOfLargest(slid);
      return (
        (largest < 4 ? 10 : 0) +
        2 * countEmpty(slid) +
        1.5 * pairs(slid) -
        2 * countBuried(slid) -
        0.05 * scatter(slid, largest)
      );
    },
  },
  {
    name: 'Foresees the new tile, top right',
    slips: 0.004,
    likes: foreseeing(
      (cells) =>
        0.01 * weighted(cells, PATHS.downRightSide, 0.5) +
        0.05 * chainFrom(cells, topRight) +
        countEmpty(cells) -
        countBuried(cells) -
        0.02 * scatter(cells, topRight),
    ),
  },
];
