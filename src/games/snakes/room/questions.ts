// A board's questions as a room keeps them: their words are known to all, and their solutions are not.
import { printable } from '#core/input';
import { type Answers, type QuestionPlace, questionId, solutionOf } from '#online/state';
import { allQuestions, type Board, questionsOf } from '#snakes/rules/board';
import type { Question } from '#snakes/rules/question';

/** In the order of `allQuestions`. */
export function placesOf(board: Board): QuestionPlace[] {
  return [
    ...Array.from(questionsOf(board).keys(), (square) => ({ square })),
    ...(board.spareQuestions ?? []).map((_, spare) => ({ spare })),
  ];
}

export function questionIn(board: Board, { square, spare = 0 }: QuestionPlace): Question {
  const question =
    square === undefined ? board.spareQuestions?.[spare] : questionsOf(board).get(square);
  if (!question) throw new Error('A room names a question that its board lacks');
  return question;
}

/** An answer as a room stores it: a choice as it is, and typed text on one line. */
export function tidyAnswer({ choices }: Question, said = ''): string {
  return choices?.includes(said) ? said : printable(said).trim();
}

/** Of the questions that have any. */
export function answersOf(board: Board): Answers {
  const places = placesOf(board);
  return Object.fromEntries(
    allQuestions(board).flatMap((question, index) =>
      (question.answer ?? question.explain)
        ? [[questionId(places[index]), solutionOf(question)]]
        : [],
    ),
  );
}

/** The same questions, with these solutions in place of their own. */
export function withAnswers(board: Board, answers: Answers): Board {
  const swap = (place: QuestionPlace): Question => {
    const { ask, choices } = questionIn(board, place);
    return { ask, ...(choices && { choices }), ...answers[questionId(place)] };
  };
  const squares = [...questionsOf(board).keys()];
  return {
    ...board,
    questions: new Map(squares.map((square) => [square, swap({ square })])),
    spareQuestions: board.spareQuestions?.map((_, spare) => swap({ spare })),
  };
}
