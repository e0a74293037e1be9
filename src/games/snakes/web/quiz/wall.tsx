// The teacher's screen in a class quiz, which the class may be looking at. It names only the leaders,
// and shows no answer or mark.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { quizText, wallText } from '#locales/class-quiz';
import { inviteText, lobbyText } from '#locales/rooms';
import { Button, ICONS } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { QrCode } from '#web/kit/qr-code';
import { ActionButton } from '#web/kit/room/actions';
import { EndButton, RoomScreen, StartButton, shortAddress } from '#web/kit/room/frame';
import { nameOf, SitButton } from '#web/kit/room/people';
import { say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { aspectOf } from '../board/board-view.tsx';
import { boardName } from '../board/words.tsx';
import { FullScreenButton } from '../controls.tsx';
import { Token } from '../icons.tsx';
import { Confetti } from '../table/table.tsx';
import {
  placeText,
  type QuizProps,
  ReportButton,
  TeamSetup,
  TimeLeft,
  teamName,
} from './parts.tsx';
import { QuizBoard, seatOf } from './quiz-board.tsx';
import { useKeptReports } from './reports.ts';

const LEADERS_LISTED = 5;
const LISTED_BESIDE_TEAMS = 3;
const TEAMS_LISTED = 3;
const PODIUM_STEPS = [2, 1, 3];
/** A large tie would crowd a step of the podium. */
const MOST_ON_STEP = 4;
const ADDED_MINUTES = 2;

export function Wall(props: QuizProps): VNode {
  const { view, quiz, course } = props;
  const isOver = view.phase === 'over';
  useKeptReports(props.room);
  useSingleTaps();
  return (
    <RoomScreen
      {...props}
      title={boardName(course.board)}
      tools={<FullScreenButton />}
      help={<p>{say(quizText).help}</p>}
      header={isOver ? <h2 class="wall-over">{say(quizText).over}</h2> : <WallHeader {...props} />}
      aspect={aspectOf(course)}
      board={
        <QuizBoard course={course} pupils={view.players}>
          {quiz.timeLeft !== null && (
            <p class="banner card centered prompt" role="status">
              {say(wallText).paused}
            </p>
          )}
          {isOver && quiz.leaders.length > 0 && <Podium quiz={quiz} />}
        </QuizBoard>
      }
      panel={<Leaders {...props} />}
      controls={view.host ? <Controls {...props} /> : <SitButton {...props} />}
    />
  );
}

/** The way in stays on the wall, for those who come late. */
function WallHeader(props: QuizProps): VNode {
  const { view, link } = props;
  return (
    <div class="wall-header cluster spread">
      <div>
        <TimeLeft {...props} />
        <p class="muted">{say(wallText).playing({ count: view.players.length })}</p>
      </div>
      {!view.locked && (
        <div class="wall-invitation row">
          <p class="wrapped">
            <b class="display" translate={false}>
              {view.code}
            </b>
            <small class="muted">{shortAddress(link)}</small>
          </p>
          <QrCode text={link} label={say(inviteText).scan} />
        </div>
      )}
    </div>
  );
}

function Leaders({ view, quiz: { leaders, leadingTeams } }: QuizProps): VNode {
  const text = say(wallText);
  const teams = leadingTeams.slice(0, TEAMS_LISTED);
  if (leaders.length === 0)
    return (
      <p class="muted status large">{view.phase === 'over' ? text.nobodyMoved : text.noLeader}</p>
    );
  return (
    <div class="leaders stack gap-2" tabIndex={0} role="group" aria-label={text.leaders}>
      {teams.length > 0 && (
        <ol class="stack gap-1" aria-label={text.teams}>
          {teams.map(({ team, rank, score }) => (
            <li key={team} class={`row ${rank === 1 ? 'victory' : 'sunken'}`}>
              <b class="numeric">{rank}</b>
              <Token seat={team - 1} />
              <span class="grow truncated">{teamName(team)}</span>
              <small>{text.teamScore({ score: Math.round(10 * score) / 10 })}</small>
            </li>
          ))}
        </ol>
      )}
      {teams.length > 0 && <h3 class="muted">{text.pupils}</h3>}
      <ol class="stack gap-1" aria-label={text.pupils}>
        {leaders.slice(0, teams.length > 0 ? LISTED_BESIDE_TEAMS : LEADERS_LISTED).map((pupil) => (
          <li key={pupil.id} class="row raised">
            <b class="numeric">{pupil.rank}</b>
            <Token seat={seatOf(pupil)} />
            <bdi class="grow truncated">{nameOf(pupil)}</bdi>
            <small class="muted">{placeText(pupil)}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Podium({ quiz: { leaders, leadingTeams } }: Pick<QuizProps, 'quiz'>): VNode {
  const best = leadingTeams.filter(({ rank }) => rank === 1);
  return (
    <section class="podium overlay" aria-label={say(wallText).podium}>
      <Confetti />
      {best.length === 1 && (
        <h3 class="victory">{say(wallText).teamWins({ team: teamName(best[0].team) })}</h3>
      )}
      {PODIUM_STEPS.map((step) => {
        const pupils = leaders.filter(({ rank }) => rank === step);
        return (
          pupils.length > 0 && (
            <div
              key={step}
              class="display"
              data-step={step}
              data-shared={pupils.length > 1 || undefined}
            >
              {pupils.slice(0, MOST_ON_STEP).map((pupil) => (
                <p key={pupil.id} class="wrapped">
                  <Token seat={seatOf(pupil)} />
                  <bdi>{nameOf(pupil)}</bdi>
                </p>
              ))}
              {pupils.length > MOST_ON_STEP && <p>+{pupils.length - MOST_ON_STEP}</p>}
              <b>{step}</b>
            </div>
          )
        );
      })}
    </section>
  );
}

function Controls(props: QuizProps): VNode {
  const { room, view, quiz } = props;
  const text = say(wallText);
  if (view.phase === 'over') {
    return (
      <>
        <ReportButton room={room} warning={text.reportWarning} />
        <PlayAgain {...props} />
      </>
    );
  }
  const isPaused = quiz.timeLeft !== null;
  return (
    <>
      <ActionButton
        look={isPaused ? 'primary' : 'plain'}
        label={isPaused ? text.goOn : text.pause}
        icon={isPaused ? ICONS.play : ICONS.pause}
        action={() => room.pause(!isPaused)}
      />
      <ActionButton
        label={text.addMinutes({ minutes: ADDED_MINUTES })}
        action={() => room.addTime(ADDED_MINUTES)}
      />
      <EndButton isQuiz end={() => room.end()} />
    </>
  );
}

/** The clock starts with the round, so the teams are settled first. */
function PlayAgain(props: QuizProps): VNode {
  const { again } = say(wallText);
  const isOpen = useSignal(false);
  return (
    <>
      <Button label={again} icon={ICONS.play} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title={again} onClose={() => (isOpen.value = false)}>
          <TeamSetup {...props} />
          <StartButton {...props} label={say(lobbyText).start} />
        </Dialog>
      )}
    </>
  );
}
