import { InputError } from '#core/input-error';
import { phrase } from '#i18n/text';
import { appText } from '#locales/page';
import { dismiss, type Notice, warn } from '#web/kit/notices';

let warning: Notice | undefined;

/** Warns once for each spell of trouble, and not again with every move. */
export function storageFailed(error: unknown): void {
  warning ??= warn(error instanceof InputError ? error.text : phrase(appText, 'notSaving'));
}

export function storageWorked(): void {
  if (warning) dismiss(warning);
  warning = undefined;
}
