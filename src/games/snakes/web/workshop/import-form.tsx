// Import: reads a board from a file or from pasted text. Bring questions reads its lists the same way.
import { type Signal, useSignal } from '@preact/signals';
import type { Remote } from 'comlink';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ENCODINGS } from '#core/encodings';
import { printable } from '#core/input';
import { describe, type Note, withinAsync } from '#core/input-error';
import { encodingText } from '#locales/encodings';
import { loadNotes } from '#locales/notes';
import { sourceText } from '#locales/workshop';
import type { BoardPlan } from '#snakes/formats/board-data';
import { isWorkbook } from '#snakes/formats/reading/rows';
import { FEWEST_SQUARES } from '#snakes/rules/board';
import type { Analyst } from '#snakes/web/analyst';
import { TextField } from '#snakes/web/fields';
import { useWorker, type Work } from '#snakes/web/work';
import { Button } from '#web/kit/button';
import { withDecoder } from '#web/kit/decoder';
import { Problem, Select } from '#web/kit/fields';
import { Intake } from '#web/kit/intake';
import { language, say } from '#web/kit/settings';
import { BoardPreview, useScrollToPreview } from './preview.tsx';

type Input = Uint8Array | string;

/** A file's bytes and name, or pasted text. */
export interface Source {
  readonly input: Input;
  readonly name?: string;
  /** The one that the person chose. */
  readonly encoding?: string;
}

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
  return (
    <>
      <p class="muted">{text.readHint}</p>
      <Intake onInput={(input, name) => (source.value = { input, name })} />
      <SizeField squares={squares} />
      <EncodingField source={source} decoding={decoding} />
      <Notes notes={decoding?.notes ?? []} />
      <Problem text={problem} />
      {brought && problem && (
        <Button label={text.asQuestions} onClick={() => onQuestions(brought)} />
      )}
      {result && (
        <BoardPreview course={result.course} isStale={isBusy} onChoose={() => onChoose(result)}>
          {result.course.board.title && (
            <p class="display status wrapped">{printable(result.course.board.title)}</p>
          )}
          <Notes notes={result.notes} />
        </BoardPreview>
      )}
    </>
  );
}

/** How a file was decoded. Pasted text and workbooks have no encoding. */
interface Decoding {
  readonly encoding?: string;
  readonly notes: readonly Note[];
}

interface Reading<Result> extends Work<Result> {
  /** Known even if the file is then refused, since a wrong encoding may be the cause. */
  readonly decoding?: Decoding;
}

/** Reads the source in the worker, and again whenever it or one of `options` changes. */
export function useReading<Result extends { readonly notes: readonly Note[] }>(
  source: Source | undefined,
  read: (analyst: Remote<Analyst>, input: Input) => Promise<Result>,
  options: readonly unknown[],
): Reading<Result> {
  const [work, start] = useWorker<{ readonly input: Input; readonly result: Result }>();
  const decoded = useSignal<Decoding & { readonly input: Input }>();
  // A change of options reads the text again, but need not decode it again.
  const decoding = useMemo(() => source && decode(source), [source]);
  useLayoutEffect(() => {
    if (!source || !decoding) return undefined;
    const { input, name } = source;
    let isCurrent = true;
    start(async (analyst) => {
      const run = async (): Promise<Result> => {
        // The readers load while the file is being decoded.
        const [{ text, ...found }] = await Promise.all([decoding, analyst.loadReaders()]);
        if (isCurrent) decoded.value = { input, ...found };
        return read(analyst, text);
      };
      const result = await (name ? withinAsync({ named: printable(name) }, run) : run());
      await Promise.all(result.notes.map(({ topic }) => loadNotes(topic)));
      return { input, result };
    });
    return () => {
      isCurrent = false;
    };
  }, [source, ...options]);
  // What was read from an earlier file is not shown while the next is being read.
  const input = source?.input;
  return {
    ...work,
    result: work.result?.input === input ? work.result?.result : undefined,
    decoding: decoded.value?.input === input ? decoded.value : undefined,
  };
}

/** Pasted text and workbooks pass through as they are. */
async function decode({ input, encoding }: Source): Promise<Decoding & { readonly text: Input }> {
  if (typeof input === 'string' || isWorkbook(input)) return { text: input, notes: [] };
  return withDecoder((decoder) => decoder.decodeDocument(input, encoding));
}

interface EncodingProps {
  readonly source: Signal<Source | undefined>;
  readonly decoding: Decoding | undefined;
}

/** Shows the encoding that a file was read in. Choosing another reads the same bytes again. */
export function EncodingField({ source, decoding }: EncodingProps): VNode | undefined {
  const text = say(encodingText);
  const file = source.value;
  if (!file || !decoding?.encoding) return undefined;
  // UTF-16 is detected in either byte order, under a name that is not in the list.
  const current = file.encoding ?? decoding.encoding;
  return (
    <Select
      label={text.label}
      value={current}
      options={[
        ...(ENCODINGS.some((name) => name === current) ? [] : [[current, current] as const]),
        ...ENCODINGS.map((name) => [name, `${text.scripts[name]} (${name})`] as const),
      ]}
      onChange={(encoding) => (source.value = { ...file, encoding })}
    />
  );
}

/** It acts at each key. If it acted on leaving, a press on the button below would find that busy. */
export function SizeField({ squares }: { readonly squares: Signal<number | undefined> }): VNode {
  const take = (typed: string, least: number): void => {
    const size = Number(typed.normalize('NFKC'));
    if (typed.trim() === '') squares.value = undefined;
    else if (size >= least) squares.value = size;
  };
  return (
    <TextField
      label={say(sourceText).sizeIfMissing}
      inputMode="numeric"
      value={squares.value ?? ''}
      onType={(typed) => take(typed, FEWEST_SQUARES)}
      onChange={(typed) => take(typed, -Infinity)}
    />
  );
}

export function Notes({ notes }: { readonly notes: readonly Note[] }): VNode {
  return (
    <>
      {notes.map((note, index) => (
        <p key={index} class="note">
          {describe(note, language.value)}
        </p>
      ))}
    </>
  );
}
