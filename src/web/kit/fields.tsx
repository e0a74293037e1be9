// The parts of a form: its labelled controls, and the reason why what was entered is refused.
import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { LIMITS } from '#core/input';
import type { Localized } from '#i18n/text';
import { say } from './settings.ts';
import './styles/fields.css';

interface ValueProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends ValueProps<Value> {
  readonly options: readonly (readonly [value: Value, label: string])[];
}

/** A few choices side by side. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              class="covering"
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Many choices in a drop-down list. */
export function Select<Value>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  return (
    <Field label={label}>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Toggle({ label, value, onChange }: ValueProps<boolean>): VNode {
  return (
    <label class="toggle">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

/** Labels one input, select or textarea. */
export function Field(props: {
  readonly label: string;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <label class="field">
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}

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

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Why something was refused, spoken as it appears. */
export function Problem({ text }: { readonly text: Localized | undefined }): VNode | undefined {
  return (
    text && (
      <p role="alert" class="problem" ref={reveal}>
        {say(text)}
      </p>
    )
  );
}
