// Choices as people write them: the letter or number before each, several of them on one line, and
// the marks that show which is right.
import { choiceLetter, MOST_CHOICES } from '#snakes/rules/question';
import { isNamed } from './words.ts';

export interface Choice {
  /** In lower case. Absent if the file gives it none. */
  readonly label?: string;
  readonly text: string;
}

const SEQUENCES = [
  'abcdefghijklmnopqrstuvwxyz',
  'абвгдежз',
  'αβγδε',
  'أبجده',
  'ابجده',
  'אבגדה',
  'कखगघङ',
  'अबसद',
  '甲乙丙丁戊',
  'アイウエオ',
  '123456789',
];

/** Latin letters and the Cyrillic ones that look like them are mixed up by those who type both. */
const LOOKALIKES = ['aа', 'cс', 'eе'];

/** The `a)`, `(a)`, `A.` or `A:` before a choice, but not the 1. of 1.5, nor the e. of e.g. */
const LABEL =
  '[(（[]?(?<label>[\\p{L}\\d])(?: ?[)）\\]、．]\\.?|[:：](?!\\d\\d|\\\\)|\\.(?!(?<=\\d\\.)\\d|\\p{Ll}\\.)| [-–] )';
const LEADING = new RegExp(`^${LABEL}\\s*`, 'u');
const INLINE = new RegExp(`(?<![\\p{sc=Latin}\\p{sc=Cyrl}\\d(.'’])${LABEL}\\s*`, 'gu');

export const foldLabel = (label: string): string => label.normalize('NFKC').toLowerCase();

export function isSameLabel(first: string, second: string): boolean {
  return (
    first === second || LOOKALIKES.some((pair) => pair.includes(first) && pair.includes(second))
  );
}

/** Whether the labels count a, b, c in one alphabet, or 1, 2, 3. */
export function areInOrder(labels: readonly (string | undefined)[]): boolean {
  return SEQUENCES.some((sequence) =>
    labels.every(
      (label, index) => label?.length === 1 && isSameLabel(label, sequence[index] ?? '?'),
    ),
  );
}

export function splitLabel(text: string): Choice {
  const match = LEADING.exec(text);
  if (!match) return { text };
  return { label: foldLabel(match[1]), text: text.slice(match[0].length) };
}

/**
 * Cuts a text before each of its lettered choices, as in `Which? A. six B. eight`. The first part
 * is what comes before them. If the text begins with a later letter, it goes on from that one.
 */
export function cutAtChoices(text: string, takesNumbers = false): string[] {
  const found = Array.from(text.matchAll(INLINE), ({ index, 1: label, 0: written }) => ({
    index,
    label: foldLabel(label),
    // The choices of one question are all written alike.
    style: written
      .replace(label, label === label.toLowerCase() ? 'a' : 'A')
      .normalize('NFKC')
      .trim(),
  }));
  for (const sequence of takesNumbers ? SEQUENCES : SEQUENCES.slice(0, -1)) {
    const starts = found.filter(
      ({ index, label }) => label === sequence[0] || (index === 0 && sequence.includes(label)),
    );
    for (const first of starts.slice(0, 3)) {
      const run = [first];
      for (const each of found) {
        const wanted = sequence[sequence.indexOf(first.label) + run.length];
        const isNext = each.label === wanted && each.index > run[run.length - 1].index;
        if (isNext && each.style.replace('、', '.') === first.style.replace('、', '.'))
          run.push(each);
      }
      const cuts = [0, ...run.slice(0, MOST_CHOICES).map(({ index }) => index)];
      const parts = cuts.map((cut, index) => text.slice(cut, cuts[index + 1]).trim());
      // "Compare (a) and (b)" only speaks of two things.
      const areWhole = parts
        .slice(1)
        .every((part) => !/^(?:and|or|[,.?]*)$/.test(splitLabel(part).text));
      if (run.length >= 2 && areWhole) return parts;
    }
  }
  return [text];
}

/** Takes the labels off, if all the choices have one and they are in order. */
export function withLabels(choices: readonly Choice[]): readonly Choice[] {
  const split = choices.map(({ text }) => splitLabel(text));
  const labels = split.filter((_, index) => choices[index].text).map(({ label }) => label);
  if (labels.length < 2 || !areInOrder(labels)) return choices;
  // A program may put its own letter before each one that was typed.
  const again = split.map(({ text }) => splitLabel(text));
  const areDoubled = again.every(
    ({ label, text }, at) => label === split[at].label && (text || !label),
  );
  return areDoubled ? again : split;
}

/** `A. six B. eight`, one on each line, a list in brackets, or parted by bars or semicolons. */
export function choicesInCell(cell: string): readonly Choice[] {
  const [before, ...lettered] = cutAtChoices(cell, true);
  const listed = /^\[.*\]$/s.test(cell)
    ? Array.from(cell.matchAll(/"([^"]*)"|'([^']*)'/g), ([, double, single]) => double ?? single)
    : [];
  const mark = ['\n', '|', ';', '；', ',', '，', '/'].find((each) => cell.includes(each)) ?? '\n';
  const parts =
    [listed, before ? [] : lettered].find(({ length }) => length > 1) ?? cell.split(mark);
  const texts = parts.map((text) => text.trim().replace(/\s*[,;|；]$/, ''));
  // Alone, the A of "A whale" is a word. It is a label if B and C follow.
  const areLettered =
    texts.length > 2 && texts.every((text, at) => text.startsWith(`${choiceLetter(at)} `));
  return withLabels(texts.map((text) => ({ text: areLettered ? text.replace(' ', ') ') : text })));
}

const SURE_MARK = /^(?:[✓✔✅☑]\ufe0f?|\[x\])\s*|\s?(?:[✓✔✅☑]\ufe0f?|\+{3}|\[x\]|<-+|<{3}|←)$/iu;
const REMARK = /\s?(?:[(（[]([^()[\]]{1,30})[)）\]]|(?:[✓✔✅←]|<-+) ?([\p{L} ]{1,30}))$/u;
/** These may be part of a choice, as in `*ptr`, `+5` or `C++`. */
const WEAK_MARK = /^\*\*(.+)\*\*$|^(?:\*|[+=](?![\d(])) ?(?=\S)|(?<=\S)(?: ?\*{1,3}| \+)$/s;

/** The text without the mark that says that it is right, or undefined if it has none. */
export function unmarked(text: string, takesWeak: boolean): string | undefined {
  const remark = REMARK.exec(text);
  const rest =
    remark && isNamed('answer', remark[1] ?? remark[2]) && isNamed('right', remark[1] ?? remark[2])
      ? text.slice(0, remark.index)
      : text.replace(SURE_MARK, '');
  const bare = (takesWeak || rest !== text ? rest.trim().replace(WEAK_MARK, '$1') : rest).trim();
  return bare && bare !== text ? bare : undefined;
}
