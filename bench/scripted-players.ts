// Scripts that stand for people in the coach's benchmark. They share no code with the stand-in.

import { Heuristic } from '#2048/engine/general-advisor';
import { BLOCKED, type Cells, countEmpty, slidersFor, tileSum } from '#2048/engine/grid';
import { playGame } from '#2048/engine/testing/players';
import type { History2048 } from '#2048/game';
import { exponentsOf } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { seededRandom } from '#core/chance';

const SIZE = { rows: 4, columns: 4 };
const SLIDERS = slidersFor(SIZE);
const ROOMY = 6;

export interface Script {
  readonly name: string;
  /** The share of moves made at random. */
  readonly slips: number;
  /** A direction that it takes only when no other is left, even in a slip. */
  readonly shuns?: Direction;
  /** How much it likes a move, given the board after the slide. */
  readonly likes: (slid: Cells, direction: Direction, points: number) => number;
  /** How it plays instead while at least `ROOMY` cells are empty. */
  readonly whenRoomy?: Pick<Script, 'slips' | 'likes'>;
}

/** The cells in the order of a snake from a corner, along rows or along columns. */
function snakeFrom(corner: number, along: 'rows' | 'columns'): number[] {
  return Array.from({ length: 16 }, (_, at) => {
    const line = at >> 2;
    const place = line % 2 ? 3 - (at & 3) : at & 3;
    return (along === 'rows' ? 4 * line + place : 4 * place + line) ^ corner;
  });
}

const value = (exponent: number) => (1 << exponent) & ~1;

function holds(cells: Cells, corner: number): number {
  for (let cell = 0; cell < 16; cell++) if (cells[cell] > cells[corner]) return 0;
  return 1;
}

function overNeighbours(cells: Cells, measure: (first: number, second: number) => number): number {
  let sum = 0;
  for (let cell = 0; cell < 16; cell++) {
    if ((cell & 3) < 3) sum += measure(cells[cell], cells[cell + 1]);
    if (cell < 12) sum += measure(cells[cell], cells[cell + 4]);
  }
  return sum;
}

const pairs = (cells: Cells) => overNeighbours(cells, (a, b) => (a > 0 && a === b ? 1 : 0));
const roughness = (cells: Cells) => overNeighbours(cells, (a, b) => (a && b ? Math.abs(a - b) : 0));

/** For each row and column, the lesser of its rises and its falls. */
function disorder(cells: Cells, power: number): number {
  const height = HEIGHTS[power];
  let sum = 0;
  for (let line = 0; line < 8; line++) {
    const first = line < 4 ? 4 * line : line - 4;
    const step = line < 4 ? 1 : 4;
    let rises = 0;
    let falls = 0;
    for (let cell = first; cell < first + 3 * step; cell += step) {
      const change = height[cells[cell + step]] - height[cells[cell]];
      if (change > 0) rises += change;
      else falls -= change;
    }
    sum += Math.min(rises, falls);
  }
  return sum;
}
const HEIGHTS = [0, 1, 2, 3].map((power) => Array.from({ length: 18 }, (_, tile) => tile ** power));

function weighted(cells: Cells, path: readonly number[], ratio: number, of = value): number {
  let sum = 0;
  for (let at = 15; at >= 0; at--) sum = sum * ratio + of(cells[path[at]]);
  return sum;
}

/** How far the tiles rise along a path on which they should fall. */
function inversions(cells: Cells, path: readonly number[]): number {
  let sum = 0;
  for (let at = 1; at < path.length; at++)
    sum += Math.max(0, cells[path[at]] - cells[path[at - 1]]);
  return sum;
}

/** Looks one move further, as people do: without thinking of the new tile. */
function planning(likes: Script['likes']): Script['likes'] {
  const next = new Uint8Array(16);
  return (slid, direction, points) => {
    const now = likes(slid, direction, points);
    let best = now;
    for (const slider of SLIDERS) {
      const gained = slider.slide(slid, next);
      if (gained !== BLOCKED) best = Math.max(best, likes(next, slider.direction, points + gained));
    }
    return now + best;
  };
}

const general = new Heuristic(SIZE);
const [topLeft, topRight, bottomLeft, bottomRight] = [0, 3, 12, 15];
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
];

