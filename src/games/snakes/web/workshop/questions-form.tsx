// Bring questions: reads a list, shows it, and puts it on a board.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { freshSeed } from '#core/chance';
import { LIMITS, printable } from '#core/input';
import { questionText, sourceText } from '#locales/workshop';
import { describeAnalysis } from '#snakes/analysis/sentences';
import type { BoardPace, BoardPlan } from '#snakes/formats/board-data';
import type { ReadQuestions } from '#snakes/formats/reading/questions';
import { parseNumber } from '#snakes/formats/typed';
import { allQuestions, questionsOf, specialsOf } from '#snakes/rules/board';
import { boundTo, TextField } from '#snakes/web/fields';
import { readSavedBoards } from '#snakes/web/saved-boards';
import { useWork } from '#snakes/web/work';
import { Button } from '#web/kit/button';
import { Choice, Problem, Select } from '#web/kit/fields';
import { Intake } from '#web/kit/intake';
import { language, say } from '#web/kit/settings';
import type { Draft } from './draft.ts';
import { listOf, withPlaced, withSpread } from './edits.ts';
import { PlayersField } from './forecast.tsx';
import { EncodingField, Notes, SizeField, type Source, useReading } from './import-form.tsx';
import { BoardPreview } from './preview.tsx';

/** A group at one table, for part of a lesson. */
const USUAL = { players: 4, minutes: '15' };
/** The preview of a long list shows this many questions. */
const MOST_SHOWN = 300;

type Target = 'file' | 'new' | 'this';

interface FormProps {
  readonly draft: Draft;
  /** A file that was first given to Import, and turned out to hold questions. */
  readonly source?: Source;
  /** Called with the open board, if the questions go on that. */
  readonly onChange: (plan: BoardPlan) => void;
  /** Called otherwise, with a new board. */
  readonly onChoose: (plan: BoardPlan) => void;
}

export function QuestionsForm({ source: given, ...props }: FormProps): VNode {
  const text = say(questionText);
  const source = useSignal(given);
  const sheet = useSignal<string>();
  const squares = useSignal<number>();
  const options = { sheet: sheet.value, squares: squares.value };
  const { result, problem, decoding } = useReading(
    source.value,
    (analyst, input) => analyst.readQuestions(input, options),
    Object.values(options),
  );
  const bring = (next?: Source): void => {
    [source.value, sheet.value, squares.value] = [next, undefined, undefined];
  };
  // When one sheet of a workbook is refused, the others can still be chosen.
  const sheets = useSignal<readonly string[]>([]);
  if (result) sheets.value = result.sheets ?? [];
  const isSized =
    squares.value !== undefined || result?.notes.some(({ code }) => code === 'assumedSize');
  return (
    <>
      {!result && (
        <>
          <p class="muted">{text.hint}</p>
          <Intake onInput={(input, name) => bring({ input, name })} />
        </>
      )}
      {sheets.value.length > 1 && (result || sheet.value) && (
        <Select
          label={text.sheet}
          value={sheet.value ?? result?.sheet}
          options={sheets.value.map((name) => [name, printable(name)])}
          onChange={(name) => (sheet.value = name)}
        />
      )}
      <Problem text={problem} />
      {result && (
        <>
          <div class="question-count row spread">
            <div role="alert">
              <h3>{text.read({ count: result.questions.length })}</h3>
            </div>
            <Button label={text.another} look="quiet" onClick={() => bring()} />
          </div>
          <QuestionTable read={result} />
        </>
      )}
      <EncodingField source={source} decoding={decoding} />
      {result && (
        <Notes
          notes={result.notes.filter(({ code }) => code !== 'assumedSize' || hasJumps(result))}
        />
      )}
      {isSized && (!result || hasJumps(result)) && <SizeField squares={squares} />}
      {result && <Placing key={result.sheet} read={result} name={source.value?.name} {...props} />}
    </>
  );
}

function hasJumps({ course }: ReadQuestions): boolean {
  return course !== undefined && course.board.jumps.size + specialsOf(course.board).size > 0;
}

