// The detector weighs 700 kB, so the page reaches this file only through `textOf` in its kit.
import { chardet } from 'jschardet';
import { refuse } from '#locales/games';
import { badArgument } from './arguments.ts';
import { checkFileSize } from './text.ts';

/** The detector's names, and those of TextDecoder. Windows-1252 includes Latin-1. */
const LABELS: Readonly<Record<string, string>> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
  gb18030: 'gb18030',
};

export interface Decoding {
  /** Whether it may be GB 18030. Not so for games: a short replay's bytes pass for Chinese. */
  readonly chinese?: boolean;
}

/** A user's file as text, without its byte order mark. */
export function decodeText(bytes: Uint8Array, { chinese }: Decoding = {}): string {
  if (!ArrayBuffer.isView(bytes)) throw badArgument('file', '"text" or new Uint8Array(…)', bytes);
  checkFileSize(bytes.length);
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(LABELS).filter((name) => chinese || name !== 'gb18030'),
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  if (!encoding) throw refuse('not-text');
  // The detector has one name for both byte order marks.
  const decoder = new TextDecoder(
    encoding === 'utf-16' && bytes[0] === 0xfe ? 'utf-16be' : LABELS[encoding],
  );
  // Some versions of Node read Windows-1252 as Latin-1 unless they are given a stream.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (text.includes('\0')) throw refuse('not-text');
  return text;
}
