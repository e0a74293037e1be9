// The teacher's page for homework, which has no wall: the link to send, and then the report.
import type { VNode } from 'preact';
import { quizText, wallText } from '#locales/class-quiz';
import { DAY, MINUTE } from '#online/limits';
import { isUnfinished } from '#online/report';
import { ActionButton } from '#web/kit/room/actions';
import { EndButton, Invitation, RoomPage } from '#web/kit/room/frame';
import { HostSwitches, People, SitButton } from '#web/kit/room/people';
import { say } from '#web/kit/settings';
import { boardName } from '../board/words.tsx';
import { formatMoment, type QuizProps, ReportButton } from './parts.tsx';
import { useKeptReports } from './reports.ts';

export function Homework(props: QuizProps): VNode {
  const { room, view, course, quiz } = props;
  const text = say(wallText);
  useKeptReports(room);
  const isOpen = view.phase === 'playing';
  const pupils = room.markBooks().at(-1)?.pupils ?? [];
  const finished = pupils.filter((pupil) => !isUnfinished(quiz.settings, pupil)).length;
  return (
    <RoomPage {...props} title={boardName(course.board)} help={<p>{say(quizText).help}</p>}>
      <div class="halves gap-3 room-cards">
        {isOpen && (
          <section class="card stack gap-3">
            <h2>{text.giveLink}</h2>
            <Invitation {...props} />
          </section>
        )}
        <section class="card stack gap-3">
          <div>
            <h2>
              {isOpen
                ? text.openUntil({ time: formatMoment(view.endsAt ?? room.now()) })
                : text.closed}
            </h2>
            {isOpen && view.host && (
              <p class="muted" aria-live="polite">
                {text.handedIn({ finished, begun: view.players.length })}
              </p>
            )}
          </div>
          <SitButton {...props} />
          {view.host && <ReportButton room={room} />}
          {view.host && isOpen && (
            <>
              <div class="cluster filled">
                <ActionButton label={text.addDay} action={() => room.addTime(DAY / MINUTE)} />
                <EndButton isQuiz end={() => room.end()} />
              </div>
              <People {...props} />
              <HostSwitches {...props} />
            </>
          )}
        </section>
      </div>
    </RoomPage>
  );
}
