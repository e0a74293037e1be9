import { filetypename } from 'magic-bytes.js';

/** Files that people open by mistake. Kinds whose mark could also begin a text are left out. */
const KINDS = {
  picture: ['png', 'jpg', 'gif', 'webp', 'heif', 'avif', 'tif'],
  video: ['mp4', 'webm'],
  pdf: ['pdf'],
  office: ['zip', 'xls'],
  archive: ['gz', '7z', 'rar', 'xz'],
};
/** Every mark lies within this many bytes. */
const HEAD_BYTES = 64;

/** What a file is, if it is of a well-known kind that isn't text. `office` is also any ZIP archive. */
export function fileKind(bytes: Uint8Array): string | undefined {
  const types = filetypename(bytes.subarray(0, HEAD_BYTES));
  return Object.entries(KINDS).find(([, known]) => known.some((type) => types.includes(type)))?.[0];
}
