// What the game's forms need besides the kit's fields.
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Field } from '#web/kit/fields';

export interface TextInputProps {
  readonly value: string | number;
  /** Called when the typing is done, so that half a number is never acted on. */
  readonly onChange?: (text: string) => void;
  /** Called at each key, so that no words are lost to a reload. */
  readonly onType?: (text: string) => void;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly inputMode?: 'numeric' | 'decimal';
}

/** It shows what is being typed until that is done, and `value` at any other time. */
function TextInput({ value, onChange, onType, ...input }: TextInputProps): VNode {
  const typed = useSignal<string>();
  return (
    <input
      {...input}
      autocomplete="off"
      value={typed.value ?? value}
      onInput={({ currentTarget }) => {
        typed.value = currentTarget.value;
        onType?.(currentTarget.value);
      }}
      onChange={({ currentTarget }) => {
        typed.value = undefined;
        onChange?.(currentTarget.value);
      }}
      // A letter that is typed and then deleted is no change.
      onBlur={() => (typed.value = undefined)}
    />
  );
}

export function TextField({ label, ...input }: TextInputProps & { readonly label: string }): VNode {
  return (
    <Field label={label}>
      <TextInput {...input} />
    </Field>
  );
}

/** The props that make a choice or a toggle show a signal and set it. */
export function boundTo<Value>(signal: Signal<Value>): {
  value: Value;
  onChange: (value: Value) => void;
} {
  return { value: signal.value, onChange: (value) => (signal.value = value) };
}