function QuestionTable({ read }: { readonly read: ReadQuestions }): VNode {
  const text = say(questionText);
  const squares = read.course ? [...questionsOf(read.course.board).keys()] : [];
  const hasAnswers = read.questions.some(({ answer }) => answer);
  return (
    <div
      class="question-preview small wrapped"
      tabIndex={0}
      role="group"
      aria-label={text.questions}
    >
      <table class="table">
        <thead>
          <tr>
            <th>{read.course ? text.square : text.number}</th>
            <th>{text.question}</th>
            {hasAnswers && <th>{text.answerHead}</th>}
          </tr>
        </thead>
        <tbody>
          {read.questions.slice(0, MOST_SHOWN).map(({ ask, answer = '' }, index) => (
            <tr key={index}>
              <td class="muted">{read.course ? squares.at(index) : index + 1}</td>
              <td>{printable(ask)}</td>
              {hasAnswers && <td class="accent">{printable(answer)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {read.questions.length > MOST_SHOWN && (
        <p>{text.more({ count: read.questions.length - MOST_SHOWN })}</p>
      )}
    </div>
  );
}

interface PlacingProps extends Omit<FormProps, 'source'> {
  readonly read: ReadQuestions;
  /** The file's name. */
  readonly name?: string;
}

/** Which board the questions go on, and that board as it will be. */
function Placing({ read, name = '', draft, onChange, onChoose }: PlacingProps): VNode {
  const text = say(questionText);
  const { plan } = draft;
  const present = listOf(plan);
  const targets: Target[] = hasJumps(read) ? ['file', 'new', 'this'] : ['new', 'this'];
  // The open board may be from another lesson, so a new list must not replace its questions by default.
  const wouldLose = useMemo(() => present.length > 0 && !isDuplicated(draft), []);
  const isForThis = read.course !== undefined || (draft.savedId !== undefined && !wouldLose);
  const target = useSignal<Target>(targets[0] === 'new' && isForThis ? 'this' : targets[0]);
  const adds = useSignal(wouldLose);
  const title = (read.title || name.replace(/\.\w+$/, '')).slice(0, LIMITS.titleLength);
  const placed = read.course && listOf({ course: read.course });
  const onThis = (): BoardPlan =>
    placed
      ? withPlaced(plan, [...(adds.value ? present : []), ...placed])
      : withSpread(plan, [
          ...(adds.value ? allQuestions(plan.course.board) : []),
          ...read.questions,
        ]);
  return (
    <>
      <Choice
        label={text.target}
        {...boundTo(target)}
        options={targets.map((each) => [each, text.targets[each]])}
      />
      {target.value === 'this' && present.length > 0 && (
        <Choice
          label={text.present({ count: present.length })}
          {...boundTo(adds)}
          options={[
            [false, text.replace],
            [true, text.keep],
          ]}
        />
      )}
      {target.value === 'this' && <Placed plan={onThis()} onChoose={onChange} />}
      {target.value === 'file' && read.course && placed && (
        <Placed plan={withPlaced({ course: read.course }, placed)} onChoose={onChoose} />
      )}
      {target.value === 'new' && (
        <NewBoard read={read} title={title} plan={plan} onChoose={onChoose} />
      )}
    </>
  );
}

/** Whether another saved board has the same questions, as after Duplicate. */
function isDuplicated({ plan, savedId }: Draft): boolean {
  const own = JSON.stringify(allQuestions(plan.course.board));
  return readSavedBoards().boards.some(
    (saved) => saved.id !== savedId && JSON.stringify(allQuestions(saved.course.board)) === own,
  );
}

interface BoardProps {
  readonly plan: BoardPlan;
  readonly onChoose: (plan: BoardPlan) => void;
}

function Placed({ plan, onChoose }: BoardProps): VNode {
  const text = say(questionText);
  const spare = plan.course.board.spareQuestions ?? [];
  const named = spare.slice(0, 5).map(({ ask }) => `“${printable(ask)}”`);
  return (
    <BoardPreview course={plan.course} label={text.use} onChoose={() => onChoose(plan)}>
      {spare.length > 0 && (
        <p class="note">
          {text.noRoom({
            count: spare.length,
            list: named.join(', ') + (spare.length > named.length ? '…' : ''),
          })}
        </p>
      )}
    </BoardPreview>
  );
}

/** Generates a board for the questions and the length of the lesson, under the rules of `plan`. */
function NewBoard({
  read,
  title,
  plan,
  onChoose,
}: BoardProps & { read: ReadQuestions; title: string }): VNode {
  const text = say(questionText);
  const minutes = useSignal(USUAL.minutes);
  const pace = useSignal<BoardPace>({ players: USUAL.players, ...plan.pace });
  const seed = useSignal(freshSeed());
  const { result, problem, isBusy } = useWork(
    async (analyst) => {
      const course = await analyst.generateBoard({
        title,
        questions: read.questions,
        rules: plan.course.rules,
        seed: seed.value,
        minutes: parseNumber(minutes.value),
        ...pace.value,
      });
      return { course, analysis: await analyst.analyze(course, pace.value) };
    },
    [read, minutes.value, pace.value, seed.value],
  );
  return (
    <>
      <div class="field-row">
        <TextField
          label={say(sourceText).amounts.minutes}
          inputMode="decimal"
          value={minutes.value}
          onType={(typed) => (minutes.value = typed.trim() || minutes.value)}
        />
        <PlayersField pace={pace.value} onChange={(changed) => (pace.value = changed)} />
      </div>
      <Problem text={problem} />
      {!result && isBusy && <p class="muted">{text.making}</p>}
      {result && (
        <BoardPreview
          course={result.course}
          label={text.use}
          isStale={isBusy}
          onChoose={() => onChoose({ course: result.course, pace: pace.value })}
          onAnother={() => (seed.value = freshSeed())}
        >
          <p class="muted small status">{describeAnalysis(result.analysis, language.value)[0]}</p>
        </BoardPreview>
      )}
    </>
  );
}
