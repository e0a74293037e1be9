// Takes a user's data by file, by a drop anywhere on the page, or by paste.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { checkFileSize, printable } from '#core/input';
import { InputError, locate } from '#core/input-error';
import type { Localized } from '#i18n/text';
import { intakeText } from '#locales/games';
import { Button, ICONS, Icon } from './button.tsx';
import { Field, Problem } from './fields.tsx';
import { explain } from './notices.ts';
import { say } from './settings.ts';
import './intake.css';

type Source = File | string;

type Reader = (input: Uint8Array | string, name?: string) => unknown;

interface IntakeProps {
  /** Called with each file's bytes and name, or with pasted text. What it throws is shown here. */
  readonly onInput: Reader;
  /** Called once everything in one choice, drop or paste has been tried, even if some failed. */
  readonly onDone?: () => void;
  /** Text that was pasted before, and is to be changed. */
  readonly pasted?: string;
}

export function Intake({ onInput, onDone, pasted = '' }: IntakeProps): VNode {
  const text = say(intakeText);
  const typed = useSignal(pasted);
  const problems = useSignal<readonly Localized[]>([]);
  const take = async (sources: readonly Source[]): Promise<void> => {
    problems.value = [];
    for (const source of sources) {
      try {
        await read(source, onInput);
      } catch (error) {
        problems.value = [...problems.value, explain(error)];
      }
    }
    onDone?.();
  };
  useDropAndPaste(take);
  const takeChosen = (input: HTMLInputElement): void => {
    void take([...(input.files ?? [])]);
    // So that choosing the same file again, once it is mended, is a change too.
    input.value = '';
  };
  return (
    <div class="intake stack gap-3">
      <div class="drop-zone centered gap-2 small">
        <label class="button plain">
          <Icon path={ICONS.upload} />
          {text.choose}
          <input
            class="covering"
            type="file"
            multiple
            onChange={({ currentTarget }) => takeChosen(currentTarget)}
          />
        </label>
        <span class="muted">{text.orDrop}</span>
      </div>
      <Field label={text.paste}>
        <textarea
          rows={pasted ? 10 : 2}
          defaultValue={pasted}
          spellcheck={false}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
      </Field>
      {typed.value && <Button label={text.read} onClick={() => take([typed.value])} />}
      {problems.value.map((problem, index) => (
        <Problem key={index} text={problem} />
      ))}
    </div>
  );
}

async function read(source: Source, onInput: Reader): Promise<unknown> {
  if (typeof source === 'string') return onInput(source);
  try {
    checkFileSize(source.size);
    return await onInput(new Uint8Array(await source.arrayBuffer()), source.name);
  } catch (error) {
    throw error instanceof InputError ? locate(error, { named: printable(source.name) }) : error;
  }
}

function useDropAndPaste(take: (sources: readonly Source[]) => unknown): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const receive = (event: Event, data: DataTransfer | null): void => {
      const text = data?.getData('text');
      const files = [...(data?.files ?? [])];
      const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
      // A spreadsheet copies a picture of its cells beside their text, so on paste the text wins.
      const isText = text && (event.type === 'paste' || files.length === 0);
      if (isText ? isTyping : files.length === 0) return;
      event.preventDefault();
      latest.current(isText ? [text] : files);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('dragover', (event) => event.preventDefault(), options);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
    addEventListener('paste', (event) => receive(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);
}
