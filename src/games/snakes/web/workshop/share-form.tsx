// Share: a board as links and as a file.
import type { VNode } from 'preact';
import { commonText } from '#locales/page';
import { workshopText } from '#locales/workshop';
import { type BoardPlan, formatBoard } from '#snakes/formats/board-data';
import { formatCourseLink, formatPlanLink } from '#snakes/formats/link';
import { allQuestions } from '#snakes/rules/board';
import { formatAddress, fullLink, othersCanReach } from '#web/kit/address';
import { Button, ICONS } from '#web/kit/button';
import { download } from '#web/kit/files';
import { say } from '#web/kit/settings';
import { LinkField } from '#web/kit/share-dialog';
import { answersCaution } from '../links.ts';
import { quizAddress } from '../quiz/making.ts';
import { fileName } from './draft.ts';
import { playersOf } from './forecast.tsx';

/** It holds only what a game needs, which keeps its QR code small. */
export async function linkToPlay({ course, pace }: BoardPlan): Promise<string> {
  const query = { ...(await formatCourseLink(course)), players: playersOf(pace) };
  return fullLink(formatAddress('snakes', query));
}

export async function addressToEdit(plan: BoardPlan, savedId?: string): Promise<string> {
  return formatAddress('snakes/workshop', { ...(await formatPlanLink(plan)), kept: savedId });
}

/** The link to play, with what a teacher must know before giving it to a class. */
export function PupilsLink({ plan }: { readonly plan: BoardPlan }): VNode {
  const text = say(workshopText);
  return (
    <LinkField
      label={text.linkToPlay}
      makeLink={() => linkToPlay(plan)}
      caution={answersCaution(plan.course)}
      tooLong={text.tooLongToPlay}
    />
  );
}

export function ShareForm({ plan, savedId }: { plan: BoardPlan; savedId?: string }): VNode {
  const text = say(workshopText);
  const { course } = plan;
  const together = async (): Promise<void> =>
    location.assign(formatAddress('snakes/together', await formatCourseLink(course)));
  const asClassQuiz = async (): Promise<void> =>
    location.assign(await quizAddress({ plan, savedId }));
  const save = (): void =>
    download(fileName(course.board, '.json'), formatBoard(course, plan), 'application/json');
  return (
    <>
      {allQuestions(course.board).length > 0 && (
        <Button look="primary" label={text.asClassQuiz} onClick={() => void asClassQuiz()} />
      )}
      <PupilsLink plan={plan} />
      <Button label={say(commonText).together} icon={ICONS.people} onClick={together} />
      <LinkField
        label={text.linkToEdit}
        makeLink={async () => fullLink(await addressToEdit(plan))}
      />
      {!othersCanReach(location.href) && <p class="muted small">{text.ownComputer}</p>}
      <Button label={text.saveFile} icon={ICONS.download} onClick={save} />
    </>
  );
}
