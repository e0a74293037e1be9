import type { VNode } from 'preact';
import { Select } from '../../../../ui/fields.tsx';
import { say } from '../../../../ui/settings.ts';
import { LONGEST_SIDE, SHORTEST_SIDE } from '../../rules/board.ts';
import type { Size } from '../../rules/gameboard.ts';
import { messages } from './messages.ts';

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
          label={say(messages)[side]}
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
