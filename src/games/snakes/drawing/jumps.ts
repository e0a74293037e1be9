// Draws the snakes and the ladders, and finds the route that each takes over the board.
import type { Board } from '#snakes/rules/board';
import { sum } from '#snakes/rules/dice';
import {
  anchorOf,
  between,
  boardBox,
  clamp,
  contains,
  distance,
  facing,
  isMarked,
  labelBox,
  numberBox,
  offset,
  type Point,
  type Pose,
  padded,
  path,
  rounded,
  type Shape,
  SQUARE,
  shape,
  smoothPath,
  squareAt,
} from './geometry.ts';
import type { Palette, Skin } from './palette.ts';

/** A cross-section of a snake's body. */
interface Rib extends Pose {
  readonly radius: number;
}

const HALF_WIDTH = 14;
const RUNG_GAP = 25;
const MOST_RUNGS = 120;
/** How far the rails reach past the first and last rungs. */
const OVERHANG = 11;

const RIB_GAP = 6;

/** Drawn about the origin, looking along the x axis. */
const HEAD = 'M-19 0C-19-11-11-18-1-18C11-18 23-11 23 0S11 18-1 18C-11 18-19 11-19 0Z';
const TONGUE = 'M21 0H29L34-4M29 0L34 4';

const SAMPLE_GAP = 9;
const MOST_SAMPLES = 160;
const BEND_LENGTH = 105;
const MOST_BENDS = 14;
/** Half a snake's girth. */
const CLEARANCE = 11;

/** Snakes are drawn over ladders, and short jumps over long ones, so that few ends are hidden. */
export function drawJumps(board: Board, palette: Palette): Shape {
  let snakes = 0;
  const layers = Array.from(board.jumps, ([from, to]) => {
    const route = routeOf(board, from, to);
    return to > from
      ? { depth: board.squares + to - from, jump: drawLadder(route[0], route[1], palette) }
      : { depth: from - to, jump: drawSnake(route, snakes++, palette) };
  });
  const drawn = layers.sort((first, second) => second.depth - first.depth).map(({ jump }) => jump);
  return shape('g', { class: 'jumps' }, drawn);
}

function drawLadder(foot: Point, top: Point, { wood, shadow }: Palette): Shape {
  const axis = facing(foot, top);
  const length = distance(foot, top);
  const rails = [-HALF_WIDTH, HALF_WIDTH]
    .map((side) => path`M${offset(axis, -OVERHANG, side)}L${offset(axis, length + OVERHANG, side)}`)
    .join('');
  const gaps = clamp(Math.round(length / RUNG_GAP), 1, MOST_RUNGS);
  const rungs = Array.from({ length: gaps + 1 }, (_, rung) => {
    const ahead = (rung / gaps) * length;
    return path`M${offset(axis, ahead, -HALF_WIDTH)}L${offset(axis, ahead, HALF_WIDTH)}`;
  }).join('');
  const line = (d: string, stroke: string, width: number): Shape =>
    shape('path', { d, stroke, 'stroke-width': width });
  return shape('g', { class: 'ladder', fill: 'none' }, [
    shape('g', { transform: 'translate(3 4)' }, [line(rails + rungs, shadow, 8)]),
    line(rungs, wood.outline, 8),
    line(rungs, wood.pattern, 4.6),
    line(rails, wood.outline, 9.4),
    line(rails, wood.body, 6),
  ]);
}

/** `variety` picks the skin and the pattern, so that neighbours differ. */
function drawSnake(route: readonly Point[], variety: number, palette: Palette): Shape {
  const skin = palette.skins[variety % palette.skins.length];
  const ribs = ribsAlong(route);
  const body = outlineOf(ribs);
  const pattern = PATTERNS[variety % PATTERNS.length](ribs);
  const patternLine = skin.pattern === skin.body ? skin.outline : 'none';
  const { x, y, angle } = facing(ribs[0], ribs[3]);
  const turn = rounded((angle * 180) / Math.PI + 180);
  const size = Math.round(ribs[0].radius * 9) / 100;
  const pose = `translate(${rounded(x)} ${rounded(y)}) rotate(${turn}) scale(${size})`;
  return shape('g', { class: 'snake' }, [
    shape('path', { d: body, fill: palette.shadow, transform: 'translate(3 4)' }),
    shape('path', { d: body, fill: skin.body }),
    shape('path', { d: pattern, fill: skin.pattern, stroke: patternLine }),
    shape('path', { d: body, fill: 'none', stroke: skin.outline, 'stroke-width': 2.2 }),
    shape('g', { class: 'head', transform: pose }, drawHead(skin, palette)),
  ]);
}

function ribsAlong(route: readonly Point[]): Rib[] {
  const spine = evenlySpaced(route, RIB_GAP);
  const last = spine.length - 1;
  const girth = clamp(9.5 + distance(spine[0], spine[last]) / 130, 10, 13.5);
  return spine.map((point, index) => {
    const share = index / last;
    const neck = 0.82 + 0.18 * Math.min(1, share * 4);
    const tail = 1 - 0.93 * Math.max(0, (share - 0.45) / 0.55) ** 2;
    const { angle } = facing(spine[Math.max(0, index - 1)], spine[Math.min(last, index + 1)]);
    return { ...point, angle, radius: girth * neck * tail };
  });
}

/** `aside` runs from -1 on one flank to 1 on the other. */
function across(rib: Rib, aside: number, ahead = 0): Point {
  return offset(rib, ahead * rib.radius, aside * rib.radius);
}

function outlineOf(ribs: readonly Rib[]): string {
  const flank = (side: number): Point[] => ribs.map((rib) => across(rib, side));
  return `${smoothPath([...flank(1), ...flank(-1).reverse()])}Z`;
}

