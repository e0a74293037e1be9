// What the page says of a link to a board, and the address that edits a game's board.
import { phrase } from '#i18n/text';
import { playText } from '#locales/snakes-page';
import { formatPlanLink, isSameRules } from '#snakes/formats/link';
import { askedQuestions, type Course } from '#snakes/rules/house-rules';
import { formatAddress } from '#web/kit/address';
import { notify } from '#web/kit/notices';
import { say } from '#web/kit/settings';

/** A link needs no server, so it has to carry the answers with the questions. */
export function answersCaution(course: Course): string | undefined {
  const hasAnswers = askedQuestions(course).some(({ answer, explain }) => answer ?? explain);
  return hasAnswers ? say(playText).linkHoldsAnswers : undefined;
}

/** A saved board opens with its own rules, which those chosen for one game must not replace. */
export async function addressToEditGame({ board, rules }: Course): Promise<string> {
  const { loadSavedBoards, savedBoardIn } = await import('./saved-boards.ts');
  await loadSavedBoards();
  const course = { board, rules };
  const saved = savedBoardIn(course);
  if (saved && !isSameRules(saved.course.rules, rules)) notify(phrase(playText, 'hasOwnRules'));
  const query = await formatPlanLink(saved ?? { course });
  return formatAddress('snakes/workshop', { ...query, kept: saved?.id });
}
