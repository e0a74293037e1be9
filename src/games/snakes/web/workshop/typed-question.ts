// A question as it stands in its form. Unlike a board's question it may be half typed, and then the
// board keeps what it had for that part.
import { checkQuestion, type Question, rightAnswers } from '#snakes/rules/question';

export interface TypedChoice {
  readonly text: string;
  readonly isRight: boolean;
}

export interface TypedQuestion {
  readonly ask: string;
  /** The answer, and then the others that count. They are unused while there are choices. */
  readonly answers: readonly string[];
  readonly choices: readonly TypedChoice[];
  readonly explain: string;
}

/** The forms that have been typed in, by `formKey`. */
export type TypedQuestions = ReadonlyMap<string, TypedQuestion>;

/** What a form lacks. */
export type Gap = 'ask' | 'rightChoice' | 'secondChoice';

export const BLANK_CHOICE: TypedChoice = { text: '', isRight: false };

export function toTyped(question: Question = { ask: '' }): TypedQuestion {
  const { ask, choices = [], explain = '' } = question;
  const right = rightAnswers(question);
  return {
    ask,
    answers: choices.length === 0 && right.length > 0 ? right : [''],
    choices: choices.map((text) => ({ text, isRight: right.includes(text) })),
    explain,
  };
}

export function isBlank({ ask, answers, choices, explain }: TypedQuestion): boolean {
  return ![ask, ...answers, ...choices.map(({ text }) => text), explain].some(hasWords);
}

export function gapsIn({ ask, choices }: TypedQuestion): Gap[] {
  const lacksRight = choices.some(({ text, isRight }) => isRight && !hasWords(text));
  const lacksSecond = choices.filter(({ text }) => hasWords(text)).length === 1;
  const gaps: Gap[] = hasWords(ask) ? [] : ['ask'];
  if (lacksRight || lacksSecond) gaps.push(lacksRight ? 'rightChoice' : 'secondChoice');
  return gaps;
}

/**
 * The question for the board. A part that is half typed is taken from `before`. Undefined for a new
 * question that has no words yet.
 */
export function fromTyped(typed: TypedQuestion, before?: Question): Question | undefined {
  const ask = typed.ask.trim() || before?.ask;
  if (!ask) return undefined;
  const explain = typed.explain.trim();
  if (gapsIn(typed).some((gap) => gap !== 'ask')) return checkQuestion({ ...before, ask, explain });
  const right = rightTexts(typed).map((text) => text.trim());
  // Ticks have no order, so the answer that led still leads.
  const leader = typed.choices.length > 0 && right.find((text) => text === before?.answer);
  const [answer, ...accept] = new Set(leader ? [leader, ...right] : right);
  const choices = typed.choices.map(({ text }) => text.trim());
  return checkQuestion({ ask, answer, choices, accept, explain });
}

/** The answers become the right choices, with a blank one to go on with. */
export function withChoices(typed: TypedQuestion): TypedQuestion {
  const right = typed.answers.filter(hasWords).map((text) => ({ text, isRight: true }));
  const choices = [...(right.length > 0 ? right : [BLANK_CHOICE]), BLANK_CHOICE];
  return { ...typed, answers: [''], choices };
}

/** The right choices become the answers. */
export function withoutChoices(typed: TypedQuestion): TypedQuestion {
  const right = rightTexts(typed).filter(hasWords);
  return { ...typed, answers: right.length > 0 ? right : [''], choices: [] };
}

function rightTexts({ answers, choices }: TypedQuestion): readonly string[] {
  if (choices.length === 0) return answers;
  return choices.filter(({ isRight }) => isRight).map(({ text }) => text);
}

function hasWords(text: string): boolean {
  return text.trim() !== '';
}

/** Names a question by what it says, so that its form follows it to any square or place in the list. */
export function formKey(questions: readonly Question[], index: number): string {
  const text = JSON.stringify(questions[index]);
  const isTwin = (other: Question): boolean =>
    other.ask === questions[index].ask && JSON.stringify(other) === text;
  return `${text} ${questions.slice(0, index).filter(isTwin).length}`;
}

/** Whether the form holds something that the board doesn't. */
export function isUnfinished(typed: TypedQuestion | undefined): boolean {
  return typed !== undefined && gapsIn(typed).length > 0;
}
