// The texts of a print pack: the cards, the rows of the answer key and the paragraphs of the guide.
// Each is an entry, which is kept on one sheet unless no sheet can hold it.
import type { LongWork } from '#play/long-work';
import { type Direction, directionOf, directionOfChoices } from '#snakes/drawing/direction';
import { charactersOf } from '#snakes/drawing/text-fit';
import { splitFormulas } from '#snakes/rules/formulas';
import { choiceLetter, type Question, rightAnswers } from '#snakes/rules/question';

export type Role =
  'ask' | 'choice' | 'answer' | 'accept' | 'explain' | 'heading' | 'own' | 'rule' | 'signs';

export interface Paragraph {
  readonly role: Role;
  readonly text: string;
  readonly direction: Direction;
  /** What stands before it, such as a choice's letter. */
  readonly mark?: string;
}

export interface Entry {
  /** Of its square, or in the deck. */
  readonly number?: number;
  readonly paragraphs: readonly Paragraph[];
  readonly points: number;
  /** Where formulas don't fit as they are, they are drawn smaller, or else written as plain text. */
  readonly formulas?: 'small' | 'plain';
  /** Which of its parts this is, from 1, if it had to be divided. */
  readonly part?: { readonly index: number; readonly count: number };
}

export interface Measured {
  /** In millimetres. */
  readonly height: number;
  readonly isTooWide: boolean;
}

export type Measure = (entries: readonly Entry[]) => Measured[];

export interface AnswerWords {
  /** Stands for the answer to a question that has none. */
  readonly anyAnswer: string;
  /** Stands before each other answer that counts. */
  readonly or: string;
}

export const USUAL_POINTS = 10;
/** The largest type for a card whose texts have at most so many characters and lines. */
const CARD_TYPE = [
  { points: 14, characters: 160, lines: 3 },
  { points: 12, characters: 320, lines: 8 },
];
/** So many are measured between one pause and the next. */
const BATCH = 20;

export function paragraph(role: Role, text: string): Paragraph {
  return { role, text: text.trim(), direction: directionOf(text) };
}

export function cardOf(number: number, question: Question): Entry {
  const direction = directionOfChoices(question);
  const paragraphs = [
    paragraph('ask', question.ask),
    ...(question.choices ?? []).map((choice, index) => ({
      ...paragraph('choice', choice),
      direction,
      mark: choiceLetter(index),
    })),
  ];
  const all = paragraphs.map(({ text }) => text).join('\n');
  const type = CARD_TYPE.find(
    ({ characters, lines }) => all.length <= characters && all.split('\n').length <= lines,
  );
  return { number, paragraphs, points: type?.points ?? USUAL_POINTS };
}

export function answerRowOf(number: number, question: Question, words: AnswerWords): Entry {
  const { ask, choices, explain } = question;
  const answers = rightAnswers(question).map((answer, index) => {
    const marks = [index > 0 && words.or, choices && choiceLetter(choices.indexOf(answer))];
    return {
      ...paragraph(index === 0 ? 'answer' : 'accept', answer),
      direction: choices ? directionOfChoices(question) : directionOf(`${answer}\n${ask}`),
      mark: marks.filter(Boolean).join(' '),
    };
  });
  const paragraphs = [
    paragraph('ask', ask),
    ...(answers.length > 0 ? answers : [paragraph('answer', words.anyAnswer)]),
    ...(explain ? [paragraph('explain', explain)] : []),
  ];
  return { number, paragraphs, points: USUAL_POINTS };
}

/** The entries with their heights, changed or divided so that each fits a sheet with this room. */
export function* fitEntries(
  entries: readonly Entry[],
  room: number,
  measure: Measure,
): LongWork<void, (Entry & Measured)[]> {
  function* fit(entry: Entry, measured: Measured): LongWork<void, (Entry & Measured)[]> {
    const isTooHigh = measured.height > room;
    const halves = isTooHigh ? halve(entry) : undefined;
    const changed = halves ?? (isTooHigh || measured.isTooWide ? tighten(entry) : undefined);
    if (!changed) return [{ ...entry, ...measured }];
    yield;
    const parts = [];
    for (const [index, each] of measure(changed).entries()) {
      parts.push(...(yield* fit(changed[index], each)));
    }
    return parts;
  }
  const fitted = [];
  for (let start = 0; start < entries.length; start += BATCH) {
    const batch = entries.slice(start, start + BATCH);
    for (const [at, measured] of measure(batch).entries()) {
      const parts = yield* fit(batch[at], measured);
      const count = parts.length;
      fitted.push(
        ...parts.map((each, index) =>
          count > 1 ? { ...each, part: { index: index + 1, count } } : each,
        ),
      );
    }
    yield;
  }
  return fitted;
}

function tighten(entry: Entry): Entry[] | undefined {
  if (entry.formulas === 'plain') return undefined;
  return [{ ...entry, points: USUAL_POINTS, formulas: entry.formulas ? 'plain' : 'small' }];
}

/** Between its paragraphs if it has several. Undefined for what is only one formula. */
function halve(entry: Entry): Entry[] | undefined {
  const { paragraphs } = entry;
  const middle = Math.ceil(paragraphs.length / 2);
  const halves =
    paragraphs.length > 1
      ? [paragraphs.slice(0, middle), paragraphs.slice(middle)]
      : halveText(paragraphs[0].text)?.map((text) => [{ ...paragraphs[0], text }]);
  return halves?.map((half) => ({ ...entry, paragraphs: half }));
}

/** Near the middle and outside its formulas: at a line break, else at a space, else anywhere. */
function halveText(text: string): string[] | undefined {
  const after = (pattern: RegExp): number[] =>
    Array.from(text.matchAll(pattern), ({ index }) => index + 1);
  let end = 0;
  const anywhere = charactersOf(text).map(({ length }) => (end += length));
  const offMiddle = (at: number): number => Math.abs(at - text.length / 2);
  const formulas = String(formulasIn(text));
  return [after(/\n/g), after(/\s/g), anywhere]
    .flatMap((places) => places.sort((one, other) => offMiddle(one) - offMiddle(other)))
    .map((at) => [text.slice(0, at).trim(), text.slice(at).trim()])
    .find((halves) => halves.every(Boolean) && String(halves.flatMap(formulasIn)) === formulas);
}

export function formulasIn(text: string): string[] {
  return splitFormulas(text).flatMap((part) => (part.isFormula ? part.text : []));
}
