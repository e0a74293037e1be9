// Where tokens stand on the board, and the paths along which a move's events take them.
import {
  anchorOf,
  type Box,
  between,
  boardBox,
  clamp,
  isMarked,
  MARGIN,
  offset,
  type Point,
  padded,
  pointIn,
} from '#snakes/drawing/geometry';
import { evenlySpaced, routeOf } from '#snakes/drawing/jumps';
import { crowdOf, squaresWalked } from '#snakes/drawing/movement';
import type { Board } from '#snakes/rules/board';
import type { GameEvent } from '#snakes/rules/play';

/** Where a token is drawn, and how large. */
export interface Spot extends Point {
  readonly scale: number;
}

/** The strip under the board where tokens wait on square 0, at a token's usual size. */
const TRAY_HEIGHT = 58;
const TRAY_GAP = 56;
const MOST_IN_RING = 8;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/**
 * On a board wider or higher than this, tokens are drawn larger than their squares, so that they
 * can be seen.
 */
const LEGIBLE_SPAN = 1500;

function magnification(board: Board): number {
  const { width, height } = boardBox(board);
  return Math.max(1, Math.max(width, height) / LEGIBLE_SPAN);
}

/** The board with its rim, and with the tray if tokens begin there. */
export function stageBox(board: Board, withTray: boolean): Box {
  const box = padded(boardBox(board), MARGIN);
  return { ...box, height: box.height + (withTray ? TRAY_HEIGHT * magnification(board) : 0) };
}

/** The spot of a token that is alone on its square. It stands clear of any words or sign. */
function spotOn(board: Board, square: number): Spot {
  const scale = magnification(board) * (isMarked(board, square) ? 0.8 : 1);
  return { ...anchorOf(board, square), scale };
}

/** Each player's spot. Tokens that share a square shrink and stand in a ring, or more of them in a spiral. */
export function spotsOf(board: Board, squares: readonly number[]): Spot[] {
  return squares.map((square, seat) => {
    if (square === 0) return spotInTray(board, seat, squares.length);
    const { count, index } = crowdOf(squares, seat);
    if (count === 1) return spotOn(board, square);
    const size = magnification(board);
    if (count > MOST_IN_RING) {
      const middle = { ...pointIn(board, square, 50, 54), angle: index * GOLDEN_ANGLE };
      const spot = offset(middle, 36 * size * Math.sqrt((index + 0.5) / count), 0);
      return { ...spot, scale: size * Math.max(0.25, 1.25 / Math.sqrt(count)) };
    }
    const angle = Math.PI * (0.85 + (2 * index) / count);
    const radius = Math.min(31, 16 + 2.5 * count) * size;
    const centre = { ...pointIn(board, square, 52, 57), angle };
    return { ...offset(centre, radius, 0), scale: size * (0.9 - 0.057 * count) };
  });
}

function spotInTray(board: Board, seat: number, players: number): Spot {
  const { width, height } = boardBox(board);
  const size = magnification(board);
  const gap = Math.min(TRAY_GAP * size, width / players);
  const y = height + MARGIN + (TRAY_HEIGHT * size) / 2;
  return { x: gap * (seat + 0.5), y, scale: 0.8 * Math.max(0.5 * size, gap / TRAY_GAP) };
}

/** Times are milliseconds at the usual speed. */
interface Waypoint extends Spot {
  readonly time: number;
}

export interface MoveAnimation {
  /** For each player, from time 0 to `duration`. */
  readonly paths: readonly (readonly Waypoint[])[];
  /** Each event with the time at which it begins to be seen. */
  readonly cues: readonly { readonly time: number; readonly event: GameEvent }[];
  readonly duration: number;
}

export const TUMBLE_TIME = 380;
const HOP_TIME = 170;
/** A long walk hops faster, to take no longer than this. */
const LONGEST_WALK = 2000;
const PAUSE = 160;
const FLIGHT_TIME = 520;
const SETTLE_TIME = 120;

/** Turns the events of a move into each token's path, with its times. */
export function planAnimation(
  board: Board,
  events: readonly GameEvent[],
  before: readonly Spot[],
  after: readonly Spot[],
): MoveAnimation {
  const paths = before.map((spot): Waypoint[] => [{ ...spot, time: 0 }]);
  let time = 0;
  const latest = (player: number): Spot => paths[player][paths[player].length - 1];
  /** The token waits where it is until now, and then passes the spots at an even pace. */
  const travel = (player: number, spots: readonly Spot[], duration: number): void => {
    const passed = spots.map((spot, index) => ({
      ...spot,
      time: time + duration * ((index + 1) / spots.length),
    }));
    paths[player].push({ ...latest(player), time }, ...passed);
  };

  const cues = events.map((event) => {
    const cue = { time, event };
    const { player } = event;
    const { pause = 0, spots, duration } = motionOf(board, event, latest(player), after[player]);
    time += pause;
    if (spots.length > 0) travel(player, spots, duration);
    time += duration;
    return cue;
  });
  for (const [player, spot] of after.entries()) travel(player, [spot], SETTLE_TIME);
  return { paths, cues, duration: time + SETTLE_TIME };
}

interface Motion {
  readonly pause?: number;
  readonly spots: readonly Spot[];
  readonly duration: number;
}

function motionOf(board: Board, event: GameEvent, here: Spot, end: Spot): Motion {
  switch (event.kind) {
    case 'rolled':
      return { spots: [], duration: TUMBLE_TIME };
    case 'moved':
    case 'sign': {
      const isRolled = event.kind === 'moved';
      const squares = squaresWalked(event);
      const stops = [here, ...squares.map((square) => spotOn(board, square))];
      const spots = squares.flatMap((_, index) => arc(stops[index], stops[index + 1], 26));
      return {
        pause: isRolled ? 0 : 2 * PAUSE,
        spots,
        duration: Math.min(LONGEST_WALK, squares.length * HOP_TIME),
      };
    }
    case 'ladder':
    case 'snake': {
      const { scale } = spotOn(board, event.to);
      const route = evenlySpaced(routeOf(board, event.from, event.to), 14);
      const spots = route.map((point) => ({ ...point, scale }));
      return { pause: PAUSE, spots, duration: clamp(route.length * 28, 480, 1300) };
    }
    case 'refused':
    case 'stayed': {
      const shake = [-9, 9, -6, 6, 0].map((by) => ({ ...here, x: here.x + by * here.scale }));
      return { spots: shake, duration: 320 };
    }
    case 'third':
    case 'back':
    case 'bumped':
      return { spots: arc(here, end, 90), duration: FLIGHT_TIME };
    default:
      return { spots: [], duration: 0 };
  }
}

/** A hop, with a short rest at its end. */
function arc(from: Spot, to: Spot, height: number): Spot[] {
  return [0.25, 0.5, 0.75, 1, 1].map((share) => {
    const { x, y } = between(from, to, share);
    const lift = 4 * share * (1 - share);
    const scale = from.scale + (to.scale - from.scale) * share;
    return { x, y: y - lift * height, scale: scale * (1 + 0.16 * lift) };
  });
}
