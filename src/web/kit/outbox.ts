// The two ways in which something leaves the page.

import { phrase } from '#i18n/text';
import { commonText } from '#locales/page';
import { notify, warn } from './notices.ts';

/** Time for the browser to begin the download. */
const KEEP_FILE_MS = 60_000;

export function download(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** Says how it went. Show the text too, since a browser may refuse. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(phrase(commonText, 'copied'));
  } catch {
    warn(phrase(commonText, 'notCopied'));
  }
}
