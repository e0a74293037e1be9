// Hints and Watch during a game in the terminal.
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { EngineClient, type StartWorker } from '#2048/coach/client';
import { type Hint, hintRequest, isEngineAdvice } from '#2048/coach/hint';
import type { Play } from '#2048/coach/stand-in/player';
import type { JOBS } from '#2048/coach/worker';
import type { GameController } from '#2048/controller';
import type { Advice } from '#2048/engine/advisor';
import { formatBoard } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import type { Board } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import type { GameEvent, GameOptions, GameState, Move } from '#2048/rules/play';
import { printable } from '#core/input';
import { describe, InputError } from '#core/input-error';
import { playText } from '#locales/2048-terminal';
import { Pace } from '#terminal/kit/full-screen';
import type { Host } from '#terminal/kit/view';
import { endpointOf } from './engine/threads.ts';
import type { NodeWorker } from './hint-worker.ts';
import { readOtherGames } from './other-games.ts';

export type Host2048 = Host<GameOptions, GameState, Move, GameEvent>;

/** The engine and the coach, which think off the main thread. */
export type Engine = Pick<EngineClient<typeof JOBS>, 'run' | 'close'>;

/** It asks about one position at a time, and drops an answer whose position has gone. */
export class Assistant {
  readonly pace = new Pace(5);
  always = false;
  watching = false;
  prefersEngine = false;
  readonly #host: Host2048;
  readonly #engine: Engine;
  readonly #redraw: () => void;
  readonly #controller: GameController;
  /** The position in which a single hint was asked for. */
  #hinted: Board | undefined;
  #answer: { board: Board; advice: Advice | Hint } | undefined;
  #others: { history: History2048; plays: Promise<Play[]> } | undefined;
  #asking = false;
  #timer: NodeJS.Timeout | undefined;
  #movesThisBeat = 0;

  constructor(host: Host2048, engine: Engine, redraw: () => void, controller: GameController) {
    this.#host = host;
    this.#engine = engine;
    this.#redraw = redraw;
    this.#controller = controller;
  }

  /** Whether the player is waiting for, or looking at, advice on this position. */
  get wanted(): boolean {
    const { board, over } = this.#host.session.state;
    return !over && (this.always || this.watching || this.#hinted === board);
  }

  get #fromEngine(): boolean {
    return this.watching || this.prefersEngine;
  }

  /** The engine's advice or the coach's hint, whichever is wanted. */
  get advice(): Advice | Hint | undefined {
    const answer = this.#answer;
    const fits = this.wanted && answer?.board === this.#host.session.state.board;
    return fits && isEngineAdvice(answer.advice) === this.#fromEngine ? answer.advice : undefined;
  }

  hint(): void {
    this.#hinted = this.#host.session.state.board;
  }

  toggleEngine(): void {
    this.prefersEngine = !this.prefersEngine;
    this.hint();
  }

  toggleAlways(): void {
    this.always = !this.always;
    this.#hinted = undefined;
  }

  watch(watching: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.watching = watching;
  }

  /** Call it after anything that may have changed the position or what is wanted. */
  update(): void {
    if (this.#host.session.state.over) this.watch(false);
    if (!this.wanted) return;
    const direction = this.advice?.best;
    if (!direction) return void this.#ask();
    this.#host.session.mark('hint');
    if (!this.watching || this.#timer) return;
    if (++this.#movesThisBeat < this.pace.movesPerBeat) return this.#play(direction);
    this.#movesThisBeat = 0;
    this.#redraw();
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#play(direction);
      // While watching, a position is drawn only once its advice has come.
      if (!this.watching) this.#redraw();
    }, this.pace.beatMs);
  }

  close(): void {
    this.#stop();
    this.#engine.close();
  }

  #stop(): void {
    this.watch(false);
    this.always = false;
    this.#hinted = undefined;
  }

  #play(direction: Direction): void {
    try {
      this.#controller.queueMove(direction);
      this.update();
    } catch (error) {
      this.#fail(error);
    }
  }

  async #ask(): Promise<void> {
    if (this.#asking) return;
    this.#asking = true;
    const { history } = this.#host.session;
    const { board } = history.state;
    try {
      const advice = this.#fromEngine
        ? this.#engine.run('advise', formatBoard(board))
        : this.#engine.run('hint', hintRequest(history, await this.#othersFor(history)));
      this.#answer = { board, advice: await advice };
    } catch (error) {
      this.#fail(error);
    }
    this.#asking = false;
    this.update();
    if (!this.watching) this.#redraw();
  }

  /** They are read once for each game, so its goal holds still. */
  #othersFor(history: History2048): Promise<Play[]> {
    if (this.#others?.history !== history)
      this.#others = { history, plays: readOtherGames().forHint(history) };
    return this.#others.plays;
  }

  #fail(error: unknown): void {
    const { language } = this.#host;
    const cause = error instanceof InputError ? error.text(language) : printable(String(error));
    this.#stop();
    this.#host.notify(playText(language).noEngine({ cause }));
  }
}

const startThread: StartWorker = (listener, onCrash) => {
  const thread = new Worker(new URL('./hint-worker.js', import.meta.url)).on('error', onCrash);
  const RemoteWorker = wrap<typeof NodeWorker>(endpointOf(thread));
  return { remote: new RemoteWorker(listener), terminate: () => void thread.terminate() };
};

/** The thread starts with the first hint, so a game without hints never pays for it. */
export function openEngine(host: Host2048): Engine {
  const { language } = host;
  return new EngineClient<typeof JOBS>(startThread, {
    preparing() {},
    warn({ kind, cause }) {
      if (kind === 'fallback')
        host.notify(playText(language).weakerEngine({ cause: describe(cause, language) }));
    },
  });
}
