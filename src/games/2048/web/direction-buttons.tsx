import type { VNode } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { ICONS } from '../../../ui/icon.tsx';
import { say } from '../../../ui/settings.ts';
import type { Direction } from '../rules/lines.ts';
import { directionNames } from '../wording.ts';

/** The directions as they stand side by side. */
export const DIRECTION_ROW = ['left', 'up', 'down', 'right'] as const;

export function DirectionButtons({ onPress }: { onPress: (direction: Direction) => void }): VNode {
  return (
    <div class="direction-buttons">
      {DIRECTION_ROW.map((direction) => (
        <Button
          key={direction}
          label={say(directionNames)[direction]}
          icon={ICONS[direction]}
          iconOnly
          onClick={() => onPress(direction)}
        />
      ))}
    </div>
  );
}
