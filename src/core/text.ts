import { refuse } from '#locales/core';
import { LIMITS } from './limits.ts';

/** Controls and direction overrides could drive a terminal or disguise the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Users' text as one line that is safe to show anywhere. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(UNPRINTABLE, '\ufffd');
}

const QUOTED_LENGTH = 40;

/** Users' input as an error message shows it: short, printable and in quotes. */
export function quote(input: unknown): string {
  const text = String(input);
  return `"${printable(text.slice(0, QUOTED_LENGTH))}${text.length > QUOTED_LENGTH ? '…' : ''}"`;
}

export function checkLength(text: string, most: number): string {
  if (text.length > most) throw refuse('text-too-long', { text: quote(text), most });
  return text;
}

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    throw refuse('file-too-large', { megabytes: LIMITS.fileBytes / 2 ** 20 });
}
