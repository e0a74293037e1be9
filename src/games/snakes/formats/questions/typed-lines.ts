// Says what each line of a typed list is: a question, a choice, an answer, an explanation or a key.
// A line such as "B. Lima" is a choice only among its neighbours, so runs of lines are judged together.
import { checkRowCount } from '../reading/rows.ts';
import { areInOrder, cutAtChoices, foldLabel, splitLabel, unmarked } from './choices.ts';
import { type Block, HEADING, withoutMarkdown } from './markdown.ts';
import { endsAsQuestion, isNamed, MOST, shareOf, truthOf } from './words.ts';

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
const MOST_IN_RUN = 8;

const RULE = /^(?:[-=_*~—–─\s]{3,}|<\/?details>|\|[-:|\s]+\|)$/;
const NUMBER =
  /^[(（]?(\d{1,4})(?: ?[)）、．]|\.(?!\d)|:(?=-? \D)| ?[-–](?= \p{L}{2})|\t)[-.)]?\s*/u;
/** "Question 1:", "Q1", "第3题" or "#Q", whose word is checked apart. */
const NAMED_NUMBER =
  /^#?(?:第 ?(\d{1,4}) ?[题題]|([\p{L}\p{M}]+(?: hỏi)?)\.? ?[#№]?(\d{1,4})?)(\s*[.):：、\-–]\s*|\s+|$)/u;
/** Not the minus of "- 3 + 5". */
const BULLET = /^(?:[•·▪◦‣○●□☐o]\s+(?<!^o +)|[•·▪◦‣○●□☐]|[-*+–](?= \D)\s+|-(?= \d+\S*$)\s+)/u;
const NAMED =
  /^[✓✔✅💡👉→(（]?\ufe0f?\s*(?:[【[]([^\]】]{1,20})[\]】][:：]?|([\p{L}\p{M} ]{1,30}?)\.? ?(\d{1,4})?\s*(?:[:：=](?!:)-?|\s[-–—]\s|$))\s*/u;
/** "Ans. B", "Answer B" and "The correct answer is B". */
const LOOSELY_NAMED =
  /^(ans\.|.{0,20}answer is:?|[\p{L}\p{M} ]{2,20}?(?=[.\s-]*\(?[A-H]\)?\.?$))[.\s-]*/iu;

/** "Option:", "Choice B:" or "Options:", whose word is checked apart. */
const NAMED_CHOICE = /^([\p{L}\p{M} ]{2,20}?)(?: ([A-H1-8]))? ?[:：]\s*(.*)/u;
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
  findNamedChoices(lines);
  findLetteredChoices(lines);
  findNumberedChoices(lines);
  findBulletedChoices(lines);
  findTrueAndFalse(lines);
  findKeysUnderChoices(lines);
  for (const each of lines) if (each.kind === 'text') findShortAnswer(each, lines);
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
    if (
      !rest &&
      !/[:：】]/.test(text) &&
      /^(?:back|right|correct|key|meaning|why|reason|word)$/i.test(name)
    )
      continue;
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

/** A label, with any bullet or mark before it. One with only a space after it, as in `A Shark`, is weak. */
function labelOf({
  whole,
}: TypedLine): { label: string; text: string; isMarked: boolean; isWeak: boolean } | undefined {
  const [before, bullet, mark] =
    /^([-•] ?|\* (?=\S{1,2}[.)]))?(?:\[ \] ?)?([*+=✓✔✅]\ufe0f? ?|\[x\] ?)?/iu.exec(whole) ?? [''];
  const rest = whole.slice(before.length);
  const { label, text } = splitLabel(rest);
  const isMarked = Boolean(mark) || bullet === '* ';
  if (label) return { label, text, isMarked, isWeak: false };
  const weak = /^([A-Z])[ \t]+(\S.*)/.exec(rest);
  return weak ? { label: weak[1].toLowerCase(), text: weak[2], isMarked, isWeak: true } : undefined;
}

