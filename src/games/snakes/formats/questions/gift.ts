// Reads GIFT, Moodle's format for typing questions: `Legs of a spider? {=eight ~six ~ten}`.
// Real files rarely escape every : and =, and Moodle takes them, so a strict grammar won't do.
import { checkMatchCount, countLines, plainText } from '../reading/rows.ts';
import {
  type Answer,
  type Answers,
  Bank,
  type BankQuestion,
  type Marked,
  type NumberAnswer,
  type Reason,
} from './bank.ts';
import type { Entries } from './entries.ts';
import { LONGEST_MARKUP, withoutPictureData } from './html.ts';

interface Block {
  readonly line: number;
  readonly text: string;
}

/** Braces that are inside no others. `end` is just past the closing one. */
interface Braces {
  readonly start: number;
  readonly end: number;
  readonly inside: string;
}

/** Stands for `\\` while a block is read, so that every backslash left escapes what follows it. */
const BACKSLASH = '\0';
const BLANK = '_____';
/** A file is recognised by this many characters. */
const OPENING = 50_000;

const CATEGORY = /^\$CATEGORY:/;
const TITLE = /^::(.*?)(?<!\\)::/s;
const FORMAT = /^\[(moodle|html|plain|markdown)\]/;
const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/;
const TRUE_OR_FALSE = /^(?:(t|true)|f|false)\s*(?:#|$)/i;
/** As in `{1:MC:~a~=b}`. */
const CLOZE = /^\d*:[A-Z_]+:/;
const NUMBER = '([-+]?(?:\\d+(?:[.,]\\d+)?|\\.\\d+)(?:e[-+]?\\d+)?)';
const NUMBER_ANSWER = new RegExp(`^${NUMBER}(?:\\s*(:|\\.\\.)\\s*${NUMBER})?$`, 'i');
/** What comes before the braces of a formula: `\frac`, `x^`, `a_` or other braces. */
const BEFORE_TEX = /(?:[\\\0][a-z]+|\^|[^\s_]_|[}\]])$/i;

