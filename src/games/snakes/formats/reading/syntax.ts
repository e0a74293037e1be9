// Splits JSON, code and plain sentences alike into tokens, and nests those by their brackets.
import { LIMITS, quote } from '#core/input';
import { refuse } from '#locales/board-files';
import { atLine, checkItemCount, checkMatchCount, countLines } from './rows.ts';
import { kindNamed, type Meaning, meaningOf, numeral } from './vocabulary.ts';

/** A heading is a # comment that only names a kind of jump, as in Markdown. */
export interface Token {
  readonly type: 'number' | 'word' | 'string' | 'mark' | 'heading' | 'break' | 'group';
  readonly text: string;
  readonly line: number;
  /** Where it starts and ends in the source. */
  readonly start: number;
  readonly end: number;
}

/** Tokens in brackets. Its `text` is the opening bracket. */
export interface Group extends Token {
  readonly children: readonly Token[];
  readonly entries: readonly Entry[];
}

/** `name: value`, `3: value`, `name[3] = value`, `name(value)`, or a value alone. */
export interface Entry extends Meaning {
  readonly name: string;
  readonly square?: string;
  readonly value: readonly Token[];
  readonly line: number;
}

const PATTERNS = Object.entries({
  string:
    /(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"|(?<![\w\\À-˿])'[^'\\\n]*(?:\\.[^'\\\n]*){0,9999}'|[“”][^“”\n]*”|‘[^‘’\n]*’/y,
  space: /[^\S\n]+|[\u200b-\u200f\u2060]+|\ufe0f/y,
  // Lines of nothing but separators, which spreadsheets write by the million, count as empty.
  break: /\n(?:[\s,;]*\n)?/y,
  // Not every # begins a comment: #3 is a square, and #REF! is a spreadsheet's error.
  comment: /\/\*[^]*?(?:\*\/|$)|\/\/[^\n]*|#(?!\d|N\/A|[A-Z/0]{3,9}[!?])[^\n]*|```[^\n]*/y,
  number: /(?:(?<![\p{L}\d)\]"'])[-+])?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?!\d|(?!to\d)[a-z])/iuy,
  // Digits are part of player1, and of slips such as 2O and l7, but not of 3to11 or L3-11.
  word: /(?:[Tt][Oo]|[LSs])(?=\d)|\w[\w\u00c0-\u024f]*|[\p{L}\p{M}]{1,100}/uy,
  mark: /<[-=]{1,9}>?|[-=~]{1,9}>{1,2}|-{1,9}|:=|\.{2,3}|[^]/uy,
}) as [Token['type'] | 'space' | 'comment', RegExp][];

const ARROW = /^(?:[-=~]*>+|[→⇒⟶⟹➔➜➝➞➡⮕⇨↦↗↘↑↓⬆⬇▶►»])$/;
const CLOSERS: Partial<Record<string, string>> = { '{': '}', '[': ']', '(': ')' };
const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

export function tokenize(source: string, firstLine = 1): Token[] {
  checkMatchCount(source, /[\uff01-\uff5e]+|[\u2010-\u2015\u2212、。【】]/g);
  // Full-width forms and dashes become ASCII, one character for one, so that offsets stay the same.
  const folded = source
    .replace(/[\uff01-\uff5e]+/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212、。【】]/g, (mark) => ',.[]'['、。【】'.indexOf(mark)] ?? '-');
  const tokens: Token[] = [];
  for (let [start, line, items] = [0, firstLine, 0]; start < source.length; items++) {
    checkItemCount(line, items);
    for (const [type, pattern] of PATTERNS) {
      pattern.lastIndex = start;
      const text = pattern.exec(type === 'string' ? source : folded)?.[0];
      if (text === undefined) continue;
      const place = { line, start, end: start + text.length };
      if (type === 'string') tokens.push({ type, text: unquoted(text), ...place });
      else if (type !== 'comment' && type !== 'space') tokens.push({ type, text, ...place });
      else if (text[0] === '#' && kindNamed(text)) tokens.push({ type: 'heading', text, ...place });
      line += countLines(text);
      start = place.end;
      break;
    }
  }
  return tokens;
}

/** A backslash that escapes nothing stays, since it may begin a word of TeX. */
function unquoted(text: string): string {
  return text
    .slice(1, -1)
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code: string | undefined, letter: string) =>
      code
        ? String.fromCharCode(Number.parseInt(code, 16))
        : (ESCAPES[letter] ?? (/["'\\/]/.test(letter) ? letter : `\\${letter}`)),
    );
}

export function nest(tokens: readonly Token[]): Token[] {
  const open: { opener: Token; siblings: Token[] }[] = [];
  let nodes: Token[] = [];
  for (const token of tokens) {
    const bracket = token.type === 'mark' ? token.text : '';
    const innermost = open.at(-1);
    if (CLOSERS[bracket]) {
      if (open.push({ opener: token, siblings: nodes }) > LIMITS.nesting) {
        throw atLine(token.line, refuse('too-deep', { most: LIMITS.nesting }));
      }
      nodes = [];
    } else if (innermost && bracket === CLOSERS[innermost.opener.text]) {
      innermost.siblings.push(groupOf({ ...innermost.opener, end: token.end }, nodes));
      nodes = innermost.siblings;
      open.pop();
    } else if (bracket === '}' || bracket === ']' || (bracket === ')' && innermost)) {
      // A lone ) may number a list.
      throw atLine(token.line, refuse('stray-bracket', { bracket: quote(bracket) }));
    } else if (token.type !== 'heading' || !innermost) nodes.push(token);
  }
  const unclosed = open.at(-1)?.opener;
  if (!unclosed) return nodes;
  throw atLine(unclosed.line, refuse('unclosed-bracket', { bracket: quote(unclosed.text) }));
}

export function groupOf(opener: Token, children: readonly Token[]): Group {
  const items: Token[][] = [[]];
  /** The comma in a type, as in Map<Int, Int>, does not end an entry. */
  let inType = false;
  children.forEach((node, index) => {
    const [previous, next] = [children[index - 1], children[index + 1]];
    if (isMark(node, '<')) inType = previous?.type === 'word' && previous.end === node.start;
    if (isMark(node, '>', '=') || node.type === 'break') inType = false;
    if (node.type === 'break') {
      if (!(previous?.type === 'mark' && isJoin(previous)) && !isMark(next, ':', '='))
        items.push([]);
    } else if (isMark(node, ',', ';') && !inType) items.push([]);
    else items[items.length - 1].push(node);
  });
  const entries = items.filter((item) => item.length > 0).map(toEntry);
  return { ...opener, type: 'group', children, entries };
}

function isJoin(node: Token): boolean {
  if (node.type === 'word') return node.text === 'to';
  return isMark(node, ':', '=', ':=') || (node.text !== '>' && isArrow(node));
}

function toEntry(item: readonly Token[]): Entry {
  const named = (key: readonly Token[], value: readonly Token[]): Entry => {
    const name = textOf(key.filter(({ type }) => type === 'word' || type === 'string'));
    return { name, ...(name && meaningOf(name)), value, line: item[0].line };
  };
  const assignment = item.findIndex((node) => isMark(node, '='));
  const join = assignment > 0 ? assignment : item.findIndex((node, index) => index && isJoin(node));
  if (join < 0) {
    const callee = item.slice(0, Math.max(0, item.findIndex(isGroup)));
    // "3 (a remark)" is a value, not a call.
    return callee.some(isNumeric) ? named([], item) : named(callee, item.slice(callee.length));
  }
  const [key, value] = [item.slice(0, join), item.slice(join + 1)];
  const last = key[join - 1];
  if (join === 1 && isNumeric(last)) return { ...named([], value), square: last.text };
  const entry = named(key, value);
  if (isGroup(last) && last.children.length === 1 && isNumeric(last.children[0])) {
    if (!value.some(isGroup)) return { ...entry, square: last.children[0].text };
  }
  // "ladder from 3 to 11" and "[3, 11]: big" are values with no name.
  return key.some(isNumeric) || (!entry.name && key.some(isGroup)) ? named([], item) : entry;
}

export function isGroup(node: Token): node is Group {
  return node.type === 'group';
}

export function entriesIn({ value }: Entry): Entry[] {
  return value.filter(isGroup).flatMap(({ entries }) => entries);
}

export function isNull({ value: [word, more] }: Entry): boolean {
  return word?.type === 'word' && !more && /^(?:null|none|nil|undefined)$/i.test(word.text);
}

export function isMark(node: Token | undefined, ...marks: string[]): boolean {
  return node?.type === 'mark' && marks.includes(node.text);
}

export function isArrow({ type, text }: Token): boolean {
  return type === 'mark' && ARROW.test(text);
}

/** A number, bare or in quotes. */
export function isNumeric({ type, text }: Token): boolean {
  return type === 'number' || (type === 'string' && numeral(text) !== undefined);
}

/** The tokens again, with each bracket as a mark. */
export function flatten(nodes: readonly Token[]): Token[] {
  return nodes.flatMap((node): Token[] => {
    if (!isGroup(node)) return [node];
    const { text, line, start, end } = node;
    return [
      { type: 'mark', text, line, start, end: start + 1 },
      ...flatten(node.children),
      { type: 'mark', text: CLOSERS[text] ?? '', line, start: end - 1, end },
    ];
  });
}

/** The tokens as text, much as they were written, for names and messages. */
export function textOf(nodes: readonly Token[]): string {
  return flatten(nodes)
    .map(({ text, start }, index, all) => (all[index - 1]?.end < start ? ` ${text}` : text))
    .join('');
}
