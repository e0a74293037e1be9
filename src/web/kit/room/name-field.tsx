import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { LIMITS } from '#core/limits';
import { Field } from '../fields.tsx';

interface NameFieldProps {
  readonly label: string;
  readonly name: Signal<string>;
}

export function NameField({ label, name }: NameFieldProps): VNode {
  return (
    <Field label={label}>
      <input
        autocomplete="nickname"
        autocapitalize="words"
        maxLength={LIMITS.nameLength}
        value={name.value}
        onInput={({ currentTarget }) => (name.value = currentTarget.value)}
      />
    </Field>
  );
}
