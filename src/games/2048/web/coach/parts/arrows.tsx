import type { VNode } from 'preact';
import type { Judgement } from '#2048/coach/result';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import './parts.css';

/** Points up, with its tip at the origin. On 4x4, a unit is a cell. */
const ARROW = 'M0-.08 .25 .23H.065V1.4H-.065V.23H-.25Z';

interface ArrowsProps {
  readonly size: Size;
  /** Solid and green. */
  readonly better?: Direction;
  /** Hollow, in the colour of its grade. */
  readonly tried?: Pick<Judgement, 'played' | 'grade'>;
}

/** Moves drawn over a board. The words beside it say the same to those who listen. */
export function Arrows({ size, better, tried }: ArrowsProps): VNode {
  const arrow = (direction: Direction, look: string): VNode => (
    <path key={direction} class={look} d={ARROW} transform={placeArrow(size, direction)} />
  );
  return (
    <svg class="arrows" viewBox={`0 0 ${size.columns} ${size.rows}`} aria-hidden="true">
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
