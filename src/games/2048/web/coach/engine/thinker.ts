// The engine's side of the worker.
import { expose } from 'comlink';
import type { JudgedMove, Review, ReviewProgress } from '#2048/coach/result';
import { review } from '#2048/coach/review';
import type { Advice, Advisor } from '#2048/engine/advisor';
import { finishInSlices } from '#2048/engine/long-work';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import { parseBoard } from '#2048/formats/position';
import { game2048 } from '#2048/game';
import type { Board } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { type GameRecord, loadRecord } from '#core/record';
import { Advisors } from './advisors.ts';
import { eachPercent, type Listener } from './news.ts';

/** A review without its moves, which came as progress. */
export type Verdict = Omit<Review, 'judged'>;

const REPORT_MS = 150;
/** A shorter wait than this is not worth showing. */
const PATIENCE_MS = 400;

/** It has one question at a time. A question that another overtakes is answered with nothing. */
export class Thinker {
  readonly #advisors: Advisors;
  readonly #listener: Listener;
  #question = new AbortController();

  constructor(base: string, listener: Listener) {
    this.#advisors = new Advisors(base, listener);
    this.#listener = listener;
  }

  advise(code: string): Promise<Advice | undefined> {
    const board = parseBoard(code);
    return this.#answer(board, (advisor, signal) => this.#ponder(advisor, board, signal));
  }

  review(
    record: GameRecord,
    report: (progress: ReviewProgress) => unknown,
  ): Promise<Verdict | undefined> {
    const history = loadRecord(game2048, record);
    const { board } = history.stateAt(0);
    return this.#answer(board, async (advisor, signal) => {
      await this.#ponder(advisor, board, signal);
      const unsent: JudgedMove[] = [];
      let reportAt = 0;
      let delivery = Promise.resolve<unknown>(undefined);
      const onProgress = (progress: ReviewProgress): void => {
        unsent.push(...progress.judged);
        if (progress.done < 1 && performance.now() < reportAt) return;
        delivery = Promise.resolve(report({ ...progress, judged: unsent.splice(0) }));
        reportAt = performance.now() + REPORT_MS;
      };
      const work = review(history, advisor);
      const { judged: _sent, ...verdict } = await finishInSlices(work, { onProgress, signal });
      // Progress travels on a channel of its own, and the verdict must not overtake it.
      await delivery;
      return verdict;
    });
  }

  cancel(): void {
    this.#question.abort();
  }

  reconsider(): void {
    this.#advisors.reconsider();
  }

  adopt(size: Size, solution: Uint8Array<ArrayBuffer>): Promise<void> {
    return this.#advisors.adopt(size, solution);
  }

  async #answer<T>(
    size: Size,
    think: (advisor: Advisor, signal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    this.cancel();
    this.#question = new AbortController();
    const { signal } = this.#question;
    try {
      const advisor = await this.#advisors.for(size);
      signal.throwIfAborted();
      return await think(advisor, signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  /** A set-up position may lie outside the solution, and then takes as long as solving did. */
  async #ponder(advisor: Advisor, board: Board, signal: AbortSignal): Promise<Advice> {
    if (!(advisor instanceof ExactAdvisor)) return advisor.advise(board);
    const showAt = performance.now() + PATIENCE_MS;
    const onProgress = eachPercent((done) => {
      if (performance.now() > showAt) this.#listener.preparing({ task: 'solve', done });
    });
    try {
      return await finishInSlices(advisor.ponder(board), { onProgress, signal });
    } finally {
      this.#listener.preparing();
    }
  }
}

expose(Thinker);
