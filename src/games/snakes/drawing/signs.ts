// The signs of special squares and of questions. They have no words, so they suit every language.
import type { Special } from '#snakes/rules/board';
import type { Palette, SignKind } from './palette.ts';
import type { Point } from './plane.ts';
import { rounded, type Shape, shape } from './shape.ts';

export type Sign = Special | 'question';

/** Signs are drawn about the origin at this size. */
export const SIGN_RADIUS = 26;

const MARKS = {
  miss: 'M-7-11V11M7-11V11',
  again: 'M12 4A12.5 12.5 0 1 1 9-9L13-4M14-14V-3H3',
  question: 'M-9-7C-9-18 9-18 9-7C9-1 0-1 0 6M0 15v.1',
} as const;
const ARROW = 'M-10 12H10M5 7L10 12L5 17';

function kindOf(sign: Sign): SignKind {
  if (typeof sign !== 'number') return sign;
  return sign > 0 ? 'forward' : 'back';
}

/** `heading` is 1 where the road runs to the right, and -1 where it runs to the left. */
export function drawSign(
  sign: Sign,
  { x, y, radius, heading = 1 }: Point & { readonly radius: number; readonly heading?: number },
  palette: Palette,
): Shape {
  const kind = kindOf(sign);
  const { body, pattern, outline } = palette.signs[kind];
  const line = { fill: 'none', stroke: pattern };
  const mark =
    typeof sign === 'number'
      ? [
          drawDistance(sign, pattern),
          shape('path', {
            ...line,
            d: ARROW,
            'stroke-width': 3.5,
            transform: `scale(${heading * Math.sign(sign)} 1)`,
          }),
        ]
      : [shape('path', { ...line, d: MARKS[sign], 'stroke-width': sign === 'miss' ? 7 : 5.5 })];
  const transform = `translate(${x} ${y}) scale(${rounded((100 * radius) / SIGN_RADIUS) / 100})`;
  return shape('g', { class: `sign ${kind}`, transform }, [
    shape('circle', { r: SIGN_RADIUS, fill: body, stroke: outline, 'stroke-width': 2.2 }),
    ...mark,
  ]);
}

function drawDistance(squares: number, fill: string): Shape {
  const text = `${squares > 0 ? '+' : '−'}${Math.abs(squares)}`;
  const size = Math.min(23, rounded(56 / text.length));
  const type = { 'font-size': size, 'font-weight': 700, 'text-anchor': 'middle' };
  return shape('text', { ...type, y: 2, fill }, [text]);
}
