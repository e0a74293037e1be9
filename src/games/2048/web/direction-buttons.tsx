import type { VNode } from 'preact';
import type { Direction } from '#2048/rules/lines';
import { directionText } from '#locales/2048';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { say } from '#web/kit/settings';

/** The order of the directions wherever they are shown side by side. */
export const DIRECTION_ROW = ['left', 'up', 'down', 'right'] as const;

export function DirectionButtons({ onPress }: { onPress: (direction: Direction) => void }): VNode {
  return (
    <div class="direction-buttons row">
      {DIRECTION_ROW.map((direction) => (
        <Button
          key={direction}
          label={say(directionText)[direction]}
          icon={ICONS[direction]}
          iconOnly
          onClick={() => onPress(direction)}
        />
      ))}
    </div>
  );
}
