import { phrase } from '#i18n/text';
import { commonText } from '#locales/page';
import { notify, warn } from './notices.ts';

/**
 * Copies the text and says so. If the browser refuses, the text is shown to be copied by hand.
 * A page over plain HTTP has no clipboard API, and can copy only from a `field` that holds the text.
 */
export async function copyText(text: string, field?: HTMLInputElement | null): Promise<void> {
  try {
    const selected = isSecureContext ? undefined : field;
    selected?.select();
    if (!selected || !document.execCommand('copy')) await navigator.clipboard.writeText(text);
    notify(phrase(commonText, 'copied'));
  } catch {
    warn(phrase(commonText, 'notCopied'), text);
  }
}
