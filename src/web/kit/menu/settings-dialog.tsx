import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Closable, Dialog } from '../dialog.tsx';
import { Choice, Toggle } from '../fields.tsx';
import { messages as common } from '../messages.ts';
import { changeSettings, say, settings } from '../settings.ts';
import type { Settings } from '../settings-format.ts';
import { messages } from './messages.ts';

interface Binding<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function SettingsDialog({ onClose }: Closable): VNode {
  const text = say(messages);
  const isKept = useSignal(true);
  const bind = <Key extends keyof Settings>(key: Key): Binding<Settings[Key]> => ({
    label: text[key],
    value: settings.value[key],
    onChange: (value) => (isKept.value = changeSettings({ [key]: value })),
  });
  const named = <Key extends keyof typeof text>(...keys: Key[]): [Key, (typeof text)[Key]][] =>
    keys.map((key) => [key, text[key]]);
  return (
    <Dialog title={say(common).settings} onClose={onClose}>
      <Choice
        {...bind('language')}
        options={[...named('system'), ['en', 'English'], ['zh', '中文']]}
      />
      <Choice {...bind('theme')} options={named('system', 'light', 'dark')} />
      <Choice {...bind('motion')} options={named('system', 'full', 'reduced')} />
      <Choice {...bind('speed')} options={named('slow', 'normal', 'fast')} />
      <div>
        <Toggle {...bind('sound')} />
        <Toggle {...bind('directionButtons')} />
        <Toggle {...bind('alwaysHint')} />
      </div>
      {!isKept.value && (
        <p role="alert" class="problem">
          {text.notKept}
        </p>
      )}
    </Dialog>
  );
}
