// What the page can ask of its worker. To add a job, write a function here and name it in `JOBS`.
import { coach, goalOf } from '#2048/coach/coaching';
import { engineReview } from '#2048/coach/engine-review';
import { answerHint, type Hint, type HintRequest } from '#2048/coach/hint';
import type {
  Coaching,
  CoachingProgress,
  EngineReview,
  JudgedMove,
  ReviewProgress,
} from '#2048/coach/result';
import { studyOf } from '#2048/coach/study';
import type { Advice, Advisor } from '#2048/engine/advisor';
import { finishInSlices } from '#2048/engine/long-work';
import { parseBoard } from '#2048/formats/position';
import { game2048 } from '#2048/game';
import type { Board } from '#2048/rules/board';
import { findChances } from '#2048/web/analysis/chances-job';
import { type GameRecord, loadRecord } from '#core/record';

export interface JobTools<Progress = never> {
  /** Aborted when the page no longer wants the result. Pass it to `finishInSlices`. */
  readonly signal: AbortSignal;
  /** Tells the page. Every report arrives before the result. */
  readonly report: (progress: Progress) => void;
  /** The best engine for a board, downloaded or solved first if need be. */
  readonly advisorFor: (board: Board) => Promise<Advisor>;
}

/** The engine's review without its moves, which came as progress. */
export type EngineSummary = Omit<EngineReview, 'judged'>;

const REPORT_MS = 150;

async function advise(code: string, { advisorFor }: JobTools): Promise<Advice> {
  const board = parseBoard(code);
  return (await advisorFor(board)).advise(board);
}

function hint(request: HintRequest, { signal }: JobTools): Promise<Hint> {
  return finishInSlices(answerHint(request), { signal });
}

function coachGame(
  { record, goal }: { record: GameRecord; goal?: number },
  { signal, report }: JobTools<CoachingProgress>,
): Promise<Coaching | undefined> {
  let reportAt = 0;
  const onProgress = (progress: CoachingProgress): void => {
    if (!progress.draft && performance.now() < reportAt) return;
    report(progress);
    reportAt = performance.now() + REPORT_MS;
  };
  return finishInSlices(coach(loadRecord(game2048, record), { goal }), { signal, onProgress });
}

async function reviewGame(
  record: GameRecord,
  tools: JobTools<ReviewProgress>,
): Promise<EngineSummary> {
  const history = loadRecord(game2048, record);
  const advisor = await tools.advisorFor(history.stateAt(0).board);
  const isOutplayed = !(await finishInSlices(studyOf(history, goalOf(history, {})), tools));
  const unsent: JudgedMove[] = [];
  let reportAt = 0;
  const onProgress = (progress: ReviewProgress): void => {
    unsent.push(...progress.judged);
    if (progress.done < 1 && performance.now() < reportAt) return;
    tools.report({ ...progress, judged: unsent.splice(0) });
    reportAt = performance.now() + REPORT_MS;
  };
  const work = engineReview(history, advisor, { isOutplayed });
  const { judged: _sent, ...summary } = await finishInSlices(work, { ...tools, onProgress });
  return summary;
}

/** Each queue runs its jobs in order. A quick job runs between the slices of a long one. */
export const JOBS = {
  advise: { queue: 'quick', run: advise },
  chances: { queue: 'long', run: findChances },
  hint: { queue: 'quick', run: hint },
  coach: { queue: 'long', run: coachGame },
  review: { queue: 'long', run: reviewGame },
} as const;

export type JobName = keyof typeof JOBS;
type Run<Name extends JobName> = (typeof JOBS)[Name]['run'];
export type JobInput<Name extends JobName> = Parameters<Run<Name>>[0];
export type JobProgress<Name extends JobName> = Parameters<Parameters<Run<Name>>[1]['report']>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<Run<Name>>>;
