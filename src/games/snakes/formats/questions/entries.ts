// Questions as a reader finds them in a format that says what each part is, before they are checked.
import type { Note } from '#core/input-error';

export interface Entry {
  /** Where it begins in the file. */
  readonly line: number;
  readonly ask: string;
  /** The text of each answer that counts as right, the best first. None for an open question. */
  readonly right: readonly string[];
  /** In the file's order, the right ones among them. None for a question that is typed. */
  readonly choices: readonly string[];
  readonly explain?: string;
}

export interface Entries {
  readonly title?: string;
  readonly entries: readonly Entry[];
  /** Its answers have no label, and were found by their position. */
  readonly isGuess?: boolean;
  /** What was assumed, changed or left out, with its lines. */
  readonly notes: readonly Note[];
}
