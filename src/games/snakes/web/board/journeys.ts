// Turns the events of a roll into the way that each token travels, and when.
import { between, clamp } from '#snakes/drawing/plane';
import { evenlySpaced, routeOf } from '#snakes/drawing/route';
import type { Board } from '#snakes/rules/board';
import type { GameEvent } from '#snakes/rules/play';
import { squaresWalked } from '#snakes/rules/step';
import { type Place, placeOn } from './places.ts';

/** Times are milliseconds at the usual speed. */
export interface Waypoint extends Place {
  readonly time: number;
}

export interface Journeys {
  /** For each player, from time 0 to `duration`. */
  readonly tracks: readonly (readonly Waypoint[])[];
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

export function planJourneys(
  board: Board,
  events: readonly GameEvent[],
  before: readonly Place[],
  after: readonly Place[],
): Journeys {
  const tracks = before.map((place): Waypoint[] => [{ ...place, time: 0 }]);
  let time = 0;
  const latest = (player: number): Place => tracks[player][tracks[player].length - 1];
  /** The token waits where it is until now, and then passes the places at an even pace. */
  const travel = (player: number, places: readonly Place[], duration: number): void => {
    const passed = places.map((place, index) => ({
      ...place,
      time: time + duration * ((index + 1) / places.length),
    }));
    tracks[player].push({ ...latest(player), time }, ...passed);
  };

  const cues = events.map((event) => {
    const cue = { time, event };
    const { player } = event;
    const { pause = 0, places, duration } = legOf(board, event, latest(player), after[player]);
    time += pause;
    if (places.length > 0) travel(player, places, duration);
    time += duration;
    return cue;
  });
  for (const [player, place] of after.entries()) travel(player, [place], SETTLE_TIME);
  return { tracks, cues, duration: time + SETTLE_TIME };
}

interface Leg {
  readonly pause?: number;
  readonly places: readonly Place[];
  readonly duration: number;
}

function legOf(board: Board, event: GameEvent, here: Place, end: Place): Leg {
  switch (event.kind) {
    case 'rolled':
      return { places: [], duration: TUMBLE_TIME };
    case 'moved':
    case 'sign': {
      const isRolled = event.kind === 'moved';
      const squares = squaresWalked(event.from, event.to, isRolled ? event.turnsAt : undefined);
      const stops = [here, ...squares.map((square) => placeOn(board, square))];
      const places = squares.flatMap((_, index) => arc(stops[index], stops[index + 1], 26));
      return {
        pause: isRolled ? 0 : 2 * PAUSE,
        places,
        duration: Math.min(LONGEST_WALK, squares.length * HOP_TIME),
      };
    }
    case 'ladder':
    case 'snake': {
      const { scale } = placeOn(board, event.to);
      const route = evenlySpaced(routeOf(board, event.from, event.to), 14);
      const places = route.map((point) => ({ ...point, scale }));
      return { pause: PAUSE, places, duration: clamp(route.length * 28, 480, 1300) };
    }
    case 'refused':
    case 'stayed': {
      const shake = [-9, 9, -6, 6, 0].map((by) => ({ ...here, x: here.x + by * here.scale }));
      return { places: shake, duration: 320 };
    }
    case 'third':
    case 'back':
    case 'bumped':
      return { places: arc(here, end, 90), duration: FLIGHT_TIME };
    default:
      return { places: [], duration: 0 };
  }
}

/** A hop, with a short rest at its end. */
function arc(from: Place, to: Place, height: number): Place[] {
  return [0.25, 0.5, 0.75, 1, 1].map((share) => {
    const { x, y } = between(from, to, share);
    const lift = 4 * share * (1 - share);
    const scale = from.scale + (to.scale - from.scale) * share;
    return { x, y: y - lift * height, scale: scale * (1 + 0.16 * lift) };
  });
}
