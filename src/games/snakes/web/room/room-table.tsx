// One group's table in a room, for its players and for those who watch.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { commonText } from '#locales/page';
import { playText } from '#locales/snakes-page';
import { tableText } from '#locales/snakes-room';
import { ROOM_LIMITS } from '#online/limits';
import type { Room } from '#online/room';
import type { GroupView, QuestionView } from '#online/view';

import type { SnakesHistory } from '#snakes/game';
import type { Answer } from '#snakes/rules/step';
import { formatAddress } from '#web/kit/address';
import { Button, ICONS } from '#web/kit/button';
import { Field } from '#web/kit/fields';
import { ActionButton, useAction, useTimeReached } from '#web/kit/room/actions';
import type { RoomProps } from '#web/kit/room/contract';
import { Rematch, RoomScreen } from '#web/kit/room/frame';
import { nameOf, noteOn } from '#web/kit/room/people';
import { say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { boardName, RuleList, seatName } from '../board/words.tsx';
import { RollRow } from '../table/dice.tsx';
import { type Playback, usePlayback } from '../table/playback.ts';
import { QuestionCard, Thinking } from '../table/questions.tsx';
import { tableParts } from '../table/table.tsx';

/** The host may always skip, but is offered it only for a player who is away or this slow. */
const SLOW_MS = 20_000;

interface TableProps extends RoomProps {
  /** The group's number, from 1. */
  readonly number: number;
  /** Back to all the groups. */
  readonly onBack?: () => void;
}

export function RoomTable({ number, onBack, ...props }: TableProps): VNode {
  const { room, view } = props;
  const text = say(tableText);
  const group = view.groups[number - 1];
  const playback = usePlayback({ history: room.history(number) as SnakesHistory });
  useSingleTaps();
  const { state, shown, isCurrent } = playback;
  const isOver = isCurrent && group.turn === null;

  const own = group.players.filter(({ yours, role }) => yours && role === 'player');
  const isAlone = own.length === 1 && own[0] === group.players[shown.current];
  const turn = isAlone ? text.yourTurn : text.turnOf({ name: seatName(shown) });
  const table = tableParts(playback, {
    isOver,
    card: isCurrent && group.question && (
      <RoomCard key={group.moves} {...{ room, group, number }} question={group.question} />
    ),
    notice: isOver && state.outcome === 'unfinished' ? text.ended : undefined,
    notes: group.players.map(noteOn),
    answerOn: (square) => view.missed.find((each) => each.square === square)?.answer,
  });
  return (
    <RoomScreen
      {...props}
      {...table}
      title={isOver ? boardName(state.course.board) : turn}
      help={<RuleList course={state.course} />}
      controls={
        <>
          {onBack && <Button label={text.allGroups} icon={ICONS.left} onClick={onBack} />}
          {isCurrent && <SkipButton room={room} group={group} />}
          {isOver ? (
            <Afterwards {...props} />
          ) : (
            <Turn {...props} {...{ group, playback }} isShared={own.length > 1} />
          )}
        </>
      }
    />
  );
}

interface TurnProps extends RoomProps {
  readonly group: GroupView;
  readonly playback: Playback;
  /** Several players use this device. */
  readonly isShared: boolean;
}

function Turn({ room, view, group, playback, isShared }: TurnProps): VNode {
  const text = say(tableText);
  const { isBusy, run } = useAction();
  const mover = group.players[playback.shown.current];
  const isOwn = mover.yours && mover.role === 'player';
  const canRoll = playback.isCurrent && isOwn && !group.question && !isBusy;
  if (view.group === null) {
    const isWaiting = view.people.some(({ yours, role }) => yours && role === 'player');
    return <p class="room-wait muted">{isWaiting ? text.nextGame : text.watching}</p>;
  }
  return (
    <RollRow
      playback={playback}
      label={isShared && isOwn ? text.rollFor({ name: mover.name }) : say(playText).roll}
      disabled={!canRoll}
      takesKey={(isHeld) => canRoll && !isHeld}
      onRoll={() => run(() => room.play('roll', { after: group.moves }))}
    />
  );
}

function Afterwards(props: RoomProps): VNode {
  const { view, saved } = props;
  return (
    <>
      {view.phase === 'over' ? (
        <Rematch {...props} />
      ) : (
        <p class="room-wait muted">{say(tableText).othersPlay}</p>
      )}
      {saved && (
        <Button
          label={say(commonText).replay}
          icon={ICONS.replay}
          href={formatAddress('snakes/replay', { game: saved })}
        />
      )}
    </>
  );
}

interface GroupProps {
  readonly room: Room;
  readonly group: GroupView;
}

export function SkipButton({ room, group: { players, turn, moves } }: GroupProps): VNode | null {
  const mover = turn === null ? undefined : players[turn - 1];
  const since = useMemo(() => room.now(), [moves]);
  const allowed = mover?.skipAt ?? Infinity;
  const offered = allowed === 0 && !mover?.away ? since + SLOW_MS : allowed;
  if (!useTimeReached(room, offered) || !mover) return null;
  const label = say(tableText).skip({ name: nameOf(mover) });
  return <ActionButton key={mover.id} label={label} action={() => room.skip(mover.id)} />;
}

/** The player who was asked answers and shows the answer. Then the others say if it was right. */
function RoomCard(props: GroupProps & { number: number; question: QuestionView }): VNode {
  const { room, group, number, question } = props;
  const { ask, answer, revealed, said, judgeAt } = question;
  const text = say(tableText);
  const { run } = useAction();
  const typed = useSignal('');
  const mayJudge = useTimeReached(room, judgeAt);
  const seat = (group.turn ?? 1) - 1;
  const { name, yours } = group.players[seat];
  const card = { question: { ask, answer: answer ?? undefined }, seat, name, revealed };
  if (revealed) {
    const judge = (verdict: Exclude<Answer, 'unsure'>): void =>
      run(() => room.judge(number, verdict, { after: group.moves }));
    return (
      <QuestionCard {...card} onAnswer={mayJudge ? judge : undefined}>
        {said && <p class="display large status wrapped">{text.said({ name, said })}</p>}
        {!mayJudge && <p class="muted status">{text.awaitsVerdict}</p>}
      </QuestionCard>
    );
  }
  if (!yours) {
    return (
      <QuestionCard {...card}>
        <Thinking name={name} />
      </QuestionCard>
    );
  }
  const reveal = (event?: Event): void => {
    event?.preventDefault();
    run(() => room.play('reveal', { said: typed.value, after: group.moves }));
  };
  return (
    <QuestionCard {...card} onReveal={reveal}>
      <form onSubmit={reveal}>
        <Field label={text.yourAnswer}>
          <input
            autocomplete="off"
            enterkeyhint="done"
            maxLength={ROOM_LIMITS.answerLength}
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          />
        </Field>
      </form>
    </QuestionCard>
  );
}