function takeAsChoices(run: readonly TypedLine[]): void {
  for (const each of run) {
    const { label, text = each.text, isMarked } = labelOf(each) ?? {};
    Object.assign(each, { kind: 'choice', label, text, isMarked: isMarked || each.isMarked });
  }
}

/** One alone holds all the choices, unless it has a label: "Variant 1: Plants" heads a test. */
function findNamedChoices(lines: TypedLine[]): void {
  const found = lines.map(({ kind, whole }, at) => {
    const [, name, label, text] = (kind === 'text' && at > 0 && NAMED_CHOICE.exec(whole)) || [];
    return name && isNamed('choice', name) ? { label: label && foldLabel(label), text } : undefined;
  });
  found.forEach((choice, at) => {
    if (choice && (!choice.label || found[at - 1] || found[at + 1]))
      Object.assign(lines[at], { kind: 'choice', ...choice });
  });
}

function findLetteredChoices(lines: TypedLine[]): void {
  const labels = lines.map((each) => {
    const found = each.kind === 'text' ? labelOf(each) : undefined;
    return found && /\D/.test(found.label) ? found : undefined;
  });
  for (let start = 1; start < lines.length; start++) {
    const first = labels[start];
    if (!first || !areInOrder([first.label]) || lines[start].kind !== 'text') continue;
    const run = [start];
    for (let at = start + 1; lines[at]?.kind === 'text' && at - run[run.length - 1] <= 6; at++) {
      const next = labels[at];
      const isNext =
        next?.isWeak === first.isWeak &&
        areInOrder([...run, at].map((each) => labels[each]?.label));
      if (isNext) run.push(at);
      // A long choice may go on for a few lines, but a first letter begins another question's choices.
      else if (first.isWeak || (next?.label === first.label && !next.isWeak)) break;
    }
    const asks = run.every((at) => endsAsQuestion(lines[at].whole));
    if (
      run.length > 1 &&
      !(asks && start === 1 && lines[0].kind !== 'numbered' && !endsAsQuestion(lines[0].whole))
    ) {
      takeAsChoices(run.map((at) => lines[at]));
    }
  }
}

/** Choices numbered 1, 2, 3 stand between a question and something that is not their fourth. */
function findNumberedChoices(lines: TypedLine[]): void {
  const numberOf = (each?: TypedLine): number =>
    each && (each.kind === 'numbered' || each.kind === 'text')
      ? Number(labelOf(each)?.label)
      : Number.NaN;
  const runs: TypedLine[][] = [];
  for (let start = 1; start < lines.length; start++) {
    // In "1. Which? 1. six 2. eight", the first 1 is the question's.
    if (numberOf(lines[start]) !== 1 || numberOf(lines[start + 1]) !== 2) continue;
    let end = start;
    while (
      numberOf(lines[end]) === end - start + 1 &&
      !(end > start && numberOf(lines[end + 1]) === 1)
    )
      end++;
    const [above, run] = [lines[start - 1], lines.slice(start, end)];
    const isUnderQuestion =
      above.kind === 'numbered' || (above.kind === 'text' && /[?？:：]$/.test(above.whole));
    const leadsToLetters =
      lines.slice(end, end + 3).find(({ kind }) => kind !== 'text')?.kind === 'choice';
    if (!isUnderQuestion || run.length < 2 || run.length > MOST_IN_RUN) continue;
    if (run.some(({ text }) => endsAsQuestion(text))) continue;
    // Numbered statements belong to the question whose choices follow them.
    if (leadsToLetters && above.kind === 'numbered') for (const each of run) each.kind = 'more';
    else if (
      endsAsQuestion(above.whole) ||
      above.kind === 'numbered' ||
      lines[end]?.kind === 'answer'
    )
      runs.push(run);
    start = end - 1;
  }
  const isSectioned = lines.some(({ kind }) => kind === 'choice') && runs.length < 2;
  if (!isSectioned) for (const run of runs) takeAsChoices(run);
}