const stepsBetween = (from: number, to: number) =>
  Math.abs((from >> 2) - (to >> 2)) + Math.abs((from & 3) - (to & 3));
const CELLS = Array.from({ length: 16 }, (_, cell) => cell);
const NEIGHBOURS = CELLS.map((cell) => CELLS.filter((other) => stepsBetween(cell, other) === 1));

function cellOfLargest(cells: Cells): number {
  let largest = 0;
  for (let cell = 1; cell < 16; cell++) if (cells[cell] > cells[largest]) largest = cell;
  return largest;
}

/** The sum of a chain of tiles that goes on to the largest smaller neighbour, or ends in a pair. */
function chainFrom(cells: Cells, cell: number): number {
  let next = -1;
  for (const other of NEIGHBOURS[cell])
    if (cells[other] <= cells[cell] && (next < 0 || cells[other] > cells[next])) next = other;
  const tile = value(cells[cell]);
  if (next < 0 || tile === 0) return tile;
  return tile + (cells[next] === cells[cell] ? tile : chainFrom(cells, next));
}

/** The tiles that have only larger ones around them. */
function countBuried(cells: Cells): number {
  let count = 0;
  for (let cell = 0; cell < 16; cell++)
    if (cells[cell] > 0 && NEIGHBOURS[cell].every((other) => cells[other] > cells[cell])) count++;
  return count;
}

/** How far the tiles lie from a cell, the large ones counting most. */
function scatter(cells: Cells, centre: number): number {
  let sum = 0;
  for (let cell = 0; cell < 16; cell++) sum += cells[cell] ** 2 * stepsBetween(cell, centre);
  return sum;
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

/** The settings were not chosen by looking at these, so the figures come from them. */
export const HELD_OUT_SCRIPTS: readonly Script[] = [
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

const scratch = new Uint8Array(16);

/** Undefined where no move is left. */
function choose(script: Script, cells: Cells, random: () => number) {
  const { whenRoomy, shuns } = script;
  const { likes, slips } = whenRoomy && countEmpty(cells) >= ROOMY ? whenRoomy : script;
  const isSlip = random() < slips;
  let chosen = -1;
  let highest = Number.NEGATIVE_INFINITY;
  for (const slider of SLIDERS) {
    const points = slider.slide(cells, scratch);
    if (points === BLOCKED) continue;
    let liking = -Number.MAX_VALUE;
    if (slider.direction !== shuns)
      liking = isSlip ? random() : likes(scratch, slider.direction, points);
    if (liking <= highest) continue;
    highest = liking;
    chosen = SLIDERS.indexOf(slider);
  }
  return chosen < 0 ? undefined : DIRECTIONS[chosen];
}

export function gameOf(script: Script, seed: string, mostMoves?: number): History2048 {
  const random = seededRandom(`slips ${seed}`);
  const draw = () => random.fraction();
  return playGame(
    (board) => choose(script, Uint8Array.from(exponentsOf(board)), draw) ?? 'up',
    {},
    seed,
    mostMoves,
  );
}

/** The share of play-outs in which the script itself makes the goal, after `first` if it is given. */
export function trueChance(
  script: Script,
  start: readonly number[],
  goal: number,
  count: number,
  first?: Direction,
): number {
  const random = seededRandom(`truth ${start.join()} ${first}`);
  const draw = () => random.fraction();
  let made = 0;
  for (let playOut = 0; playOut < count; playOut++) {
    let cells = Uint8Array.from(start);
    let spare = new Uint8Array(16);
    for (
      let move = first ?? choose(script, cells, draw);
      move;
      move = choose(script, cells, draw)
    ) {
      const points = SLIDERS[DIRECTIONS.indexOf(move)].slide(cells, spare);
      [cells, spare] = [spare, cells];
      if (points >= goal && cells.includes(Math.log2(goal))) {
        made++;
        break;
      }
      let skipped = Math.floor(draw() * countEmpty(cells));
      cells[cells.findIndex((tile) => tile === 0 && skipped-- === 0)] = draw() < 0.1 ? 2 : 1;
    }
  }
  return made / count;
}
