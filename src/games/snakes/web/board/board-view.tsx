// The board with its tokens, for play, rooms and replays.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Box, SQUARE } from '#snakes/drawing/geometry';
import { isInUpperHalf, moverOf } from '#snakes/drawing/movement';
import { type Course, shownBoard } from '#snakes/rules/house-rules';
import type { GameEvent, GameState } from '#snakes/rules/play';
import { duration } from '#web/kit/settings';
import { Token } from '../icons.tsx';
import { Drawing } from './drawing.tsx';
import { type MoveAnimation, planAnimation, type Spot, spotsOf, stageBox } from './token-paths.ts';
import { BoardTable } from './words.tsx';

interface BoardViewProps {
  readonly state: GameState;
  /** The events that led here from the last state. Without them, tokens are simply put in place. */
  readonly events?: readonly GameEvent[];
  /** Called as each event comes into view. */
  readonly onCue?: (event: GameEvent) => void;
  /** Called once the tokens stand still, unless another state came first. */
  readonly onRest?: () => void;
  /** On a large screen, the page around it grows to be read from the back of a room. */
  readonly whiteboard?: boolean;
  /** Shown over the board. */
  readonly children?: ComponentChildren;
}

export function boxOf({ board, rules }: Course): Box {
  return stageBox(board, rules.start === 0);
}

export function aspectOf(course: Course): number {
  const { width, height } = boxOf(course);
  return width / height;
}

/** Draws a state, and animates the events that led to it. */
export function BoardView(props: BoardViewProps): VNode {
  const { state, events, onCue, onRest, whiteboard, children } = props;
  const board = useMemo(() => shownBoard(state.course), [state.course]);
  const box = boxOf(state.course);
  const spots = spotsOf(board, state.squares);
  const pieces = useRef<HTMLDivElement>(null);
  const shown = useRef(spots);

  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = spots;
    if (!events) return undefined;
    const plan = planAnimation(board, events, before, spots);
    return animateTokens([...(pieces.current?.children ?? [])], plan, box, { onCue, onRest });
  }, [state]);

  const mover = moverOf(state, events);
  const isHigh = isInUpperHalf(board, state.squares[mover]);
  return (
    <div class={`snakes-board${whiteboard ? ' whiteboard' : ''}${isHigh ? ' high' : ''}`}>
      <Drawing board={board} box={box} />
      <div ref={pieces} class="pieces" style={{ width: `${(100 * SQUARE) / box.width}%` }}>
        {spots.map((spot, seat) => (
          <div
            class="overlay centered"
            key={seat}
            style={{ transform: transform(spot, box), zIndex: Number(seat === mover) }}
          >
            <Token seat={seat} />
          </div>
        ))}
      </div>
      <BoardTable state={state} />
      {children}
    </div>
  );
}

/** Moves each piece along its path. Gives the function that stops them. */
export function animateTokens(
  pieces: readonly Element[],
  plan: MoveAnimation,
  box: Box,
  { onCue, onRest }: Pick<BoardViewProps, 'onCue' | 'onRest'>,
): () => void {
  const animations = pieces.map((piece, seat) =>
    piece.animate(keyframes(plan, seat, box), duration(plan.duration)),
  );
  const timers = [
    ...plan.cues.map(({ time, event }) => setTimeout(() => onCue?.(event), duration(time))),
    setTimeout(() => onRest?.(), duration(plan.duration)),
  ];
  return () => {
    for (const animation of animations) animation.cancel();
    for (const timer of timers) clearTimeout(timer);
  };
}

/**
 * A piece is 100 units wide, as a square is, so a percentage of it is one unit of the drawing at
 * any zoom.
 */
export function transform({ x, y, scale }: Spot, box: Box): string {
  return `translate(${x - box.x - SQUARE / 2}%, ${y - box.y - SQUARE / 2}%) scale(${scale})`;
}

function keyframes(plan: MoveAnimation, seat: number, box: Box): Keyframe[] {
  return plan.paths[seat].map((waypoint) => ({
    transform: transform(waypoint, box),
    offset: waypoint.time / plan.duration,
  }));
}