function findBulletedChoices(lines: TypedLine[]): void {
  const bulletOf = (each?: TypedLine): string | undefined =>
    each?.kind === 'text'
      ? (/^(?:[-*] )?\[[ x]\] ?|^[-+*](?=\p{L})/iu.exec(each.whole) ??
          BULLET.exec(each.whole) ??
          /^[-+*] /.exec(each.whole))?.[0]
      : undefined;
  for (let start = 1; start < lines.length; start++) {
    let end = start;
    while (bulletOf(lines[end])) end++;
    const [above, run] = [lines[start - 1], lines.slice(start, end)];
    const bullets = run.map((each) => bulletOf(each) ?? '');
    const isMixed = new Set(bullets.map((bullet) => bullet.trim())).size > 1;
    const hasMark =
      isMixed || run.some(({ text, isMarked }) => isMarked || unmarked(text.slice(2), false));
    const isAsked =
      above.kind === 'numbered' ||
      endsAsQuestion(above.whole) ||
      hasMark ||
      lines[end]?.kind === 'answer';
    const isOpen = ['text', 'numbered', 'heading', 'more'].includes(above.kind);
    if (run.length > 1 && isOpen && isAsked && !run.some(({ text }) => /[?？]$/.test(text))) {
      if (above.kind === 'heading') above.kind = 'numbered';
      run.forEach((each, index) => {
        const isMarked = /x/i.test(bullets[index]) || (isMixed && /^[+*] ?$/.test(bullets[index]));
        Object.assign(each, {
          kind: 'choice',
          text: each.whole.slice(bullets[index].length),
          isMarked: isMarked || each.isMarked,
        });
      });
    }
    start = Math.max(start, end);
  }
}

/** The two may have no labels, or be their own, as in `true. Yes`. */
function findTrueAndFalse(lines: TypedLine[]): void {
  const truthIn = (each?: TypedLine): boolean | undefined =>
    each?.kind === 'text' ? truthOf(each.text.replace(/^(true|false)\. .*/, '$1')) : undefined;
  for (let at = 1; at < lines.length; at++) {
    if (truthIn(lines[at]) !== true || truthIn(lines[at + 1]) !== false) continue;
    for (const each of lines.slice(at, at + 2)) {
      Object.assign(each, { kind: 'choice', text: each.text.replace(/^(?:true|false)\. /, '') });
    }
  }
}

/** If no answer is named, a letter under most runs of choices is the key, alone or after any word. */
function findKeysUnderChoices(lines: TypedLine[]): void {
  if (lines.some(({ kind }) => kind === 'answer')) return;
  const under = lines.filter(
    (each, at) => each.kind !== 'choice' && lines[at - 1]?.kind === 'choice',
  );
  const keyIn = ({ kind, whole }: TypedLine): string | undefined =>
    kind === 'text'
      ? /^(?:[\p{L}\p{M} ]{2,20}[:：] ?)?\(?([A-Ha-hА-Г])\)?\.?$/u.exec(whole)?.[1]
      : undefined;
  if (shareOf(under, keyIn) < MOST) return;
  for (const each of under.filter(keyIn))
    Object.assign(each, { kind: 'answer', text: keyIn(each), isGuess: true });
}

/** Once the choices are known, `A: 56` is an answer, and a bullet begins a question. */
function findShortAnswer(each: TypedLine, lines: readonly TypedLine[]): void {
  const short = /^(?:[AaR] ?\d{0,4} ?[:：]|R[/.]|[AR]\d{1,4}[.)])\s*/.exec(each.whole);
  const bullet = BULLET.exec(each.whole);
  if (short && each !== lines[0])
    Object.assign(each, { kind: 'answer', text: each.whole.slice(short[0].length) });
  else if (bullet) each.text = each.whole.slice(bullet[0].length);
}
