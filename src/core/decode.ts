import { refuse } from '#locales/games';
import { badArgument } from './arguments.ts';
import { checkFileSize } from './text.ts';

/** Windows-1252 holds every printable character of Latin-1, at the same bytes. */
export type LegacyEncoding = 'windows-1252' | 'gb18030';

/** Enough to tell the byte order, however long the file is. */
const SAMPLE_BYTES = 4096;

/**
 * A user's file as text, without its byte order mark: UTF-16 with or without one, else strict
 * UTF-8, else the legacy encoding.
 */
export function decodeText(bytes: Uint8Array, legacy: LegacyEncoding = 'windows-1252'): string {
  if (!ArrayBuffer.isView(bytes)) throw badArgument('file', '"text" or new Uint8Array(…)', bytes);
  checkFileSize(bytes.length);
  const wide = utf16Order(bytes);
  const text = wide
    ? decodeStrictly(bytes, wide)
    : (decodeStrictly(bytes, 'utf-8') ?? decodeLegacy(bytes, legacy));
  if (text === undefined || text.includes('\0')) throw refuse('not-text');
  return text;
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // No other encoding has zeros. Here they are the high bytes of digits and punctuation.
  const zeros = [0, 0];
  bytes.subarray(0, SAMPLE_BYTES).forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  if (zeros[0] + zeros[1] === 0) return undefined;
  return zeros[1] >= zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeLegacy(bytes: Uint8Array, encoding: LegacyEncoding): string {
  const decoder = new TextDecoder(encoding);
  // Some versions of Node read Windows-1252 as Latin-1 unless they are given a stream.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
