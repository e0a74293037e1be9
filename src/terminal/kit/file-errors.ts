import type { InputError } from '#core/input-error';
import { locate } from '#core/place';
import { printable } from '#core/text';
import { refuse } from '#locales/terminal';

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
