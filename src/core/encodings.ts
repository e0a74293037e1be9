// The text encodings that files are read in, by the labels that TextDecoder takes.
import { refuse } from '#locales/encodings';
import { quote } from './input.ts';

/** The encodings that the page offers, which include all that are detected. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'macintosh',
  'windows-1250',
  'windows-1257',
  'windows-1251',
  'ibm866',
  'koi8-r',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1258',
  'windows-874',
  'gb18030',
  'big5',
  'shift_jis',
  'euc-kr',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The standard name for a label, such as `windows-1252` for `Latin1`. */
export function checkEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw refuse('unknown-encoding', { name: quote(label) });
  }
}
