// The choice of a game's size and target.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LARGEST_TILE, LONGEST_SIDE, largestPossible, SHORTEST_SIDE } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DEFAULT_TARGET, type GameOptions, SMALLEST_TARGET } from '#2048/rules/play';
import { menuText, setupText } from '#locales/2048-menu';
import { Button } from '#web/kit/button';
import { type Closable, Dialog } from '#web/kit/dialog';
import { Choice, Select } from '#web/kit/fields';
import { say } from '#web/kit/settings';
import { sizeName } from './game-screen.tsx';

export const USUAL_SIDES = [3, 4, 5, 6, 8];

interface SetupProps extends Closable {
  readonly options: GameOptions;
  readonly onStart: (options: GameOptions) => void;
}

export function SetupDialog({ options, onStart, onClose }: SetupProps): VNode {
  const text = say(setupText);
  const size = useSignal(options.size);
  // A target that was only the most a small board could hold shouldn't follow to a larger one.
  const wasCapped = options.target === targetsOn(options.size).at(-1);
  const wanted = useSignal(wasCapped ? Math.max(options.target, DEFAULT_TARGET) : options.target);
  const { rows, columns } = size.value;
  const targets = targetsOn(size.value);
  const target = Math.min(wanted.value, Math.max(...targets));
  const resize = (next: Size): void => {
    size.value = next;
  };
  return (
    <Dialog title={say(menuText).setup} onClose={onClose}>
      <Choice
        label={text.square}
        value={rows === columns ? rows : 0}
        options={USUAL_SIDES.map((side) => [side, sizeName({ rows: side, columns: side })])}
        onChange={(side) => resize({ rows: side, columns: side })}
      />
      <div class="field-row">
        <SideSelects size={size.value} onChange={resize} />
        <Select
          label={text.target}
          value={target}
          options={numberOptions(targets)}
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

export function targetsOn(size: Size): number[] {
  const last = Math.log2(Math.min(largestPossible(size), LARGEST_TILE));
  return range(Math.log2(SMALLEST_TARGET), last).map((exponent) => 2 ** exponent);
}

interface SideSelectsProps {
  readonly size: Size;
  readonly onChange: (size: Size) => void;
}

export function SideSelects({ size: { rows, columns }, onChange }: SideSelectsProps): VNode {
  const size = { rows, columns };
  return (
    <>
      {(['rows', 'columns'] as const).map((side) => (
        <Select
          key={side}
          label={say(setupText)[side]}
          value={size[side]}
          options={numberOptions(range(SHORTEST_SIDE, LONGEST_SIDE))}
          onChange={(length) => onChange({ ...size, [side]: length })}
        />
      ))}
    </>
  );
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function numberOptions(numbers: readonly number[]): [number, string][] {
  return numbers.map((number) => [number, String(number)]);
}
