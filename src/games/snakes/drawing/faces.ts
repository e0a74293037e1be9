// Decides what each square shows, and where: its label or its question in words, and its signs.
// These lie over the snakes and ladders, so they make way for a short one that they would hide.
import { type Board, questionsOf, type Special, specialsOf, squaresOf } from '#snakes/rules/board';
import { splitFormulas } from '#snakes/rules/formulas';
import type { Question } from '#snakes/rules/question';
import {
  anchorOf,
  type Box,
  contains,
  distance,
  isMarked,
  labelBox,
  type Point,
  padded,
  pointIn,
  rounded,
  SQUARE,
  squareAt,
} from './geometry.ts';
import { evenlySpaced, routeOf } from './jumps.ts';
import { type FittedText, fitText, fitWhole, isLoneEmoji, LINE_HEIGHT } from './text-fit.ts';

/** The sign of a special square or of a question. It has no words, so it suits every language. */
export type Sign = Special | 'question';

export interface Disc extends Point {
  readonly radius: number;
}

export interface Face {
  readonly words?: FittedText;
  /** The background of the words. Absent where a jump must show through a label. */
  readonly plate?: Box;
  readonly signs: readonly (Disc & { readonly sign: Sign })[];
}

/** Signs are drawn about the origin at this size. */
export const SIGN_RADIUS = 26;
const LARGEST_WORDS = 20;
const EMOJI_SIZE = 52;

/** The places for a sign, the best first: above a square's words, and in a square that has none. */
const ABOVE_WORDS = [80, 53].map((x) => ({ x, y: 20, radius: 13 }));
const WITHOUT_WORDS = [
  { x: 50, y: 63, radius: SIGN_RADIUS },
  ...[28, 72].map((x) => ({ x, y: 72, radius: 20 })),
  ...ABOVE_WORDS,
  ...[80, 50].flatMap((y) => [20, 80, 50].map((x) => ({ x, y, radius: 13 }))),
];

/** So much of the length of each jump stays in view, or all of a shorter one. */
const LEAST_IN_VIEW = 1.5 * SQUARE;
/** A jump is hidden where its middle line comes this close to a plate or a sign. */
const CLEARANCE = 5;
const HEAD_RADIUS = 18;
const STEP = 4;

/** The face of each square that has one. No question is written in smaller type than `smallest`. */
export function facesOf(board: Board, smallest: number): Map<number, Face> {
  const marked = squaresOf(board).filter((square) => isMarked(board, square));
  const faces = new Map(marked.map((square) => [square, usualFace(board, square, smallest)]));
  if (faces.size === 0) return faces;
  const routes = Array.from(board.jumps, ([from, to]) =>
    evenlySpaced(routeOf(board, from, to), STEP),
  );
  const passing = bySquare(board, routes.flat());
  const cleared = new Set<number>();
  // A sign that leaves one jump may come to lie on another, so all are looked at again.
  for (let before = -1; before < cleared.size; ) {
    before = cleared.size;
    for (const route of routes) {
      const square = hidingSquares(board, faces, route).find((each) => !cleared.has(each));
      if (square === undefined) continue;
      faces.set(square, clearedFace(board, square, smallest, passing.get(square) ?? []));
      cleared.add(square);
    }
  }
  return faces;
}

/** The questions whose squares show only a sign, so that they must be read somewhere else. */
export function unwrittenQuestions(board: Board, smallest: number): [number, Question][] {
  const faces = facesOf(board, smallest);
  return [...questionsOf(board)].filter(([square]) =>
    faces.get(square)?.signs.some(({ sign }) => sign === 'question'),
  );
}

/** Fits text to a square. Undefined if that needs smaller type than `smallest`. */
export function fitWords(board: Board, text: string, smallest: number): FittedText | undefined {
  if (!isLoneEmoji(text)) return fitWhole(text, labelBox(board, 1), LARGEST_WORDS, smallest);
  const lines = [text.trim()];
  const fitted: FittedText = { lines, size: EMOJI_SIZE, width: 1.3 * EMOJI_SIZE, direction: 'ltr' };
  return smallest <= EMOJI_SIZE ? fitted : undefined;
}

