import { inputErrors } from './input-error.ts';
import { LIMITS } from './limits.ts';

const refuse = inputErrors({
  en: {
    'file-too-large': (megabytes: number) => `The file is larger than ${megabytes} MB.`,
    'text-too-long': (text: string, most: number) => `${text} is longer than ${most} characters.`,
  },
  zh: {
    'file-too-large': (megabytes) => `文件超过了 ${megabytes} MB。`,
    'text-too-long': (text, most) => `${text} 超过了 ${most} 个字符。`,
  },
});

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
  if (text.length > most) throw refuse('text-too-long', quote(text), most);
  return text;
}

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw refuse('file-too-large', LIMITS.fileBytes / 2 ** 20);
}
