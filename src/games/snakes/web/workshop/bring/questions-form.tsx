// Reads a list of questions, and lets the teacher check and correct how it was read.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { quote } from '#core/input';
import { InputError } from '#core/input-error';
import { bringText } from '#locales/bring';
import { BRACKETS, type ListOptions, NO_SEPARATOR } from '#snakes/formats/questions/options';
import type { Reading } from '#snakes/formats/questions/read';
import { QuestionText } from '#snakes/web/question-text';
import { Button } from '#web/kit/button';
import { Problem } from '#web/kit/fields';
import { Intake } from '#web/kit/intake';
import { explain } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { EncodingField, Notes, SizeField, type Source, useReading } from '../import-form.tsx';
import { FileTable, ReadingFields } from './file-table.tsx';
import { type Brought, hasJumps } from './placing.tsx';
import { QuestionPreview, UnclearKeys } from './question-preview.tsx';
import './bring.css';

interface FormProps {
  /** A file that was first given to Import, and turned out to hold questions. */
  readonly source?: Source;
  /** Draws the end of the form, once there are questions that are not in doubt. */
  readonly children: (brought: Brought) => ComponentChildren;
}

/** Pasted text that is on no board yet. It is kept here in case the dialog is closed by mistake. */
let unusedText: string | undefined;

export function QuestionsForm({ source: given, children }: FormProps): VNode {
  const text = say(bringText);
  const source = useSignal(given);
  const chosen = useSignal<ListOptions>({});
  const squares = useSignal<number>();
  const options = { ...chosen.value, squares: squares.value };
  const { result, problem, decoding, isBusy } = useReading(
    source.value,
    (analyst, input) => analyst.inspectQuestions(input, options),
    [chosen.value, squares.value],
  );
  // When one sheet of a workbook is refused, the others can still be chosen.
  const sheets = useSignal<readonly string[]>([]);
  if (result) sheets.value = result.sheets ?? [];
  const bring = (next?: Source): void => {
    if (next) unusedText = typeof next.input === 'string' ? next.input : undefined;
    [source.value, chosen.value, squares.value, sheets.value] = [next, {}, undefined, []];
  };
  const choosing = {
    options: chosen.value,
    onChange: (next: ListOptions) => (chosen.value = next),
  };
  const isSized =
    squares.value !== undefined ||
    (result && hasJumps(result) && result.notes.some(({ code }) => code === 'assumedSize'));
  // The table shows which columns go unused.
  const isShown = (code: string): boolean =>
    code === 'assumedSize' ? Boolean(isSized) : code !== 'unusedColumns' || !result?.table;
  return (
    <div class={result ? 'bring stack' : 'stack'}>
      {result ? (
        <div class="question-count row spread">
          <div role="alert">
            <h3>{text.read({ count: result.questions.length })}</h3>
          </div>
          <Button
            label={unusedText ? text.editText : text.another}
            look="quiet"
            onClick={() => bring()}
          />
        </div>
      ) : (
        <>
          <p class="muted">{text.hint}</p>
          <Intake pasted={unusedText} onInput={(input, name) => bring({ input, name })} />
        </>
      )}
      <Problem text={problem} />
      {result?.table && <FileTable table={result.table} {...choosing} />}
      {source.value && (result ?? problem) && (
        <div class="columns reading-fields">
          <ReadingFields reading={result} sheets={sheets.value} {...choosing} />
          <EncodingField source={source} decoding={decoding} />
        </div>
      )}
      <Notes notes={decoding?.notes ?? []} />
      {result?.doubt && <Doubt reading={result} {...choosing} />}
      {result && <Notes notes={result.notes.filter(({ code }) => isShown(code))} />}
      {result && result.questions.length > 0 && <QuestionPreview reading={result} />}
      {isSized && <SizeField squares={squares} />}
      {result &&
        !result.doubt &&
        children({
          read: result,
          name: source.value?.name,
          isStale: isBusy,
          onUse: () => (unusedText = undefined),
        })}
    </div>
  );
}

interface DoubtProps {
  readonly reading: Reading;
  readonly options: ListOptions;
  readonly onChange: (options: ListOptions) => void;
}

/** Why nothing goes on yet, with the choices that would settle it. */
function Doubt({ reading, options, onChange }: DoubtProps): VNode {
  const text = say(bringText);
  const { doubt, table, styles = [], example } = reading;
  const problem = useMemo(() => doubt && explain(new InputError(doubt)), [doubt]);
  return (
    <div class="stack gap-2">
      <Problem text={problem} />
      {doubt?.code === 'unclear-columns' && (
        <Button
          label={text.columnsAreRight}
          onClick={() => onChange({ ...options, columns: table?.roles })}
        />
      )}
      {doubt?.code === 'unclear-brackets' && (
        <div class="cluster filled">
          <Button label={text.areAnswers} onClick={() => onChange({ separator: BRACKETS })} />
          <Button label={text.areHints} onClick={() => onChange({ separator: NO_SEPARATOR })} />
        </div>
      )}
      {doubt?.code === 'unclear-key-style' && example && (
        <p class="display wrapped">
          <QuestionText text={example.ask} />
        </p>
      )}
      {doubt?.code === 'unclear-key-style' && (
        <div class="cluster filled">
          {styles.map((key, index) => (
            <Button
              key={key}
              label={
                example
                  ? `${quote(example.answers[index])} · ${text.keyStyles[key]}`
                  : text.keyStyles[key]
              }
              onClick={() => onChange({ ...options, key })}
            />
          ))}
        </div>
      )}
      {doubt?.code === 'unclear-answer' && (
        <UnclearKeys
          reading={reading}
          onAnswer={(number, answer) =>
            onChange({ ...options, answers: { ...options.answers, [number]: answer } })
          }
        />
      )}
    </div>
  );
}
