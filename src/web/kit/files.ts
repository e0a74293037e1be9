// Files that leave the page, and files that enter it.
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

export function fileName(subject: string, extension: string): string {
  return `slideclimb-${subject}-${new Date().toISOString().slice(0, 10)}${extension}`;
}

/** Files of records, as `slideclimb replay` reads them, numbered from the second on. */
export function downloadRecords(subject: string, files: readonly string[]): void {
  files.forEach((file, index) => {
    const name = fileName(index === 0 ? subject : `${subject}-${index + 1}`, '.json');
    download(name, file, 'application/json');
  });
}

/** A file of games, or pasted text, as text. The decoder is large, and loads with the first file. */
export async function textOf(input: Uint8Array | string): Promise<string> {
  if (typeof input === 'string') return input;
  return (await import('./decoder.ts')).withDecoder((decoder) => decoder.decodeText(input));
}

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
