import { signal } from '@preact/signals';
import { InputError } from '#core/input-error';
import { type Translated, translate } from '#core/language';
import { messages } from './messages.ts';

export interface Notice {
  readonly text: Translated;
  /** A warning stays until it is dismissed. */
  readonly isWarning: boolean;
}

const NEWS_MS = 4000;

export const notices = signal<readonly Notice[]>([]);

/** Brief news, such as "Copied". */
export function notify(text: Translated): void {
  const notice = show({ text, isWarning: false });
  setTimeout(() => dismiss(notice), NEWS_MS);
}

export function warn(text: Translated): Notice {
  return show({ text, isWarning: true });
}

export function warnOf(error: unknown): void {
  warn(explain(error));
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Any error as a sentence. */
export function explain(error: unknown): Translated {
  if (error instanceof InputError) return error.messages;
  const cause = error instanceof Error ? error.message : String(error);
  // Browsers word a failed import() differently, but all of them call it a module.
  const isImport = /module|preload/i.test(cause);
  return translate((language) =>
    isImport ? messages[language].notLoaded : messages[language].failed(cause),
  );
}

function show(notice: Notice): Notice {
  notices.value = [...notices.peek().filter(({ text }) => text.en !== notice.text.en), notice];
  return notice;
}
