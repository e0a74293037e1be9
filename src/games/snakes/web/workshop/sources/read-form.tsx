import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { sourceText } from '#locales/workshop';
import type { BoardPlan } from '#snakes/formats/board-data';
import { Button } from '#web/kit/button';
import { Intake } from '#web/kit/intake/intake';
import { Problem } from '#web/kit/problem';
import { say } from '#web/kit/settings';
import { Notes, Offer, SizeField, type Source, useReading, useShown } from './offer.tsx';

interface ReadProps {
  readonly onChoose: (plan: BoardPlan) => void;
  /** Hands the same source to Bring questions. */
  readonly onQuestions: (source: Source) => void;
}

/** What was brought is kept, so that a question about its size needs only an answer. */
export function ReadForm({ onChoose, onQuestions }: ReadProps): VNode {
  const text = say(sourceText);
  const source = useSignal<Source>();
  const squares = useSignal<number>();
  const brought = source.value;
  const { result, problem, isBusy } = useReading(
    brought,
    (analyst, input) => analyst.readBoard(input, squares.value),
    [squares.value],
  );
  useShown(result);
  const mayBeQuestions = problem ?? result?.notes.some(({ code }) => code === 'maybeSums');
  return (
    <>
      <p class="muted">{text.readHint}</p>
      <Intake onInput={(input, name) => (source.value = { input, name })} />
      <SizeField squares={squares} />
      <Problem text={problem} />
      {brought && mayBeQuestions && (
        <Button label={text.asQuestions} onClick={() => onQuestions(brought)} />
      )}
      {result && (
        <Offer course={result.course} isStale={isBusy} onChoose={() => onChoose(result)}>
          <Notes notes={result.notes} />
        </Offer>
      )}
    </>
  );
}