export function isGift(text: string): boolean {
  const opening = withoutPictureData(text.slice(0, 20 * OPENING)).slice(0, OPENING);
  if (/^\s*(?:[[{]\s*["{[]|<[?!])/.test(opening)) return false;
  let [questions, lines] = [0, 0];
  for (const block of blocksOf(plainText(opening))) {
    const [source, braces] = [block.text, bracesIn(block.text) ?? []];
    if (CATEGORY.test(source) || (TITLE.test(source) && opening.includes('{'))) return true;
    const sure = braces.filter((each) => areSureAnswers(source, each));
    if (sure.some(({ inside }) => /^[=~]/.test(inside) && /\n[ \t]*[=~]/.test(inside))) return true;
    questions += sure.length;
    lines += 1 + countLines(source) - sure.reduce((sum, { inside }) => sum + countLines(inside), 0);
  }
  // A list or a table may have one question about such braces.
  return 3 * questions > lines;
}

/** Whether these can only be answers, and not a set, a formula or something in a table's cell. */
function areSureAnswers(source: string, { start, end, inside }: Braces): boolean {
  const after = source.slice(end, end + 200).split('\n', 1)[0];
  const before = source.slice(Math.max(0, start - 20), start);
  if (BEFORE_TEX.test(before) || /\t\S|"[,;]|^"$|[,;]\S/.test(after) || /[,;\t]"?$/.test(before))
    return false;
  if (/^(?:[=~]\s*[^\s,]|#\s*[-=\d.])/.test(inside)) return true;
  return !after.trim() && (TRUE_OR_FALSE.test(inside) || (!inside && /[.?!。？]\s*$/.test(before)));
}

export function readGift(text: string): Entries {
  const source = plainText(text);
  checkMatchCount(source, /[\n\\<&=~#{}]/g, 2);
  const bank = new Bank();
  for (const { line, text: written } of blocksOf(source)) {
    const block = withoutPictureData(written);
    bank.add(line, () => {
      if (!CATEGORY.test(block))
        return block.length > LONGEST_MARKUP ? 'tooLong' : readQuestion(block);
      bank.setCategory(block.replace(CATEGORY, ''));
      return undefined;
    });
  }
  return bank.finish();
}

/**
 * The questions and categories, without comments. Blank lines should part them, but people also
 * leave those out, or put them among the answers.
 */
function* blocksOf(source: string): Generator<Block> {
  let lines: Block[] = [];
  let [line, isOpen, hasBraces, followsBlank] = [0, false, false, false];
  for (const [written] of source.matchAll(/[^\n]*\n?/g)) {
    const text = written.trimEnd().replaceAll('\\\\', BACKSLASH);
    const words = text.trimStart();
    line++;
    followsBlank ||= !words;
    if (!words || /^(?:\/\/|```\w*$)/.test(words)) continue;
    const goesOn = isOpen
      ? /^[=~#}]/.test(words)
      : !hasBraces && /^\{(?:[^}]*|.*\}(?:\s*\/\/.*)?)$/.test(words);
    const begins = CATEGORY.test(words) || TITLE.test(words) || CATEGORY.test(lines[0]?.text ?? '');
    if (lines.length > 0 && (begins || (followsBlank && !goesOn))) {
      yield* separate(lines);
      [lines, isOpen, hasBraces] = [[], false, false];
    }
    lines.push({ line, text: lines.length > 0 ? text : words });
    const last = words.match(/(?<!\\)[{}]/g)?.at(-1);
    if (last) [isOpen, hasBraces] = [last === '{', true];
    followsBlank = false;
  }
  if (lines.length > 0) yield* separate(lines);
}

/** Lines are several questions if each set of answers ends a line, and the last ends them all. */
function separate(lines: readonly Block[]): Block[] {
  const text = lines.map((each) => each.text).join('\n');
  const ends = (bracesIn(text) ?? []).filter(areAnswers).map(({ end }) => end);
  if (ends.at(-1) !== text.length || ends.slice(0, -1).some((end) => text[end] !== '\n')) {
    return [{ line: lines[0].line, text }];
  }
  let first = 0;
  return ends.map((end, index) => {
    const part = text.slice(index > 0 ? ends[index - 1] + 1 : 0, end);
    const { line } = lines[first];
    first += 1 + countLines(part);
    return { line, text: part.trim() };
  });
}

/** Undefined if they don't pair up. */
function bracesIn(text: string): Braces[] | undefined {
  const found: Braces[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of text.matchAll(/(?<!\\)[{}]/g)) {
    if (depth === 0) start = index;
    depth += brace === '{' ? 1 : -1;
    if (depth < 0) return undefined;
    if (depth === 0)
      found.push({ start, end: index + 1, inside: text.slice(start + 1, index).trim() });
  }
  return depth === 0 ? found : undefined;
}

function areAnswers({ inside }: Braces): boolean {
  return /^(?:[=~#]|$)/.test(inside) || TRUE_OR_FALSE.test(inside) || CLOZE.test(inside);
}

function readQuestion(block: string): BankQuestion | Reason {
  const title = TITLE.exec(block);
  const source = block.slice(title?.[0].length).trim();
  const all = bracesIn(source);
  if (!all) return 'unreadable';
  const isTex = ({ start, inside }: Braces): boolean =>
    !/^[=~#]./s.test(inside) && BEFORE_TEX.test(source.slice(Math.max(0, start - 20), start));
  const others = all.filter((each) => !isTex(each));
  const braces = others.length > 0 ? others : all.slice(-1).filter(areAnswers);
  if (braces.length === 0) return /^\s*[=~]/m.test(source) ? 'unreadable' : 'noQuestion';
  if (braces.length > 1) return braces.every(areAnswers) ? 'unplayable' : 'unreadable';
  const [{ start, end, inside }] = braces;
  if (CLOZE.test(inside)) return 'unplayable';

  const [before, after] = [source.slice(0, start), source.slice(end).replace(/^[ \t]*\/\/.*/, '')];
  // Under a finished question, more text is a remark on its answer, and not the rest of a sentence.
  const isRemark =
    /^\s*#/.test(after) || (after.startsWith('\n') && /[?？]$/.test(before.trimEnd()));
  const hasBlank = !isRemark && /\S/.test(after.replace(/<\/\w+>|<br ?\/?>/g, ''));
  const ask = marked(hasBlank ? before + BLANK + after : before, 'moodle');
  const [written, ...general] = inside.split(/(?<!\\)####(?!#)/);
  const answers = readAnswers(written.trim(), ask.format);
  if (!answers) return 'unreadable';
  const remarks = isRemark ? [...general, after.replace(/^\s*#+/, '')] : general;
  return {
    ...answers,
    // Some people write the question as its title.
    ask: ask.text || answers.kind === 'matching' ? ask : marked(title?.[1] ?? '', 'moodle'),
    explain: marked(remarks.join('\n'), ask.format),
    hasFeedback: /[^\\&]#\s*[^\s#=~]/.test(written.trim()),
  };
}

function readAnswers(written: string, format: Marked['format']): Answers | undefined {
  if (!written) return { kind: 'essay' };
  if (written.startsWith('#')) return readNumbers(written.slice(1));
  const isChoice = /(?<!\\)~/.test(written);
  const truth = TRUE_OR_FALSE.exec(written);
  if (truth && !isChoice) return { kind: 'truefalse', isTrue: truth[1] !== undefined };
  const parts = splitAnswers(written, isChoice);
  if (
    !isChoice &&
    parts.length > 1 &&
    parts.every((part) => part.includes('->') && !WEIGHT.test(part.slice(1)))
  ) {
    const pairs = parts.map((part): [Marked, string] => {
      const arrow = part.indexOf('->');
      return [marked(part.slice(1, arrow), format), unescaped(part.slice(arrow + 2), 'plain')];
    });
    return { kind: 'matching', pairs };
  }
  const answers = parts.map((part): Answer => {
    const { text, credit } = weighed(part, isChoice ? 0 : 100);
    return { ...marked(text, isChoice ? format : 'plain'), credit, isKey: part.startsWith('=') };
  });
  return { kind: isChoice ? 'choice' : 'typed', answers };
}

/**
 * Each answer, with the = or ~ that begins it. Moodle begins one at every =, which makes two of
 * `~x = 3`, and a key of the 3. Here an = begins one only if it stands as the other marks do.
 */
function splitAnswers(written: string, isChoice: boolean): string[] {
  const splitAt = (marks: RegExp): string[] =>
    written
      .split(marks)
      .map((part) => part.trim())
      .filter((part) => part && part !== '~');
  const atEveryMark = splitAt(/(?<!\\)(?=[=~])/);
  if (!/\s[=~]/.test(written)) return atEveryMark;
  const isOnePerLine = /\n[ \t]*[=~]/.test(written);
  const atLineStarts = '(?<!\\\\)(?=~)|(?==)(?<=(?:\\n|(?<!\\\\)~)[ \\t]*)';
  const inLine =
    !isOnePerLine && /^[=~]\s/.test(written) ? '(?<=\\s)(?==)' : '(?<=\\s)(?==\\S|= ->)';
  const parts = splitAt(
    new RegExp(isOnePerLine && isChoice ? atLineStarts : `${atLineStarts}|${inLine}`),
  );
  return parts.some((part) => weighed(part, isChoice ? 0 : 100).credit > 0) ? parts : atEveryMark;
}

/** An answer without its mark, its weight and its feedback. `unmarked` is its credit with no mark. */
function weighed(part: string, unmarked: number): { text: string; credit: number } {
  const rest = part.replace(/^[=~]/, '');
  const weight = WEIGHT.exec(rest);
  // The # of an entity such as &#39; begins no feedback, nor does the last one of C#.
  const [text] = rest.slice(weight?.[0].length).split(/(?<!\\|&(?=#\w+;))#(?<!\bC#$)/, 1);
  if (weight) return { text, credit: Number(weight[1].replace(',', '.')) };
  return { text, credit: { '=': 100, '~': 0 }[part[0]] ?? unmarked };
}

function readNumbers(written: string): Answers | undefined {
  const answers: NumberAnswer[] = [];
  for (const part of written.trim().split(/(?<=\s|\d)(?=[=~]\S|~)|(?==)(?<=\n[ \t]*)/)) {
    const { text, credit } = weighed(part.trim(), 100);
    if (credit <= 0) continue;
    const [, first, join, second] = NUMBER_ANSWER.exec(unescaped(text, 'plain')) ?? [];
    if (!first) return undefined;
    const tolerance = second?.replace(',', '.');
    answers.push(
      join === '..' ? { low: first, high: second, credit } : { value: first, tolerance, credit },
    );
  }
  return { kind: 'number', answers };
}

function marked(written: string, inherited: Marked['format']): Marked {
  const tag = FORMAT.exec(written.trimStart());
  const format = (tag?.[1] as Marked['format'] | undefined) ?? inherited;
  return { text: unescaped(written.trimStart().slice(tag?.[0].length), format), format };
}

function unescaped(written: string, format: Marked['format']): string {
  // In a formula that was typed with single backslashes, \neq is not a new line.
  const hasTex = format !== 'plain' && /\$|\\[([]/.test(written);
  return written
    .replace(hasTex ? /\\n(?!(?:eq?|u|ot|otin|abla|eg)\b)/g : /\\n/g, '\n')
    .replace(/\\([:#={}~])/g, '$1')
    .replaceAll(BACKSLASH, '\\')
    .trim();
}
