import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { checkFileSize, LIMITS, printable } from '#core/input';
import { type InputError, locate, withinAsync } from '#core/input-error';
import { refuse } from '#locales/terminal';

const STANDARD_STREAM = '-';

/** Where saves, or what can be computed again, are kept. The folder may not exist yet. */
export function homeFolder(use: 'data' | 'cache'): string {
  const chosen = process.env.SLIDECLIMB_HOME;
  return chosen ? resolve(chosen) : envPaths('slideclimb', { suffix: '' })[use];
}

/** Reads a user's file, or standard input for `-`, and names it in whatever `parse` refuses. */
export async function readInput<T>(
  path: string,
  parse: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> {
  const piped = path === STANDARD_STREAM;
  if (piped && process.stdin.isTTY) throw refuse('nothing-piped');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // A stream, because a pipe or a device doesn't say how long it is.
    for await (const chunk of piped ? process.stdin : fs.createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.fileBytes) break;
    }
  } catch (error) {
    throw isSystemError(error) ? explainFileError(error, path) : error;
  }
  return withinAsync({ named: piped ? 'stdin' : printable(path) }, async () => {
    checkFileSize(size);
    return parse(Buffer.concat(chunks));
  });
}

/** Writes where the user asked: a file, a device, or standard output for `-`. */
export function writeOutput(path: string, data: string | Uint8Array): void {
  if (path === STANDARD_STREAM) {
    process.stdout.write(data);
    return;
  }
  usingFile(path, () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) fs.writeFileSync(path, data);
    else replaceFile(existing ? fs.realpathSync(path) : path, data);
  });
}

/** Makes the folders too. After a crash the file is the old one or the new one, never a part. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  usingFile(dirname(path), () => makeFolder(dirname(path)));
  usingFile(path, () => replaceFile(path, data));
}

/** Node's own recursive mkdir never returns on file systems that refuse with ENOENT. */
function makeFolder(path: string): void {
  if (fs.existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    fs.mkdirSync(path);
  } catch (error) {
    if (!fs.existsSync(path)) throw error;
  }
}

function replaceFile(path: string, data: string | Uint8Array): void {
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  try {
    // We don't use the package `atomically`: on a full disk it renames a file that was cut short.
    fs.writeFileSync(draft, data, { flag: 'wx', flush: true });
    fs.renameSync(draft, path);
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

const CAUSES: Readonly<Record<string, () => InputError>> = {
  ENOENT: () => refuse('no-such-file'),
  EISDIR: () => refuse('is-a-folder'),
  ENOTDIR: () => refuse('not-a-folder'),
  EACCES: () => refuse('not-permitted'),
  EPERM: () => refuse('not-permitted'),
  EROFS: () => refuse('not-permitted'),
  ENOSPC: () => refuse('disk-full'),
  EDQUOT: () => refuse('disk-full'),
};

export type SystemError = Error & { code: string; syscall: string; path?: string };

export function isSystemError(error: unknown): error is SystemError {
  return error instanceof Error && 'syscall' in error && 'code' in error;
}

/** The system's refusal as a sentence in every language. */
export function explainFileError(error: SystemError, path = error.path): InputError {
  const cause = CAUSES[error.code]?.() ?? refuse('file-failed', { code: error.code });
  return path === undefined ? cause : locate(cause, { named: printable(path) });
}

/** Runs `use`, and turns the system's refusals into InputErrors that name `path`. */
export function usingFile<T>(path: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    throw isSystemError(error) ? explainFileError(error, path) : error;
  }
}
