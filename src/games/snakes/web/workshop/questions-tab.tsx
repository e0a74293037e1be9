// The Questions tab: the list, in which one question at a time is open, and a field for the next.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LIMITS } from '#core/input';
import { questionListText } from '#locales/workshop';
import { directionOf } from '#snakes/drawing/direction';
import type { QuestionFormat } from '#snakes/formats/question-file';
import { allQuestions, questionsOf } from '#snakes/rules/board';
import { choiceLetter, type Question, rightAnswers } from '#snakes/rules/question';
import { placeSpare, questionSquares, squareless } from '#snakes/rules/spread';
import { TextField } from '#snakes/web/fields';
import { Button, ICONS } from '#web/kit/button';
import { Problem } from '#web/kit/fields';
import { download } from '#web/kit/files';
import { warnOf } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { QuestionText } from '../question-text.tsx';
import { fileName } from './draft.ts';
import { SpecialSuggestion } from './edit-tab.tsx';
import type { Editing } from './editing.ts';
import { type Listed, listOf, withSpread } from './edits.ts';
import { QuestionEditor } from './question-editor.tsx';
import { unfinishedIn } from './question-edits.ts';

/** A longer list is shown a page at a time, and can be searched. */
const PAGE = 30;

const FILES = {
  csv: { ending: '.csv', type: 'text/csv' },
  gift: { ending: '.gift.txt', type: 'text/plain' },
};

/** The question whose form is open. */
interface Opened {
  readonly index: number;
  /** The length of the list. Once Undo has changed that, the index would be another question's. */
  readonly length: number;
  /** It was just added, and stays at the foot of the list until it is closed. */
  readonly isNew?: boolean;
}

interface ListProps {
  readonly editing: Editing;
  /** False if the suggestion of a special square is under the board instead. */
  readonly hasSuggestion: boolean;
}

export function QuestionsTab({ editing, hasSuggestion }: ListProps): VNode {
  const text = say(questionListText);
  const { plan, selected } = editing;
  const hasSquares = plan.course.rules.ask !== 'turn';
  const list = listOf(plan);
  const opened = useSignal<Opened>();
  const open = opened.value?.length === list.length ? opened.value : undefined;
  const added = open?.isNew ? open.index : undefined;
  const sought = useSignal('');
  const found = list.flatMap(({ question }, index) =>
    index !== added && (index === open?.index || mentions(question, sought.value)) ? index : [],
  );
  const wantedPage = useSignal(0);
  const page = Math.min(wantedPage.value, Math.max(0, Math.ceil(found.length / PAGE) - 1));
  const unfinished = unfinishedIn(editing.work);

  const tab = useRef<HTMLDivElement>(null);
  const focusOn = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (!focusOn.current) return;
    const element = tab.current?.querySelector<HTMLElement>(focusOn.current);
    focusOn.current = undefined;
    element?.closest('li')?.scrollIntoView({ block: 'nearest' });
    element?.focus();
  });
  const show = (index: number): void => {
    opened.value = { index, length: list.length };
    wantedPage.value = Math.floor(found.filter((other) => other < index).length / PAGE);
  };
  const begin = (index: number | undefined): void => {
    focusOn.current = `${index === undefined ? '.new-question' : 'ol'} textarea`;
    if (index === undefined) opened.value = undefined;
    else show(index);
    const square = hasSquares && list[index ?? -1]?.square;
    if (square) editing.select(square);
  };
  const close = (index: number): void => {
    focusOn.current = `[data-index="${index}"]`;
    opened.value = undefined;
  };
  // Choosing a square on the board opens its question.
  const lastSelected = useRef(selected);
  useLayoutEffect(() => {
    const index = list.findIndex(({ square }) => square === selected);
    if (selected !== lastSelected.current && hasSquares && index >= 0) show(index);
    lastSelected.current = selected;
  }, [selected]);

  const labelOf = (index: number, number = index + 1): string => {
    const { square } = list[index];
    return hasSquares && square ? text.askOn({ number, square }) : text.ask({ number });
  };
  const row = (index: number): VNode =>
    index === open?.index ? (
      <li key={index} class="open-question">
        <QuestionEditor
          editing={editing}
          slot={{ index }}
          label={labelOf(index)}
          onListed={() => close(Math.min(index, list.length - 2))}
          onNext={() => begin(found.find((other) => other > index))}
          onDone={() => close(index)}
        />
      </li>
    ) : (
      <li key={index}>
        <QuestionRow
          {...{ index, hasSquares, ...list[index] }}
          isUnfinished={unfinished.includes(index)}
          onOpen={() => begin(index)}
        />
      </li>
    );
  return (
    <div ref={tab} class="stack gap-3">
      <Placing editing={editing} />
      {hasSuggestion && <SpecialSuggestion editing={editing} />}
      {(list.length > PAGE || sought.value) && (
        <div class="stack gap-1">
          <TextField
            label={text.find}
            value={sought.value}
            onType={(words) => {
              [sought.value, wantedPage.value, opened.value] = [words, 0, undefined];
            }}
          />
          <Pages page={page} count={found.length} onTurn={(next) => (wantedPage.value = next)} />
        </div>
      )}
      <ol class="question-list divided">{found.slice(page * PAGE, (page + 1) * PAGE).map(row)}</ol>
      {(list.length < LIMITS.questions || added !== undefined) && (
        <div class={added === undefined ? 'new-question' : 'new-question open-question'}>
          <QuestionEditor
            editing={editing}
            slot={{ index: added }}
            label={added === undefined ? text.add : labelOf(added)}
            onListed={(index) => {
              const length = list.length + 1;
              opened.value = index === undefined ? undefined : { index, length, isNew: true };
            }}
            onNext={() => begin(undefined)}
            onDone={() => begin(undefined)}
          />
        </div>
      )}
      <Problem text={editing.refusal.value?.form} />
      {list.length > 0 && <ListActions editing={editing} />}
    </div>
  );
}

