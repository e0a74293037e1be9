import { type InputError, inputErrors, locate } from '#core/input-error';
import { printable } from '#core/text';

const refuse = inputErrors({
  en: {
    'no-such-file': () => 'There is no such file or folder.',
    'is-a-folder': () => 'This is a folder, not a file.',
    'not-a-folder': () => 'Part of this path is a file, not a folder.',
    'not-permitted': () => 'Permission is denied, or the place is read-only.',
    'disk-full': () => 'The disk is full.',
    'file-failed': (code: string) => `The file can't be used (${code}).`,
  },
  zh: {
    'no-such-file': () => '没有这个文件或文件夹。',
    'is-a-folder': () => '这是文件夹，不是文件。',
    'not-a-folder': () => '路径中有一部分是文件，不是文件夹。',
    'not-permitted': () => '没有权限，或者该位置是只读的。',
    'disk-full': () => '磁盘已满。',
    'file-failed': (code) => `无法使用该文件（${code}）。`,
  },
});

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
  const cause = CAUSES[error.code]?.() ?? refuse('file-failed', error.code);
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
