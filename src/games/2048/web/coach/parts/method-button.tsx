import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Method } from '#2048/engine/advisor';
import { canSolve } from '#2048/engine/solver/solve';
import type { Size } from '#2048/rules/gameboard';
import { sizeName } from '#2048/web/scores';
import { methodText } from '#locales/coach';
import { valueText } from '#locales/review';
import { Button } from '#web/kit/button';
import { type Closable, Dialog } from '#web/kit/dialog';
import { ICONS } from '#web/kit/icon';
import { say } from '#web/kit/settings';
import { engine } from '../engine/client.ts';
import { formatDone, Meter } from './meter.tsx';
import './parts.css';

interface MethodProps {
  readonly method: Method;
  readonly size: Size;
}

/** Says whether values are exact or estimated, and offers to make them exact where that can be. */
export function MethodButton({ method, size }: MethodProps): VNode {
  const text = say(valueText);
  const isOpen = useSignal(false);
  const close = (): void => void (isOpen.value = false);
  if (method === 'exact' || !canSolve(size)) {
    return (
      <AboutButton
        label={text.methods[method]}
        title={text.aboutValues}
        text={say(methodText)[method]}
      />
    );
  }
  const offer =
    engine.solving.value === undefined
      ? text.solvable
      : text.solvingShare({ share: formatDone(engine.solving.value) });
  return (
    <div class="method solvable compact">
      <Button look="quiet" label={offer} onClick={() => (isOpen.value = true)} />
      {isOpen.value && <SolveDialog size={size} onClose={close} />}
    </div>
  );
}

/** A short label for some figures, which opens their explanation. */
export function AboutButton({
  label,
  title,
  text,
}: Record<'label' | 'title' | 'text', string>): VNode {
  const isOpen = useSignal(false);
  return (
    <div class="method compact">
      <Button look="quiet" label={label} icon={ICONS.help} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title={title} onClose={() => (isOpen.value = false)}>
          <p>{text}</p>
        </Dialog>
      )}
    </div>
  );
}

function SolveDialog({ size, onClose }: { readonly size: Size } & Closable): VNode {
  const text = say(valueText);
  const isSolving = engine.solving.value !== undefined;
  return (
    <Dialog title={text.question({ size: sizeName(size) })} onClose={onClose}>
      <p>{isSolving ? text.meanwhile : text.cost}</p>
      {isSolving && <Meter label={text.tasks.solve} done={engine.solving.value} />}
      {/* One button for both, so that it keeps the focus. */}
      <Button
        look={isSolving ? 'plain' : 'primary'}
        label={isSolving ? text.cancel : text.solve}
        onClick={() => (isSolving ? engine.stopSolving() : engine.startSolving(size))}
      />
      {!isSolving && <Button label={text.notNow} onClick={onClose} />}
    </Dialog>
  );
}
