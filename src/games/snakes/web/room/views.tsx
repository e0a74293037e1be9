// What Snakes & Ladders gives to the pages of rooms: a game in turns, or a class quiz.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { quizText } from '#locales/class-quiz';
import { groupText, roomSetupText } from '#locales/snakes-room';
import type { ResultView, RoomView } from '#online/view';
import { formatCourseLink } from '#snakes/formats/link';
import { snakesRoomGame } from '#snakes/room/status';
import { askedQuestions } from '#snakes/rules/house-rules';
import type { GameOptions } from '#snakes/rules/play';
import { formatAddress } from '#web/kit/address';
import { Select, Toggle } from '#web/kit/fields';
import type { RoomProps, RoomSetupProps, RoomViews } from '#web/kit/room/contract';
import { StartButton } from '#web/kit/room/frame';
import { say } from '#web/kit/settings';
import { boardName } from '../board/words.tsx';
import { boundTo } from '../fields.tsx';
import { Homework } from '../quiz/homework.tsx';
import { isHomework, OwnToken, TeamSetup } from '../quiz/parts.tsx';
import { PupilScreen } from '../quiz/pupil.tsx';
import { Wall } from '../quiz/wall.tsx';
import { useCourseForm } from '../setup/course-form.tsx';
import { QuestionList } from '../table/missed-list.tsx';
import { questionOf, RoomTable } from './room-table.tsx';
import './room.css';

export const views: RoomViews<GameOptions> = {
  roomGame: snakesRoomGame,
  Setup,
  describe,
  Lobby(props) {
    const { quiz, host } = props.view;
    return (
      quiz && (host ? <TeamSetup {...props} quiz={quiz} /> : <OwnToken {...props} quiz={quiz} />)
    );
  },
  Round,
  ResultDetails: MostMissed,
};

function describe(course: GameOptions, { groupSize, quiz, host }: RoomView): string {
  const board = boardName(course.board);
  if (!quiz) {
    const questions = askedQuestions(course).length;
    return say(roomSetupText).about({ board, questions, size: groupSize ?? 0 });
  }
  const text = say(quizText);
  const { settings, counts } = quiz;
  const minutes = 'minutes' in settings ? settings.minutes : 0;
  const about = text.about({ board, questions: counts.asked, minutes });
  return host && counts.leftOut > 0 ? `${about} ${text.leftOut({ count: counts.leftOut })}` : about;
}

function Setup({ options, children }: RoomSetupProps<GameOptions>): VNode {
  const text = say(roomSetupText);
  const { course, isRefused, boardFields, ruleFields } = useCourseForm(options);
  return (
    <>
      {boardFields}
      <p class="muted small">
        {text.upToEight} <a href={formatAddress('snakes/quiz')}>{text.forClass}</a>
      </p>
      {ruleFields}
      {children(isRefused ? undefined : { options: () => formatCourseLink(course) })}
    </>
  );
}

function Round(props: RoomProps): VNode {
  const { room, view } = props;
  const { quiz, you, players } = view;
  const course = useMemo(() => quiz && (room.options() as GameOptions), []);
  if (!quiz || !course) return <Tables {...props} />;
  const shared = { ...props, quiz, course };
  if (quiz.own && you) return <PupilScreen {...shared} own={quiz.own} self={players[you - 1]} />;
  return isHomework(quiz) ? <Homework {...shared} /> : <Wall {...shared} />;
}

/** Shows your own table. Where the players are dealt into groups, anyone without one may watch any. */
function Tables(props: RoomProps): VNode {
  const { groups, group, groupSize, phase, host, canStart } = props.view;
  const text = say(groupText);
  const watched = useSignal(1);
  // A host's screen may be projected for all the groups, so answers stay hidden until they ask.
  const showsAnswers = useSignal(false);
  const number = group ?? watched.value;
  const isOutside = groupSize !== null && !group;
  const isPlaying = phase === 'playing';
  const answers = showsAnswers.value ? 'shown' : 'hidden';
  // The room makes a new history when names change, so the table must start afresh.
  const key = [number, ...groups[number - 1].players.map(({ name }) => name)].join();
  return (
    <RoomTable
      key={key}
      {...props}
      number={number}
      answers={isOutside && isPlaying ? answers : undefined}
    >
      {isOutside && (
        <Select
          label={text.watching}
          {...boundTo(watched)}
          options={groups.map((_, index) => [index + 1, text.group({ number: index + 1 })])}
        />
      )}
      {isOutside && host && isPlaying && <Toggle label={text.answers} {...boundTo(showsAnswers)} />}
      {isPlaying && canStart && <StartButton {...props} label={text.deal} />}
    </RoomTable>
  );
}

function MostMissed({ result: { missed = [] } }: { readonly result: ResultView }): VNode | null {
  const text = say(groupText);
  if (missed.length === 0) return null;
  const questions = missed.map((each) => ({ ...questionOf(each), note: text.missed(each) }));
  return (
    <section class="most-missed stack gap-2">
      <h2 class="large">{text.mostMissed}</h2>
      <QuestionList questions={questions} />
    </section>
  );
}
