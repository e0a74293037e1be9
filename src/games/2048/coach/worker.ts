// The worker in which the coach and the engines think, for the page and for the terminal: its jobs,
// and the queues that run them. client.ts is the other end.
import { transfer } from 'comlink';
import type { Advice, Advisor } from '#2048/engine/advisor';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import { formatSolution, solve } from '#2048/engine/solver/solve';
import { parseBoard } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import type { Board } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { type GameRecord, loadRecord } from '#core/record';
import { finishInSlices } from '#play/long-work';
import {
  Advisors,
  type Bytes,
  type EngineListener,
  type EnginePlatform,
  eachPercent,
  sizeOnly,
} from './advisors.ts';
import { coachWith } from './coaching.ts';
import { answerHint, type Hint, type HintRequest } from './hint.ts';
import type { Coaching, JudgedMove, ReviewProgress } from './result.ts';
import { type Grading, gradeGame, type ReviewRequest } from './review.ts';
import type { Play } from './stand-in/player.ts';

export interface JobTools<Progress = never> {
  /** Aborted when the client no longer wants the result. Pass it to `finishInSlices`. */
  readonly signal: AbortSignal;
  /** Tells the client. Every report arrives before the result. */
  readonly report: (progress: Progress) => void;
  /** The best engine for a board, downloaded or solved first if need be. */
  readonly advisorFor: (board: Board) => Promise<Advisor>;
}

export interface Job {
  /** Each queue runs its jobs in order. The others' jobs run between the slices of a long one. */
  readonly queue: 'quick' | 'long' | 'background';
  readonly run: (input: never, tools: JobTools<unknown>) => Promise<unknown>;
}

/** How the worker keeps its client informed. */
export interface WorkerListener extends EngineListener {
  progress(job: number, progress: unknown): unknown;
}

const REPORT_MS = 150;
/** A shorter wait than this is not worth showing. */
const SHORTEST_SHOWN_MS = 400;

/** The jobs of every platform, which may add its own. */
export const JOBS = {
  advise: { queue: 'quick', run: adviseJob },
  hint: { queue: 'quick', run: hintJob },
  coach: { queue: 'long', run: coachJob },
  grade: { queue: 'long', run: gradeJob },
  solve: { queue: 'long', run: solveJob },
} as const satisfies Record<string, Job>;

async function adviseJob(code: string, { advisorFor }: JobTools): Promise<Advice> {
  const board = parseBoard(code);
  return (await advisorFor(board)).advise(board);
}

function hintJob(request: HintRequest, { signal }: JobTools): Promise<Hint> {
  return finishInSlices(answerHint(request), { signal });
}

function coachJob(
  { record, others }: { readonly record: GameRecord; readonly others: readonly Play[] },
  { signal }: JobTools,
): Promise<Coaching | undefined> {
  return finishInSlices(coachWith(loadRecord(game2048, record), others), { signal });
}

/** The engine's judged moves come as progress, and are left out of the result. */
async function gradeJob(
  { record, ...request }: ReviewRequest & { readonly record: GameRecord },
  { signal, report, advisorFor }: JobTools<ReviewProgress>,
): Promise<Grading> {
  const history = loadRecord(game2048, record);
  const unsent: JudgedMove[] = [];
  let latest = { view: request.view, at: 0 };
  const onProgress = (progress: ReviewProgress): void => {
    unsent.push(...progress.judged);
    const isNews = progress.draft || progress.done === 1 || progress.view !== latest.view;
    if (!isNews && performance.now() < latest.at + REPORT_MS) return;
    report({ ...progress, judged: unsent.splice(0) });
    latest = { view: progress.view, at: performance.now() };
  };
  const grade = (advisor: Advisor | undefined, known: ReviewRequest): Promise<Grading> =>
    finishInSlices(gradeGame(history, advisor, known), { signal, onProgress });

  // The player's view needs no engine, so none is downloaded unless that view proves impossible.
  const first = request.view === 'player' ? await grade(undefined, request) : undefined;
  if (first?.coaching) return first;
  const advisor = await advisorFor(history.stateAt(0).board);
  const grading = await grade(advisor, first ? { ...request, coaching: null } : request);
  return {
    ...grading,
    engine: grading.engine && { ...grading.engine, judged: [] },
    analysis: undefined,
  };
}

async function solveJob(size: Size, { signal, report }: JobTools<number>): Promise<Bytes> {
  const solution = await finishInSlices(solve(size), { signal, onProgress: eachPercent(report) });
  const bytes = formatSolution(solution);
  return transfer(bytes, [bytes.buffer]);
}

/** What a worker's script exposes through comlink. It keeps the loaded engines. */
export class EngineWorker {
  readonly #jobs: Readonly<Record<string, Job>>;
  readonly #listener: WorkerListener;
  readonly #advisors: Advisors;
  readonly #queues = { quick: new JobQueue(), long: new JobQueue(), background: new JobQueue() };
  readonly #running = new Map<number, AbortController>();

  constructor(
    jobs: Readonly<Record<string, Job>>,
    platform: EnginePlatform,
    listener: WorkerListener,
  ) {
    this.#jobs = jobs;
    this.#listener = listener;
    this.#advisors = new Advisors(platform, listener);
  }

  async run(id: number, name: string, input: unknown): Promise<unknown> {
    const controller = new AbortController();
    const { signal } = controller;
    this.#running.set(id, controller);
    let delivery: unknown;
    const tools: JobTools<unknown> = {
      signal,
      report: (progress) => void (delivery = this.#listener.progress(id, progress)),
      advisorFor: (board) => this.#advisorFor(board, signal),
    };
    try {
      const { queue, run } = this.#jobs[name];
      const result = await this.#queues[queue].add(() => run(input as never, tools), signal);
      // Progress travels on a channel of its own, and the result must not overtake it.
      await delivery;
      return result;
    } finally {
      this.#running.delete(id);
    }
  }

  cancel(id: number): void {
    this.#running.get(id)?.abort();
  }

  retryMissing(): void {
    this.#advisors.retryMissing();
  }

  adopt(size: Size, solution: Bytes): Promise<void> {
    return this.#advisors.adopt(size, solution);
  }

  async #advisorFor(board: Board, signal: AbortSignal): Promise<Advisor> {
    const advisor = await this.#advisors.for(board);
    signal.throwIfAborted();
    if (!(advisor instanceof ExactAdvisor)) return advisor;
    // A set-up position may lie outside the solution, and then takes as long as solving did.
    const showAt = performance.now() + SHORTEST_SHOWN_MS;
    const onProgress = eachPercent((done) => {
      if (performance.now() > showAt)
        this.#listener.preparing({ task: 'solve', size: sizeOnly(board), done });
    });
    try {
      await finishInSlices(advisor.adviseInSteps(board), { onProgress, signal });
      return advisor;
    } finally {
      if (performance.now() > showAt) this.#listener.preparing();
    }
  }
}

/** Runs jobs one after another. One that is cancelled gives up its place at once. */
export class JobQueue {
  #last: Promise<unknown> = Promise.resolve();

  /** Rejects with the signal's reason once that aborts, even if the job still waits on a download. */
  add<Result>(job: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
    const aborted = new Promise<never>((_, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
    });
    const earlier = this.#last;
    const started = earlier.then(() => {
      signal.throwIfAborted();
      return job();
    });
    const result = Promise.race([started, aborted]);
    this.#last = Promise.allSettled([earlier, result]).then(() => undefined);
    return result;
  }
}
