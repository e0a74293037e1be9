import { phrase } from '#i18n/text';
import { commonText } from '#locales/page';
import { notify, warn } from './notices.ts';

/**
 * Says how it went. Show the text too, since a browser may refuse. A page over plain HTTP has no
 * clipboard, and can copy only from a `field` that holds the text.
 */
export async function copyText(text: string, field?: HTMLInputElement | null): Promise<void> {
  try {
    const selected = isSecureContext ? undefined : field;
    selected?.select();
    if (!selected || !document.execCommand('copy')) await navigator.clipboard.writeText(text);
    notify(phrase(commonText, 'copied'));
  } catch {
    warn(phrase(commonText, 'notCopied'));
  }
}
