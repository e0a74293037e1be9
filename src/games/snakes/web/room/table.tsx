// One board in a room, for its players and for those who watch.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { commonText } from '#locales/page';
import { logText } from '#locales/snakes';
import { cardText, playText } from '#locales/snakes-page';
import { tableText } from '#locales/snakes-room';
import type { GroupView, QuestionView, Room } from '#online/index';
import { ROOM_LIMITS } from '#online/limits';
import { playerName } from '#snakes/formats/log';
import type { SnakesHistory } from '#snakes/game';
import { questionsOf } from '#snakes/rules/board';
import type { Answer } from '#snakes/rules/step';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { Field } from '#web/kit/fields';
import { ICONS } from '#web/kit/icon';
import { useKeys } from '#web/kit/keys';
import { ActionButton, useAction, useHasCome } from '#web/kit/room/actions';
import type { RoomProps } from '#web/kit/room/contract';
import { Rematch, RoomScreen } from '#web/kit/room/frame';
import { nameOf, noteOn } from '#web/kit/room/people';
import { language, say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { Status } from '#web/kit/status';
import { aspectOf, BoardView } from '../board/board-view.tsx';
import { boardName } from '../board-name.ts';
import { Banner } from '../play/banner.tsx';
import { Log } from '../play/log.tsx';
import { PlayerList } from '../play/player-list.tsx';
import { QuestionCard } from '../play/question-card.tsx';
import { MissedList } from '../play/quiz.tsx';
import { RollRow } from '../play/roll-controls.tsx';
import { RuleList } from '../rule-list.tsx';
import { type Playback, usePlayback } from './playback.ts';
import '../play/play.css';

/** The host may always skip, but is offered it only for a player who is away or this slow. */
const SLOW_MS = 20_000;

interface TableProps extends RoomProps {
  /** The group's, from 1. */
  readonly number: number;
  /** Back to all the groups. */
  readonly onBack?: () => void;
}

export function Table({ number, onBack, ...props }: TableProps): VNode {
  const { room, view } = props;
  const text = say(tableText);
  const group = view.groups[number - 1];
  const history = room.history(number) as SnakesHistory;
  const playback = usePlayback(history);
  useSingleTaps();
  const { state, shown, events, isResting, isCurrent } = playback;
  const isOver = isCurrent && group.turn === null;
  const isQuiz = questionsOf(state.course.board).size > 0;
  const name = playerName(shown.players, shown.current, language.value);
  const own = group.players.filter(({ yours, role }) => yours && role === 'player');
  const isAlone = own.length === 1 && own[0] === group.players[shown.current];
  const turn = isAlone ? text.yourTurn : text.turnOf({ name });
  const { missedTitle } = say(logText);
  return (
    <RoomScreen
      {...props}
      title={isOver ? boardName(state.course.board) : turn}
      help={<RuleList course={state.course} />}
      header={<PlayerList state={shown} notes={group.players.map(noteOn)} />}
      aspect={aspectOf(state.course)}
      board={
        <BoardView {...playback} whiteboard={isQuiz}>
          {isOver && state.outcome === 'unfinished' ? (
            <div class="banner">
              <p class="prompt">{text.ended}</p>
            </div>
          ) : (
            isResting && <Banner state={state} events={events} />
          )}
        </BoardView>
      }
      panel={[
        <Status key="status" announcer={playback.announcer} unseen />,
        isOver && isQuiz ? (
          <section key="missed" class="missed" aria-label={missedTitle} tabIndex={0}>
            <h2>{missedTitle}</h2>
            <MissedList
              history={history}
              answerOn={(square) => view.missed.find((each) => each.square === square)?.answer}
            />
          </section>
        ) : (
          <Log
            key="log"
            history={history}
            shown={shown}
            moves={playback.moves - Number(!isResting)}
          />
        ),
        isCurrent && group.question ? (
          <RoomCard key={group.moves} {...{ room, group, number }} question={group.question} />
        ) : (
          isResting &&
          !isOver &&
          state.question && (
            <QuestionCard
              key="card"
              question={state.question}
              seat={state.current}
              name={name}
              revealed={false}
            >
              <p>{say(cardText).thinking({ name })}</p>
            </QuestionCard>
          )
        ),
      ]}
      controls={
        <>
          {onBack && <Button label={text.allGroups} icon={ICONS.left} onClick={onBack} />}
          {isCurrent && <SkipButton room={room} group={group} />}
          {isOver ? (
            <Afterwards {...props} />
          ) : (
            <Turn {...props} {...{ group, history, playback }} isShared={own.length > 1} />
          )}
        </>
      }
    />
  );
}

interface TurnProps extends RoomProps {
  readonly group: GroupView;
  readonly history: SnakesHistory;
  readonly playback: Playback;
  /** Several players use this device. */
  readonly isShared: boolean;
}

function Turn({ room, view, group, history, playback, isShared }: TurnProps): VNode {
  const text = say(tableText);
  const { isBusy, run } = useAction();
  const mover = group.players[playback.shown.current];
  const isOwn = mover.yours && mover.role === 'player';
  const canRoll = playback.isCurrent && isOwn && !group.question && !isBusy;
  const roll = (): void => run(() => room.play('roll', { after: group.moves }));
  useKeys(({ key, repeat }) => {
    const rolls = view.group !== null && (key === ' ' || key === 'Enter');
    if (rolls && canRoll && !repeat) roll();
    return rolls;
  });
  if (view.group === null) {
    const isWaiting = view.people.some(({ yours, role }) => yours && role === 'player');
    return <p class="room-wait muted">{isWaiting ? text.nextGame : text.watching}</p>;
  }
  return (
    <RollRow
      dice={history.options.rules.dice}
      latest={history.moves.findLast(({ roll }, index) => roll && index < playback.moves)?.roll}
      events={playback.events}
      label={isShared && isOwn ? text.rollFor({ name: mover.name }) : say(playText).roll}
      disabled={!canRoll}
      onRoll={roll}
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
  if (!useHasCome(room, offered) || !mover) return null;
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
  const mayJudge = useHasCome(room, judgeAt);
  const seat = (group.turn ?? 1) - 1;
  const { name, yours } = group.players[seat];
  const card = { question: { ask, answer: answer ?? undefined }, seat, name, revealed };
  if (revealed) {
    const judge = (verdict: Answer): void =>
      run(() => room.judge(number, verdict, { after: group.moves }));
    return (
      <QuestionCard {...card} onAnswer={mayJudge ? judge : undefined}>
        {said && <p class="said">{text.said({ name, said })}</p>}
        {!mayJudge && <p>{text.awaitsVerdict}</p>}
      </QuestionCard>
    );
  }
  if (!yours) {
    return (
      <QuestionCard {...card}>
        <p>{say(cardText).thinking({ name })}</p>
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
