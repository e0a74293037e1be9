import type { Note } from '#core/input-error';

/** What the engine must finish before it can answer. */
export interface Preparation {
  readonly task: 'download' | 'solve';
  /** From 0 to 1. Absent where a host doesn't tell a file's length. */
  readonly done?: number;
}

/** Why the general search stands in for the network. */
export type Fallback = 'unreachable' | 'noWebAssembly' | Note;

/** How the worker keeps the page informed. */
export interface Listener {
  progress(job: number, progress: unknown): unknown;
  /** Without an argument: it is ready. */
  preparing(preparation?: Preparation): void;
  warn(error: Note): void;
  fellBack(cause: Fallback): void;
  notKept(): void;
}

/** Progress is reported far more often than it can be seen. */
export function eachPercent(report: (done: number) => void): (done: number) => void {
  let reported = -1;
  return (done) => {
    const percent = Math.floor(100 * done);
    if (percent !== reported) report(percent / 100);
    reported = percent;
  };
}
