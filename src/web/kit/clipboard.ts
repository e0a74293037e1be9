import { phrase } from '#i18n/text';
import { commonText } from '#locales/page';
import { notify, warn } from './notices.ts';

/** Says how it went. Show the text too, since a browser may refuse. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(phrase(commonText, 'copied'));
  } catch {
    warn(phrase(commonText, 'notCopied'));
  }
}
