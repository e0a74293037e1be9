// Import: reads a board from a file or from pasted text.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { printable } from '#core/input';
import { sourceText } from '#locales/workshop';
import type { BoardPlan } from '#snakes/formats/board-data';
import { Button } from '#web/kit/button';
import { Problem } from '#web/kit/fields';
import { Intake } from '#web/kit/intake';
import { say } from '#web/kit/settings';
import { BoardPreview, useScrollToPreview } from './preview.tsx';
import { EncodingField, Notes, SizeField, type Source, useReading } from './reading.tsx';

interface ImportProps {
  readonly onChoose: (plan: BoardPlan) => void;
  /** Hands the same source to Bring questions. */
  readonly onQuestions: (source: Source) => void;
}

/** The source is remembered, so that a new size or encoding reads it again at once. */
export function ImportForm({ onChoose, onQuestions }: ImportProps): VNode {
  const text = say(sourceText);
  const source = useSignal<Source>();
  const squares = useSignal<number>();
  const brought = source.value;
  const { result, problem, isBusy, decoding } = useReading(
    brought,
    (analyst, input) => analyst.readBoard(input, squares.value),
    [squares.value],
  );
  useScrollToPreview(result);
  const mayBeQuestions = problem ?? result?.notes.some(({ code }) => code === 'maybeSums');
  return (
    <>
      <p class="muted">{text.readHint}</p>
      <Intake onInput={(input, name) => (source.value = { input, name })} />
      <SizeField squares={squares} />
      <EncodingField source={source} decoding={decoding} />
      <Problem text={problem} />
      {brought && mayBeQuestions && (
        <Button label={text.asQuestions} onClick={() => onQuestions(brought)} />
      )}
      {result && (
        <BoardPreview course={result.course} isStale={isBusy} onChoose={() => onChoose(result)}>
          {decoding?.encoding && result.course.board.title && (
            <p class="display status wrapped">{printable(result.course.board.title)}</p>
          )}
          <Notes notes={result.notes} />
        </BoardPreview>
      )}
    </>
  );
}
