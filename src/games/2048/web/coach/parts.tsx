// What hints, reviews and puzzles share: arrows on a board, the moves' values, and the engine's state.

import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { shareLost } from '#2048/coach/grading';
import type { Verdict } from '#2048/coach/result';
import { formatPoints, formatShare } from '#2048/coach/sentences';
import type { Line } from '#2048/coach/tiles';
import type { Method, MoveValue } from '#2048/engine/advisor';
import { canSolve } from '#2048/engine/solver/solve';
import type { Cell, Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { DIRECTION_ROW, sizeName } from '#2048/web/game-screen';
import { directionText } from '#locales/2048';
import { methodText } from '#locales/coach';
import { valueText } from '#locales/review';
import { Button, type ButtonProps, ICONS, Icon } from '#web/kit/button';
import { type Closable, Dialog } from '#web/kit/dialog';
import { language, say } from '#web/kit/settings';
import { engine } from './client.ts';
import './parts.css';

/** Points up, with its tip at the origin. On 4x4, a unit is a cell. */
const ARROW = 'M0-.08 .25 .23H.065V1.4H-.065V.23H-.25Z';

/** Beside a figure, a chevron would read as "less than". */
export const ARROW_ICONS: Readonly<Record<Direction, string>> = {
  up: 'M12 20V4M5 11l7-7 7 7',
  down: 'M12 4v16M5 13l7 7 7-7',
  left: 'M20 12H4M11 5l-7 7 7 7',
  right: 'M4 12h16M13 5l7 7-7 7',
};

interface ArrowsProps {
  readonly size: Size;
  /** Solid and green. */
  readonly better?: Direction;
  /** Hollow, in the colour of its grade. */
  readonly tried?: Pick<Verdict, 'played' | 'grade'>;
  /** The tiles or the line that this is about get a ring. */
  readonly reason?: {
    readonly kind?: string;
    readonly tiles?: readonly Cell[];
    readonly line?: Line;
  };
}

/** Moves drawn over a board. Screen readers get the same from the text beside it. */
export function Arrows({ size, better, tried, reason }: ArrowsProps): VNode {
  const arrow = (direction: Direction, look: string): VNode => (
    <path key={direction} class={look} d={ARROW} transform={placeArrow(size, direction)} />
  );
  const ring = ({ row, column }: Cell, { rows, columns }: Size): VNode => (
    <rect
      key={`${row} ${column}`}
      class="mark"
      x={column + 0.03}
      y={row + 0.03}
      width={columns - 0.06}
      height={rows - 0.06}
      rx={0.19}
    />
  );
  return (
    <svg class="arrows overlay" viewBox={`0 0 ${size.columns} ${size.rows}`} aria-hidden="true">
      {reason?.tiles?.map((cell) => ring(cell, { rows: 1, columns: 1 }))}
      {reason?.line && reason.tiles?.length === 0 && ring(...placeLine(size, reason.line))}
      {tried && tried.played !== better && arrow(tried.played, `tried grade-${tried.grade}`)}
      {better && arrow(better, 'better grade-best')}
    </svg>
  );
}

function placeLine({ rows, columns }: Size, line: Line): [Cell, Size] {
  const start = {
    row: line === 'bottom' ? rows - 1 : 0,
    column: line === 'right' ? columns - 1 : 0,
  };
  return [start, line === 'top' || line === 'bottom' ? { rows: 1, columns } : { rows, columns: 1 }];
}

/** At its wall, along a gap between tiles, where it hides no digits. */
function placeArrow({ rows, columns }: Size, direction: Direction): string {
  const [across, down] = [Math.floor(columns / 2), Math.floor(rows / 2)];
  const [x, y, angle] = {
    up: [across, 0, 0],
    right: [columns, down, 90],
    down: [across, rows, 180],
    left: [0, down, 270],
  }[direction];
  return `translate(${x} ${y}) rotate(${angle}) scale(${(Math.min(rows, columns) / 4) ** 0.75})`;
}

/** A smaller loss than this would not fit its box. */
const LEAST_SHARE = 0.0001;

interface MoveValuesProps {
  /** The legal moves, best first. Absent while the engine thinks. */
  readonly values?: readonly MoveValue[];
  readonly best?: Direction;
  readonly tried?: Pick<Verdict, 'played' | 'grade'>;
}

/** The four moves, always in the same places, coloured as their arrows on the board are. */
export function MoveValues({ values, best, tried }: MoveValuesProps): VNode {
  const text = say(valueText);
  const lookOf = (direction: Direction): string => {
    if (direction === best) return 'better highlighted';
    return direction === tried?.played ? `tried grade-${tried.grade}` : '';
  };
  return (
    <ul class="move-boxes move-values" aria-label={text.values}>
      {DIRECTION_ROW.map((direction) => {
        const value = values?.find((move) => move.direction === direction)?.value;
        return (
          <li key={direction} class={`centered sunken ${lookOf(direction)}`}>
            <Icon path={ARROW_ICONS[direction]} />
            <span class="unseen">{say(directionText)[direction]} </span>
            {value !== undefined && <b>{formatPoints(value, language.value)} </b>}
            {values && <small>{direction === best ? text.best : shortfall(values, value)}</small>}
          </li>
        );
      })}
    </ul>
  );
}

export function shortfall(values: readonly MoveValue[], value: number | undefined): string {
  if (value === undefined) return say(valueText).blocked;
  const share = shareLost({ values, loss: values[0].value - value });
  return share < LEAST_SHARE ? '≈' : `−${formatShare(share, language.value)}`;
}

function formatDone(done: number): string {
  return `${Math.floor(100 * done + 1e-9)}%`;
}

/** Without `done`, it shows only that work is going on. */
export function Meter({ label, done }: { readonly label: string; readonly done?: number }): VNode {
  return (
    <div class="meter stack gap-2 small muted numeric">
      <div class="row spread">
        <span>{label}</span>
        <span>{done !== undefined && formatDone(done)}</span>
      </div>
      <div
        class="bar"
        role="progressbar"
        aria-label={label}
        aria-valuenow={done && Math.round(100 * done)}
        style={{ '--share': done ?? 0 }}
      />
    </div>
  );
}

/** What the engine is doing before it can answer. */
export function PreparationMeter(): VNode {
  const { tasks, thinking } = say(valueText);
  const latest = engine.preparation.value;
  return <Meter label={latest ? tasks[latest.task] : thinking} done={latest?.done} />;
}

interface MethodProps {
  readonly method: Method;
  readonly size: Size;
}

/** Says whether values are exact or estimated, and offers to make them exact where that can be. */
export function MethodButton({ method, size }: MethodProps): VNode {
  const text = say(valueText);

  if (method === 'exact' || !canSolve(size)) {
    return (
      <AboutButton
        label={text.methods[method]}
        title={text.aboutValues}
        text={say(methodText)[method]}
      />
    );
  }
  const offer =
    engine.solving.value === undefined
      ? text.solvable
      : text.solvingShare({ share: formatDone(engine.solving.value) });
  return (
    <div class="method solvable compact">
      <DialogButton label={offer} title={text.question({ size: sizeName(size) })}>
        {(close) => <SolveOffer size={size} onClose={close} />}
      </DialogButton>
    </div>
  );
}

/** A short label for some figures, which opens their explanation. */
export function AboutButton({ text, ...names }: Record<'label' | 'title' | 'text', string>): VNode {
  return (
    <div class="method compact">
      <DialogButton {...names} icon={ICONS.help}>
        {() => <p>{text}</p>}
      </DialogButton>
    </div>
  );
}

function SolveOffer({ size, onClose }: { readonly size: Size } & Closable): VNode {
  const text = say(valueText);
  const isSolving = engine.solving.value !== undefined;
  return (
    <>
      <p>{isSolving ? text.meanwhile : text.cost}</p>
      {isSolving && <Meter label={text.tasks.solve} done={engine.solving.value} />}
      {/* One button for both, so that it keeps the focus. */}
      <Button
        look={isSolving ? 'plain' : 'primary'}
        label={isSolving ? text.cancel : text.solve}
        onClick={() => (isSolving ? engine.stopSolving() : engine.startSolving(size))}
      />
      {!isSolving && <Button label={text.notNow} onClick={onClose} />}
    </>
  );
}

interface DialogButtonProps extends ButtonProps {
  readonly title: string;
  readonly children: (close: () => void) => ComponentChildren;
}

export function DialogButton({ title, children, ...button }: DialogButtonProps): VNode {
  const isOpen = useSignal(false);
  const close = (): void => void (isOpen.value = false);
  return (
    <>
      <Button look="quiet" {...button} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
