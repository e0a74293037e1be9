// With no fonts to measure, widths are those of a broad typeface: most others then fit with ease.
import { printable } from '#core/text';

export interface FittedText {
  readonly lines: readonly string[];
  readonly size: number;
  /** Of the longest line, at most. */
  readonly width: number;
}

export const LINE_HEIGHT = 1.18;

/** In ems, by the first pattern that a character matches. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/^[ iljI.,:;'’|]/, 0.33],
  [/^[frt!()-]/, 0.42],
  [/^[mwMW@%]/, 1],
  [/^[a-z0-9?"]/, 0.64],
  [/^[\p{Emoji_Presentation}\p{Extended_Pictographic}]/u, 1.3],
  [/^[\u0020-\u052f]/, 0.82],
];
const FULL_WIDTH = 1.02;

/** A word or one ideograph, with the punctuation that must stay on its line. */
const UNBREAKABLE =
  /[\p{Ps}\p{Pi}]*(?:[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+?(?=[\s\u2e80-\u9fff]|$))[\p{Pe}\p{Pf}\p{Po}]*\s*/gu;

/** A word is split only to keep the type above this share of its largest size. */
const SPLIT_WORDS_BELOW = 0.5;

const graphemes = new Intl.Segmenter();

function charactersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

function widthOfCharacter(character: string): number {
  return WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? FULL_WIDTH;
}

interface Run {
  readonly text: string;
  readonly width: number;
  /** The space after it, which takes no room at the end of a line. */
  readonly gap: number;
}

function runOf(text: string): Run {
  const widths = charactersOf(text.trimEnd()).map(widthOfCharacter);
  const width = widths.reduce((total, each) => total + each, 0);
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

/** The largest type, up to `largest`, at which the whole text fits the box. Nothing is cut. */
export function fitText(text: string, width: number, height: number, largest: number): FittedText {
  const tidy = printable(text).replace(/\s+/g, ' ').trim();
  const words = (tidy.match(UNBREAKABLE) ?? []).map(runOf);
  const letters = new Map<Run, Run[]>();
  const split = (word: Run): Run[] => {
    if (!letters.has(word)) letters.set(word, charactersOf(word.text).map(runOf));
    return letters.get(word) ?? [];
  };
  for (let size = largest; ; size *= 0.95) {
    const room = width / size;
    const splits = size < largest * SPLIT_WORDS_BELOW;
    const runs = words.flatMap((word) => (splits && word.width > room ? split(word) : word));
    const lines = wrap(runs, room);
    if (lines.length * size * LINE_HEIGHT <= height && lines.every((line) => line.width <= room)) {
      const longest = Math.max(0, ...lines.map((line) => line.width));
      return { lines: lines.map((line) => line.text.trim()), size, width: longest * size };
    }
  }
}
