// The page at #/snakes/report: the teacher's report of one quiz. It is read from this device, and
// follows the room while that can be reached.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { LIMITS } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse, reportText } from '#locales/quiz-report';
import { peopleText } from '#locales/rooms';
import { type MarkBook, type Report, reportOf } from '#online/report';
import type { Room } from '#online/room';
import type { Verdict } from '#online/state';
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
import { useQuizMaker } from './making.ts';
import { formatMoment, teamName } from './parts.tsx';
import { answersCsv, marksCsv } from './report-csv.ts';
import { AnswersToSettle, formatShare, PupilTable, QuestionRates } from './report-parts.tsx';
import {
  changeReport,
  deleteReport,
  type KeptReport,
  keepReports,
  readReport,
  visitRoom,
  withBook,
} from './reports.ts';
import './report.css';

const RETRY_MS = 3000;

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

interface Following {
  readonly kept: KeptReport | undefined;
  /** The quiz's room, while this device is its teacher's and is connected to it. */
  readonly room: Room | undefined;
  /** The first try at reaching the room is under way. */
  readonly isLooking: boolean;
  /** Why the stored report couldn't be read. */
  readonly failure?: unknown;
  readonly settle: (verdict: Verdict) => void;
}

function useReport(code: string, id: string): Following {
  const kept = useSignal<KeptReport>();
  const live = useSignal<{ readonly room: Room }>();
  const isLooking = useSignal(true);
  const failure = useSignal<unknown>();
  const sending = useMemo(() => new Set<Verdict>(), []);
  const change = (changed: (report: KeptReport) => KeptReport): void => {
    const shown = kept.peek();
    if (shown) kept.value = changed(shown);
    void changeReport(id, (stored) => (stored ? changed(stored) : kept.peek()));
  };
  const sendVerdicts = (room: Room): void => {
    for (const verdict of kept.peek()?.unsent ?? []) {
      if (sending.has(verdict)) continue;
      sending.add(verdict);
      const isOther = (other: Verdict): boolean =>
        JSON.stringify(other) !== JSON.stringify(verdict);
      // One that the room refuses still counts on this device.
      room.settle(verdict, verdict.mark).then(
        () =>
          change((report) => ({
            ...report,
            book: { ...report.book, verdicts: room.markBooks()[0].verdicts },
            unsent: report.unsent.filter(isOther),
          })),
        () => undefined,
      );
    }
  };

  useLayoutEffect(() => {
    const endings: (() => void)[] = [];
    let isShown = true;
    const follow = (room: Room): void => {
      const book = room.markBooks().find((each) => each.id === id);
      if (book) kept.value = withBook(kept.peek(), room, book);
      live.value = book && room.connection === 'online' ? { room } : undefined;
      sendVerdicts(room);
    };
    const connect = async (): Promise<void> => {
      try {
        const room = await visitRoom(code);
        if (!room || !isShown) return room?.close();
        endings.push(
          keepReports(room),
          room.subscribe(() => follow(room)),
          () => room.close(),
        );
        follow(room);
      } catch (error) {
        const mayReturn = error instanceof InputError && error.code === 'no-server';
        if (mayReturn && isShown) setTimeout(connect, RETRY_MS);
      } finally {
        isLooking.value = false;
      }
    };
    void readReport(id)
      .then(
        (stored) => (kept.value = stored),
        (error) => (failure.value = error),
      )
      .then(connect);
    return () => {
      isShown = false;
      for (const end of endings) end();
    };
  }, []);

  return {
    kept: kept.value,
    room: live.value?.room,
    isLooking: isLooking.value,
    failure: failure.value,
    settle({ question, said, mark }) {
      const verdict = { question, said, mark };
      change((report) => ({ ...report, unsent: [...report.unsent, verdict] }));
      if (live.value) sendVerdicts(live.value.room);
    },
  };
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
          <p class="muted">
            {text.kind({ kind: 'days' in book.quiz ? 'homework' : 'class' })} ·{' '}
            {formatMoment(book.startsAt)}
          </p>
        </div>
        <p class="display large">
          {text.summary({ pupils: report.pupils.length, answers: report.answered, share })}
        </p>
        {!book.isOver && <p class="note">{room ? text.goesOn : notFollowing}</p>}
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
    const day = new Date(book.startsAt).toLocaleDateString('sv');
    download(
      fileName({ title: `${title} ${name}` }, `-${day}.csv`),
      format(book, words),
      'text/csv',
    );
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
