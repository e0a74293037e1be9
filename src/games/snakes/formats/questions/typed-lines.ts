// Says what each line of a typed list is by itself: numbered, a heading, an answer or an explanation.
import { checkRowCount } from '../reading/rows.ts';
import { cutAtChoices } from './choices.ts';
import { type Block, HEADING, withoutMarkdown } from './markdown.ts';
import { endsAsQuestion, isNamed } from './words.ts';

export interface TypedLine {
  /** `more` is surely part of what is above it. `text` is anything else. */
  kind: 'text' | 'numbered' | 'heading' | 'choice' | 'answer' | 'explanation' | 'more';
  /** Without its number, label or name. */
  text: string;
  /** As it was written, apart from Markdown. */
  readonly whole: string;
  readonly line: number;
  /** A blank line comes before it. */
  readonly isParted: boolean;
  number?: number;
  label?: string;
  /** A choice that is marked as right before its label, or by being in bold. */
  isMarked?: boolean;
  /** An answer that is known only by its place. */
  isGuess?: boolean;
}

/** Longer lines are not searched for parts, and are then refused as too long. */
const LONGEST_LINE = 5000;

const RULE = /^(?:[-=_*~—–─\s]{3,}|<\/?details>|\|[-:|\s]+\|)$/;
const NUMBER =
  /^[(（]?(\d{1,4})(?: ?[)）、．]|\.(?!\d)|:(?=-? \D)| ?[-–](?= \p{L}{2})|\t)[-.)]?\s*/u;
/** "Question 1:", "Q1", "第3题" or "#Q", whose word is checked apart. */
const NAMED_NUMBER =
  /^#?(?:第 ?(\d{1,4}) ?[题題]|([\p{L}\p{M}]+(?: hỏi)?)\.? ?[#№]?(\d{1,4})?)(\s*[.):：、\-–]\s*|\s+|$)/u;
/** Not the minus of "- 3 + 5". */
export const BULLET =
  /^(?:[•·▪◦‣○●□☐o]\s+(?<!^o +)|[•·▪◦‣○●□☐]|[-*+–](?= \D)\s+|-(?= \d+\S*$)\s+)/u;
const NAMED =
  /^[✓✔✅💡👉→(（]?\ufe0f?\s*(?:[【[]([^\]】]{1,20})[\]】][:：]?|([\p{L}\p{M} ]{1,30}?)\.? ?(\d{1,4})?\s*(?:[:：=](?!:)-?|\s[-–—]\s|$))\s*/u;
/** "Ans. B", "Answer B" and "The correct answer is B". */
const LOOSELY_NAMED =
  /^(ans\.|.{0,20}answer is:?|[\p{L}\p{M} ]{2,20}?(?=[.\s-]*\(?[A-H]\)?\.?$))[.\s-]*/iu;

const SECTION =
  /^(?:(?:section|part(?:i?e)?|round|exercise|unit|chapter|teil|sección|часть|раздел) (?:[a-z]|\d+|[ivx]+)(?:$| ?[:.\-–—])|[一二三四五六七八九十]、)/i;
/** A test that was handed back gives the pupil's own answer, often just before the right one. */
const OWN_ANSWER =
  /^((?:(?:your|my) answer|[我你]的答案) ?[:：].*?)((?:correct answer|正[确確]答案).*)?$/i;

export function typedLines(blocks: readonly Block[]): TypedLine[] {
  const lines: TypedLine[] = [];
  let previous = -1;
  for (const { text, line, isCode } of blocks) {
    if (isCode) {
      const above = lines.at(-1);
      if (above?.kind === 'heading') above.kind = 'numbered';
      lines.push({ kind: 'more', text, whole: text, line, isParted: false });
      continue;
    }
    if (text.length <= LONGEST_LINE && RULE.test(text.trim())) continue;
    const parts =
      text.length > LONGEST_LINE ? [text] : cutLine(text.trim().replace(/\s{20,}/g, ' '));
    parts.forEach((part, index) => {
      const isParted = index === 0 && line > previous + 1;
      checkRowCount(line, lines.push({ line, isParted, ...classify(part) }) / 2);
    });
    previous = line;
  }
  lines.forEach((each, at) => {
    const headsNumbers = each.kind === 'text' && lines[at + 1]?.kind === 'numbered';
    if (headsNumbers && SECTION.test(each.text) && !endsAsQuestion(each.text))
      each.kind = 'heading';
  });
  return lines;
}

