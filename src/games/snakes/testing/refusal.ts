import { InputError } from '#core/input-error';

/** The InputError that `action` throws. Anything else fails the test. */
export function refusalOf(action: () => unknown): InputError {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('Nothing was refused');
}
