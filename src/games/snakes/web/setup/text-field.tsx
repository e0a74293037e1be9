import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Field } from '#web/kit/fields';

interface TextFieldProps {
  readonly label: string;
  readonly value: string | number;
  /** Called when the typing is done, so that half a number is never acted on. */
  readonly onChange: (text: string) => void;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly inputMode?: 'numeric' | 'decimal';
}

export function TextField({ label, value, onChange, ...input }: TextFieldProps): VNode {
  const typed = useSignal<string>();
  return (
    <Field label={label}>
      <input
        {...input}
        autocomplete="off"
        value={typed.value ?? value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onChange={({ currentTarget }) => {
          typed.value = undefined;
          onChange(currentTarget.value);
        }}
      />
    </Field>
  );
}
