// The page at #/snakes/report: the teacher's report of one quiz.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LIMITS } from '#core/input';
import { refuse, reportText } from '#locales/quiz-report';
import { peopleText } from '#locales/rooms';
import { type MarkBook, type Report, reportOf } from '#online/report';
import { formatAddress } from '#web/kit/address';
import { Button, ICONS } from '#web/kit/button';
import { Problem } from '#web/kit/fields';
import { download } from '#web/kit/files';
import { PageFrame } from '#web/kit/page-frame';
import { ActionButton } from '#web/kit/room/actions';
import { roomAddress } from '#web/kit/room/server';
import { language, say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import type { SnakesPageProps } from '../contract.ts';
import { SNAKES_ICONS } from '../icons.tsx';
import { fileName } from '../workshop/draft.ts';
import { type Following, useReport } from './following.ts';
import { useQuizMaker } from './making.ts';
import { teamName } from './parts.tsx';
import { answersCsv, marksCsv } from './report-csv.ts';
import {
  AnswersToSettle,
  describeRound,
  formatShare,
  PupilTable,
  QuestionRates,
} from './report-parts.tsx';
import { deleteReport, type KeptReport } from './reports.ts';
import './report.css';

export function Page({ query }: SnakesPageProps): VNode {
  const { kept, room, isLooking, failure, settle } = useReport(
    query.get('room') ?? '',
    query.get('id') ?? '',
  );
  const text = say(reportText);
  // The shell shows what a page throws.
  if (!kept && !isLooking) throw failure ?? refuse('no-such-report');
  return (
    <PageFrame title={text.title}>
      {kept ? (
        <ReportView {...{ kept, room, isLooking, settle }} />
      ) : (
        <p class="status muted">{text.loading}</p>
      )}
    </PageFrame>
  );
}

function ReportView({ kept, room, isLooking, settle }: Following & { kept: KeptReport }): VNode {
  const text = say(reportText);
  const book = useMemo(
    () => ({ ...kept.book, verdicts: [...kept.book.verdicts, ...kept.unsent] }),
    [kept],
  );
  const report = useMemo(() => reportOf(book), [book]);
  const title = kept.title || text.untitled;
  const notFollowing = isLooking ? text.updating : text.incomplete;
  const share = formatShare(report.right, report.answered);
  useSingleTaps();
  const remove = async (): Promise<void> => {
    await deleteReport(book.id);
    location.assign(formatAddress('snakes/quiz'));
  };
  return (
    <div class="report stack">
      <section class="card stack gap-3">
        <div>
          <h2 class="wrapped">{title}</h2>
          <p class="muted">{describeRound(book)}</p>
        </div>
        <p class="display large">
          {text.summary({ pupils: report.pupils.length, answers: report.answered, share })}
        </p>
        {!book.isOver && <p class="note">{room ? text.goesOn : notFollowing}</p>}
        {kept.unsent.length > 0 && !room && !isLooking && (
          <p class="note unprinted">{text.onlyHere}</p>
        )}
        <Actions {...{ title, book, report }} />
      </section>
      <AnswersToSettle report={report} book={book} onSettle={settle} />
      {report.pupils.length > 0 && <PupilTable report={report} book={book} />}
      {report.answered > 0 && <QuestionRates report={report} onSettle={settle} />}
      <div class="cluster spread unprinted">
        <Button label={text.allQuizzes} icon={ICONS.left} href={formatAddress('snakes/quiz')} />
        {room && <Button label={text.toRoom} icon={ICONS.people} href={roomAddress(book.code)} />}
        <ActionButton
          look="quiet"
          label={text.delete}
          icon={ICONS.trash}
          warning={room ? text.deletingCopy : text.deleting}
          action={remove}
        />
      </div>
    </div>
  );
}

function Actions({
  title,
  book,
  report,
}: {
  title: string;
  book: MarkBook;
  report: Report;
}): VNode | null {
  const text = say(reportText);
  const { make, isBusy, problem } = useQuizMaker();
  if (report.answered === 0) return null;
  const missed = report.questions.filter(({ wrongAnswers }) => wrongAnswers.length > 0);
  const save = (name: string, format: typeof marksCsv) => (): void => {
    const words = { language: language.value, unnamed: say(peopleText).former, teamName };
    // Swedish writes a time as 2027-01-31 09:05:00, which sorts.
    const time = new Date(book.startsAt).toLocaleString('sv').replace(' ', '-').replaceAll(':', '');
    download(fileName({ title }, `-${name}-${time}.csv`), format(book, words), 'text/csv');
  };
  const makeQuiz = (): void =>
    make({
      title: text.missedTitle({ title }).slice(0, LIMITS.titleLength),
      questions: missed.map(({ question }) => book.questions[question]),
    });
  return (
    <div class="stack gap-2 unprinted">
      <div class="cluster filled">
        <Button label={text.print} icon={SNAKES_ICONS.print} onClick={() => print()} />
        <Button label={text.saveMarks} icon={ICONS.download} onClick={save('marks', marksCsv)} />
        <Button
          label={text.saveAnswers}
          icon={ICONS.download}
          onClick={save('answers', answersCsv)}
        />
        {missed.length > 0 && (
          <Button
            look="primary"
            label={text.newQuiz({ count: missed.length })}
            disabled={isBusy}
            onClick={makeQuiz}
          />
        )}
      </div>
      <Problem text={problem} />
    </div>
  );
}
