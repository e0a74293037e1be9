// The sections of a report: the answers to settle, the pupils, and the questions.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { printable } from '#core/input';
import { formatNumber } from '#i18n/language';
import { columnText, reportText } from '#locales/quiz-report';
import { peopleText } from '#locales/rooms';
import { cardText } from '#locales/snakes-page';
import {
  type AnswerReport,
  isUnfinished,
  type MarkBook,
  type PupilReport,
  type QuestionReport,
  type Report,
} from '#online/report';
import type { QuizQuestion, Verdict as Word } from '#online/state';
import { Button, ICONS, Icon } from '#web/kit/button';
import { Toggle } from '#web/kit/fields';
import { language, say } from '#web/kit/settings';
import { boundTo } from '../fields.tsx';
import { SNAKES_ICONS } from '../icons.tsx';
import { QuestionText } from '../question-text.tsx';
import { Passage, Solution, Verdict } from '../table/question-parts.tsx';
import { formatMoment, teamName } from './parts.tsx';
import { byName } from './report-csv.ts';

const COMMONEST = 3;

interface SectionProps {
  readonly report: Report;
  readonly book: MarkBook;
  readonly onSettle: (verdict: Word) => void;
}

export function describeRound({ quiz, round, startsAt }: MarkBook): string {
  const kind = say(reportText).kind({ kind: 'days' in quiz ? 'homework' : 'class', round });
  return `${kind} · ${formatMoment(startsAt)}`;
}

/** It is 0% or 100% only if it is exactly that. */
export function formatShare(part: number, whole: number): string {
  if (whole === 0) return '–';
  const share =
    part === 0 || part === whole ? part / whole : Math.min(0.99, Math.max(0.01, part / whole));
  return formatNumber(share, language.value, { style: 'percent' });
}

/** A choice is drawn as it was shown, and typed text letter for letter. */
function Given({ question, said }: { question: QuizQuestion; said: string }): VNode {
  if (said === '') return <i class="muted">{say(reportText).noAnswer}</i>;
  return question.choices?.includes(said) ? (
    <QuestionText text={said} />
  ) : (
    <bdi>{printable(said)}</bdi>
  );
}

