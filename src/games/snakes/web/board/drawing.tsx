// A board's drawing as elements of the page, in the colours of the current theme.
import { type ComponentChild, h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Box, formatViewBox, type Shape } from '#snakes/drawing/geometry';
import { drawJumps } from '#snakes/drawing/jumps';
import { COLOUR, type Palette } from '#snakes/drawing/palette';
import { BASE_STYLE, drawSquares } from '#snakes/drawing/picture';
import { type Board, questionsOf, specialsOf } from '#snakes/rules/board';
import { stageBox } from './token-paths.ts';
import './board.css';

const NIGHT_STRETCHES = [
  ['#1f4631', '#2d6040'],
  ['#154744', '#1d625b'],
  ['#1a3f5c', '#24557d'],
  ['#36365f', '#4a4682'],
  ['#563546', '#764657'],
];

export function lightDark(light: string, dark: string): string {
  return `light-dark(${light}, ${dark})`;
}

/** The printed colours in the light theme, and darker ones of the same hues in the dark theme. */
export const SCREEN: Palette = {
  ...COLOUR,
  ink: lightDark(COLOUR.ink, '#f2faf7'),
  rim: lightDark(COLOUR.rim, '#4f8288'),
  finish: lightDark(COLOUR.finish, '#94690a'),
  bands: COLOUR.bands.map(([pale, deep], stretch) => [
    lightDark(pale, NIGHT_STRETCHES[stretch][0]),
    lightDark(deep, NIGHT_STRETCHES[stretch][1]),
  ]),
};

/** As elements and text nodes, so that nothing a user wrote is ever parsed as markup. */
export function toNodes(node: Shape | string): ComponentChild {
  if (typeof node === 'string') return node;
  // Colours go in the style, where every browser understands light-dark().
  const { fill, stroke, ...attributes } = node.attributes;
  return h(node.tag, { ...attributes, style: { fill, stroke } }, node.children.map(toNodes));
}

interface DrawingProps {
  readonly board: Board;
  readonly palette?: Palette;
  /** The part to show. */
  readonly box?: Box;
}

/**
 * The picture of a board. Screen readers don't see it, so the caller must also give the board in
 * words.
 */
export function Drawing({
  board,
  palette = SCREEN,
  box = stageBox(board, false),
}: DrawingProps): VNode {
  // Each step of a drag brings a new board, in which only the jumps differ. Words and signs make
  // way for jumps, so they are drawn again, but bare squares are not.
  const marks = [board.labels, specialsOf(board), questionsOf(board)].map((each) => [...each]);
  const avoided = marks.some(({ length }) => length > 0) ? [...board.jumps] : [];
  const layout = JSON.stringify([board.squares, board.columns, marks, avoided]);
  const [under, over] = useMemo(() => {
    const squares = drawSquares(board, palette);
    return [squares.under, squares.over].map(toNodes);
  }, [layout, palette]);
  const jumps = useMemo(() => toNodes(drawJumps(board, palette)), [board, palette]);
  return (
    <svg class="drawing" viewBox={formatViewBox(box)} aria-hidden="true">
      <g {...BASE_STYLE}>
        {under}
        {jumps}
        {over}
      </g>
    </svg>
  );
}
