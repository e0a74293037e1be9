// The one screen on which 2048 is played: in a game, a race, a challenge, a puzzle, a lesson, a
// drill and on the analysis board. Each of those brings a `GameModel`, and what surrounds the board.
import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { GameController, type GameModel } from '#2048/controller';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { tellBlocked, tellOutcome } from '#2048/wording';
import { directionText, playText } from '#locales/2048';
import { BoardScreen, type BoardScreenProps } from '#web/kit/board-screen';
import { Button, ICONS } from '#web/kit/button';
import { useKeys } from '#web/kit/keys';
import { formatNumber, language, say, settings } from '#web/kit/settings';
import { type Announcer, Status } from '#web/kit/status';
import { BoardTable, TileView } from './board/board.tsx';
import { type Command, commandOf } from './keys.ts';
import './game-screen.css';

/** A model joined to the tiles that show it. */
export interface Game {
  readonly model: GameModel;
  readonly view: TileView;
  readonly controller: GameController;
  /** Queues a move. If it changes nothing, the board is nudged and the announcer says why. */
  readonly move: (direction: Direction) => void;
}

export function useGame(model: GameModel, announcer?: Announcer): Game {
  return useMemo(() => {
    const view = new TileView();
    const controller = new GameController(model, view);
    const move = (direction: Direction): void =>
      controller.queueMove(direction, (changed) => {
        if (changed) return;
        const { state } = model;
        view.nudge(direction);
        announcer?.announce(() =>
          state.over ? tellOutcome(state, language.value) : tellBlocked(direction, language.value),
        );
      });
    return { model, view, controller, move };
  }, [model]);
}

/** Enter, Space, Escape, and the commands of the keyboard that are not moves. */
type Shortcut = Exclude<Command, Direction> | 'Enter' | ' ' | 'Escape';

interface GameScreenProps extends Omit<BoardScreenProps, 'board' | 'aspect' | 'onSwipe'> {
  readonly game: Game;
  /** What to call the locked tiles, if the board is an endgame's. */
  readonly locks?: string;
  /** Hears every key, swipe and direction button in place of `game.move`. */
  readonly onMove?: (direction: Direction) => void;
  /** No move is taken, and the direction buttons are hidden. */
  readonly isFinished?: boolean;
  /** By default, the player's setting decides. */
  readonly hasDirectionButtons?: boolean;
  readonly shortcuts?: Partial<Record<Shortcut, () => void>>;
  /** What it says is for screen readers alone. */
  readonly announcer?: Announcer;
  /** Drawn on the board, where 1em is the width of a cell: arrows, or buttons on the cells. */
  readonly overlay?: ComponentChildren;
  /** Drawn in front of the board: a countdown or a result. */
  readonly cover?: ComponentChildren;
  /** For a screen with a menu of its own, such as a room's. */
  readonly frame?: (screen: BoardScreenProps) => VNode;
}

export function GameScreen(props: GameScreenProps): VNode {
  const { game, onMove = game.move, isFinished, shortcuts, announcer, overlay, cover } = props;
  const { hasDirectionButtons = settings.value.directionButtons, frame } = props;
  const { board } = game.model.state;
  useLayoutEffect(() => game.controller.refresh(), [game, board]);

  // Swipes need a function that stays the same, or a swipe would be lost when the screen is drawn.
  const latestOnMove = useRef(onMove);
  latestOnMove.current = onMove;
  const move = useCallback((direction: Direction) => latestOnMove.current(direction), []);
  useKeys((event) => {
    const command = commandOf(event);
    const direction = DIRECTIONS.find((one) => one === command);
    const shortcut = shortcuts?.[(command ?? event.key) as Shortcut];
    if (direction && !isFinished) move(direction);
    shortcut?.();
    return (direction ?? shortcut) !== undefined;
  });

  const screen: BoardScreenProps = {
    title: props.title,
    tools: props.tools,
    header: props.header,
    aspect: board.columns / board.rows,
    board: (
      <>
        <BoardTable board={board} view={game.view} locks={props.locks}>
          {overlay}
        </BoardTable>
        {cover}
      </>
    ),
    panel: (
      <>
        {announcer && <Status announcer={announcer} unseen />}
        {props.panel}
      </>
    ),
    controls: (
      <>
        {hasDirectionButtons && !isFinished && <DirectionButtons onPress={move} />}
        {props.controls}
      </>
    ),
    onSwipe: isFinished ? undefined : move,
  };
  return frame ? frame(screen) : <BoardScreen {...screen} />;
}

/** The order of the directions wherever they are shown side by side. */
export const DIRECTION_ROW = ['left', 'up', 'down', 'right'] as const;

function DirectionButtons({ onPress }: { onPress: (direction: Direction) => void }): VNode {
  return (
    <div class="direction-buttons row">
      {DIRECTION_ROW.map((direction) => (
        <Button
          key={direction}
          label={say(directionText)[direction]}
          icon={ICONS[direction]}
          iconOnly
          onClick={() => onPress(direction)}
        />
      ))}
    </div>
  );
}

interface FigureProps {
  readonly label: string;
  /** A number is written as the player's language writes it. */
  readonly children: ComponentChildren;
}

/** One entry of the `<dl class="scores">` above a board. */
export function Figure({ label, children }: FigureProps): VNode {
  return (
    <div>
      <dt class="tiny muted truncated">{label}</dt>
      <dd>{typeof children === 'number' ? formatNumber(children) : children}</dd>
    </div>
  );
}

/** The score, from which each move's gain floats up. */
export function ScoreFigure({ score }: { readonly score: number }): VNode {
  const latest = useRef({ score, gain: 0 });
  if (score !== latest.current.score)
    latest.current = { score, gain: score - latest.current.score };
  const { gain } = latest.current;
  return (
    <Figure label={say(playText).score}>
      {formatNumber(score)}
      {gain > 0 && <span key={score} data-gain={gain} aria-hidden="true" />}
    </Figure>
  );
}

export function sizeName({ rows, columns }: Size): string {
  return `${rows}×${columns}`;
}
