// The bytes of a user's file as text. These libraries weigh over 1 MB, so the page and the command load
// this file only when they have a file to read.
// In a browser, iconv-lite needs the packages `buffer` and `string_decoder`.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { note } from '#locales/encodings';
import { refuse } from '#locales/games';
import { checkEncoding, type Encoding } from './encodings.ts';
import { fileKind, type Reader, unpackBinary } from './game-file.ts';
import { badArgument, checkFileSize } from './input.ts';
import type { Note } from './input-error.ts';

/**
 * The encodings to choose among: the detector's name for each, and its standard name. iconv-lite
 * finds the byte order of plain `utf-16` itself, which the detector can get wrong.
 */
type Candidates = Readonly<Record<string, Encoding | 'utf-16'>>;

/** Games are written by programs. A short 2048verse replay, in Latin-1, could pass for Chinese. */
const GAME_ENCODINGS: Candidates = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16',
  'utf-16-be': 'utf-16',
  cp1252: 'windows-1252',
};

/**
 * Boards and questions are saved by people, in whatever their spreadsheet or editor uses. Mac Roman
 * is left out, because the detector takes short files in the far commoner Windows-1252 for it.
 */
const DOCUMENT_ENCODINGS: Candidates = {
  ...GAME_ENCODINGS,
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  cp1258: 'windows-1258',
  cp874: 'windows-874',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
};

/** Ctrl-Z, with which DOS and `copy` end a file. The detector takes it for a sign of binary data. */
const END_OF_FILE = 0x1a;

export interface Decoded {
  /** Without its byte order mark. */
  readonly text: string;
  /** The encoding that was asked for, or detected. ASCII counts as UTF-8. */
  readonly encoding: string;
  /** Names the encoding if it was guessed, since no guess is always right on a short file. */
  readonly notes: readonly Note[];
}

/** A file that a person wrote, in the encoding that `label` names, or else the likeliest one. */
export function decodeDocument(bytes: Uint8Array, label?: string): Decoded {
  checkTextFile(bytes);
  if (label !== undefined) {
    const encoding = checkEncoding(label);
    return { text: decodeAs(bytes, encoding), encoding, notes: [] };
  }
  const { text, encoding } = decodeLikeliest(bytes, DOCUMENT_ENCODINGS);
  if (encoding.startsWith('utf-')) return { text, encoding, notes: [] };
  if (!/\P{ASCII}/u.test(text)) return { text, encoding: 'utf-8', notes: [] };
  return { text, encoding, notes: [note('guessedEncoding', { encoding })] };
}

/** A file that a program wrote, in Unicode or Windows-1252, which includes Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  checkTextFile(bytes);
  return decodeLikeliest(bytes, GAME_ENCODINGS).text;
}

/** A file of games, text or binary, as the text that `findGames` reads. */
export function decodeGames(readers: readonly Reader[], file: Uint8Array | string): string {
  const unpacked = unpackBinary(readers, file);
  return typeof unpacked === 'string' ? unpacked : decodeText(unpacked);
}

function checkTextFile(bytes: Uint8Array): void {
  if (!ArrayBuffer.isView(bytes)) throw badArgument('file', '"text" or new Uint8Array(…)', bytes);
  checkFileSize(bytes.length);
  const kind = fileKind(bytes);
  if (kind) throw refuse('not-text', { kind });
}

function decodeLikeliest(
  bytes: Uint8Array,
  candidates: Candidates,
): { text: string; encoding: string } {
  const found = chardet.detect(bytes.at(-1) === END_OF_FILE ? bytes.subarray(0, -1) : bytes, {
    includeEncodings: Object.keys(candidates),
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  if (!found.encoding) throw refuse('not-text', { kind: 'unknown' });
  const encoding = candidates[found.encoding];
  return { text: checkText(iconv.decode(bytes, encoding)), encoding };
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses € and curly quotes.
  return checkText(decoder.decode(bytes, { stream: true }) + decoder.decode());
}

function checkText(text: string): string {
  if (text.includes('\0')) throw refuse('not-text', { kind: 'unknown' });
  return text.charCodeAt(text.length - 1) === END_OF_FILE ? text.slice(0, -1) : text;
}
