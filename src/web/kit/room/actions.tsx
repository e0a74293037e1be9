// Sending actions to a room, and waiting for the time when they are allowed.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError } from '#core/input-error';
import { type Localized, phrase } from '#i18n/text';
import { roomText } from '#locales/rooms';
import { HOUR } from '#online/limits';
import type { Room } from '#online/room';
import { Button, type ButtonProps } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import { dismiss, explain, warn, warnOf } from '../notices.ts';
import { say } from '../settings.ts';

/** Refusals that need no warning, as the screen shows that someone was quicker or the room has closed. */
const OBVIOUS = new Set([
  'game-moved-on',
  'game-over',
  'no-question',
  'removed',
  'room-deleted',
  'closed',
]);
const TURN_HAS_PASSED = new Set(['game-moved-on', 'game-over', 'not-your-turn']);
const READING_MS = 10_000;

export function warnOfRefusal(error: unknown): void {
  if (!(error instanceof InputError && OBVIOUS.has(error.code))) warnOf(error);
}

/** For a move that the player has made, which must never vanish with no word. */
export function warnOfLostMove({ view }: Room, error: unknown): void {
  if (!(error instanceof InputError)) warnOf(error);
  else if (error.code === 'too-late') {
    // The card over the board tells of those in the present round.
    if (view.lateMoves === 0) warnOfLateMoves(Number(error.values?.moves));
  } else if (!TURN_HAS_PASSED.has(error.code)) warnOfRefusal(error);
  else if (view.quiz)
    tell(phrase(roomText, view.phase === 'over' ? 'lateAnswer' : 'answeredElsewhere'));
  else tell(phrase(roomText, view.race ? 'otherTab' : 'lateTurn'));
}

export function warnOfLateMoves(moves: number): void {
  tell(phrase(roomText, 'lateMoves', { moves }));
}

/** The game goes on under it, so it goes by itself, unless nobody is there to read it. */
function tell(text: Localized): void {
  const warning = warn(text);
  setTimeout(() => document.hidden || dismiss(warning), READING_MS);
}

/** Runs one action at a time, so that a second tap while the first is on its way does nothing. */
export function useAction(onError = warnOfRefusal): {
  isBusy: boolean;
  run: (action: () => Promise<void>) => void;
} {
  const isBusy = useSignal(false);
  return {
    isBusy: isBusy.value,
    run(action) {
      if (isBusy.peek()) return;
      isBusy.value = true;
      action()
        .catch(onError)
        .finally(() => (isBusy.value = false));
    },
  };
}

interface Form {
  readonly isBusy: boolean;
  readonly problem: Localized | undefined;
  readonly send: (action: () => Promise<void>, event?: Event) => void;
}

/** A form that asks the server, and shows a refusal beside its button. */
export function useForm(): Form {
  const problem = useSignal<Localized>();
  const { isBusy, run } = useAction((error) => (problem.value = explain(error)));
  return {
    isBusy,
    problem: problem.value,
    send(action, event) {
      event?.preventDefault();
      problem.value = undefined;
      run(action);
    },
  };
}

interface ActionButtonProps extends Omit<ButtonProps, 'onClick' | 'href'> {
  readonly action: () => Promise<void>;
  /** For what can't be undone: its consequence, shown before it is done. */
  readonly warning?: string;
}

export function ActionButton({ action, warning, ...button }: ActionButtonProps): VNode {
  const { isBusy, run } = useAction();
  const isConfirming = useSignal(false);
  const close = (): void => {
    isConfirming.value = false;
  };
  const confirm = (): void => {
    close();
    run(action);
  };
  return (
    <>
      <Button
        {...button}
        disabled={button.disabled || isBusy}
        onClick={warning ? () => (isConfirming.value = true) : confirm}
      />
      {isConfirming.value && (
        <Dialog title={button.label} onClose={close}>
          <p>{warning}</p>
          <Button look="primary" label={say(roomText).confirm} onClick={confirm} />
          <Button label={say(roomText).cancel} onClick={close} />
        </Dialog>
      )}
    </>
  );
}

/** Whether the server's clock has reached `time`. The component is drawn again when it does. */
export function useTimeReached(room: Room, time: number | null): boolean {
  const [, wake] = useState({});
  const wait = (time ?? Infinity) - room.now();
  useEffect(() => {
    const timer = wait > 0 ? setTimeout(() => wake({}), Math.min(wait, HOUR)) : undefined;
    return () => clearTimeout(timer);
  });
  return wait <= 0;
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The whole seconds until `time`, counting down. */
export function useSecondsUntil(room: Room, time: number): number {
  const seconds = Math.max(0, Math.ceil((time - room.now()) / 1000));
  useTimeReached(room, time - (seconds - 1) * 1000);
  return seconds;
}
