// What a pupil sees once they have finished: their own marks, and the questions that they missed.
import type { VNode } from 'preact';
import { pupilText, quizText } from '#locales/class-quiz';
import { ActionButton } from '#web/kit/room/actions';
import { forgetSeat } from '#web/kit/room/seats';
import { say } from '#web/kit/settings';
import { Token } from '../icons.tsx';
import { QuestionList } from '../table/missed-list.tsx';
import { Confetti } from '../table/table.tsx';
import { isHomework, OwnToken, type PupilProps, placeText } from './parts.tsx';
import { seatOf } from './quiz-board.tsx';

export function PupilResult(props: PupilProps): VNode {
  const { room, view, quiz, self, own } = props;
  const text = say(pupilText);
  const isOver = view.phase === 'over';
  const rank = isOver && self.rank;
  const hasTeamWon =
    isOver && quiz.leadingTeams.some((each) => each.team === self.team && each.rank === 1);
  const ending = isOver ? say(quizText).over : text.finished;
  const missed = own.missed.map((answer) => ({
    ...answer,
    note: answer.said ? text.youSaid({ said: answer.said, mark: answer.mark }) : text.pass,
  }));
  // Brothers and sisters, or a class with few computers, do their homework on one device.
  const handOver = async (): Promise<void> => {
    forgetSeat(room.code);
    location.reload();
  };
  return (
    <div class="stack alone">
      <section class="pupil-result card centered gap-2 wrapped" role="status">
        {(rank || hasTeamWon) && <Confetti />}
        <Token seat={seatOf(self)} />
        <h2>{rank ? text.rank({ rank }) : ending}</h2>
        {hasTeamWon && <p class="display">{text.teamWon}</p>}
        <p class="display large">{text.marks(own)}</p>
        {own.unsure > 0 && <p>{text.toCheck({ count: own.unsure })}</p>}
        <p class="muted">{placeText(self)}</p>
        <p class="muted small">{text.handedIn}</p>
      </section>
      {missed.length > 0 && (
        <section class="card stack gap-1" aria-label={text.missed}>
          <h2 class="large">{text.missed}</h2>
          <QuestionList questions={missed} />
        </section>
      )}
      {own.canChooseTeam && <OwnToken {...props} />}
      {isHomework(quiz) && !isOver && (
        <ActionButton label={text.handOver} warning={text.handingOver} action={handOver} />
      )}
    </div>
  );
}
