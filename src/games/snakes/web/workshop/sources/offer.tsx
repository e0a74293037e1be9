// What the forms that bring or make a board share: reading a source, and showing the result.
import type { Signal } from '@preact/signals';
import type { Remote } from 'comlink';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describe, type Note, withinAsync } from '#core/input-error';
import { printable } from '#core/text';
import { sourceText } from '#locales/workshop';
import { describeContents } from '#snakes/formats/rule-words';
import { isWorkbook } from '#snakes/formats/sheet';
import { FEWEST_SQUARES } from '#snakes/rules/board';
import type { Course } from '#snakes/rules/house-rules';
import { Drawing } from '#snakes/web/board/drawing';
import { TextField } from '#snakes/web/setup/text-field';
import type { Analyst } from '#snakes/web/worker/analyst';
import { useWorker, type Work } from '#snakes/web/worker/work';
import { Button } from '#web/kit/button';
import { textOf } from '#web/kit/files';
import { language, say } from '#web/kit/settings';
import './sources.css';

/** A file's bytes and name, or pasted text. */
export interface Source {
  readonly input: Uint8Array | string;
  readonly name?: string;
}

/** Reads the source in the worker, and again whenever it or one of `options` changes. */
export function useReading<Result>(
  source: Source | undefined,
  read: (analyst: Remote<Analyst>, input: Source['input']) => Promise<Result>,
  options: readonly unknown[],
): Work<Result> {
  const [work, start] = useWorker<{ readonly source: Source; readonly read: Result }>();
  useLayoutEffect(() => {
    if (!source) return;
    const { input, name } = source;
    start(async (analyst) => {
      const run = async (): Promise<Result> =>
        read(
          analyst,
          typeof input !== 'string' && isWorkbook(input)
            ? input
            : await textOf(input, { chinese: true }),
        );
      return { source, read: await (name ? withinAsync({ named: printable(name) }, run) : run()) };
    });
  }, [source, ...options]);
  return {
    ...work,
    result: source && work.result?.source === source ? work.result.read : undefined,
  };
}

/** It acts as it is typed in, so that leaving it doesn't make the button below it wait. */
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

interface OfferProps {
  readonly course: Course;
  /** Of the button that takes it. */
  readonly label?: string;
  /** Another is on its way. */
  readonly isStale?: boolean;
  readonly onChoose: () => void;
  readonly onAnother?: () => void;
  /** What else to know before taking it. */
  readonly children?: ComponentChildren;
}

/** A board to look at before it is taken. The button stays in sight while the dialog scrolls. */
export function Offer({
  course,
  label,
  isStale,
  onChoose,
  onAnother,
  children,
}: OfferProps): VNode {
  const text = say(sourceText);
  return (
    <>
      <div class="offer">
        <Drawing board={course.board} />
        <div role="alert">
          <p class="muted">{describeContents(course.board, language.value)}</p>
          {children}
        </div>
      </div>
      <div class="workshop-actions dialog-foot">
        {onAnother && <Button label={text.another} onClick={onAnother} />}
        <Button look="primary" label={label ?? text.use} disabled={isStale} onClick={onChoose} />
      </div>
    </>
  );
}

/** Brings the offer into sight as it comes. */
export function useShown(result: unknown): void {
  useLayoutEffect(() => {
    document.querySelector('dialog .offer')?.scrollIntoView({ block: 'nearest' });
  }, [result]);
}
