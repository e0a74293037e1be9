import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { figureText } from '#locales/workshop';
import { checkSecondsPerTurn } from '#snakes/analysis/pace';
import { parseNumber } from '#snakes/formats/typed-number';
import { MOST_PLAYERS } from '#snakes/rules/options';
import { TextField } from '#snakes/web/setup/text-field';
import { Select } from '#web/kit/fields';
import { warnOf } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import type { Pace } from './forecast.ts';

const COUNTS = Array.from({ length: MOST_PLAYERS }, (_, seat) => seat + 1);

export function PaceFields({ pace }: { readonly pace: Signal<Pace> }): VNode {
  const text = say(figureText);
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
