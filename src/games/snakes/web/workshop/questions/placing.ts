// A board's questions as one list: those on squares, along the track, and then the spare ones.
import type { BoardPlan } from '#snakes/formats/board-data';
import { createBoard, type Question, questionsOf } from '#snakes/rules/board';
import { questionSquares, spreadQuestions } from '#snakes/rules/questions';

export interface Listed {
  readonly question: Question;
  /** Absent for a spare one. */
  readonly square?: number;
}

export function listOf({ course, spareQuestions = [] }: BoardPlan): Listed[] {
  return [
    ...Array.from(questionsOf(course.board), ([square, question]) => ({ square, question })),
    ...spareQuestions.map((question) => ({ question })),
  ];
}

export function allQuestions(plan: BoardPlan): Question[] {
  return listOf(plan).map(({ question }) => question);
}

/** Each question exactly where the list has it. */
export function withList(plan: BoardPlan, list: readonly Listed[]): BoardPlan {
  const questions = list.flatMap(({ square, question }) =>
    square ? [[square, question] as const] : [],
  );
  return {
    ...plan,
    course: { ...plan.course, board: createBoard({ ...plan.course.board, questions }) },
    spareQuestions: list.flatMap(({ square, question }) => (square ? [] : question)),
  };
}

/** In their order, evenly along the track. */
export function withSpread(plan: BoardPlan, questions: readonly Question[]): BoardPlan {
  const { board, spare } = spreadQuestions(plan.course.board, questions, plan.course.rules);
  return { ...plan, course: { ...plan.course, board }, spareQuestions: spare };
}

/** Each keeps its square if the board has it free. The others take what room is left. */
export function withPlaced(plan: BoardPlan, list: readonly Listed[]): BoardPlan {
  const { board, rules } = plan.course;
  const taken = new Map<number, string>();
  const stays = list.map(
    ({ square = 0 }) =>
      square > 0 && square < board.squares && !taken.has(square) && taken.set(square, '?'),
  );
  const occupied = { ...board, labels: new Map([...board.labels, ...taken]) };
  const free = questionSquares({ board: occupied, rules }, list.length - taken.size);
  return withList(
    plan,
    list.map((listed, index) => (stays[index] ? listed : { ...listed, square: free.shift() })),
  );
}

/** At the end of the list. Questions that someone has placed stay put, if there is room after them. */
export function withAdded(plan: BoardPlan, question: Question): BoardPlan {
  const [list, questions] = [listOf(plan), allQuestions(plan)];
  const even = questionSquares(plan.course, list.length);
  const last = list.at(-1)?.square ?? Infinity;
  const square = questionSquares(plan.course, Infinity).find(
    (free) => free > last && !plan.course.board.jumps.has(free),
  );
  if (square === undefined || list.every((listed, index) => listed.square === even[index])) {
    return withSpread(plan, [...questions, question]);
  }
  return withList(plan, [...list, { square, question }]);
}
