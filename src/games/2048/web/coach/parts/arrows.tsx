// What hints, reviews and puzzles share: arrows on a board, the moves' values, and the engine's state.
import type { VNode } from 'preact';
import type { Verdict } from '#2048/coach/result';
import type { Cell, Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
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
  /** Cells to ring: the tiles that a reason is about. */
  readonly marks?: readonly Cell[];
}

/** Moves drawn over a board. Screen readers get the same from the text beside it. */
export function Arrows({ size, better, tried, marks = [] }: ArrowsProps): VNode {
  const arrow = (direction: Direction, look: string): VNode => (
    <path key={direction} class={look} d={ARROW} transform={placeArrow(size, direction)} />
  );
  return (
    <svg class="arrows" viewBox={`0 0 ${size.columns} ${size.rows}`} aria-hidden="true">
      {marks.map(({ row, column }, at) => (
        <rect
          key={at}
          class="mark"
          x={column + 0.03}
          y={row + 0.03}
          width={0.94}
          height={0.94}
          rx={0.19}
        />
      ))}
      {tried && tried.played !== better && arrow(tried.played, `tried grade-${tried.grade}`)}
      {better && arrow(better, 'better grade-best')}
    </svg>
  );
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
