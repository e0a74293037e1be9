import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { roomSetupText } from '#locales/snakes-room';
import { formatCourseLink } from '#snakes/formats/link';
import { snakesRoomGame } from '#snakes/room/status';
import { askedQuestions } from '#snakes/rules/house-rules';
import { type GameOptions, MOST_PLAYERS } from '#snakes/rules/play';
import { Choice, Select } from '#web/kit/fields';
import type { RoomProps, RoomSetupProps, RoomViews } from '#web/kit/room/contract';
import { say } from '#web/kit/settings';
import { boardName } from '../board/words.tsx';
import { boundTo } from '../fields.tsx';
import { useCourseForm } from '../setup/course-form.tsx';
import { ClassOverview, MostMissed } from './class-overview.tsx';
import { RoomTable } from './room-table.tsx';
import './room.css';

const GROUP_SIZES = Array.from({ length: MOST_PLAYERS - 1 }, (_, index) => index + 2);

export const views: RoomViews<GameOptions> = {
  roomGame: snakesRoomGame,
  Setup,
  describe: (course, { groupSize }) =>
    say(roomSetupText).about({
      board: boardName(course.board),
      questions: askedQuestions(course).length,
      size: groupSize ?? 0,
    }),
  Round,
  ResultDetails: ({ result: { missed = [] } }) =>
    missed.length > 0 && <MostMissed missed={missed} />,
};

function Setup({ options, children }: RoomSetupProps<GameOptions>): VNode {
  const text = say(roomSetupText);
  const { course, isRefused, boardFields, ruleFields } = useCourseForm(options);
  const isClass = useSignal(false);
  const groupSize = useSignal(4);
  const wish = {
    options: () => formatCourseLink(course),
    groupSize: isClass.value ? groupSize.value : undefined,
  };
  return (
    <>
      {boardFields}
      <Choice
        label={text.who}
        {...boundTo(isClass)}
        options={[
          [false, text.friends],
          [true, text.wholeClass],
        ]}
      />
      {isClass.value && (
        <Select
          label={text.groupSize}
          {...boundTo(groupSize)}
          options={GROUP_SIZES.map((size) => [size, String(size)])}
        />
      )}
      {ruleFields}
      {children(isRefused ? undefined : wish)}
    </>
  );
}

/**
 * Shows your own group's table. In a class, anyone without a group sees all the groups, and may
 * watch any.
 */
function Round(props: RoomProps): VNode {
  const { groups, group, groupSize, phase } = props.view;
  const watched = useSignal<number>();
  // A teacher's screen is often projected for the class, so answers stay hidden until they ask.
  const showsAnswers = useSignal(false);
  const number = group ?? (groupSize ? watched.value : 1);
  if (!number)
    return (
      <ClassOverview
        {...props}
        showsAnswers={showsAnswers}
        onWatch={(chosen) => (watched.value = chosen)}
      />
    );
  const onBack = groupSize && !group ? () => (watched.value = undefined) : undefined;
  const hidesAnswers = onBack !== undefined && !showsAnswers.value && phase === 'playing';
  // The room makes a new history when names change, so the table must start afresh.
  const key = [number, ...groups[number - 1].players.map(({ name }) => name)].join();
  return (
    <RoomTable key={key} {...props} number={number} onBack={onBack} hidesAnswers={hidesAnswers} />
  );
}
