// A text that is not a table, a line at a time: headings, settings, typed jumps and data.

import { LIMITS } from '#core/limits';
import { quote } from '#core/text';
import { refuse } from '#locales/board-files';
import { readData } from './data.ts';
import { at, type Draft } from './draft.ts';
import { endRole, isArrow, kindIn, readPhrases } from './phrases.ts';
import { type Token, tokenize } from './tokens.ts';
import {
  flatten,
  type Group,
  isGroup,
  isMark,
  isNumeric,
  type Node,
  nest,
  textOf,
} from './tree.ts';
import { isTotal, kindNamed, type Meaning, meaningOf } from './vocabulary.ts';

/** "25 squares", "Board: 5 x 5" and the like, which need no name before them. */
const SIZE =
  /^(?:(?:an? |the )?(?:board|grid)(?: is| has| of|:)? )?(\d+ ?[x×] ?\d+|\d+(?= ?(?:squares|格)))(?: ?(?:squares|board|grid|格))?\.?$/i;
const MISSING_VALUE = /^(?:#|(?:nan|inf|n\/a|null|none)\b)/i;
const DATE_OR_TIME = /\d[-/.]\d{1,2}[-/.]\d|\d{4}年|\d:\d\d:\d/;

/** What the last heading said the lines below it are. */
type Section = Meaning;

export function readLines(draft: Draft, text: string): void {
  const lines = splitLines(nest(tokenize(text)));
  if (lines.length > LIMITS.boardLines) {
    throw at(
      lines[LIMITS.boardLines][0].line,
      refuse('too-many-lines', { most: LIMITS.boardLines }),
    );
  }
  let section: Section = {};
  for (let index = 0; index < lines.length; ) {
    const isFreeText = section.role === 'labels' || section.role === 'rules';
    const length = isFreeText
      ? 0
      : lengthOfData(lines, index) || lengthOfListedRecord(lines, index);
    if (length > 0) {
      readData(draft, asGroup(lines.slice(index, index + length)), { kind: section.kind });
      index += length;
    } else {
      section = readLine(draft, flatten(lines[index++]), section, text);
    }
  }
}

function splitLines(nodes: readonly Node[]): Node[][] {
  const lines: Node[][] = [[]];
  nodes.forEach((node, index) => {
    if (node.type === 'break' && !isMark(nodes[index - 1], '=')) lines.push([]);
    else if (node.type !== 'break') lines[lines.length - 1].push(node);
  });
  return lines.filter((line) => line.length > 0);
}

/** Statements that follow each other are read together: two lists may go in step. */
function lengthOfData(lines: readonly Node[][], first: number): number {
  let end = first;
  while (end < lines.length && isData(lines[end])) end++;
  return end - first;
}

/** Brackets that are more than a sentence's: "(3, 11)" and "[Ladders]" are not data. */
function isData(line: readonly Node[]): boolean {
  return line.some((node, index) => {
    if (!isGroup(node)) return false;
    const previous: Node | undefined = line[index - 1];
    const isCode =
      previous?.type === 'word' && previous.end === node.start && /^\w+$/.test(previous.text);
    const isNested = node.children.some((child) => isGroup(child) || child.type === 'break');
    const isAssigned = isMark(previous, '=') || (node.text === '[' && node.children.length === 0);
    const isList = node.text === '[' && node.children.some((child) => child.type === 'string');
    return node.text === '{' || isCode || isNested || isAssigned || isList;
  });
}

/** YAML's "- from: 3" with "to: 11" on the lines below it. */
function lengthOfListedRecord(lines: readonly Node[][], first: number): number {
  const isField = (line: readonly Node[]): boolean =>
    line.length === 3 && line[0].type === 'word' && isMark(line[1], ':');
  const [bullet, ...field] = lines[first];
  if (!isMark(bullet, '-') || !isField(field)) return 0;
  let end = first + 1;
  while (
    end < lines.length &&
    isField(lines[end]) &&
    meaningOf(lines[end][0].text).role !== 'squares'
  )
    end++;
  return end - first > 1 ? end - first : 0;
}

function asGroup(lines: readonly Node[][]): Group {
  const [[first]] = lines;
  const parting: Token = { ...first, type: 'mark', text: ';' };
  const children = lines.flatMap((line) => [...line.slice(Number(isMark(line[0], '-'))), parting]);
  return { ...first, type: 'group', text: '(', children };
}

/** Gives the section that the next line is in. */
function readLine(
  draft: Draft,
  written: readonly Token[],
  section: Section,
  source: string,
): Section {
  const { line } = written[0];
  const heading = headingOf(written);
  if (heading) return heading;
  if (readSetting(draft, written, section, source)) return section;
  // A spreadsheet may quote a whole jump: "3 -> 11".
  const tokens = written.some(isNumeric)
    ? written
    : written.flatMap((token) =>
        token.type === 'string' && /\d/.test(token.text) ? tokenize(token.text, line) : token,
      );
  if (!tokens.some(isNumeric)) {
    noticeHeader(draft, written, source);
    return section;
  }
  const text = textOf(tokens);
  const jumps = DATE_OR_TIME.test(text) ? undefined : readPhrases(tokens, section.kind);
  if (jumps) {
    for (const jump of jumps) draft.addJump(jump);
    return kindIn(tokens) ? {} : section;
  }
  if (!isRemark(tokens, text)) throw at(line, refuse('unclear-jump', { text: quote(text) }));
  if (!tokens.some((token) => isMark(token, '='))) draft.skipped.push(line);
  return section;
}

function noticeHeader(draft: Draft, tokens: readonly Token[], source: string): void {
  const text = source.slice(tokens[0].start, tokens[tokens.length - 1].end);
  const hasTwoCells = text.split(/[,;\t|，；]/, 3).length === 2;
  if (hasTwoCells && draft.jumps.length === 0) draft.unknownHeader = { text, line: tokens[0].line };
}

function headingOf(tokens: readonly Token[]): Section | undefined {
  const numbers = tokens.filter(isNumeric).length;
  const words = textOf(tokens.filter((token) => token.type !== 'mark' && !isNumeric(token)));
  // "Ladders (4):" counts them.
  if (isMark(tokens.at(-1), ':') && numbers <= Number(words !== '')) return meaningOf(words);
  const isAlone = numbers === 0 && (kindNamed(words) || /^(?:labels|rules|jumps)$/i.test(words));
  return isAlone ? meaningOf(words) : undefined;
}

/** "Squares: 25" anywhere, and "5: Name a fruit" or "bump: true" under their headings. */
function readSetting(
  draft: Draft,
  tokens: readonly Token[],
  section: Section,
  source: string,
): boolean {
  const { line } = tokens[0];
  const size = SIZE.exec(textOf(tokens))?.[1];
  if (size) draft.set('squares', { text: size, line });
  if (size) return true;

  const parting = tokens.findIndex(
    (token) => isMark(token, ':', '=', ',', ';') || token.type === 'number',
  );
  const split = isNumeric(tokens[0]) ? 1 : parting;
  if (split < 1) return false;
  const key = tokens.slice(0, split).filter((token) => token.type !== 'mark');
  const rest = tokens.slice(split + Number(tokens[split]?.type === 'mark'));
  const value = rest.slice(0, 1 + rest.findLastIndex((token) => !isMark(token, ',', ';')));
  if (value.length === 0) return false;
  const isQuoted = value.length === 1 && value[0].type === 'string';
  const text = isQuoted ? value[0].text : source.slice(value[0].start, value[value.length - 1].end);
  const name = textOf(key);

  if (isNumeric(tokens[0])) {
    if (section.role === 'labels') draft.labels.push({ square: name, text, line });
    return section.role === 'labels';
  }
  // "Version 2" is the title's, and only "version: 2" the format's.
  if (meaningOf(name).role === 'version' && !isMark(tokens[split], ':', '=')) return false;
  const list = { text: text.replace(/^\[|\]$/g, ''), line };
  if (section.role !== 'rules' || name !== 'start')
    return draft.offer(name, meaningOf(name).role === 'title' ? { text, line } : list);
  draft.setRule(name, list);
  return true;
}

/** A line with numbers that can't be taken for a jump, even a broken one: "Class 3B, 2024-05-01". */
function isRemark(tokens: readonly Token[], text: string): boolean {
  if (tokens.some(isArrow) || !tokens.some(({ type }) => type === 'word' || type === 'string')) {
    return DATE_OR_TIME.test(text) && /\d{4}/.test(text);
  }
  if (DATE_OR_TIME.test(text)) return true;
  const squares = tokens.filter((token) => isNumeric(token) && !/^(?:19|20)\d\d$/.test(token.text));
  if (squares.length !== 1) return squares.length === 0;
  if (tokens.some((token) => isMark(token, '='))) return !isNumeric(tokens[0]);
  const isRow = isMark(tokens[tokens.indexOf(squares[0]) - 1], ',', ';') && !isTotal(text);
  const isBroken = isRow || isNumeric(tokens[0]) || MISSING_VALUE.test(text);
  return !isBroken && !kindIn(tokens) && !tokens.some(endRole);
}
