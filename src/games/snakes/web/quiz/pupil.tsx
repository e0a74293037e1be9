// A pupil's screen in a class quiz: answer, roll, climb.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { pupilText, quizText } from '#locales/class-quiz';
import { playText } from '#locales/snakes-page';
import type { PlayerView } from '#online/view';
import { formatRoll } from '#snakes/formats/typed';
import type { GameEvent } from '#snakes/rules/play';
import { Button } from '#web/kit/button';
import { useAction, useSecondsUntil, warnOfLostMove } from '#web/kit/room/actions';
import { RoomPage, RoomScreen } from '#web/kit/room/frame';
import { nameOf } from '#web/kit/room/people';
import { say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { aspectOf } from '../board/board-view.tsx';
import { boardName } from '../board/words.tsx';
import { Token } from '../icons.tsx';
import { draftAt, HeldAnswer, heldAnswer } from '../room/answering.tsx';
import { ThrownDice } from '../table/dice.tsx';
import { LOOK_MS, playCue } from '../table/playback.ts';
import { QuestionCard } from '../table/question-card.tsx';
import { formatMoment, type PupilProps, placeText, TimeLeft, teamName } from './parts.tsx';
import { PupilResult } from './pupil-result.tsx';
import { eventsOf, QuizBoard, seatOf } from './quiz-board.tsx';

export function PupilScreen(props: PupilProps): VNode {
  const { room, view, quiz, course, self, own } = props;
  const text = say(pupilText);
  useSingleTaps();
  const { shown, isMoving, isLooking, thrown, onCue, onRest } = useMovement(withOwnRank(props));
  // Nothing is typed yet, but the draft tells a reload that the last answer has been read.
  const draft = draftAt(room, own.answered);
  const opened = useSignal<number>();
  const isRead = opened.value === own.answered || draft.read() !== undefined;
  const goOn = (): void => {
    draft.write('');
    opened.value = own.answered;
  };
  const isReplying =
    view.phase === 'playing' && (own.canRoll || (own.last?.mark === 'wrong' && !isRead));
  const isPaused = quiz.timeLeft !== null;
  const isDone = self.finished && !isLooking && !isReplying;
  const hasLapped = !isMoving && isLooking && self.square === 0 && Boolean(self.laps);
  const frame = { ...props, title: boardName(course.board), help: <p>{say(quizText).help}</p> };
  if (isDone) {
    return (
      <RoomPage {...frame}>
        <PupilResult {...props} self={shown} />
      </RoomPage>
    );
  }
  return (
    <RoomScreen
      {...frame}
      header={<Standing {...props} self={shown} />}
      aspect={aspectOf(course)}
      board={
        <QuizBoard course={course} pupils={view.players} own={self} {...{ onCue, onRest }}>
          {isPaused && (
            <p class="banner card centered prompt" role="status">
              {text.paused}
            </p>
          )}
          {hasLapped && (
            <p class="banner card centered prompt">{text.lap({ laps: self.laps ?? 0 })}</p>
          )}
        </QuizBoard>
      }
      panel={
        <>
          <p role="status" class="status display large">
            {shown.lastTurn && !isMoving && describeTurn(eventsOf(course, shown), shown)}
          </p>
          {!isPaused && !isLooking && isReplying && (
            <ReplyCard key={own.answered} {...props} onContinue={goOn} />
          )}
          {!isPaused && !isLooking && !isReplying && <AskingCard key={-own.answered} {...props} />}
        </>
      }
      controls={
        <div class="roll-row centered">
          <ThrownDice dice={course.rules.dice} roll={thrown?.roll} thrown={thrown} />
        </div>
      }
    />
  );
}

/** A pupil is told their place only while they are among the leaders. */
function withOwnRank({ quiz, self }: PupilProps): PlayerView {
  return quiz.leaders.some(({ id }) => id === self.id) ? self : { ...self, rank: undefined };
}

interface Movement {
  /** The pupil as they were before the token set off, so that no text spoils the move. */
  readonly shown: PlayerView;
  readonly isMoving: boolean;
  /** The token moves, or has only just stopped. */
  readonly isLooking: boolean;
  readonly thrown: (GameEvent & { kind: 'rolled' }) | undefined;
  readonly onCue: (event: GameEvent) => void;
  readonly onRest: () => void;
}

function useMovement(self: PlayerView): Movement {
  const [rested, looked] = [useSignal(self.moves), useSignal(self.moves)];
  const thrown = useSignal<Movement['thrown']>();
  const shown = useRef(self);
  const isMoving = rested.value !== self.moves;
  if (!isMoving) shown.current = self;
  useLayoutEffect(() => {
    const wait = self.square === 0 ? 2 * LOOK_MS : LOOK_MS;
    const timer = setTimeout(() => (looked.value = rested.value), wait);
    return () => clearTimeout(timer);
  }, [rested.value]);
  return {
    shown: shown.current,
    isMoving,
    isLooking: looked.value !== self.moves,
    thrown: thrown.value,
    onCue(event) {
      if (event.kind === 'rolled') thrown.value = event;
      playCue(event);
    },
    onRest: () => (rested.value = self.moves),
  };
}

function describeTurn(events: readonly GameEvent[], pupil: PlayerView): string {
  const rolls = events.flatMap((event) => (event.kind === 'rolled' ? formatRoll(event.roll) : []));
  const way = events.findLast(({ kind }) => ['ladder', 'snake', 'won'].includes(kind))?.kind;
  return say(pupilText).turn({
    rolls: rolls.join(', '),
    way: way ?? 'walk',
    square: pupil.square ?? 0,
  });
}

function Standing(props: PupilProps): VNode {
  const { view, quiz, self, own } = props;
  const text = say(pupilText);
  const { settings } = quiz;
  const { rank } = self;
  const due =
    'days' in settings && text.due({ time: formatMoment(view.endsAt ?? props.room.now()) });
  const notes = [
    due || placeText(self),
    rank && text.rank({ rank }),
    self.team && teamName(self.team),
  ];
  return (
    <div class="pupil-standing row sunken">
      <Token seat={seatOf(self)} />
      <div class="grow">
        <p class="display truncated">
          <bdi>{nameOf(self)}</bdi>
        </p>
        <p class="small muted truncated">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      {'questions' in settings ? (
        <p class="display numeric">{text.progress({ ...own, ...settings })}</p>
      ) : (
        view.phase === 'playing' && <TimeLeft {...props} />
      )}
    </div>
  );
}

function AskingCard(props: PupilProps): VNode | null {
  const { room, view, self, own } = props;
  const { run } = useAction((error) => warnOfLostMove(room, error));
  const { question } = view;
  if (!question) return null;
  const held = heldAnswer(room);
  const answer = async (said = ''): Promise<void> => {
    await room.answer(said, { after: own.answered });
  };
  return (
    <QuestionCard
      question={{ ask: question.ask, choices: question.choices }}
      hasKey
      seat={seatOf(self)}
      name={nameOf(self)}
      draft={draftAt(room, own.answered)}
      passLabel={say(pupilText).pass}
      onAnswer={held === undefined ? (said) => run(() => answer(said)) : undefined}
    >
      <HeldAnswer said={held} />
    </QuestionCard>
  );
}

/** The mark and the key. A right answer goes on to its roll, and a wrong one waits out its pause. */
function ReplyCard(props: PupilProps & { readonly onContinue: () => void }): VNode | null {
  const { room, self, own, onContinue } = props;
  const { run } = useAction((error) => warnOfLostMove(room, error));
  const seconds = useSecondsUntil(room, own.nextAt ?? 0);
  const last = useMemo(() => own.last, []);
  if (!last) return null;
  const roll = (): void => run(() => room.play('roll', { after: own.answered }));
  const goOn = own.canRoll ? roll : onContinue;
  return (
    <QuestionCard
      question={last}
      seat={seatOf(self)}
      name={nameOf(self)}
      reply={last}
      unsureHint={say(pupilText).unsure}
      onNext={own.nextAt ? undefined : goOn}
      nextLabel={own.canRoll ? say(playText).roll : undefined}
    >
      {own.nextAt && (
        <div class="question-buttons cluster">
          <Button label={say(pupilText).wait({ seconds: Math.max(1, seconds) })} disabled />
        </div>
      )}
    </QuestionCard>
  );
}
