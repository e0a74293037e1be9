// The questions of a class quiz: which are asked, in what order, and what a wrong answer costs.
import { type Random, shuffled } from '#core/chance';
import { lengthOf } from './formulas.ts';
import type { Mark } from './marking.ts';
import { type Question, rightAnswers } from './question.ts';

/** A key with more letters than this is too long to type on a phone. */
const LONGEST_TYPED = 30;
const WRONG_CHOICES = 3;
/** They are drawn from this many keys of about the same length, so that length gives nothing away. */
const CANDIDATES = 8;

/** A missed question comes back this many questions later. */
const RETURNS_AFTER = 4;

/** Long enough to read the right answer. */
const SHORTEST_PAUSE = 4000;
/** A wrong choice takes at least this long divided by the number of choices, thinking included. */
const GUESSING_COST = 24_000;

export interface PreparedQuestions {
  readonly questions: readonly Question[];
  /** How many of them were given choices, since their keys are too long to type. */
  readonly givenChoices: number;
  /** How many had no key to mark them by. */
  readonly leftOut: number;
}

export function prepareQuestions(all: readonly Question[], random: Random): PreparedQuestions {
  const keyed = all.filter(({ answer }) => answer !== undefined);
  const wrongChoicesFor = wrongChoices(keyed, random);
  const questions = keyed.map((question) => {
    const { ask, answer = '', choices, explain } = question;
    const isTypable = rightAnswers(question).some((key) => lengthOf(key) <= LONGEST_TYPED);
    const wrong = choices || isTypable ? [] : wrongChoicesFor(question);
    if (wrong.length === 0) return question;
    return {
      ask,
      answer,
      choices: shuffled([answer, ...wrong], random),
      ...(explain && { explain }),
    };
  });
  const givenChoices = questions.filter((question, index) => question !== keyed[index]).length;
  return { questions, givenChoices, leftOut: all.length - keyed.length };
}

/** Gives the function that draws a question's wrong choices from the keys of the others. */
function wrongChoices(
  questions: readonly Question[],
  random: Random,
): (question: Question) => string[] {
  const byWords = new Map(questions.map(({ answer = '' }) => [wordsOf(answer), answer]));
  const keys = Array.from(byWords, ([words, text]) => ({ words, text, length: lengthOf(text) }));
  keys.sort((first, second) => first.length - second.length);
  const places = new Map(keys.map(({ words }, place) => [words, place]));
  // A list may ask the same thing twice, with two answers that are both right.
  const right = new Set(
    questions.flatMap((each) => rightAnswers(each).map((key) => `${each.ask}\0${wordsOf(key)}`)),
  );
  return ({ ask, answer = '' }) => {
    const place = places.get(wordsOf(answer)) ?? 0;
    const first = Math.max(0, Math.min(place - CANDIDATES / 2, keys.length - CANDIDATES - 1));
    const near = keys
      .slice(first, first + CANDIDATES + 1)
      .filter(({ words }) => !right.has(`${ask}\0${words}`));
    // Beside a sentence, a lone word or a number would fool nobody.
    const alike = near.filter(({ length }) => length > LONGEST_TYPED / 3);
    const drawn = shuffled(alike.length > 0 ? alike : near, random);
    return drawn.slice(0, WRONG_CHOICES).map(({ text }) => text);
  };
}

/** The same for two keys that differ only in case, spacing or punctuation. */
function wordsOf(key: string): string {
  return key.toLowerCase().replace(/[\s.,;:!?'"’。，]+/g, '');
}

/**
 * The index of a pupil's next question. They meet every one before any repeats, except that a
 * missed one soon comes back, though not at once.
 */
export function chooseQuestion(
  count: number,
  answers: readonly { readonly question: number; readonly mark: Mark }[],
  random: Random,
): number {
  const earlier = answers.at(-RETURNS_AFTER);
  const since = answers.slice(1 - RETURNS_AFTER);
  if (earlier?.mark === 'wrong' && since.every(({ question }) => question !== earlier.question))
    return earlier.question;

  // Coming back after a miss doesn't count as a question's turn.
  const turns = Array<number>(count).fill(0);
  const missed = new Set<number>();
  for (const { question, mark } of answers) {
    if (!missed.delete(question)) turns[question]++;
    if (mark === 'wrong') missed.add(question);
  }
  if (count > 1 && answers.length > 0) turns[answers[answers.length - 1].question] = Infinity;
  const fewest = turns.reduce((least, each) => Math.min(least, each));
  const due = turns.flatMap((each, question) => (each === fewest ? question : []));
  return due[random.below(due.length)];
}

/**
 * The milliseconds until the next question. Among a few choices a guess is often right, so there a
 * hasty miss waits longer, and saves no time over thinking.
 */
export function pauseAfterMiss({ choices }: Question, thoughtFor: number): number {
  const least = choices ? GUESSING_COST / choices.length : 0;
  return Math.round(Math.max(SHORTEST_PAUSE, least - Math.max(0, thoughtFor)));
}
