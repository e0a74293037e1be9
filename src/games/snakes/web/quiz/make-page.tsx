// The page at #/snakes/quiz. It begins with the questions, and with a quiz in its address offers the ways to play it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bringText } from '#locales/bring';
import { makeText, refuse } from '#locales/make-quiz';
import { commonText } from '#locales/page';
import { reportText } from '#locales/quiz-report';
import { allQuestions } from '#snakes/rules/board';
import { formatAddress } from '#web/kit/address';
import { Button, ICONS, Icon } from '#web/kit/button';
import { Problem } from '#web/kit/fields';
import { PageFrame } from '#web/kit/page-frame';
import { language, say } from '#web/kit/settings';
import { boardName } from '../board/words.tsx';
import type { SnakesPageProps } from '../contract.ts';
import { loadSavedBoards, readSavedBoards } from '../saved-boards.ts';
import { hasJumps, titleOf } from '../workshop/bring/placing.tsx';
import { QuestionsForm } from '../workshop/bring/questions-form.tsx';
import { Draft } from '../workshop/draft.ts';
import { savedQuiz, useQuizMaker } from './making.ts';
import { readyQuizzes } from './ready-quizzes.ts';
import { describeRound } from './report-parts.tsx';
import { type KeptReport, listReports, refreshReports, reportAddress } from './reports.ts';
import { WaysToPlay } from './ways.tsx';
import '../workshop/workshop.css';
import './make.css';

/** Longer lists are folded. */
const LISTED = 5;

export function Page({ query, host }: SnakesPageProps): VNode | undefined {
  const opened = useSignal<{ readonly draft?: Draft; readonly failure?: unknown }>();
  useLayoutEffect(() => {
    const open = async (): Promise<Draft | undefined> => {
      if (query.size === 0) return loadSavedBoards().then(() => undefined);
      const draft = await Draft.open(query);
      if (allQuestions(draft.course.board).length === 0) throw refuse('no-such-quiz');
      return draft;
    };
    open().then(
      (draft) => (opened.value = { draft }),
      (failure) => (opened.value = { failure }),
    );
  }, []);
  if (!opened.value) return undefined;
  const { draft, failure } = opened.value;
  // The shell shows what a page throws.
  if (failure) throw failure;
  return (
    <PageFrame title={say(commonText).makeQuiz}>
      {draft ? <WaysToPlay draft={draft} host={host} /> : <Beginning />}
    </PageFrame>
  );
}

function Beginning(): VNode {
  const text = say(makeText);
  const { make, isBusy, problem } = useQuizMaker();
  const saved = readSavedBoards().boards.filter(
    ({ course }) => allQuestions(course.board).length > 0,
  );
  const ready = readyQuizzes(language.value).filter(
    ({ title, questions }) => !savedQuiz(saved, title, questions),
  );
  return (
    <div class="make-quiz halves">
      <section class="card stack gap-3">
        <h2>{text.yourQuestions}</h2>
        <QuestionsForm>
          {({ read, name, isStale, onUse }) => (
            <div class="make-next stack gap-2">
              <Problem text={problem} />
              <Button
                look="primary"
                label={isBusy ? text.making : say(bringText).use}
                disabled={isBusy || isStale}
                onClick={() => {
                  const course = hasJumps(read) ? read.course : undefined;
                  make({
                    title: titleOf(read, name) || text.untitled,
                    questions: read.questions,
                    course,
                  });
                  onUse();
                }}
              />
            </div>
          )}
        </QuestionsForm>
      </section>
      <div class="stack make-lists">
        <Reports />
        <List
          title={text.yourQuizzes}
          rows={saved.map(({ id, course: { board } }) => ({
            label: boardName(board),
            note: text.questions({ count: allQuestions(board).length }),
            href: formatAddress('snakes/quiz', { kept: id }),
          }))}
        />
        <List
          title={text.ready}
          rows={ready.map((quiz) => ({
            label: quiz.title,
            note: text.questions({ count: quiz.questions.length }),
            onClick: () => isBusy || make(quiz),
          }))}
        />
        <Problem text={problem} />
      </div>
    </div>
  );
}

function Reports(): VNode {
  const reports = useSignal<readonly KeptReport[]>([]);
  useLayoutEffect(() => {
    const list = async (): Promise<readonly KeptReport[]> => (reports.value = await listReports());
    // Where storage is blocked, loading the boards has said so.
    list()
      .then(refreshReports)
      .then(list)
      .catch(() => undefined);
  }, []);
  const text = say(reportText);
  return (
    <List
      title={say(makeText).reports}
      rows={reports.value.map(({ title, book }) => ({
        label: title || text.untitled,
        note: `${describeRound(book)} · ${say(makeText).pupils({ count: book.pupils.length })}`,
        href: reportAddress(book),
      }))}
    />
  );
}

interface Row {
  readonly label: string;
  readonly note: string;
  readonly href?: string;
  readonly onClick?: () => void;
}

function List({ title, rows }: { title: string; rows: readonly Row[] }): VNode | null {
  const isWhole = useSignal(false);
  if (rows.length === 0) return null;
  const shown = isWhole.value ? rows : rows.slice(0, LISTED);
  return (
    <section class="card stack gap-2">
      <h2>{title}</h2>
      <ul class="stack gap-0">
        {shown.map(({ label, note, href, onClick }) => {
          const content = (
            <>
              <span class="grow stack gap-0 wrapped">
                <b class="display">{label}</b> <small class="muted">{note}</small>
              </span>
              <Icon path={ICONS.right} />
            </>
          );
          return (
            <li key={href ?? label} class="stack">
              {href ? (
                <a class="row pressable" href={href}>
                  {content}
                </a>
              ) : (
                <button type="button" class="row pressable" onClick={onClick}>
                  {content}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {shown.length < rows.length && (
        <Button
          look="quiet"
          label={say(bringText).more({ count: rows.length - shown.length })}
          onClick={() => (isWhole.value = true)}
        />
      )}
    </section>
  );
}
