// A position in which moves are to be found. A mistake from a game is a puzzle of one step, and each
// position of a lesson is a puzzle of one or more.
import { signal } from '@preact/signals';
import { solves } from '#2048/coach/grading';
import type { Verdict } from '#2048/coach/result';
import type { GameModel } from '#2048/controller';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import type { Direction } from '#2048/rules/lines';
import { type GameState, type Move, type NewTile, newGame, play } from '#2048/rules/play';

export interface PuzzleStep extends Pick<Verdict, 'best' | 'alsoGood'> {
  /** With a new tile, the move is played once it is found. Without one, the position stays. */
  readonly tile?: NewTile;
}

interface PuzzleProgress {
  readonly state: GameState;
  /** How many of the steps are done. */
  readonly done: number;
  /** The latest try, unless the answer has been shown since. */
  readonly latest?: { readonly direction: Direction; readonly is: 'right' | 'wrong' | 'blocked' };
  /** The player has asked to see the answer to the current step. */
  readonly isShown?: boolean;
}

export class Puzzle implements GameModel {
  readonly #steps: readonly PuzzleStep[];
  readonly #onOver: ((isFirstTry: boolean) => void) | undefined;
  readonly #progress;
  #isFirstTry = true;

  /** `onOver` is called once, and told whether there was no wrong move and no answer was shown. */
  constructor(board: string, steps: readonly PuzzleStep[], onOver?: (isFirstTry: boolean) => void) {
    this.#steps = steps;
    this.#onOver = onOver;
    this.#progress = signal<PuzzleProgress>({
      state: newGame({ board: parseBoard(board) }),
      done: 0,
    });
  }

  get progress(): PuzzleProgress {
    return this.#progress.value;
  }

  get state(): GameState {
    return this.progress.state;
  }

  /** The step to be found. Undefined once the puzzle is over. */
  get step(): PuzzleStep | undefined {
    return this.#steps.at(this.progress.done);
  }

  /** The latest try, if it was a legal move but not an answer. */
  get miss(): Verdict | undefined {
    const { step } = this;
    const { latest } = this.progress;
    return step && latest?.is === 'wrong' ? this.#verdictOn(step, latest.direction) : undefined;
  }

  play({ direction }: Move): ReturnType<GameModel['play']> {
    const { step, progress } = this;
    if (!step) return undefined;
    const solved = solves(this.#verdictOn(step, direction), direction);
    if (!solved) {
      const is = solved === false ? 'wrong' : 'blocked';
      if (is === 'wrong') this.#isFirstTry = false;
      this.#progress.value = { ...progress, latest: { direction, is } };
      return undefined;
    }
    const transition = step.tile && play(progress.state, { direction, tile: step.tile });
    this.#finishStep(transition?.state ?? progress.state, { direction, is: 'right' });
    // The position may stay as it is, but the board must not be nudged as it is for a refused move.
    return transition ?? { events: [] };
  }

  /** A move that is played on the board is still left for the player to make. */
  showAnswer(): void {
    const { step, progress } = this;
    if (!step) return;
    this.#isFirstTry = false;
    if (step.tile) this.#progress.value = { ...progress, latest: undefined, isShown: true };
    else this.#finishStep(progress.state);
  }

  #finishStep(state: GameState, latest?: PuzzleProgress['latest']): void {
    this.#progress.value = { state, done: this.progress.done + 1, latest };
    if (!this.step) this.#onOver?.(this.#isFirstTry);
  }

  #verdictOn({ best, alsoGood }: PuzzleStep, played: Direction): Verdict {
    return { board: formatBoard(this.state.board), played, best, alsoGood, grade: 'inaccuracy' };
  }
}