function mentions(question: Question, sought: string): boolean {
  const words = sought.trim().toLowerCase();
  return !words || Object.values(question).flat().join('\n').toLowerCase().includes(words);
}

/** Says where the questions are, and which of them a game would never ask. */
function Placing({ editing: { plan, edit } }: { readonly editing: Editing }): VNode {
  const text = say(questionListText);
  const { course } = plan;
  const [count, placed] = [allQuestions(course.board).length, questionsOf(course.board)];
  if (count === 0) return <p class="muted small">{text.none}</p>;
  if (course.rules.ask === 'turn') return <p class="muted small">{text.everyTurn({ count })}</p>;
  const spare = squareless(course).length;
  return (
    <>
      <p class="muted small">
        {text.count({ count: placed.size })} {course.rules.wrong === 'none' && text.costsNothing}
      </p>
      {spare > 0 && (
        <div class="note offer stack gap-2">
          <p>{text.spare({ count: spare })}</p>
          {questionSquares(course, 1, placed).length > 0 && (
            <Button label={text.place} onClick={() => edit(() => placeSpare(course))} />
          )}
        </div>
      )}
    </>
  );
}

interface PagesProps {
  readonly page: number;
  readonly count: number;
  readonly onTurn: (page: number) => void;
}

function Pages({ page, count, onTurn }: PagesProps): VNode {
  const text = say(questionListText);
  const [first, last] = [page * PAGE + 1, Math.min(count, (page + 1) * PAGE)];
  return (
    <div class="row spread">
      <p class="muted small" aria-live="polite">
        {count > 0 ? text.shown({ first, last, count }) : text.noneFound}
      </p>
      <div class="button-pair">
        <Button
          iconOnly
          label={text.earlier}
          icon={ICONS.left}
          disabled={page === 0}
          onClick={() => onTurn(page - 1)}
        />
        <Button
          iconOnly
          label={text.later}
          icon={ICONS.right}
          disabled={last === count}
          onClick={() => onTurn(page + 1)}
        />
      </div>
    </div>
  );
}

interface RowProps extends Listed {
  readonly index: number;
  readonly hasSquares: boolean;
  readonly isUnfinished: boolean;
  readonly onOpen: () => void;
}

function QuestionRow(props: RowProps): VNode {
  const { question, square, index, hasSquares, isUnfinished, onOpen } = props;
  const text = say(questionListText);
  const right = rightAnswers(question);
  return (
    <button type="button" class="question-row pressable row" data-index={index} onClick={onOpen}>
      <span class="display muted status">
        <span aria-hidden={hasSquares}>{hasSquares ? (square ?? '–') : index + 1}</span>
        {hasSquares && (
          <span class="unseen">{square ? text.onSquare({ square }) : text.offBoard}</span>
        )}
      </span>{' '}
      <span class="stack gap-0 grow wrapped" dir={directionOf(question.ask)}>
        <QuestionText text={question.ask} />{' '}
        <span class="cluster small">
          {(question.choices ?? right).map((answer, at) => (
            <span key={at} class={right.includes(answer) ? 'accent' : 'muted'}>
              {question.choices && `${right.includes(answer) ? '✓' : choiceLetter(at)} `}
              <QuestionText text={answer} />{' '}
            </span>
          ))}
          {right.length === 0 && <span class="badge">{text.noAnswer}</span>}
          {isUnfinished && <span class="note">{text.unfinished}</span>}
        </span>
      </span>
    </button>
  );
}

function ListActions({ editing: { plan, edit } }: { readonly editing: Editing }): VNode {
  const text = say(questionListText);
  const { board, rules } = plan.course;
  const save = async (format: QuestionFormat): Promise<void> => {
    const { formatQuestions } = await import('#snakes/formats/question-file');
    const { ending, type } = FILES[format];
    download(fileName(board, ending), formatQuestions(allQuestions(board), format), type);
  };
  return (
    <div class="cluster compact">
      {rules.ask !== 'turn' && (
        <Button
          label={text.spread}
          onClick={() => edit(() => withSpread(plan, allQuestions(board)))}
        />
      )}
      {(['csv', 'gift'] as const).map((format) => (
        <Button
          key={format}
          label={text.saveAs({ format: format.toUpperCase() })}
          icon={ICONS.download}
          onClick={() => void save(format).catch(warnOf)}
        />
      ))}
    </div>
  );
}
