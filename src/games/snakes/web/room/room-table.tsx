// One group's table in a room, for its players and for those who watch.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { commonText } from '#locales/page';
import { playText } from '#locales/snakes-page';
import { tableText } from '#locales/snakes-room';
import type { Room } from '#online/room';
import type { GroupView, QuestionView, QuestionWords } from '#online/view';

import type { SnakesHistory } from '#snakes/game';
import type { Question } from '#snakes/rules/question';
import { formatAddress } from '#web/kit/address';
import { Button, ICONS } from '#web/kit/button';
import { ActionButton, useAction, useTimeReached, warnOfLostMove } from '#web/kit/room/actions';
import type { RoomProps } from '#web/kit/room/contract';
import { Rematch, RoomScreen } from '#web/kit/room/frame';
import { nameOf, noteOn } from '#web/kit/room/people';
import { say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { boardName, RuleList, seatName } from '../board/words.tsx';
import { RollRow } from '../table/dice.tsx';
import { type Playback, usePlayback } from '../table/playback.ts';
import { QuestionCard, Thinking } from '../table/question-card.tsx';
import { Solution } from '../table/question-parts.tsx';
import { tableParts } from '../table/table.tsx';
import { draftAt, forgetDraft, HeldAnswer, heldAnswer } from './answering.tsx';

/** The host may always skip, but is offered it only for a player who is away or this slow. */
const SLOW_MS = 20_000;

const UNANSWERED = {
  answer: null,
  accept: [],
  explain: null,
  revealed: false,
  said: null,
  mark: null,
};

interface TableProps extends RoomProps {
  /** The group's number, from 1. */
  readonly number: number;
  /** Before the other controls. */
  readonly children?: ComponentChildren;
  /** For someone outside the group: `hidden` on a screen that other groups can see, or `shown` even before they are given. */
  readonly answers?: 'hidden' | 'shown';
}

export function RoomTable({ number, children, answers, ...props }: TableProps): VNode {
  const hidesAnswers = answers === 'hidden';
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
      <RoomCard
        key={group.moves}
        {...{ room, group, number }}
        question={hidesAnswers ? { ...group.question, ...UNANSWERED } : group.question}
        isHost={view.host}
        showsKey={answers === 'shown'}
        rollsAfter={state.course.rules.ask === 'turn'}
      />
    ),
    notice: isOver && state.outcome === 'unfinished' ? text.ended : undefined,
    notes: group.players.map((player) => noteOn(player, isOver ? view : undefined)),
    solved: new Map(
      view.missed.map((each) => [
        each.index,
        questionOf(hidesAnswers ? { ...each, ...UNANSWERED } : each),
      ]),
    ),
  });
  return (
    <RoomScreen
      {...props}
      {...table}
      title={isOver ? boardName(state.course.board) : turn}
      help={<RuleList course={state.course} />}
      controls={
        <>
          {children}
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
  const { isBusy, run } = useAction((error) => warnOfLostMove(room, error));
  const mover = group.players[playback.shown.current];
  const isOwn = mover.yours && mover.role === 'player';
  const canRoll = playback.isCurrent && isOwn && !group.question && !isBusy;
  if (view.group === null) {
    const isWaiting = view.people.some(({ yours, role }) => yours && role === 'player');
    return <p class="room-wait muted">{isWaiting ? text.nextGame : text.watching}</p>;
  }
  if (group.players.some(({ yours, absent }) => yours && absent)) {
    return <ActionButton look="primary" label={text.comeBack} action={() => room.comeBack()} />;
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

function SkipButton({ room, group: { players, turn, moves } }: GroupProps): VNode | null {
  const mover = turn === null ? undefined : players[turn - 1];
  const since = useMemo(() => room.now(), [moves]);
  const allowed = mover?.skipAt ?? Infinity;
  const offered = allowed === 0 && !mover?.away ? since + SLOW_MS : allowed;
  if (!useTimeReached(room, offered) || !mover) return null;
  const label = say(tableText).skip({ name: nameOf(mover) });
  return <ActionButton key={mover.id} label={label} action={() => room.skip(mover.id)} />;
}

interface RoomCardProps extends GroupProps {
  readonly number: number;
  readonly question: QuestionView;
  readonly isHost: boolean;
  readonly showsKey: boolean;
  /** The question comes before the roll, so one press goes on and rolls. */
  readonly rollsAfter: boolean;
}

/** The player who was asked answers, and goes on with the server's mark. The others may overrule it. */
function RoomCard(props: RoomCardProps): VNode {
  const { room, group, number, question, isHost, showsKey, rollsAfter } = props;
  const { hasKey, revealed, said, mark, judgeAt } = question;
  const text = say(tableText);
  const own = useAction((error) => warnOfLostMove(room, error));
  const judging = useAction();
  const seat = (group.turn ?? 1) - 1;
  const { name, yours } = group.players[seat];
  // Only the host is offered to overrule their own mark, or to take a right answer from a rival.
  const isFair = isHost || !mark || !(yours || mark === 'right');
  const mayJudge = useTimeReached(room, judgeAt) && isFair;
  const after = group.moves;
  const held = heldAnswer(room);
  const rollsNext = rollsAfter && mark !== 'wrong';
  const answer = async (typed?: string): Promise<void> => {
    await room.play('reveal', { said: typed, after });
    forgetDraft();
  };
  const next = async (): Promise<void> => {
    await room.play('next', { after });
    if (rollsNext) await room.play('roll', { after: after + 1 });
  };
  return (
    <QuestionCard
      {...{ seat, name, hasKey }}
      question={questionOf(question)}
      reply={revealed ? { said: said ?? undefined, mark: mark ?? undefined } : undefined}
      onAnswer={yours && !held ? (typed) => own.run(() => answer(typed)) : undefined}
      draft={draftAt(room, after)}
      onJudge={
        mayJudge
          ? (verdict) => judging.run(() => room.judge(number, verdict, { after }))
          : undefined
      }
      onNext={yours ? () => own.run(next) : undefined}
      nextLabel={rollsNext ? say(playText).roll : undefined}
    >
      {!revealed && <HeldAnswer said={held} />}
      {!revealed && showsKey && <Solution question={questionOf(question)} />}
      {!revealed && !yours && <Thinking name={name} />}
      {mark && !yours && <p class="muted status">{text.awaitsNext({ name })}</p>}
      {revealed && !mark && !mayJudge && <p class="muted status">{text.awaitsVerdict}</p>}
    </QuestionCard>
  );
}

/** A view is JSON, which has null and empty lists where a question leaves a part out. */
export function questionOf({ ask, choices, answer, accept, explain }: QuestionWords): Question {
  return {
    ask,
    choices: choices.length > 0 ? choices : undefined,
    answer: answer ?? undefined,
    accept,
    explain: explain ?? undefined,
  };
}
