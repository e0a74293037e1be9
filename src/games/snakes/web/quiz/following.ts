// One report on screen. It is read from this device, and follows its room while that can be reached.
// A verdict counts here at once, and goes to the room when it can.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { InputError } from '#core/input-error';
import type { Room } from '#online/room';
import type { Verdict } from '#online/state';
import {
  changeReport,
  type KeptReport,
  keepReports,
  readReport,
  sendVerdict,
  visitRoom,
  withBook,
} from './reports.ts';

const RETRY_MS = 3000;

export interface Following {
  readonly kept: KeptReport | undefined;
  /** The quiz's room, while this device is its teacher's and is connected to it. */
  readonly room: Room | undefined;
  /** The first try at reaching the room is under way. */
  readonly isLooking: boolean;
  /** Why the stored report couldn't be read. */
  readonly failure?: unknown;
  readonly settle: (verdict: Verdict) => void;
}

export function useReport(code: string, id: string): Following {
  const kept = useSignal<KeptReport>();
  const live = useSignal<{ readonly room: Room }>();
  const isLooking = useSignal(true);
  const failure = useSignal<unknown>();
  const sending = useMemo(() => new Set<Verdict>(), []);
  const change = (changed: (report: KeptReport) => KeptReport): void => {
    const shown = kept.peek();
    if (shown) kept.value = changed(shown);
    void changeReport(id, (stored) => (stored ? changed(stored) : kept.peek()));
  };
  const sendVerdicts = (room: Room): void => {
    for (const verdict of kept.peek()?.unsent ?? []) {
      if (sending.has(verdict)) continue;
      sending.add(verdict);
      // One that the room refuses still counts on this device.
      sendVerdict(room, verdict).then(change, () => undefined);
    }
  };

  useLayoutEffect(() => {
    const endings: (() => void)[] = [];
    let isShown = true;
    const follow = (room: Room): void => {
      const book = room.markBooks().find((each) => each.id === id);
      if (book) kept.value = withBook(kept.peek(), room, book);
      live.value = book && room.connection === 'online' ? { room } : undefined;
      sendVerdicts(room);
    };
    const connect = async (): Promise<void> => {
      try {
        const room = await visitRoom(code);
        if (!room || !isShown) return room?.close();
        endings.push(
          keepReports(room),
          room.subscribe(() => follow(room)),
          () => room.close(),
        );
        follow(room);
      } catch (error) {
        const mayReturn = error instanceof InputError && error.code === 'no-server';
        if (mayReturn && isShown) setTimeout(connect, RETRY_MS);
      } finally {
        isLooking.value = false;
      }
    };
    void readReport(id)
      .then(
        (stored) => (kept.value = stored),
        (error) => (failure.value = error),
      )
      .then(connect);
    return () => {
      isShown = false;
      for (const end of endings) end();
    };
  }, []);

  return {
    kept: kept.value,
    room: live.value?.room,
    isLooking: isLooking.value,
    failure: failure.value,
    settle({ round, question, said, mark }) {
      const verdict = { round, question, said, mark };
      change((report) => ({ ...report, unsent: [...report.unsent, verdict] }));
      if (live.value) sendVerdicts(live.value.room);
    },
  };
}
