// Breaks text into lines and finds the largest type that fits a box. There is no font to measure,
// so the widths are those of a wide typeface, and most others fit with room to spare.
import { printable } from '#core/input';
import { sum } from '#snakes/rules/dice';
import { type Direction, directionOf } from './direction.ts';

export interface FittedText {
  readonly lines: readonly string[];
  readonly size: number;
  /** An upper bound on the width of the longest line. */
  readonly width: number;
  readonly direction: Direction;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const LINE_HEIGHT = 1.18;
const SHRINK = 0.95;

/** In ems, by the first pattern that a character matches. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/^[ iljI.,:;'’|]/, 0.33],
  [/^[frt!()-]/, 0.42],
  [/^[mwMW@%]/, 1],
  [/^[a-z0-9?"à-öø-ÿ]/, 0.64],
  [/^[\p{Emoji_Presentation}\p{Extended_Pictographic}]/u, 1.3],
  [/^[\u0020-\u06ff−]/, 0.84],
];
const FULL_WIDTH = 1.02;

/** A word or one ideograph, with the punctuation that must stay on its line. */
const UNBREAKABLE =
  /[\p{Ps}\p{Pi}]*(?:[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+?(?=[\s\u2e80-\u9fff]|$))[\p{Pe}\p{Pf}\p{Po}]*\s*/gu;

/** Words and sums are split only to keep the type above this share of its largest size. */
const SPLIT_WORDS_BELOW = 0.4;

/** A flag, or a character with its accents and what is joined to it. Firefox 121 has no Segmenter. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;
const EMOJI = /[\p{Extended_Pictographic}\p{RI}\u20e3]/u;

const OPERATOR = /^[-+−–×÷*/·=≠≈<>≤≥:x]\s*$/;
/** A number, or a letter or a gap that stands for one. */
const OPERAND = /\p{N}|^\P{L}*\p{L}?\P{L}*$/u;

interface Run {
  readonly text: string;
  readonly width: number;
  /** The space after it, which takes no room at the end of a line. */
  readonly gap: number;
}

/** The largest type, up to `largest`, at which the whole text fits the box. Nothing is cut. */
export function fitText(text: string, box: Size, largest: number): FittedText {
  const runs = piecesOf(text).map(runOf);
  let size = largest * SPLIT_WORDS_BELOW;
  let fitted = fitWhole(text, box, largest, size);
  for (; !fitted; size *= SHRINK) {
    fitted = fitRuns(splitLong(runs, box.width / size), box, size);
  }
  return fitted;
}

/** The largest type between two sizes at which the text fits with no word or sum broken. */
export function fitWhole(
  text: string,
  box: Size,
  largest: number,
  smallest: number,
): FittedText | undefined {
  const runs = piecesOf(text).map(runOf);
  for (let size = largest; size > smallest; size *= SHRINK) {
    const fitted = fitRuns(runs, box, size);
    if (fitted) return fitted;
  }
  return smallest > largest ? undefined : fitRuns(runs, box, smallest);
}

/** The text in lines that have room for this many ems. */
export function linesOf(text: string, room: number): string[] {
  return wrap(splitLong(piecesOf(text).map(runOf), room), room).map((line) => line.text.trim());
}

export function isLoneEmoji(text: string): boolean {
  return charactersOf(text.trim()).length === 1 && EMOJI.test(text);
}

/** Splits text where a line may end. Each piece keeps its trailing space, and a sum stays whole. */
export function piecesOf(text: string): string[] {
  const words = printable(text).replace(/\s+/g, ' ').trim().match(UNBREAKABLE) ?? [];
  const joins = (index: number): boolean =>
    OPERATOR.test(words[index] ?? '') &&
    [index - 1, index + 1].every((side) => OPERAND.test(words[side] ?? ''));
  const pieces: string[] = [];
  words.forEach((word, index) => {
    const isMixedNumber = /^\d+\/\d/.test(word) && /^\d+ $/.test(words[index - 1] ?? '');
    // French has a space before its question mark.
    const clings = isMixedNumber || /^[?!:;»%]+ ?$/.test(word);
    if (index > 0 && (joins(index) || joins(index - 1) || clings)) {
      pieces[pieces.length - 1] += word;
    } else pieces.push(word);
  });
  return pieces;
}

function widthOfCharacter(character: string): number {
  return WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? FULL_WIDTH;
}

function runOf(text: string): Run {
  const width = sum(charactersOf(text.trimEnd()).map(widthOfCharacter));
  return { text, width, gap: text === text.trimEnd() ? 0 : widthOfCharacter(' ') };
}

function wrap(runs: readonly Run[], room: number): Run[] {
  const lines: Run[] = [];
  for (const run of runs) {
    const line = lines.at(-1);
    const width = line ? line.width + line.gap + run.width : Infinity;
    if (!line || width > room) lines.push(run);
    else lines[lines.length - 1] = { text: line.text + run.text, width, gap: run.gap };
  }
  return lines;
}

/** A piece that no line has room for is broken at its spaces, or else between its characters. */
function splitLong(runs: readonly Run[], room: number): Run[] {
  return runs.flatMap((run) => {
    if (run.width <= room) return run;
    const words = run.text.match(/\S+\s*/g) ?? [];
    return words.length > 1 ? splitLong(words.map(runOf), room) : charactersOf(run.text).map(runOf);
  });
}

function fitRuns(runs: readonly Run[], box: Size, size: number): FittedText | undefined {
  const lines = wrap(runs, box.width / size);
  const width = Math.max(0, ...lines.map((line) => line.width)) * size;
  const fits = width <= box.width && lines.length * size * LINE_HEIGHT <= box.height;
  if (!fits) return undefined;
  const texts = lines.map((line) => line.text.trim());
  return { lines: texts, size, width, direction: directionOf(texts.join(' ')) };
}

export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}
