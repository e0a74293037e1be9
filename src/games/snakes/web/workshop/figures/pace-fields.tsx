import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Select } from '../../../../../ui/fields.tsx';
import { warnOf } from '../../../../../ui/notices.ts';
import { say } from '../../../../../ui/settings.ts';
import { checkSecondsPerTurn } from '../../../analysis/pace.ts';
import { MOST_PLAYERS } from '../../../rules/options.ts';
import { TextField } from '../../setup/text-field.tsx';
import { parseNumber } from '../../typed-number.ts';
import type { Pace } from './forecast.ts';
import { messages } from './messages.ts';

const COUNTS = Array.from({ length: MOST_PLAYERS }, (_, seat) => seat + 1);

export function PaceFields({ pace }: { readonly pace: Signal<Pace> }): VNode {
  const text = say(messages);
  const changeSeconds = (typed: string): void => {
    try {
      pace.value = { ...pace.value, secondsPerTurn: checkSecondsPerTurn(parseNumber(typed)) };
    } catch (error) {
      warnOf(error);
    }
  };
  return (
    <div class="field-row">
      <Select
        label={text.players}
        value={pace.value.players}
        options={COUNTS.map((count) => [count, String(count)])}
        onChange={(players) => (pace.value = { ...pace.value, players })}
      />
      <TextField
        label={text.seconds}
        inputMode="decimal"
        value={pace.value.secondsPerTurn}
        onChange={changeSeconds}
      />
    </div>
  );
}
