// IndexedDB drops what is under way when a page closes, but localStorage takes it at once.
import * as v from 'valibot';
import { unsaved } from './autosave.ts';
import { writeGame } from './database.ts';
import { headSchema } from './head.ts';

const PREFIX = 'slideclimb.last-write.';

const writeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    head: headSchema,
    replaces: v.array(v.string()),
    moves: v.optional(v.object({ firstPage: v.number(), pages: v.array(v.string()) })),
  }),
);

export function leaveLastWrites(): void {
  try {
    for (const game of unsaved) {
      localStorage.setItem(PREFIX + game.head.id, JSON.stringify(game.nextWrite()));
    }
  } catch {
    // The page is closing, and there is nowhere else to turn.
  }
}

/** One that can't be read may come from a newer version, so it is left where it is. */
export async function finishLastWrites(): Promise<void> {
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      const write = v.safeParse(writeSchema, localStorage.getItem(key));
      if (!write.success) continue;
      await writeGame(write.output);
      localStorage.removeItem(key);
    }
  } catch {
    // They wait for another visit. The page's first use of storage gives the warning.
  }
}