/** Draws a mark on every few ribs, leaving the neck and the tip of the tail plain. */
function repeated(every: number, mark: (ribs: readonly Rib[], turn: number) => string) {
  return (ribs: readonly Rib[]): string => {
    const marks: string[] = [];
    for (let index = 4; index + every < ribs.length - 1; index += every) {
      marks.push(mark(ribs.slice(index, index + every + 1), marks.length));
    }
    return marks.join('');
  };
}

function dot(centre: Point, radius: number): string {
  const left = { x: centre.x - radius, y: centre.y };
  const arc = path`a${radius} ${radius} 0 1 0 `;
  return path`M${left}` + arc + path`${2 * radius} 0` + arc + path`${-2 * radius} 0`;
}

const bands = repeated(
  4,
  ([front, back]) =>
    path`M${across(front, 1)}Q${across(front, 0, 0.7)} ${across(front, -1)}` +
    path`L${across(back, -1, 0.2)}Q${across(back, 0, 0.9)} ${across(back, 1, 0.2)}Z`,
);

const diamonds = repeated(
  4,
  ([front, , middle, , back]) =>
    path`M${across(front, 0, 0.15)}L${across(middle, 0.62)}` +
    path`L${across(back, 0, -0.15)}L${across(middle, -0.62)}Z`,
);

const spots = repeated(2, ([rib], turn) =>
  dot(across(rib, turn % 2 === 0 ? 0.3 : -0.34), rib.radius * (turn % 2 === 0 ? 0.42 : 0.3)),
);

const chevrons = repeated(
  3,
  ([front, middle, back]) =>
    path`M${across(front, 1)}L${middle}L${across(front, -1)}` +
    path`L${across(middle, -1)}L${across(back, 0, 0.1)}L${across(middle, 1)}Z`,
);

const PATTERNS = [diamonds, bands, spots, chevrons];

function drawHead({ body, outline }: Skin, { tongue, paper }: Palette): Shape[] {
  const both = (draw: (side: number) => string): string => draw(-1) + draw(1);
  const pair = (x: number, y: number, radius: number): string =>
    both((side) => dot({ x, y: y * side }, radius));
  return [
    shape('path', { d: TONGUE, fill: 'none', stroke: tongue, 'stroke-width': 2.6 }),
    shape('path', { d: HEAD, fill: body, stroke: outline, 'stroke-width': 2.2 }),
    shape('path', { d: pair(16, 4, 1.3), fill: outline }),
    shape('path', { d: pair(0, 9.5, 7.4), fill: paper, stroke: outline, 'stroke-width': 1.8 }),
    shape('path', { d: pair(1.8, 8.6, 4), fill: outline }),
    shape('path', { d: both((side) => dot({ x: 3, y: 8.6 * side - 1.4 }, 1.3)), fill: paper }),
  ];
}

/** The line of a jump from its start to its end, for the drawing and for a moving token. */
export function routeOf(board: Board, from: number, to: number): Point[] {
  const [start, end] = [anchorOf(board, from), anchorOf(board, to)];
  if (to > from) return [start, end];
  const candidates = waves(start, end);
  const costs = candidates.map((route) => obstruction(board, route));
  return candidates[costs.indexOf(Math.min(...costs))];
}

/** Ways to wind between two points, the most graceful first. */
function waves(head: Point, tail: Point): Point[][] {
  const length = distance(head, tail);
  const usual = clamp(Math.round(length / BEND_LENGTH), 2, MOST_BENDS);
  const samples = clamp(Math.round(length / SAMPLE_GAP), 20, MOST_SAMPLES);
  const axis = facing(head, tail);
  return [usual, usual + 1, Math.max(2, usual - 1)].flatMap((bends) => {
    const reach = Math.min((length / bends) * 0.3, SQUARE * 0.36);
    return [reach, -reach, reach * 0.7, -reach * 0.7].map((swing) =>
      Array.from({ length: samples + 1 }, (_, index) => {
        const share = index / samples;
        // The neck swings less, so that the head looks along the body.
        const ease = Math.min(1, 0.45 + share * bends * 0.55);
        return offset(axis, share * length, Math.sin(share * bends * Math.PI) * swing * ease);
      }),
    );
  });
}

/** A cost for the parts of a route that leave the board, or cross numbers, words or other jumps. */
function obstruction(board: Board, route: readonly Point[]): number {
  const inside = padded(boardBox(board), -CLEARANCE);
  const costs = route.map((point) => {
    const square = squareAt(board, point);
    if (!contains(inside, point)) return 100;
    if (square === undefined) return 1;
    if (contains(padded(numberBox(board, square), CLEARANCE), point)) return 2;
    // Words lie over a snake, and would cut it in two.
    if (isMarked(board, square)) return contains(labelBox(board, square), point) ? 3 : 0;
    return board.jumps.has(square) ? 1 : 0;
  });
  return sum(costs);
}

/** The same line as points that are an equal distance apart, about `gap`. */
export function evenlySpaced(route: readonly Point[], gap: number): Point[] {
  const reached = [0];
  for (let index = 1; index < route.length; index++) {
    reached.push(reached[index - 1] + distance(route[index - 1], route[index]));
  }
  const length = reached[route.length - 1];
  const steps = clamp(Math.round(length / gap), 2, MOST_SAMPLES);
  let leg = 1;
  return Array.from({ length: steps + 1 }, (_, index) => {
    const wanted = (index / steps) * length;
    while (leg < route.length - 1 && reached[leg] < wanted) leg++;
    const share = (wanted - reached[leg - 1]) / (reached[leg] - reached[leg - 1]);
    return between(route[leg - 1], route[leg], share);
  });
}
