import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LANGUAGE_NAMES } from '#locales/languages';
import { menuText } from '#locales/menu';
import { commonText } from '#locales/page';
import { type Closable, Dialog } from './dialog.tsx';
import { Choice, Select, Toggle } from './fields.tsx';
import { changeSettings, type Settings, say, settings } from './settings.ts';

interface Binding<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function SettingsDialog({ onClose }: Closable): VNode {
  const text = say(menuText);
  const isKept = useSignal(true);
  const bind = <Key extends keyof Settings & keyof typeof text>(
    key: Key,
  ): Binding<Settings[Key]> => ({
    label: text[key],
    value: settings.value[key],
    onChange: (value) => (isKept.value = changeSettings({ [key]: value })),
  });
  const named = <Key extends keyof typeof text>(...keys: Key[]): [Key, (typeof text)[Key]][] =>
    keys.map((key) => [key, text[key]]);
  return (
    <Dialog title={say(commonText).settings} onClose={onClose}>
      <Select
        {...bind('language')}
        options={[...named('system'), ...Object.entries(LANGUAGE_NAMES)]}
      />
      <Choice {...bind('theme')} options={named('system', 'light', 'dark')} />
      <Choice {...bind('motion')} options={named('system', 'full', 'reduced')} />
      <Choice {...bind('speed')} options={named('slow', 'normal', 'fast')} />
      <div>
        <Toggle {...bind('sound')} />
        <Toggle {...bind('directionButtons')} />
        <Toggle {...bind('alwaysHint')} />
        <Toggle {...bind('clock')} />
      </div>
      {!isKept.value && (
        <p role="alert" class="problem">
          {text.notKept}
        </p>
      )}
    </Dialog>
  );
}
