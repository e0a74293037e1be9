import fc from 'fast-check';
import { InputError } from '#core/input-error';

/** The value read, or undefined if it was refused properly. Any other failure is a fault. */
export function readOrRefuse<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A good text with a few characters dropped, changed or added. */
export function damaged(text: string): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 2 }));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (sofar, [at, drop, add]) => sofar.slice(0, at) + add + sofar.slice(at + drop),
        text,
      ),
    );
}
