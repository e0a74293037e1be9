// Finds the choices in a typed list. A line such as "B. Lima" is a choice only among its neighbours,
// so runs of lines are judged together.
import { areInOrder, foldLabel, splitLabel, unmarked } from './choices.ts';
import { rightChoices } from './keys.ts';
import { BULLET, type TypedLine } from './typed-lines.ts';
import { endsAsQuestion, isNamed, MOST, shareOf, truthOf } from './words.ts';

const MOST_IN_RUN = 8;
/** "Option:", "Choice B:" or "Options:", whose word is checked apart. */
const NAMED_CHOICE = /^([\p{L}\p{M} ]{2,20}?)(?: ([A-H1-8]))? ?[:：]\s*(.*)/u;

/** Changes the kinds of the lines that are choices, and of the answers that are known only then. */
export function findChoices(lines: TypedLine[]): void {
  findNamedChoices(lines);
  findLetteredChoices(lines);
  findNumberedChoices(lines);
  findBulletedChoices(lines);
  findTrueAndFalse(lines);
  findBareChoices(lines);
  findKeysUnderChoices(lines);
  for (const each of lines) if (each.kind === 'text') findShortAnswer(each, lines);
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

/** Finds lines such as "Option: Lima". A lone "Variant 1: Plants" heads a test, and is left as it is. */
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
      // A long choice may go on for a few lines, but a first letter begins another question's choices.
      const goesOn = first.isWeak
        ? /^\p{Ll}/u.test(lines[at].text)
        : next?.label !== first.label || next.isWeak;
      if (isNext) run.push(at);
      else if (!goesOn) break;
    }
    const asks = run.every((at) => endsAsQuestion(lines[at].whole));
    // Under a title, "a) Who?" and "b) Why?" are the questions themselves.
    const isUnderTitle =
      start === 1 && lines[0].kind !== 'numbered' && !endsAsQuestion(lines[0].whole);
    if (run.length > 1 && !(asks && isUnderTitle)) takeAsChoices(run.map((at) => lines[at]));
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
    let end = start + 1;
    while (numberOf(lines[end]) === end - start + 1 && numberOf(lines[end + 1]) !== 1) end++;
    const [above, run] = [lines[start - 1], lines.slice(start, end)];
    const isUnderQuestion =
      above.kind === 'numbered' || (above.kind === 'text' && /[?？:：]$/.test(above.whole));
    const leadsToLetters =
      lines.slice(end, end + 3).find(({ kind }) => kind !== 'text')?.kind === 'choice';
    if (!isUnderQuestion || run.length < 2 || run.length > MOST_IN_RUN) continue;
    if (run.some(({ text }) => endsAsQuestion(text))) continue;
    const isAsked =
      above.kind === 'numbered' || endsAsQuestion(above.whole) || lines[end]?.kind === 'answer';
    // Numbered statements belong to the question whose choices follow them.
    if (leadsToLetters && above.kind === 'numbered') for (const each of run) each.kind = 'more';
    else if (isAsked) runs.push(run);
    start = end - 1;
  }
  // Where the choices are lettered, a lone 1, 2, 3 is a section whose numbers start again.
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

/**
 * Plain lines between a question and its answer are choices, if most answers name one of theirs.
 * Where no answer is named, a line of nothing but letters may be one.
 */
function findBareChoices(lines: TypedLine[]): void {
  const named = [...lines.keys()].filter((at) => lines[at].kind === 'answer');
  const isLetters = ({ kind, text }: TypedLine): boolean =>
    kind === 'text' && /^[A-H](?:,? ?[A-H]){0,4}$/.test(text);
  const answers = named.length > 0 ? named : [...lines.keys()].filter((at) => isLetters(lines[at]));
  const runs = answers.flatMap((end, index) => {
    const isAbove = (at: number): boolean =>
      lines[at]?.kind === 'text' && at !== answers[index - 1];
    let start = end;
    while (isAbove(start - 1) && (start === end || !lines[start].isParted)) start--;
    const run = lines.slice(start + 1, end);
    const isUnderNumber = lines[start - 1]?.kind === 'numbered' && !lines[start].isParted;
    if (isUnderNumber || run.length < 2 || run.length > MOST_IN_RUN) return [];
    const item = { keys: [lines[end].text], choices: run.map(({ text }) => ({ text })) };
    return !run.some(({ text }) => endsAsQuestion(text)) && rightChoices(item, 'letter')
      ? [run]
      : [];
  });
  if (runs.length < Math.max(MOST * answers.length, named.length > 0 ? 1 : 2)) return;
  for (const each of runs.flat()) each.kind = 'choice';
  for (const at of answers)
    Object.assign(lines[at], { kind: 'answer', isGuess: named.length === 0 });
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