/** A settled answer stays in its place, so that the next tap lands where it was aimed and a slip can be put right. */
export function AnswersToSettle({ report, book, onSettle }: SectionProps): VNode | null {
  const text = say(reportText);
  const answers = [...report.toSettle, ...report.settled].sort(
    (first, second) => first.question - second.question || first.said.localeCompare(second.said),
  );
  if (answers.length === 0) return null;
  return (
    <section class="card stack gap-2" aria-label={text.settling}>
      <h2>{text.toSettle({ count: report.toSettle.length })}</h2>
      {report.toSettle.length > 0 && <p class="muted small">{text.settleHint}</p>}
      <ul class="divided">
        {answers.map((answer) => (
          <li key={`${answer.question} ${answer.said}`} class="to-settle cluster wrapped">
            <div class="grow">
              <Passage class="small" text={answer.ask} />
              <p>
                <b class="display large">
                  <Given question={book.questions[answer.question]} said={answer.said} />
                </b>{' '}
                <span class="muted small">
                  {answer.count > 1 && `×${answer.count} · `}
                  {say(cardText).answer}{' '}
                  <QuestionText text={book.questions[answer.question].answer ?? ''} />
                </span>
              </p>
            </div>
            <div class="row unprinted">
              {(['right', 'wrong'] as const).map((mark) => (
                <Button
                  key={mark}
                  label={say(cardText)[mark]}
                  icon={mark === 'right' ? SNAKES_ICONS.check : ICONS.close}
                  pressed={answer.mark === mark}
                  onClick={() => onSettle({ ...answer, mark })}
                />
              ))}
            </div>
            <div class="printed">
              <Verdict mark={answer.mark} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PupilTable({ report, book }: Omit<SectionProps, 'onSettle'>): VNode {
  const [text, columns] = [say(reportText), say(columnText)];
  const showsAll = useSignal(false);
  return (
    <section class="card stack gap-2">
      <div class="cluster spread">
        <h2>{text.pupils}</h2>
        <div class="unprinted">
          <Toggle label={text.showAll} {...boundTo(showsAll)} />
        </div>
      </div>
      <table class="table pupil-table">
        <thead>
          <tr>
            <th scope="col">{columns.pupil}</th>
            <th scope="col">{text.ofAnswers}</th>
            <th scope="col">{columns.rightFirstTime}</th>
          </tr>
        </thead>
        {byName(report.pupils, language.value).map((pupil) => (
          <Pupil
            key={`${pupil.id} ${showsAll.value}`}
            {...{ pupil, book }}
            isOpenAtFirst={showsAll.value}
          />
        ))}
      </table>
    </section>
  );
}

function Pupil({
  pupil,
  book,
  isOpenAtFirst,
}: {
  pupil: PupilReport;
  book: MarkBook;
  isOpenAtFirst: boolean;
}): VNode {
  const text = say(reportText);
  const isOpen = useSignal(isOpenAtFirst);
  const { quiz, pupils, questions } = book;
  const given = pupils.find(({ id }) => id === pupil.id)?.answers ?? [];
  const questionAt = (index: number): QuizQuestion => questions[given[index].question];
  const notes = [
    pupil.team && teamName(pupil.team),
    isUnfinished(quiz, pupil) && text.unfinished,
    pupil.unsure > 0 && text.unsure({ count: pupil.unsure }),
  ];
  return (
    <tbody>
      <tr>
        <th scope="row">
          <button
            type="button"
            class="row gap-1"
            aria-expanded={isOpen.value}
            onClick={() => (isOpen.value = !isOpen.value)}
          >
            <Icon path={isOpen.value ? ICONS.down : ICONS.right} />
            <bdi class="display wrapped">{pupil.name || say(peopleText).former}</bdi>
          </button>
          <small class="muted">{notes.filter(Boolean).join(' · ')}</small>
        </th>
        <Share part={pupil.right} whole={pupil.answered} />
        <Share part={pupil.rightFirstTime} whole={pupil.firstTries} />
      </tr>
      {isOpen.value && pupil.answered > 0 && (
        <tr>
          <td colSpan={3}>
            <ol class="pupil-answers small wrapped">
              {pupil.answers.map(({ ask, said, mark }, index) => (
                <li key={index} class="cluster">
                  <Passage class="grow" text={ask} />
                  <p class="grow">
                    <b class="display">
                      <Given question={questionAt(index)} said={said} />
                    </b>{' '}
                    {mark !== 'right' && (
                      <span class="muted">
                        {say(cardText).answer}{' '}
                        <QuestionText text={questionAt(index).answer ?? ''} />
                      </span>
                    )}
                  </p>
                  <Verdict mark={mark} />
                </li>
              ))}
            </ol>
          </td>
        </tr>
      )}
    </tbody>
  );
}

function Share({ part, whole }: { part: number; whole: number }): VNode {
  return (
    <td>
      <b class="display">{formatShare(part, whole)}</b>{' '}
      <small class="muted">{say(reportText).fraction({ part, whole })}</small>
    </td>
  );
}

export function QuestionRates({ report, onSettle }: Omit<SectionProps, 'book'>): VNode {
  return (
    <section class="card stack gap-2">
      <h2>{say(reportText).questions}</h2>
      <ol class="missed-list columns wrapped">
        {report.questions.map((question) => (
          <QuestionRate key={question.question} question={question} onSettle={onSettle} />
        ))}
      </ol>
    </section>
  );
}

function QuestionRate({
  question,
  onSettle,
}: { question: QuestionReport } & Pick<SectionProps, 'onSettle'>): VNode {
  const text = say(reportText);
  const { rightFirstTime, firstTries, right, answered, wrongAnswers } = question;
  const showsAll = useSignal(false);
  const listed = showsAll.value ? wrongAnswers : wrongAnswers.slice(0, COMMONEST);
  const countAsRight = (answer: AnswerReport): void => onSettle({ ...answer, mark: 'right' });
  return (
    <li class="stack gap-1">
      <Passage class="question-ask display" text={question.ask} />
      <div class="bar" style={{ '--share': rightFirstTime / firstTries }} />
      <p class="small">
        {text.rate({
          share: formatShare(rightFirstTime, firstTries),
          rightFirstTime,
          firstTries,
          right,
          answered,
        })}{' '}
        {question.unsure > 0 && <b>{text.unsure({ count: question.unsure })}</b>}
      </p>
      <Solution question={{ ...question, explain: undefined }} />
      <ul class="small" aria-label={text.wrongAnswers}>
        {listed.map((answer) => (
          <li key={answer.said} class="wrong-answer row compact">
            <Icon path={ICONS.close} />
            <span class="grow">
              <Given question={question} said={answer.said} />{' '}
              <span class="muted">×{answer.count}</span>
            </span>
            {answer.said && (
              <Button
                look="quiet"
                label={say(cardText).countAs.right}
                onClick={() => countAsRight(answer)}
              />
            )}
          </li>
        ))}
      </ul>
      {listed.length < wrongAnswers.length && (
        <div class="cluster compact unprinted">
          <Button
            look="quiet"
            label={text.more({ count: wrongAnswers.length - listed.length })}
            onClick={() => (showsAll.value = true)}
          />
        </div>
      )}
    </li>
  );
}
