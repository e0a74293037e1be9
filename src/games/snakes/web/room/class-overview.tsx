// Every group of a class on one screen, and afterwards the questions most missed.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cardText, playText } from '#locales/snakes-page';
import { classText } from '#locales/snakes-room';
import type { Room } from '#online/room';
import type { GroupView, MissedQuestion, QuestionView } from '#online/view';
import { askedQuestions } from '#snakes/rules/house-rules';
import type { GameOptions } from '#snakes/rules/play';
import { ICONS, IconButton } from '#web/kit/button';
import { Toggle } from '#web/kit/fields';
import { ActionButton } from '#web/kit/room/actions';
import type { RoomProps } from '#web/kit/room/contract';
import { EarlierResults, EndButton, Rematch, RoomPage, StartButton } from '#web/kit/room/frame';
import { nameOf, noteOn, SitButton } from '#web/kit/room/people';
import { say } from '#web/kit/settings';
import { RuleList } from '../board/words.tsx';
import { boundTo } from '../fields.tsx';
import { Token } from '../icons.tsx';
import { QuestionList } from '../table/missed-list.tsx';
import { overrulings } from '../table/question-card.tsx';
import { Passage, Said, Solution, Verdict } from '../table/question-parts.tsx';
import { questionOf, SkipButton } from './room-table.tsx';

interface OverviewProps extends RoomProps {
  readonly onWatch: (group: number) => void;
  readonly showsAnswers: Signal<boolean>;
}

export function ClassOverview({ onWatch, showsAnswers, ...props }: OverviewProps): VNode {
  const { room, view } = props;
  const text = say(classText);
  const course = useMemo(() => room.options() as GameOptions, []);
  const isQuiz = askedQuestions(course).length > 0;
  const isOver = view.phase === 'over';
  const dealt = new Set(view.players.map(({ id }) => id));
  const late = view.people.filter(({ id, role }) => role === 'player' && !dealt.has(id));
  const done = view.groups.filter(({ turn }) => turn === null).length;
  const progress = isOver ? text.over : text.progress({ done, groups: view.groups.length });
  const lateNews = isOver ? text.tooLate : text.late;
  return (
    <RoomPage {...props} title={view.code} help={<RuleList course={course} />}>
      <div class="cluster spread room-summary">
        <h2 class="grow" aria-live="polite">
          {late.some(({ yours }) => yours) ? lateNews : progress}
        </h2>
        <SitButton {...props} />
        <EarlierResults {...props} />
        {view.host && isOver && <Rematch {...props} />}
        {view.host && !isOver && (
          <div class="cluster">
            {isQuiz && <Toggle label={text.answers} {...boundTo(showsAnswers)} />}
            {view.canStart && <StartButton {...props} label={text.deal({ count: late.length })} />}
            <EndButton end={() => room.end()} />
          </div>
        )}
      </div>
      {isOver && isQuiz && (
        <div class="card">
          <MostMissed missed={view.missed} />
        </div>
      )}
      <div class="columns">
        {view.groups.map((group, index) => (
          <Group
            key={index}
            {...{ room, group, onWatch }}
            number={index + 1}
            squares={course.board.squares}
            showsAnswer={showsAnswers.value}
          />
        ))}
      </div>
    </RoomPage>
  );
}

export function MostMissed({ missed }: { readonly missed: readonly MissedQuestion[] }): VNode {
  const text = say(classText);
  const questions = missed.map((each) => ({ ...questionOf(each), note: text.missed(each) }));
  return (
    <section class="most-missed stack gap-2">
      <h2 class="large">{text.mostMissed}</h2>
      <QuestionList questions={questions} />
    </section>
  );
}

interface GroupProps extends Pick<OverviewProps, 'onWatch'> {
  readonly room: Room;
  readonly group: GroupView;
  readonly number: number;
  readonly squares: number;
  readonly showsAnswer: boolean;
}

function Group({ room, group, number, squares, showsAnswer, onWatch }: GroupProps): VNode {
  const text = say(classText);
  const { players, turn, winner, question, moves } = group;
  const ending = winner ? say(playText).wins({ name: nameOf(players[winner - 1]) }) : text.stopped;
  return (
    <section class={`card group stack gap-1${winner ? ' won' : ''}`}>
      <header class="row">
        <h3>{text.group({ number })}</h3>
        <p class="display grow truncated accent">{turn === null && ending}</p>
        <IconButton
          label={text.watch({ number })}
          icon={ICONS.right}
          onClick={() => onWatch(number)}
        />
      </header>
      <ol class="stack gap-1">
        {players.map((player, seat) => (
          <li
            key={player.id}
            class="row sunken"
            aria-current={seat + 1 === turn}
            style={{ '--along': (player.square ?? 0) / squares }}
          >
            <Token seat={seat} />
            <bdi class="display truncated">{nameOf(player)}</bdi>
            <small class="tiny">{noteOn(player)}</small>
            <span class="unseen"> {say(playText).onSquare} </span>
            <b class="display numeric">{player.square}</b>
          </li>
        ))}
      </ol>
      {question && (
        <div class="gold-edge stack gap-1 wrapped">
          <Passage text={question.ask} />
          {showsAnswer && (
            <Judging
              question={question}
              judge={(verdict) => room.judge(number, verdict, { after: moves })}
            />
          )}
        </div>
      )}
      <div class="cluster filled">
        <SkipButton room={room} group={group} />
      </div>
    </section>
  );
}

interface JudgingProps {
  readonly question: QuestionView;
  readonly judge: (verdict: 'right' | 'wrong') => Promise<void>;
}

/** A group's open question for the teacher: its solution, what was said, and buttons to judge that. */
function Judging({ question: open, judge }: JudgingProps): VNode {
  const text = say(cardText);
  const { said, mark } = open;
  const question = questionOf(open);
  return (
    <>
      <Solution question={question} />
      {said && <Said question={question} said={said} />}
      {mark && <Verdict mark={mark} />}
      <div class="cluster filled">
        {overrulings(mark).map((verdict) => (
          <ActionButton
            key={verdict}
            label={mark ? text.countAs[verdict] : text[verdict]}
            action={() => judge(verdict)}
          />
        ))}
      </div>
    </>
  );
}
