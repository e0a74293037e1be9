import { InputError } from '#core/input-error';
import { translate } from '#core/language';
import { dismiss, type Notice, warn } from '#web/kit/notices';
import { messages } from '../messages.ts';

let warning: Notice | undefined;

/** Warns once for each spell of trouble, and not again with every move. */
export function storageFailed(error: unknown): void {
  warning ??= warn(
    error instanceof InputError
      ? error.messages
      : translate((language) => messages[language].notSaving),
  );
}

export function storageWorked(): void {
  if (warning) dismiss(warning);
  warning = undefined;
}
