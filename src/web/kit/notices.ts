// The notices that appear over any page: brief news, offers to undo, and warnings.
import { signal } from '@preact/signals';
import { InputError } from '#core/input-error';
import { type Localized, phrase } from '#i18n/text';
import { commonText } from '#locales/page';
import { say } from './settings.ts';

export interface Action {
  readonly label: Localized;
  readonly run: () => unknown;
}

export interface Notice {
  readonly text: Localized;
  /** A warning stays until it is dismissed. */
  readonly isWarning: boolean;
  readonly action?: Action;
  /** Shown so that it can be selected. */
  readonly toCopy?: string;
}

const NEWS_MS = 4000;
const OFFER_MS = 12_000;

export const notices = signal<readonly Notice[]>([]);

/** Brief news, such as "Copied". It stays longer if it has a button. */
export function notify(text: Localized, action?: Action): void {
  dismissSoon(show({ text, isWarning: false, action }));
}

/** Each offer undoes something of its own, so unlike other notices it replaces none with the same text. */
export function offerUndo(text: Localized, run: () => unknown): void {
  const notice = { text, isWarning: false, action: { label: phrase(commonText, 'undo'), run } };
  notices.value = [...notices.peek(), notice];
  dismissSoon(notice);
}

function dismissSoon(notice: Notice): void {
  setTimeout(() => dismiss(notice), notice.action ? OFFER_MS : NEWS_MS);
  // Its button belongs to this page, and must not cover the next.
  if (notice.action) addEventListener('hashchange', () => dismiss(notice), { once: true });
}

export function warn(text: Localized, toCopy?: string): Notice {
  return show({ text, isWarning: true, toCopy });
}

export function warnOf(error: unknown): void {
  warn(explain(error));
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Any error as a sentence. */
export function explain(error: unknown): Localized {
  if (error instanceof InputError) return error.text;
  const cause = error instanceof Error ? error.message : String(error);
  // Browsers word a failed import() differently, but all of them call it a module.
  const isImport = /module|preload/i.test(cause);
  return isImport ? phrase(commonText, 'notLoaded') : phrase(commonText, 'failed', { cause });
}

function show(notice: Notice): Notice {
  notices.value = [...notices.peek().filter(({ text }) => say(text) !== say(notice.text)), notice];
  return notice;
}
