import type { VNode } from 'preact';
import { LONGEST_SIDE, SHORTEST_SIDE } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { setupText } from '#locales/2048-menu';
import { Select } from '#web/kit/fields';
import { say } from '#web/kit/settings';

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
          options={labelled(range(SHORTEST_SIDE, LONGEST_SIDE))}
          onChange={(length) => onChange({ ...size, [side]: length })}
        />
      ))}
    </>
  );
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function labelled(numbers: readonly number[]): [number, string][] {
  return numbers.map((number) => [number, String(number)]);
}
