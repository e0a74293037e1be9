import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeHaste, findHaste, type Graded } from '#2048/clock/haste';
import { hasteText } from '#locales/clock';
import { Button } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { language, say } from '#web/kit/settings';

const CLOCK_ICON = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2';

interface HasteProps extends Graded {
  readonly times: readonly (number | undefined)[];
  readonly onVisit: (move: number) => void;
}

/** One line of the review's summary, which opens the hurried moves. A game without times has none. */
export function HastePart({ times, moves, turningPoints, onVisit }: HasteProps): VNode | null {
  const haste = useMemo(() => findHaste(times, { moves, turningPoints }), [moves, turningPoints]);
  const isOpen = useSignal(false);
  if (!haste) return null;
  const text = say(hasteText);
  const { summary, moves: hurried } = describeHaste(haste, language.value);
  const close = (): void => {
    isOpen.value = false;
  };
  return (
    <div class="row compact">
      <Button
        look="quiet"
        label={text.count({ hurried: haste.hurried.length })}
        icon={CLOCK_ICON}
        onClick={() => (isOpen.value = true)}
      />
      {isOpen.value && (
        <Dialog title={text.title} onClose={close}>
          <p>{summary}</p>
          {hurried.length > 0 && (
            <div class="menu" onClick={close}>
              {hurried.map(({ move, text: label }) => (
                <Button key={move} look="listed" label={label} onClick={() => onVisit(move)} />
              ))}
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}
