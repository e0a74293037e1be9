// The board of a class quiz, on which many tokens move at once, each along its own way.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PersonView, PlayerView } from '#online/view';
import { type Box, SQUARE } from '#snakes/drawing/geometry';
import type { Course } from '#snakes/rules/house-rules';
import { playTurn } from '#snakes/rules/laps';
import type { GameEvent } from '#snakes/rules/play';
import { animateTokens, boxOf, transform } from '../board/board-view.tsx';
import { Drawing } from '../board/drawing.tsx';
import { planAnimation, type Spot, spotsOf } from '../board/token-paths.ts';
import { seatWithColour, Token } from '../icons.tsx';

interface QuizBoardProps {
  readonly course: Course;
  readonly pupils: readonly PlayerView[];
  /** On a pupil's own screen: their token stands out, and these follow its moves. */
  readonly own?: PlayerView;
  readonly onCue?: (event: GameEvent) => void;
  readonly onRest?: () => void;
  /** Shown over the board. */
  readonly children?: ComponentChildren;
}

export function QuizBoard(props: QuizBoardProps): VNode {
  const { course, pupils, own, children } = props;
  const { board } = course;
  const box = boxOf(course);
  const others = pupils.filter(({ id }) => id !== own?.id);
  const spots = spotsOf(
    board,
    others.map(({ square = 0 }) => square),
  );
  return (
    <div class={`snakes-board quiz-board whiteboard${own ? ' with-own' : ''}`}>
      <Drawing board={board} box={box} />
      <div
        class="pieces"
        style={{ width: 'var(--square)', '--square': `${(100 * SQUARE) / box.width}cqw` }}
        aria-hidden="true"
      >
        {others.map((pupil, index) => (
          <Piece key={pupil.id} {...{ course, box, pupil }} spot={spots[index]} />
        ))}
        {own && (
          <Piece
            {...{ course, box }}
            pupil={own}
            spot={spotsOf(board, [own.square ?? 0])[0]}
            onCue={props.onCue}
            onRest={props.onRest}
          />
        )}
      </div>
      {children}
    </div>
  );
}

/** A pupil's shape comes from their place in the room, and so does their colour unless they have a team. */
export function seatOf({ id, team }: Pick<PersonView, 'id' | 'team'>): number {
  // The teacher has the first id.
  const seat = Math.max(0, id - 2);
  return team ? seatWithColour(seat, team - 1) : seat;
}

/** What happened in a pupil's latest turn. After a lap, the token flies back to the start. */
export function eventsOf(course: Course, { lastTurn }: PlayerView): GameEvent[] {
  if (!lastTurn) return [];
  const { rolls, steps } = playTurn(course, lastTurn.from, (count) => lastTurn.rolls[count]);
  const { squares } = course.board;
  return steps.flatMap(({ events, next }, count) =>
    [
      { kind: 'rolled', roll: rolls[count] },
      ...events,
      ...(next === 'won' ? [{ kind: 'won' }, { kind: 'bumped', from: squares, to: 0 }] : []),
    ].map((event) => ({ ...event, player: 0 }) as GameEvent),
  );
}

interface PieceProps extends Pick<QuizBoardProps, 'course' | 'onCue' | 'onRest'> {
  readonly box: Box;
  readonly pupil: PlayerView;
  readonly spot: Spot;
}

function Piece({ course, box, pupil, spot, onCue, onRest }: PieceProps): VNode {
  const piece = useRef<HTMLDivElement>(null);
  const shown = useRef({ moves: pupil.moves, score: pupil.score, spot });
  useLayoutEffect(() => {
    const before = shown.current;
    if (before.moves === pupil.moves || !piece.current) return undefined;
    // After a break in the connection, the latest turn may not begin where the token stands.
    const events = before.score === pupil.lastTurn?.from ? eventsOf(course, pupil) : [];
    const plan = planAnimation(course.board, events, [before.spot], [spot]);
    return animateTokens([piece.current], plan, box, { onCue, onRest });
  }, [pupil.moves]);
  useLayoutEffect(() => {
    shown.current = { moves: pupil.moves, score: pupil.score, spot };
  });
  return (
    <div
      ref={piece}
      class={`overlay centered${onRest ? ' own' : ''}`}
      style={{ transform: transform(spot, box) }}
    >
      <Token seat={seatOf(pupil)} />
      {Boolean(pupil.laps) && <b class="piece-laps display centered">{pupil.laps}</b>}
    </div>
  );
}