/** One line may hold a question, its choices and its answer. */
function cutLine(written: string): string[] {
  const text = written
    .replace(/<\/?(?:details|summary|b|strong)>|^>\s*/g, '')
    // These are the tags of Platonus, which universities in Central Asia use.
    .replace(/^<question\d?>/, 'Question: ')
    .replace(/^<variant(right)?>(.*)/, (_, right, words) => `Option: ${words}${right ? ' ✓' : ''}`)
    .trim();
  const [, own, right] = OWN_ANSWER.exec(text) ?? [];
  if (own) return [`# ${own}`, right].filter(Boolean);
  if (namedPart(withoutMarkdown(text))) return [text];
  const [before, answer] = cutAtAnswer(text);
  const dashed = /^(.*[?？])\s*(?:[-–—]|=>?|->|→)\s+(.*[^?？])$/.exec(before);
  const parts =
    dashed && !answer ? [dashed[1], `^ ${dashed[2]}`] : [...cutAtChoices(before), answer];
  // What comes before a first choice may be only its bullet or its mark.
  if (parts.length > 2 && /^[-*+\s]+$/.test(parts[0]))
    parts.splice(0, 2, `${parts[0]} ${parts[1]}`);
  const headsChoices = (part: string): boolean => /[:：]\**$/.test(part) && isNamed('choice', part);
  return parts.map((part) => part.trim()).filter((part) => part && !headsChoices(part));
}

/** "Answer:" begins one after the end of a sentence, or with its capital. "Give the answer:" does not. */
function cutAtAnswer(text: string): [before: string, answer: string] {
  const starts =
    /(?:(?<=[?？.。!)）=_\d] ?)|(?<= )(?=[(*]*\p{Lu}))(?=\S{2,12}(?: \S{2,12})? ?[:：】])/gu;
  for (const { index } of text.matchAll(starts)) {
    const rest = text.slice(index).replace(/^[(（](.*)[)）]$/, '$1');
    const { kind, text: key = '' } = namedPart(withoutMarkdown(rest)) ?? {};
    const isKey = key && !endsAsQuestion(key) && cutAtChoices(key).length === 1;
    if (kind === 'answer' && isKey && !/^\W*\d+[.)]\W*$/.test(text.slice(0, index)))
      return [text.slice(0, index), rest];
  }
  return [text, ''];
}

function classify(
  written: string,
): Pick<TypedLine, 'kind' | 'text' | 'whole' | 'number' | 'isMarked'> {
  if (written.length > LONGEST_LINE) return { kind: 'text', text: written, whole: written };
  const whole = withoutMarkdown(written);
  const found = namedPart(whole) ?? numberedPart(whole);
  const isHeading = HEADING.test(written) && !endsAsQuestion(whole);
  const isMarked = /^(?:[-*] )?(?:\S{1,3} )?\*\*[^*]+\*\*$/.test(written);
  return { whole, isMarked, ...(found ?? { kind: isHeading ? 'heading' : 'text', text: whole }) };
}

type Part = Pick<TypedLine, 'kind' | 'text' | 'number'>;

function namedPart(written: string): Part | undefined {
  const text = written.replace(BULLET, '');
  if (/^(?:\^|=>) /.test(text)) return { kind: 'answer', text: text.slice(2).trim() };
  for (const pattern of [NAMED, LOOSELY_NAMED]) {
    const match = pattern.exec(text);
    const name = match?.[1] ?? match?.[2];
    if (!match || !name) continue;
    const rest = text.slice(match[0].length);
    // Alone, words such as "back" and "right" are more likely the words of a list.
    const isAlone = !rest && !/[:：】]/.test(text);
    if (isAlone && /^(?:back|right|correct|key|meaning|why|reason|word)$/i.test(name)) continue;
    const number = match[3] ? Number(match[3]) : undefined;
    if (isNamed('answer', name)) return { kind: 'answer', text: rest, number };
    if (isNamed('explanation', name) && !endsAsQuestion(rest))
      return { kind: 'explanation', text: rest };
  }
  return undefined;
}

function numberedPart(text: string): Part | undefined {
  const plain = NUMBER.exec(text);
  if (plain)
    return { kind: 'numbered', text: text.slice(plain[0].length), number: Number(plain[1]) };
  const [written, chinese, word, digits, after] = NAMED_NUMBER.exec(text) ?? [];
  if (!written) return undefined;
  const isMarked = Boolean(digits) || /^#Q\b/.test(text) || /[:：.)]/.test(after);
  if (!chinese && !(isMarked && (isNamed('question', word) || /^(?:câu|bài|no)$/i.test(word))))
    return undefined;
  const rest = text.slice(written.length);
  // "Questions:" alone heads the list.
  if (!rest && !chinese && !digits && /s$/i.test(word)) return { kind: 'heading', text: '' };
  return { kind: 'numbered', text: rest, number: Number(chinese ?? digits) || undefined };
}
