import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Button } from '../../../../ui/button.tsx';
import { type Closable, Dialog } from '../../../../ui/dialog.tsx';
import { Choice, Select } from '../../../../ui/fields.tsx';
import { say } from '../../../../ui/settings.ts';
import { LARGEST_TILE, LONGEST_SIDE, SHORTEST_SIDE } from '../../rules/board.ts';
import type { Size } from '../../rules/gameboard.ts';
import { DEFAULT_TARGET, type GameOptions, SMALLEST_TARGET } from '../../rules/options.ts';
import { messages as common } from '../messages.ts';
import { sizeName } from '../scores.tsx';
import { messages } from './messages.ts';

const USUAL_SIDES = [3, 4, 5, 6, 8];
const SIDES = range(SHORTEST_SIDE, LONGEST_SIDE);

interface SetupProps extends Closable {
  readonly options: GameOptions;
  readonly onStart: (options: GameOptions) => void;
}

export function SetupDialog({ options, onStart, onClose }: SetupProps): VNode {
  const text = say(messages);
  const size = useSignal(options.size);
  // A target that was only the most a small board could hold shouldn't follow to a larger one.
  const wasCapped = options.target === targetsOn(options.size).at(-1);
  const wanted = useSignal(wasCapped ? Math.max(options.target, DEFAULT_TARGET) : options.target);
  const { rows, columns } = size.value;
  const targets = targetsOn(size.value);
  const target = Math.min(wanted.value, Math.max(...targets));
  const resize = (change: Partial<Size>): void => {
    size.value = { ...size.value, ...change };
  };
  return (
    <Dialog title={say(common).setup} onClose={onClose}>
      <Choice
        label={text.square}
        value={rows === columns ? rows : 0}
        options={USUAL_SIDES.map((side) => [side, sizeName({ rows: side, columns: side })])}
        onChange={(side) => resize({ rows: side, columns: side })}
      />
      <div class="field-row">
        <Select
          label={text.rows}
          value={rows}
          options={labelled(SIDES)}
          onChange={(side) => resize({ rows: side })}
        />
        <Select
          label={text.columns}
          value={columns}
          options={labelled(SIDES)}
          onChange={(side) => resize({ columns: side })}
        />
        <Select
          label={text.target}
          value={target}
          options={labelled(targets)}
          onChange={(tile) => (wanted.value = tile)}
        />
      </div>
      <Button
        look="primary"
        label={text.start}
        onClick={() => onStart({ size: size.value, target })}
      />
    </Dialog>
  );
}

/** Only those that fit: a tile needs a cell for each halving, down to a new 4. */
function targetsOn({ rows, columns }: Size): number[] {
  const last = Math.min(rows * columns + 1, Math.log2(LARGEST_TILE));
  return range(Math.log2(SMALLEST_TARGET), last).map((exponent) => 2 ** exponent);
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function labelled(numbers: readonly number[]): [number, string][] {
  return numbers.map((number) => [number, String(number)]);
}
