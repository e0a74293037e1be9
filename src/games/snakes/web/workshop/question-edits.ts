// What typing in a question's form does to the board. No other question changes, and none moves.
import type { BoardPlan } from '#snakes/formats/board-data';
import { allQuestions } from '#snakes/rules/board';
import type { Question } from '#snakes/rules/question';
import { nextSquare } from '#snakes/rules/spread';
import { listOf, withList } from './edits.ts';
import {
  formKey,
  fromTyped,
  isBlank,
  isUnfinished,
  type TypedQuestion,
  type TypedQuestions,
  toTyped,
} from './typed-question.ts';

/** A board, with what has been typed in the forms of its questions. */
export interface Work {
  readonly plan: BoardPlan;
  readonly forms: TypedQuestions;
}

/** Which question a form is for. */
export interface Slot {
  /** Its place in the list. Absent for a new one. */
  readonly index?: number;
  /** Where a new one goes. Without it, a free square is chosen. */
  readonly square?: number;
}

const NEW = 'new';

function keyOf({ course }: BoardPlan, { index, square }: Slot): string {
  return index === undefined ? `${NEW} ${square}` : formKey(allQuestions(course.board), index);
}

export function formAt(
  { plan, forms }: Work,
  slot: Slot,
): { question?: Question; typed: TypedQuestion } {
  const question = allQuestions(plan.course.board)[slot.index ?? -1];
  return { question, typed: forms.get(keyOf(plan, slot)) ?? toTyped(question) };
}

/**
 * Parts that are unfinished stay as they are in `before`. `index` is the question's place in the
 * list from now on, if it has one.
 */
export function withTyped(
  work: Work,
  slot: Slot,
  typed: TypedQuestion,
  before: Question | undefined,
): Work & { index?: number } {
  const question = fromTyped(typed, before);
  const { plan, index } = withQuestionAt(work.plan, slot, question);
  const forms = otherForms(work, slot);
  if (question || !isBlank(typed)) forms.set(keyOf(plan, { ...slot, index }), typed);
  return { plan, forms, index };
}

export function withoutQuestion(work: Work, slot: Slot): Work {
  return { plan: withQuestionAt(work.plan, slot).plan, forms: otherForms(work, slot) };
}

/** A finished form holds nothing that its question doesn't, so it need not be kept. */
function otherForms({ plan, forms }: Work, slot: Slot): Map<string, TypedQuestion> {
  const own = keyOf(plan, slot);
  return new Map([...forms].filter(([key, typed]) => key !== own && isUnfinished(typed)));
}

function withQuestionAt(
  plan: BoardPlan,
  { index, square }: Slot,
  question?: Question,
): { plan: BoardPlan; index?: number } {
  const list = listOf(plan);
  if (!question)
    return { plan: index === undefined ? plan : withList(plan, list.toSpliced(index, 1)) };
  if (index !== undefined) {
    return { plan: withList(plan, list.with(index, { ...list[index], question })), index };
  }
  const added = { question, square: square ?? nextSquare(plan.course) };
  const next = list.findIndex((listed) => (listed.square ?? Infinity) > (added.square ?? Infinity));
  return { plan: withList(plan, [...list, added]), index: next < 0 ? list.length : next };
}

/** The places in the list of the questions whose forms are unfinished. */
export function unfinishedIn({ plan, forms }: Work): number[] {
  const keys = [...forms].flatMap(([key, typed]) => (isUnfinished(typed) ? key : []));
  if (keys.length === 0) return [];
  const questions = allQuestions(plan.course.board);
  return questions.flatMap((question, index) => {
    const text = JSON.stringify(question);
    const mayBe = keys.some((key) => key.startsWith(text));
    return mayBe && keys.includes(formKey(questions, index)) ? index : [];
  });
}

/** Whether anything has been typed that the board doesn't hold. */
export function hasUnsavedWords(work: Work): boolean {
  if ([...work.forms.keys()].some((key) => key.startsWith(NEW))) return true;
  return unfinishedIn(work).length > 0;
}
