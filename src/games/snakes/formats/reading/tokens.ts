// Splits JSON, code and plain sentences alike into tokens that know their line.

import { LIMITS } from '#core/limits';
import { refuse } from '#locales/board-files';
import { at, type Written } from './draft.ts';
import { kindNamed } from './vocabulary.ts';

export interface Token extends Written {
  /** A heading is a # comment that only names a kind of jump, as in Markdown. */
  readonly type: 'number' | 'word' | 'string' | 'mark' | 'heading' | 'break';
  /** Where it starts and ends in the text. */
  readonly start: number;
  readonly end: number;
}

const PATTERNS = {
  space: /[^\S\n]+|[\u200b-\u200f\u2060]+|\ufe0f/y,
  // Lines of nothing but separators, which spreadsheets write by the million, count as empty.
  break: /\n(?:[\s,;]*\n)?/y,
  // #3 is a square, and #REF! is what a spreadsheet has left of one.
  comment: /\/\*[^]*?(?:\*\/|$)|\/\/[^\n]*|#(?!\d|N\/A|[A-Z/0]{3,9}[!?])[^\n]*|```[^\n]*/y,
  number: /(?:(?<![\p{L}\d)\]"'])[-+])?\d+(?:\.\d+)?(?:e[-+]?\d+)?/iuy,
  // Digits are part of a name such as player1, but not of 3to11, 5x5 or L3-11.
  word: /(?:to|[xls])(?=\d)|[a-z_][\w\u00c0-\u024f]*|[\p{L}\p{M}]{1,100}/iuy,
  mark: /<[-=]{1,9}>?|[-=~]{1,9}>{1,2}|-{1,9}|:=|\.{2,3}|[^]/uy,
} as const;
const PATTERN_LIST = Object.entries(PATTERNS) as [keyof typeof PATTERNS, RegExp][];

const CLOSING_QUOTES: Readonly<Record<string, string | undefined>> = {
  '"': '"',
  "'": "'",
  '“': '”',
  '”': '”',
  '‘': '’',
};
const ESCAPES: Readonly<Record<string, string | undefined>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
};

/** Full-width forms and typographic dashes as ASCII, one character for one. */
export function foldWidth(text: string): string {
  if (!/[\uff01-\uff5e\u2010-\u2015\u2212、。【】]/.test(text)) return text;
  const units = Uint16Array.from({ length: text.length }, (_, index) => {
    const unit = text.charCodeAt(index);
    if (unit >= 0xff01 && unit <= 0xff5e) return unit - 0xfee0;
    if ((unit >= 0x2010 && unit <= 0x2015) || unit === 0x2212) return '-'.charCodeAt(0);
    return ',.[]'.charCodeAt('、。【】'.indexOf(text[index])) || unit;
  });
  return new TextDecoder('utf-16le', { ignoreBOM: true }).decode(units);
}

export function tokenize(source: string, firstLine = 1): Token[] {
  const folded = foldWidth(source);
  const stringEnd = stringFinder(source);
  const tokens: Token[] = [];
  let line = firstLine;
  for (let start = 0, items = 0; start < source.length; items++) {
    if (items > LIMITS.boardItems)
      throw at(line, refuse('too-many-items', { most: LIMITS.boardItems }));
    let end = stringEnd(start);
    if (end !== undefined) {
      tokens.push({
        type: 'string',
        text: unescaped(source.slice(start + 1, end - 1)),
        line,
        start,
        end,
      });
    } else {
      const [type, text] = matchAt(folded, start);
      end = start + text.length;
      if (type !== 'comment' && type !== 'space') tokens.push({ type, text, line, start, end });
      if (type === 'comment' && text.startsWith('#') && kindNamed(text)) {
        tokens.push({ type: 'heading', text, line, start, end });
      }
      line += countLines(text);
    }
    start = end;
  }
  return tokens;
}

export function countLines(text: string): number {
  let count = 0;
  for (let index = text.indexOf('\n'); index >= 0; index = text.indexOf('\n', index + 1)) count++;
  return count;
}

function matchAt(text: string, start: number): [keyof typeof PATTERNS, string] {
  for (const [type, pattern] of PATTERN_LIST) {
    pattern.lastIndex = start;
    const match = pattern.exec(text);
    if (match) return [type, match[0]];
  }
  return ['mark', text[start]];
}

/** Gives the end of the string that opens at an index. A quote that its line doesn't close is none. */
function stringFinder(source: string): (start: number) => number | undefined {
  /** So that no line is searched twice for the same quote. */
  const unclosedUntil = new Map<string, number>();
  return (start) => {
    const closer = CLOSING_QUOTES[source[start]];
    if (!closer || start < (unclosedUntil.get(closer) ?? 0)) return undefined;
    if (closer === "'" && /[\p{L}\d]/u.test(source.charAt(start - 1))) return undefined;
    let index = start + 1;
    for (; index < source.length && source[index] !== '\n'; index++) {
      if (source[index] === closer) return index + 1;
      if (source[index] === '\\' && source[index + 1] !== '\n') index++;
    }
    unclosedUntil.set(closer, index);
    return undefined;
  };
}

/** Far longer than any text that is kept, so what is cut here is refused or ignored anyway. */
const LONGEST_STRING = 100_000;

function unescaped(text: string): string {
  return text
    .slice(0, LONGEST_STRING)
    .replace(/\\(?:u([\da-f]{4})|([^]))/gi, (_, code: string | undefined, letter: string) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
    );
}
