// Reads a board from text that is not a table, a line at a time: headings, settings, typed jumps,
// and data in brackets.

import { quote } from '#core/input';
import type { Note } from '#core/input-error';
import { note, refuse } from '#locales/board-files';
import type { BoardBuilder } from './builder.ts';
import { readData } from './data.ts';
import { sideOf } from './fields.ts';
import { endRole, kindIn, readPhrases } from './phrases.ts';
import { atLine, checkItemCount, checkRowCount } from './rows.ts';
import {
  flatten,
  groupOf,
  isArrow,
  isGroup,
  isMark,
  isNumeric,
  nest,
  type Token,
  textOf,
  tokenize,
} from './syntax.ts';
import { columnMeaning, isTotal, kindNamed, type Meaning, meaningOf } from './vocabulary.ts';

/** "25 squares", "Board: 5 x 5" and the like, which need no name before them. */
const SIZE =
  /^(?:(?:an? |the )?(?:board|grid)(?: is| has| of|:)? )?(\d+ ?[x×] ?\d+|\d+(?= ?(?:squares|格)))(?: ?(?:squares|board|grid|格))?\.?$/i;
/** The game's name with a range, such as "Snakes and ladders 1-30". */
const TITLE =
  /^(?!\W*ladders)\D{0,60}(?:(?:ladders|board|game|棋) ?[(:]? ?1|(?:and|&) ladders \(?\d+) ?(?:-|to|到) ?\d+\)?$/i;
/** A number with a letter in it, such as 2O. */
const TYPO = /^(?=.*\d)\w{2,4}$/;
const MISSING_VALUE = /^(?:#|(?:nan|inf|n\/a|null|none)\b)/i;
const DATE_OR_TIME = /\d[-/.]\d{1,2}[-/.]\d|\d{4}年|\d:\d\d:\d/;
/** Such as "12 - 5" or "2) 7 * 8 = ?". The sign of "3 +8" belongs to a distance. */
const SUM = /^(?:\(?\d{1,4}[.)] )?(\d+)( ?)([-+*/x×÷])\2(\d+) ?(= ?[\d?_]*)?[.?]?$/;

/** What the last heading or header said of the lines below it. */
interface Section extends Meaning {
  /** The note to give if jumps do follow. */
  readonly guess?: Note;
}

export function readLines(builder: BoardBuilder, source: string): void {
  const lines: Token[][] = [[]];
  nest(tokenize(source)).forEach((node, index, nodes) => {
    const last = lines[lines.length - 1];
    if (node.type !== 'break') last.push(node);
    else if (last.length > 0 && !isMark(nodes[index - 1], '=')) lines.push([]);
    checkRowCount(node.line, lines.length - 1);
  });
  if (mayBeSums(lines)) throw refuse('maybe-sums');
  let section: Section = {};
  for (let index = 0; lines[index]?.length > 0; ) {
    const isFreeText = section.role === 'labels' || section.role === 'rules';
    const end = isFreeText ? index : endOfData(lines, index);
    if (end > index) {
      const semicolon: Token = { ...lines[index][0], type: 'mark', text: ';' };
      const statements = lines
        .slice(index, end)
        .flatMap((line) => [...line.slice(Number(isMark(line[0], '-'))), semicolon]);
      readData(builder, groupOf({ ...semicolon, text: '(' }, statements), { kind: section.kind });
    } else section = readLine(builder, flatten(lines[index]), section, source);
    index = Math.max(end, index + 1);
  }
}

/** Lines such as 12 - 5 are jumps only if one of them goes up, or something else speaks of a board. */
function mayBeSums(lines: readonly Token[][]): boolean {
  const sums: RegExpExecArray[] = [];
  for (const line of lines) {
    const tokens = line.length === 1 ? openStrings(line) : flatten(line);
    const [text, numbers] = [textOf(tokens), tokens.filter(isNumeric).length];
    // A line that ends in = has been joined to the next.
    const found = text
      .split(/[,;|]|(?<==) (?=\d+ ?[-+*/x×÷])/)
      .filter(Boolean)
      .map((part) => SUM.exec(part.trim()));
    const namesBoard =
      tokens.some(
        (token) =>
          token.type !== 'mark' && /^(?:jumps|squares)$/.test(meaningOf(token.text).role ?? ''),
      ) || kindIn(tokens);
    if (namesBoard) return false;
    if (found.every((sum) => sum !== null)) for (const sum of found) sums.push(sum);
    else if (numbers >= 2 && !DATE_OR_TIME.test(text)) return false;
  }
  // One product alone is the size of a board.
  const products = sums.filter(([, , , sign]) => /[x×]/.test(sign));
  const others = products.length === 1 ? sums.filter((sum) => sum !== products[0]) : sums;
  const isPlainlySum = others.some(([, , , sign, , result]) => sign !== '-' || result);
  const allFall =
    sums.length > 0 &&
    sums.every(([, from, , sign, to]) => sign === '-' && Number(from) >= Number(to));
  return isPlainlySum || allFall;
}

/** Where the data that begins on this line ends. Statements in a row, or YAML, are read as one. */
function endOfData(lines: readonly Token[][], first: number): number {
  const isField = (line: readonly Token[] = []): boolean =>
    line.length === 3 &&
    line[0].type === 'word' &&
    isMark(line[1], ':') &&
    meaningOf(line[0].text).role !== 'squares';
  let end = first;
  while (lines[end]?.some(isData)) end++;
  if (end > first || !isMark(lines[first][0], '-') || !isField(lines[first].slice(1))) return end;
  while (isField(lines[end + 1])) end++;
  return end > first ? end + 1 : first;
}

/** Whether these brackets hold JSON or code. "(3, 11)" and "[Ladders]" are only punctuation. */
function isData(node: Token, index: number, line: readonly Token[]): boolean {
  if (!isGroup(node)) return false;
  const previous: Token | undefined = line[index - 1];
  const isCode =
    previous?.type === 'word' && previous.end === node.start && /^\w+$/.test(previous.text);
  const isNested = node.children.some(({ type }) => type === 'group' || type === 'break');
  const isList =
    node.text === '[' && (!node.children[0] || node.children.some(({ type }) => type === 'string'));
  return node.text === '{' || isCode || isNested || isList || isMark(previous, '=');
}

/** Reads one line, and returns the section that the next line is in. */
function readLine(
  builder: BoardBuilder,
  written: Token[],
  section: Section,
  source: string,
): Section {
  const { line, start } = written[0];
  const whole = source.slice(start, written[written.length - 1].end);
  const heading = headingOf(written);
  if (heading) return heading;
  if (readSetting(builder, written, section, source)) return section;
  if (builder.jumps.length === 0 && !builder.caption && TITLE.test(textOf(written))) {
    builder.caption = whole;
    builder.note(note('title', { line }));
    return section;
  }
  const tokens = written.some(isNumeric) ? written : openStrings(written);
  const text = textOf(tokens);
  if (!/\d/.test(text)) return { ...section, guess: guessHeader(whole, line) };
  if (!DATE_OR_TIME.test(text) && readPhrases(builder, tokens, { kind: section.kind, line })) {
    if (section.guess) builder.note(section.guess);
    return kindIn(tokens) ? {} : section;
  }
  if (isRemark(tokens, text)) {
    builder.skipped.add(line);
    return section;
  }
  const typo = tokens.find((token) => token.type === 'word' && TYPO.test(token.text))?.text;
  throw atLine(line, refuse(typo ? 'not-a-number' : 'unclear-jump', { text: quote(typo ?? text) }));
}

/** A spreadsheet may quote a whole jump, as in "3 -> 11". This gives the tokens inside the quotes. */
function openStrings(tokens: readonly Token[]): Token[] {
  let count = 0;
  return tokens.flatMap((token) => {
    if (token.type !== 'string' || !/\d/.test(token.text)) return token;
    const inner = tokenize(token.text, token.line);
    count += inner.length;
    checkItemCount(token.line, count);
    return inner;
  });
}

/** Under unknown names, the columns are taken as from and to, unless a known name says otherwise. */
function guessHeader(text: string, line: number): Note | undefined {
  const cells = text.split(/[,;\t|，；]/, 9).filter((cell) => cell.trim());
  if (cells.length < 2) return undefined;
  const sides = cells.map(columnMeaning).map(sideOf);
  if ((sides[0] === 'arrival' || sides.at(-1) === 'start') && !/\S \S/.test(text)) {
    throw atLine(line, refuse('unclear-header', { text: quote(text) }));
  }
  return note('guessedOrder', { header: quote(text) });
}

function headingOf(tokens: readonly Token[]): Section | undefined {
  const numbers = tokens.filter(isNumeric).length;
  const words = textOf(tokens.filter((token) => token.type !== 'mark' && !isNumeric(token)));
  const meaning = meaningOf(words);
  // A heading may have one number, a count, as in "Ladders (4):".
  if (isMark(tokens.at(-1), ':') && numbers <= Number(words !== '')) {
    const isKnown = meaning.kind || meaning.role === 'jumps';
    return isKnown ? meaning : { ...meaning, guess: note('guessedKey', { name: quote(words) }) };
  }
  const isAlone = numbers === 0 && (kindNamed(words) || /^(?:labels|rules|jumps)$/i.test(words));
  return isAlone ? meaning : undefined;
}

/** "Squares: 25" anywhere, and "5: Name a fruit" or "bump: true" under their headings. */
function readSetting(
  builder: BoardBuilder,
  tokens: Token[],
  { role }: Section,
  source: string,
): boolean {
  const { line } = tokens[0];
  const size = SIZE.exec(textOf(tokens))?.[1];
  if (size) return builder.trySetting('squares', { value: size, line });

  const isSquare = isNumeric(tokens[0]);
  const split = isSquare
    ? 1
    : tokens.findIndex((token) => isMark(token, ':', '=', ',', ';') || /^[-+]?\d/.test(token.text));
  const rest = tokens.slice(split + Number(tokens[split]?.type === 'mark'));
  const last = rest.findLast((token) => !isMark(token, ',', ';'));
  if (split < 1 || !last) return false;
  const name = textOf(tokens.slice(0, split).filter((token) => token.type !== 'mark'));
  const value =
    last === rest[0] && last.type === 'string' ? last.text : source.slice(rest[0].start, last.end);
  if (isSquare && role === 'labels') builder.texts.push({ part: role, square: name, value, line });
  if (isSquare) return role === 'labels';
  // "Version 2" may be part of a title. Only "version: 2" gives the version of the format.
  const named = meaningOf(name).role;
  if (named === 'version' && !isMark(tokens[split], ':', '=')) return false;
  const written = { value: named === 'title' ? value : value.replace(/^\[|\]$/g, ''), line };
  if (role !== 'rules' || name !== 'start') return builder.trySetting(name, written);
  builder.setRule(name, written);
  return true;
}

/** A line with digits that can't be taken for a jump, even a broken one: "Class 3B, 2024-05-01". */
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
