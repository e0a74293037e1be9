// These libraries weigh 900 kB, so the page reaches this file only through `textOf` in its kit.
// In a browser, iconv-lite needs the packages `buffer` and `string_decoder`.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { refuse } from '#locales/games';
import { badArgument } from './arguments.ts';
import { fileKind } from './file-kind.ts';
import { type Reader, unpackBinary } from './game-file.ts';
import { checkFileSize } from './text.ts';

/** As the detector names them. Windows-1252 includes Latin-1. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

export interface Decoding {
  /** Whether it may be GB 18030. Not so for games: a short replay's bytes pass for Chinese. */
  readonly chinese?: boolean;
}

/** A user's file as text, without its byte order mark. */
export function decodeText(bytes: Uint8Array, { chinese }: Decoding = {}): string {
  if (!ArrayBuffer.isView(bytes)) throw badArgument('file', '"text" or new Uint8Array(…)', bytes);
  checkFileSize(bytes.length);
  const kind = fileKind(bytes);
  if (kind) throw refuse('not-text', { kind });
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: chinese ? [...ENCODINGS, 'gb18030'] : ENCODINGS,
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  if (!encoding) throw refuse('not-text', { kind: 'unknown' });
  // iconv-lite sees to marks and byte order, under the encoding's plain name.
  const text = iconv.decode(bytes, encoding.replace(/-(sig|le|be)$/, ''));
  if (text.includes('\0')) throw refuse('not-text', { kind: 'unknown' });
  return text;
}

/** A file of games, text or binary, as the text that `findGames` reads. */
export function decodeGames(readers: readonly Reader[], file: Uint8Array | string): string {
  const unpacked = unpackBinary(readers, file);
  return typeof unpacked === 'string' ? unpacked : decodeText(unpacked);
}
