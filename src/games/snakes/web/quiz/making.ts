// Puts a list of questions on a board that fits them, saves it, and opens the page from which it is played.
import { useLayoutEffect } from 'preact/hooks';
import { freshSeed } from '#core/chance';
import type { Localized } from '#i18n/text';
import { formatPlanLink } from '#snakes/formats/link';
import { allQuestions } from '#snakes/rules/board';
import { type Course, createRules } from '#snakes/rules/house-rules';
import { checkQuestions, type Question } from '#snakes/rules/question';
import { formatAddress } from '#web/kit/address';
import { warnOf } from '#web/kit/notices';
import { loadSavedBoards, readSavedBoards, type SavedBoards } from '../saved-boards.ts';
import { useWorker } from '../work.ts';
import { Draft } from '../workshop/draft.ts';

/** A board's side, by the fewest questions that it suits. A longer list gets a longer lap. */
const SIDES = [
  [50, 8],
  [16, 7],
  [0, 6],
];

interface NewQuiz {
  readonly title: string;
  readonly questions: readonly Question[];
  /** The board that the questions came with, which is used in place of a new one. */
  readonly course?: Course;
}

export function useQuizMaker(): {
  make: (quiz: NewQuiz) => void;
  isBusy: boolean;
  problem?: Localized;
} {
  const [{ result, isBusy, problem }, start] = useWorker<[course: Course, isOwnBoard: boolean]>();
  useLayoutEffect(() => {
    if (result) open(...result).catch(warnOf);
  }, [result]);
  const make = ({ title, questions, course }: NewQuiz): void =>
    start(async (analyst) => {
      if (course) return [{ ...course, board: { ...course.board, title } }, true];
      const [, side] = SIDES.find(([fewest]) => questions.length >= fewest) ?? SIDES[0];
      // A game on one screen or on paper then ends as a lap of the class quiz does.
      const rules = createRules({ ask: 'turn', overshoot: 'win' });
      const wish = {
        title,
        questions,
        rules,
        squares: side ** 2,
        seed: freshSeed(),
      };
      return [await analyst.generateBoard(wish), false];
    });
  return { make, isBusy, problem };
}

async function open(course: Course, isOwnBoard: boolean): Promise<void> {
  await loadSavedBoards();
  const saved = isOwnBoard
    ? undefined
    : savedQuiz(readSavedBoards().boards, course.board.title, allQuestions(course.board));
  const draft = saved ? new Draft(saved, saved) : Draft.of({ course });
  if (!draft.savedId) draft.save();
  location.assign(await quizAddress(draft));
}

/** The saved board with this title and these very questions. Bringing them again makes no copy of it. */
export function savedQuiz(
  boards: SavedBoards['boards'],
  title: string,
  questions: readonly Question[],
): SavedBoards['boards'][number] | undefined {
  const text = JSON.stringify(checkQuestions(questions));
  return boards.find(
    ({ course: { board } }) =>
      board.title === title && JSON.stringify(allQuestions(board)) === text,
  );
}

/** Where storage is blocked, the address holds the whole quiz. */
export async function quizAddress({
  savedId,
  plan,
}: Pick<Draft, 'savedId' | 'plan'>): Promise<string> {
  return formatAddress('snakes/quiz', savedId ? { kept: savedId } : await formatPlanLink(plan));
}
