// The reports of quizzes that are kept on the teacher's device, as items of the kind `report`. Each
// follows its room for as long as that exists, and outlives it.
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { checkShape, checkVersion, count, instant } from '#core/input';
import { phrase } from '#i18n/text';
import { reportText } from '#locales/quiz-report';
import { joinWith } from '#online/client';
import { ROOM_LIMITS } from '#online/limits';
import { type MarkBook, updatedBook } from '#online/report';
import type { Room } from '#online/room';
import type { Verdict } from '#online/state';
import { snakesRoomGame } from '#snakes/room/status';
import type { Course } from '#snakes/rules/house-rules';
import { formatAddress } from '#web/kit/address';
import { itemStore, updateItem } from '#web/kit/items';
import { warn } from '#web/kit/notices';
import { seatIn } from '#web/kit/room/seats';
import { SERVER } from '#web/kit/room/server';

const KIND = 'report';
const VERSION = 1;
/** While answers come in, a report is stored this often. */
const STORE_EVERY_MS = 1000;

const texts = v.optional(v.array(v.string()));
const answer = { question: count, said: v.string() };
const verdicts = v.array(
  v.object({ ...answer, round: count, mark: v.picklist(['right', 'wrong']) }),
);

const keptSchema = v.object({
  title: v.string(),
  book: v.pipe(
    v.object({
      id: v.string(),
      code: v.string(),
      round: count,
      quiz: v.union([
        v.object({ minutes: v.number() }),
        v.object({ days: v.number(), questions: count }),
      ]),
      startsAt: instant,
      isOver: v.boolean(),
      questions: v.record(
        v.string(),
        v.object({
          ask: v.string(),
          choices: texts,
          answer: v.optional(v.string()),
          accept: texts,
          explain: v.optional(v.string()),
        }),
      ),
      pupils: v.array(
        v.object({
          id: count,
          name: v.string(),
          team: v.optional(v.pipe(count, v.minValue(1), v.maxValue(ROOM_LIMITS.teams))),
          laps: count,
          square: count,
          answers: v.array(
            v.object({
              ...answer,
              mark: v.picklist(['right', 'wrong', 'unsure']),
              byVerdict: v.optional(v.boolean()),
            }),
          ),
        }),
      ),
      withdrawn: v.array(count),
      verdicts,
    }),
    v.check(({ pupils, questions }) =>
      pupils.every(({ answers }) => answers.every(({ question }) => question in questions)),
    ),
  ),
  unsent: verdicts,
});

export interface KeptReport {
  readonly title: string;
  readonly book: MarkBook;
  /** The verdicts that were given on this device, and that the room has yet to take. */
  readonly unsent: readonly Verdict[];
}

export function reportAddress({ code, id }: Pick<MarkBook, 'code' | 'id'>): string {
  return formatAddress('snakes/report', { room: code, id });
}

function parseReport(data: unknown): KeptReport {
  checkVersion('report', checkShape(v.object({ version: v.number() }), data).version, VERSION);
  return checkShape(keptSchema, data);
}

export async function readReport(id: string): Promise<KeptReport | undefined> {
  const item = await itemStore.get(KIND, id);
  return item && parseReport(item.data);
}

/** The latest first. One that can't be read stays where it is, and goes into the export. */
export async function listReports(): Promise<KeptReport[]> {
  const reports = (await itemStore.list(KIND)).flatMap(({ data }) => {
    const { success, output } = v.safeParse(keptSchema, data);
    // A round that ended before anyone answered has nothing to tell.
    const isEmpty =
      success && output.book.isOver && Object.keys(output.book.questions).length === 0;
    return success && !isEmpty ? output : [];
  });
  return reports.sort((first, second) => second.book.startsAt - first.book.startsAt);
}

/** A page that is closing must not store these again. Opening their room does. */
const deleted = new Set<string>();

export function deleteReport(id: string): Promise<void> {
  deleted.add(id);
  return itemStore.remove(KIND, id);
}

/** `change` is given the stored report, if there is one. If storage refuses, the teacher is warned. */
export async function changeReport(
  id: string,
  change: (kept: KeptReport | undefined) => KeptReport | undefined,
): Promise<void> {
  await updateItem(KIND, id, (item) => {
    const changed = change(item && parseReport(item.data));
    const isSame = JSON.stringify({ version: VERSION, ...changed }) === JSON.stringify(item?.data);
    return changed && !isSame
      ? { updated: Date.now(), data: { version: VERSION, ...changed } }
      : undefined;
  }).catch(() => warn(phrase(reportText, 'notKept')));
}

export function withBook(kept: KeptReport | undefined, room: Room, book: MarkBook): KeptReport {
  const { title } = (room.options() as Course).board;
  return { title, book: kept ? updatedBook(kept.book, book) : book, unsent: kept?.unsent ?? [] };
}

async function storeReports(room: Room): Promise<void> {
  for (const book of room.markBooks()) {
    if (!deleted.has(book.id)) await changeReport(book.id, (kept) => withBook(kept, room, book));
  }
}

/** Stores the reports of a room's teacher as they change, until the function that it gives is called. */
export function keepReports(room: Room): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let { phase } = room.view;
  const store = (): void => {
    clearTimeout(timer);
    timer = undefined;
    void storeReports(room);
  };
  const stop = room.subscribe((view) => {
    // A tab that is cut off may know less than another has stored since.
    if (room.connection === 'offline') return;
    if (view.phase === phase) timer ??= setTimeout(store, STORE_EVERY_MS);
    else store();
    ({ phase } = view);
  });
  deleted.clear();
  store();
  return () => {
    stop();
    if (timer) store();
  };
}

export function useKeptReports(room: Room): void {
  useLayoutEffect(() => keepReports(room), []);
}

/** Undefined if this browser has no seat there. */
export function visitRoom(code: string): Promise<Room> | undefined {
  const seat = seatIn(code);
  if (seat === undefined) return undefined;
  return joinWith(async () => snakesRoomGame, SERVER, code, { seat }, true);
}

/** Gives the change that a report needs once the room has taken one of its verdicts. */
export async function sendVerdict(
  room: Room,
  verdict: Verdict,
): Promise<(kept: KeptReport) => KeptReport> {
  await room.settle(verdict, verdict.mark);
  const book = room.markBooks()[verdict.round - 1];
  const isOther = (other: Verdict): boolean => JSON.stringify(other) !== JSON.stringify(verdict);
  return (kept) => withBook({ ...kept, unsent: kept.unsent.filter(isOther) }, room, book);
}

/** Fetches what these reports may lack, and sends the verdicts that their rooms lack. Never fails. */
export async function refreshReports(reports: readonly KeptReport[]): Promise<void> {
  const refresh = async ({ book, unsent }: KeptReport): Promise<void> => {
    const room = !book.isOver || unsent.length > 0 ? await visitRoom(book.code) : undefined;
    if (!room) return;
    try {
      await storeReports(room);
      for (const verdict of unsent) {
        const change = await sendVerdict(room, verdict);
        await changeReport(book.id, (kept) => kept && change(kept));
      }
    } finally {
      room.close();
    }
  };
  await Promise.allSettled(reports.map(refresh));
}
