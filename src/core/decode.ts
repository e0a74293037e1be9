// The detector weighs 700 kB, so the page reaches this file only through `textOf` in its kit.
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
  const decoder = new TextDecoder(
    encoding.startsWith('utf-16') ? utf16Label(bytes) : encoding.replace('-sig', ''),
  );
  // Some versions of Node read Windows-1252 as Latin-1 unless they are given a stream.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (text.includes('\0')) throw refuse('not-text', { kind: 'unknown' });
  return text;
}

/**
 * The detector gives no byte order for a file with a mark. Without one it prefers the order that
 * makes more letters, which turns digits and punctuation into Chinese. Their zeros tell the truth.
 */
function utf16Label(bytes: Uint8Array): string {
  const zerosAt = (parity: number): number =>
    bytes.subarray(0, 4096).filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const isBigEndian = bytes[0] === 0xfe || (bytes[0] !== 0xff && zerosAt(0) > zerosAt(1));
  return isBigEndian ? 'utf-16be' : 'utf-16le';
}

/** A file of games, text or binary, as the text that `findGames` reads. */
export function decodeGames(readers: readonly Reader[], file: Uint8Array | string): string {
  const unpacked = unpackBinary(readers, file);
  return typeof unpacked === 'string' ? unpacked : decodeText(unpacked);
}
