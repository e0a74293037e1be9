// What a quiz's screens share: the time that is left, the teams, and the way to the report.
import type { VNode } from 'preact';
import { quizText, teamText, wallText } from '#locales/class-quiz';
import { ROOM_LIMITS } from '#online/limits';
import type { Room } from '#online/room';
import type { PlayerView, PupilView, QuizView } from '#online/view';
import type { Course } from '#snakes/rules/house-rules';
import { Select, Toggle } from '#web/kit/fields';
import { ActionButton, formatClock, useSecondsUntil, warnOfRefusal } from '#web/kit/room/actions';
import type { RoomProps } from '#web/kit/room/contract';
import { nameOf } from '#web/kit/room/people';
import { language, say } from '#web/kit/settings';
import { SNAKES_ICONS, Token } from '../icons.tsx';
import { seatOf } from './quiz-board.tsx';
import { reportAddress } from './reports.ts';
import './class-quiz.css';

/** In the order of the tokens' colours. */
const TEAMS = ['red', 'blue', 'yellow', 'green', 'purple', 'pink'] as const;
const LAST_SECONDS = 30;

export interface QuizProps extends RoomProps {
  readonly quiz: QuizView;
  readonly course: Course;
}

export interface PupilProps extends QuizProps {
  readonly self: PlayerView;
  readonly own: PupilView;
}

export function isHomework({ settings }: Pick<QuizView, 'settings'>): boolean {
  return 'days' in settings;
}

export function teamName(team: number): string {
  return say(teamText).names[TEAMS[team - 1]];
}

export function placeText({ laps = 0, square = 0 }: Pick<PlayerView, 'laps' | 'square'>): string {
  return say(quizText).place({ laps, square });
}

export function formatMoment(time: number): string {
  // The browser's own tag also says how its country writes dates.
  const [own] = navigator.language.split('-');
  return new Date(time).toLocaleString(
    own === language.value ? navigator.language : language.value,
    {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    },
  );
}

export function TimeLeft({ room, view, quiz }: QuizProps): VNode {
  const running = useSecondsUntil(room, view.endsAt ?? 0);
  const seconds = quiz.timeLeft === null ? running : Math.ceil(quiz.timeLeft / 1000);
  return (
    <p
      class={`quiz-clock display numeric${seconds <= LAST_SECONDS ? ' problem' : ''}`}
      role="timer"
    >
      <span class="unseen">{say(quizText).timeLeft} </span>
      {formatClock(seconds)}
    </p>
  );
}

export function ReportButton({ room, warning }: { room: Room; warning?: string }): VNode {
  return (
    <ActionButton
      look="primary"
      label={say(wallText).report}
      icon={SNAKES_ICONS.chart}
      warning={warning}
      action={async () => location.assign(reportAddress(room.markBooks()[room.view.round - 1]))}
    />
  );
}

/** The teacher's choice of teams, with who is in each. */
export function TeamSetup({ room, view, quiz }: Omit<QuizProps, 'course'>): VNode {
  const text = say(teamText);
  const { teams, choosesTeams: chosen } = quiz;
  const counts = Array.from({ length: ROOM_LIMITS.teams - 1 }, (_, index) => index + 2);
  return (
    <div class="team-setup stack gap-2">
      <Select
        label={text.title}
        value={teams}
        options={[0, ...counts].map((count) => [count, text.count({ count })])}
        onChange={(count) => void room.setTeams(count, { chosen }).catch(warnOfRefusal)}
      />
      {teams > 0 && (
        <Toggle
          label={text.chosen}
          value={chosen}
          onChange={(on) => void room.setTeams(teams, { chosen: on }).catch(warnOfRefusal)}
        />
      )}
      {teams > 0 && <p class="muted small">{text.moveHint}</p>}
      <ul class="stack gap-1">
        {TEAMS.slice(0, teams).map((name, index) => (
          <li key={name} class="cluster gap-1 compact">
            <Token seat={index} />
            <b class="display">{teamName(index + 1)}</b>{' '}
            {view.people
              .filter(({ team }) => team === index + 1)
              .map((pupil) => (
                <ActionButton
                  key={pupil.id}
                  label={nameOf(pupil)}
                  action={() => room.joinTeam(((index + 1) % teams) + 1, pupil.id)}
                />
              ))}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A pupil's token and team, which they may be free to change. */
export function OwnToken({ room, view, quiz }: Omit<QuizProps, 'course'>): VNode | null {
  const self = view.people.find(({ yours, role }) => yours && role === 'player');
  if (!self) return null;
  return (
    <div class="own-token stack gap-2">
      <p class="row gap-3 display large">
        <Token seat={seatOf(self)} />
        {self.team ? teamName(self.team) : say(quizText).yourToken}
      </p>
      {quiz.own?.canChooseTeam && (
        <Select
          label={say(teamText).yours}
          value={self.team ?? 1}
          options={TEAMS.slice(0, quiz.teams).map((_, index) => [index + 1, teamName(index + 1)])}
          onChange={(team) => void room.joinTeam(team).catch(warnOfRefusal)}
        />
      )}
    </div>
  );
}