/** A square has no way to show choices, formulas or line breaks. */
function isPlain({ ask, choices }: Question): boolean {
  return (
    !choices && !ask.trim().includes('\n') && !splitFormulas(ask).some((part) => part.isFormula)
  );
}

function fitLabel(board: Board, square: number, smallest: number): FittedText | undefined {
  const label = board.labels.get(square);
  if (label === undefined) return undefined;
  return fitWords(board, label, smallest) ?? fitText(label, labelBox(board, square), LARGEST_WORDS);
}

/** The label, or else the question, or else the first sign, takes the middle. */
function usualFace(board: Board, square: number, smallest: number): Face {
  const question = questionsOf(board).get(square);
  const label = fitLabel(board, square, smallest);
  const words =
    label ?? (question && isPlain(question) ? fitWords(board, question.ask, smallest) : undefined);
  const plate = words && plateOf(words, labelBox(board, square));
  return { words, plate, signs: placeSigns(board, square, words, []) };
}

/** A question becomes its sign, a label loses its plate, and signs keep off the points given. */
function clearedFace(board: Board, square: number, smallest: number, avoided: Point[]): Face {
  const words = fitLabel(board, square, smallest);
  return { words, signs: placeSigns(board, square, words, avoided) };
}

function placeSigns(
  board: Board,
  square: number,
  words: FittedText | undefined,
  avoided: readonly Point[],
): Face['signs'] {
  const special = specialsOf(board).get(square);
  const signs: Sign[] = special === undefined ? [] : [special];
  if (questionsOf(board).has(square) && (!words || board.labels.has(square))) {
    signs.push('question');
  }
  let free = (words ? ABOVE_WORDS : WITHOUT_WORDS).map(({ x, y, radius }) => ({
    ...pointIn(board, square, x, y),
    radius,
  }));
  // Where jumps end in a square, a snake's head or a ladder's foot matters more than all the rest.
  const anchor = anchorOf(board, square);
  const hasEnd = avoided.some((point) => distance(point, anchor) < 1);
  const costOf = (place: Disc): number => {
    const overEnd = hasEnd ? Math.max(0, place.radius + HEAD_RADIUS - distance(place, anchor)) : 0;
    return overEnd * avoided.length + avoided.filter((point) => isUnder(place, point)).length;
  };
  return signs.map((sign) => {
    const costs = free.map(costOf);
    const taken = free[costs.indexOf(Math.min(...costs))];
    free = free.filter((place) => distance(place, taken) > place.radius + taken.radius);
    return { ...taken, sign };
  });
}

function plateOf({ lines, size, ...text }: FittedText, box: Box): Box {
  const width = rounded(Math.min(text.width + 8, box.width + 2));
  const height = rounded(Math.min(lines.length * size * LINE_HEIGHT + 6, box.height + 3));
  const x = rounded(box.x + (box.width - width) / 2);
  const y = rounded(box.y + (box.height - height) / 2);
  return { x, y, width, height };
}

/**
 * The squares that hide too much of a route, the worst first. A square that hides one of its ends
 * is always among them.
 */
function hidingSquares(
  board: Board,
  faces: ReadonlyMap<number, Face>,
  route: readonly Point[],
): number[] {
  const isHidden = (point: Point): boolean => {
    const { plate, signs = [] } = faces.get(squareAt(board, point) ?? 0) ?? {};
    const isBehindPlate = plate !== undefined && contains(padded(plate, CLEARANCE), point);
    return isBehindPlate || signs.some((sign) => isUnder(sign, point));
  };
  const hidden = route.filter(isHidden);
  const inView = (route.length - 1 - hidden.length) * distance(route[0], route[1]);
  const ends = [route[0], route[route.length - 1]];
  return [...bySquare(board, inView < LEAST_IN_VIEW ? hidden : ends.filter(isHidden))]
    .sort(([, fewer], [, more]) => more.length - fewer.length)
    .map(([square]) => square);
}

function isUnder(disc: Disc, point: Point): boolean {
  return distance(disc, point) < disc.radius + CLEARANCE;
}

function bySquare(board: Board, points: readonly Point[]): Map<number, Point[]> {
  const groups = new Map<number, Point[]>();
  for (const point of points) {
    const square = squareAt(board, point) ?? 0;
    if (!groups.has(square)) groups.set(square, []);
    groups.get(square)?.push(point);
  }
  return groups;
}
