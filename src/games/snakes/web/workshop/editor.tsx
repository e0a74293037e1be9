// The board in the workshop: its drawing, under a grid in which jumps are added and moved.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useMemo } from 'preact/hooks';
import { InputError } from '#core/input-error';
import { playText } from '#locales/snakes-page';
import { editorText } from '#locales/workshop';
import { boardBox, MARGIN, type Point, pointIn, SQUARE, squareAt } from '#snakes/drawing/geometry';
import type { Palette } from '#snakes/drawing/palette';
import { type Board, questionsOf, specialsOf } from '#snakes/rules/board';
import { type Course, shownBoard } from '#snakes/rules/house-rules';
import { Drawing } from '#snakes/web/board/drawing';
import { stageBox } from '#snakes/web/board/token-paths';
import { describeSquare, rowsOf } from '#snakes/web/board/words';
import { language, say } from '#web/kit/settings';
import type { Editing } from './editing.ts';
import { dragged, jumpAt, withJump } from './edits.ts';

/** On a larger board, a question's words are too small to read, and too many to draw at every key. */
const LARGEST_WORDED = 400;
const TYPING_PAUSE_MS = 1000;

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -SQUARE, y: 0 },
  ArrowRight: { x: SQUARE, y: 0 },
  ArrowUp: { x: 0, y: -SQUARE },
  ArrowDown: { x: 0, y: SQUARE },
};

interface EditorProps {
  readonly editing: Editing;
  readonly palette?: Palette;
  /** More for a screen reader to say of a square. */
  readonly remark?: (square: number) => string;
  /** Called when a square has been chosen by pointer. */
  readonly onTap: () => void;
}

/** Mouse, finger and keys all work alike: grab a square, choose another, and drop. */
export function Editor({ editing, palette, remark, onTap }: EditorProps): VNode {
  const { board, selected, select, editOnBoard, announcer } = editing;
  const id = useId();
  const grabbed = useSignal<number>();
  /** A finger may only be scrolling, so it drags from no square but the one that it last tapped. */
  const tapped = useSignal<number>();
  const draggable = tapped.value === selected ? selected : undefined;
  const shown = useShownBoard(editing.plan.course);
  const preview = useMemo(
    () => previewOf(shown, grabbed.value, selected),
    [shown, grabbed.value, selected],
  );

  const drop = (square: number | undefined): void => {
    const held = grabbed.value;
    grabbed.value = undefined;
    if (held && square && held !== square) editOnBoard(() => dragged(board, held, square));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, ctrlKey, altKey, metaKey } = event;
    if (ctrlKey || altKey || metaKey) return;
    const arrow = ARROWS[key];
    const jump = jumpAt(board, selected);
    const confirms = key === 'Enter' || key === ' ';
    if (arrow) {
      const next = pointIn(board, selected, SQUARE / 2 + arrow.x, SQUARE / 2 + arrow.y);
      select(squareAt(board, next) ?? selected);
    } else if (grabbed.value && (confirms || key === 'Escape')) {
      announcer.announce(() => say(editorText).letGo);
      drop(confirms ? selected : undefined);
    } else if (confirms) {
      grabbed.value = selected;
      announcer.announce(() => say(editorText).grabbed({ square: selected }));
    } else if (jump && (key === 'Delete' || key === 'Backspace')) {
      editOnBoard(() => withJump(board, jump));
    } else return;
    event.preventDefault();
  };

  const drawing = useMemo(
    () => <Drawing board={drawable(preview)} palette={palette} />,
    [preview, palette],
  );
  const rows = useMemo(
    () =>
      rowsOf(shown).map((squares, row) => (
        <div key={row} role="row">
          {squares.map((square, column) => (
            <div
              key={column}
              role="gridcell"
              id={square ? `${id}-${square}` : undefined}
              aria-label={square ? describeSquare(shown, square, remark && [remark(square)]) : ''}
              aria-selected={square === selected}
              class={square && square === grabbed.value ? 'grabbed' : undefined}
              data-draggable={(square && square === draggable) || undefined}
            />
          ))}
        </div>
      )),
    [shown, selected, grabbed.value, draggable, remark, language.value],
  );
  const { width, height } = stageBox(board, false);
  const inset = `${(100 * MARGIN) / height}% ${(100 * MARGIN) / width}%`;
  return (
    <div class="editor" style={{ '--aspect': width / height }}>
      {drawing}
      <div
        role="grid"
        class="overlay"
        tabIndex={0}
        aria-label={say(playText).board}
        aria-activedescendant={`${id}-${selected}`}
        aria-describedby={`${id}-keys`}
        style={{ inset }}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          if (!event.isPrimary || event.button !== 0) return drop(undefined);
          // A field that is being typed in must commit to its own square, before the next is chosen.
          event.currentTarget.focus({ preventScroll: true });
          const square = squareUnder(event, board);
          if (event.pointerType === 'touch' && square !== draggable) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          grabbed.value = square;
          select(square ?? selected);
        }}
        onPointerMove={(event) => {
          if (grabbed.value && event.buttons > 0) select(squareUnder(event, board) ?? selected);
        }}
        onPointerUp={(event) => {
          const square = squareUnder(event, board);
          const isTap = event.pointerType === 'touch' && (grabbed.value ?? square) === square;
          tapped.value = isTap ? square : undefined;
          if (isTap) select(square ?? selected);
          drop(square);
        }}
        onClick={onTap}
        onPointerCancel={() => drop(undefined)}
        onBlur={() => drop(undefined)}
      >
        {rows}
      </div>
      <p id={`${id}-keys`} hidden>
        {say(editorText).keys}
      </p>
    </div>
  );
}

function drawable(board: Board): Board {
  if (board.squares <= LARGEST_WORDED) return board;
  const asked = [...questionsOf(board).keys()];
  return { ...board, questions: new Map(asked.map((square) => [square, { ask: '?' }])) };
}

/** A large board's grid gets the words of the questions once typing pauses, and all else at once. */
function useShownBoard(course: Course): Board {
  const board = useMemo(() => shownBoard(course), [course]);
  const settled = useSignal(board);
  useLayoutEffect(() => {
    const timer = setTimeout(() => (settled.value = board), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [board]);
  const { squares, columns, jumps, labels } = board;
  const marks = [jumps, labels, specialsOf(board), questionsOf(board).keys()];
  const layout = JSON.stringify([squares, columns, marks.map((each) => [...each])]);
  return useMemo(() => board, [layout, squares > LARGEST_WORDED ? settled.value : board]);
}

/** The board as it would be after the drop, or as it is if that would be refused. */
function previewOf(board: Board, grabbed: number | undefined, over: number): Board {
  if (!grabbed || grabbed === over) return board;
  try {
    return dragged(board, grabbed, over);
  } catch (error) {
    if (error instanceof InputError) return board;
    throw error;
  }
}

function squareUnder(
  { currentTarget, clientX, clientY }: PointerEvent & { currentTarget: Element },
  board: Board,
): number | undefined {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const scale = boardBox(board).width / width;
  return squareAt(board, { x: (clientX - left) * scale, y: (clientY - top) * scale });
}
