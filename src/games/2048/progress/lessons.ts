// The course: for each habit, a few positions to play. All are built on the bottom left corner.
import * as v from 'valibot';
import type { Habit } from '#2048/coach/result';
import { type ItemStore, putUnlessNewer } from '#play/backup';

const KIND = 'lesson';

interface Exercise {
  /** The key of its texts. */
  readonly name: string;
  /** Rows of tiles, from the top. */
  readonly board: string;
  /** The moves that it teaches, each with the new tile after it, as in a record. */
  readonly line: string;
}

/** In the order of the course. */
export const LESSONS = {
  corner: [
    { name: 'stay', board: '. . . . / . 2 . . / 8 4 . . / 256 64 . 2', line: 'L2d1' },
    { name: 'drop', board: '2 . . . / 8 4 . . / 8 4 2 . / 256 32 16 .', line: 'D2c1' },
    { name: 'tempt', board: '. . . . / 2 . . . / 4 32 32 . / 512 128 16 .', line: 'L2d2' },
  ],
  homeRow: [
    { name: 'fill', board: '. . . . / 2 . . 8 / 4 2 8 . / 256 64 32 .', line: 'D2b1' },
    { name: 'gap', board: '. . . . / . . 2 . / 4 8 32 2 / 512 128 . 16', line: 'D2a1' },
    { name: 'free', board: '2 . . . / 8 2 . . / 16 8 2 . / 512 128 64 16', line: 'R2a1' },
  ],
  chain: [
    { name: 'join', board: '. . . 4 / . 4 8 4 / . 2 8 128 / 1024 512 256 32', line: 'L2d1' },
    { name: 'link', board: '. . . . / . 2 . . / 64 16 . . / 512 256 128 8', line: 'R2a1' },
    {
      name: 'cascade',
      board: '. . . . / . . 2 . / 2 4 8 128 / 1024 512 256 128',
      line: 'D2a1 L2c1 L2d2 L2d1',
    },
  ],
  forcedMove: [
    { name: 'trap', board: '. . . . / 2 4 8 2 / 8 16 32 4 / 512 256 64 16', line: 'U2a4' },
    { name: 'avoid', board: '. . . . / . 2 4 16 / 16 64 32 16 / 1024 256 128 64', line: 'D2a1' },
    { name: 'spare', board: '. . . . / 2 4 8 8 / 4 8 64 128 / 1024 512 16 2', line: 'R2a2' },
  ],
  recovery: [
    { name: 'back', board: '2 4 8 2 / 8 16 32 4 / 512 256 64 16 / . . . 2', line: 'D2b1' },
    { name: 'along', board: '. . . . / . 2 . 2 / . 4 16 8 / . 512 128 32', line: 'L2d1' },
    { name: 'evict', board: '. . . 2 / 4 8 2 4 / 512 256 64 16 / 2 . . .', line: 'R2c1 D2a1' },
  ],
  merge: [
    { name: 'above', board: '. . . . / . 2 . . / 4 64 8 . / 512 256 64 16', line: 'R2a1 D2b1' },
    {
      name: 'across',
      board: '. . . . / . . 8 8 / . 4 32 128 / 1024 512 128 32',
      line: 'L2d1 D2b1',
    },
    { name: 'level', board: '. . . . / . . 32 . / 4 32 . 2 / 512 128 64 8', line: 'D2a1' },
  ],
  space: [
    { name: 'pair', board: '8 16 2 2 / 16 32 8 4 / 128 64 32 16 / 512 256 128 8', line: 'R2a1' },
    { name: 'either', board: '4 . 2 4 / 16 32 8 2 / 256 128 16 4 / 1024 512 32 8', line: 'L2d1' },
  ],
} as const satisfies Record<Habit, readonly Exercise[]>;

export const COURSE = Object.keys(LESSONS) as readonly Habit[];

export async function readFinishedLessons(store: ItemStore): Promise<Habit[]> {
  const stored = await store.list(KIND);
  const schema = v.object({ version: v.literal(1) });
  return COURSE.filter((habit) =>
    stored.some(({ key, data }) => key === habit && v.is(schema, data)),
  );
}

export function storeFinishedLesson(store: ItemStore, habit: Habit, now: number): Promise<void> {
  return putUnlessNewer(store, { kind: KIND, key: habit, updated: now, data: { version: 1 } });
}
