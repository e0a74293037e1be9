import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { withinAsync } from '#core/place';
import { printable } from '#core/text';
import { sourceText } from '#locales/workshop';
import type { ReadBoard } from '#snakes/formats/board-file';
import { wordNote } from '#snakes/formats/reading/notes';
import { parseNumber } from '#snakes/formats/typed-number';
import type { Course } from '#snakes/rules/house-rules';
import { TextField } from '#snakes/web/setup/text-field';
import { useWorker } from '#snakes/web/worker/work';
import { textOf } from '#web/kit/files';
import { Intake } from '#web/kit/intake/intake';
import { Problem } from '#web/kit/problem';
import { language, say } from '#web/kit/settings';
import { Offer } from './offer.tsx';

interface Source {
  readonly input: Uint8Array | string;
  readonly name: string | undefined;
}

/** What was brought is kept, so that a question about its size needs only an answer. */
export function ReadForm({ onChoose }: { readonly onChoose: (course: Course) => void }): VNode {
  const text = say(sourceText);
  const source = useSignal<Source>();
  const size = useSignal('');
  const [{ result, problem, isBusy }, start] = useWorker<ReadBoard>();
  const read = (): void => {
    if (!source.value) return;
    const { input, name } = source.value;
    start(async (analyst) => {
      const squares = size.value.trim() ? parseNumber(size.value) : undefined;
      const parse = async (): Promise<ReadBoard> =>
        analyst.parseBoardText(await textOf(input, { chinese: true }), { squares });
      return name ? withinAsync({ named: printable(name) }, parse) : parse();
    });
  };
  return (
    <>
      <p class="muted">{text.readHint}</p>
      <Intake
        onInput={(input, name) => {
          source.value = { input, name };
          read();
        }}
      />
      <TextField
        label={text.sizeIfMissing}
        inputMode="numeric"
        value={size.value}
        onChange={(typed) => {
          size.value = typed;
          read();
        }}
      />
      <Problem text={problem} />
      {result && (
        <Offer course={result.course} isStale={isBusy} onChoose={onChoose}>
          {result.notes.map((note) => (
            <p key={note.en} class="note">
              {wordNote(note, language.value)}
            </p>
          ))}
        </Offer>
      )}
    </>
  );
}
