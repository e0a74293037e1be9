// Text made short and safe for a link: a version, a dot, then zlib data in base64url.

import { refuse } from '#locales/core';
import { checkFileSize, checkVersion } from './input.ts';
import { InputError } from './input-error.ts';

const LINK_VERSION = 1;

/** The keys of a link. Those that are undefined are left out. */
export type Query = Readonly<Record<string, string | number | undefined>>;

/** Chat programs and mail cut longer links short. Offer a file in their place. */
export const LONGEST_LINK = 8000;

export async function packText(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${LINK_VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** `checkSize` is given the bytes so far, and throws when they are too many. */
export async function unpackText(packed: string, checkSize = checkFileSize): Promise<string> {
  const match = /^(\d{1,9})\.(.*)$/.exec(packed);
  if (!match) throw refuse('bad-link');
  checkVersion('link', Number(match[1]), LINK_VERSION);
  try {
    const binary = atob(match[2].replaceAll('-', '+').replaceAll('_', '/'));
    return await inflate(
      Uint8Array.from(binary, (character) => character.charCodeAt(0)),
      checkSize,
    );
  } catch (error) {
    throw error instanceof InputError ? error : refuse('bad-link');
  }
}

/**
 * zlib data can grow a thousandfold, and a browser inflates a whole chunk at once. Small chunks let
 * the size be checked before it has taken much memory.
 */
const CHUNK_BYTES = 1024;

async function inflate(
  bytes: Uint8Array<ArrayBuffer>,
  checkSize: (bytes: number) => void,
): Promise<string> {
  let offset = 0;
  const chunks = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(offset, offset + CHUNK_BYTES));
      offset += CHUNK_BYTES;
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let text = '';
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    checkSize(size);
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}
