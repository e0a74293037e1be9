// A position in which moves are to be found. A mistake from a game is a puzzle of one step, and each
// position of a lesson is a puzzle of one or more.
import { signal } from '@preact/signals';
import { solves } from '#2048/coach/grading';
import type { Verdict } from '#2048/coach/result';
import type { GameModel } from '#2048/controller';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { type GameState, type Move, type NewTile, newGame, play } from '#2048/rules/play';

export interface PuzzleStep extends Pick<Verdict, 'best' | 'alsoGood'> {
  /** With a new tile, the move is played once it is found. Without one, the position stays. */
  readonly tile?: NewTile;
}

/** All that a player can do in a puzzle: try a move, or ask to see the answer. */
export const TRIES = [...DIRECTIONS, 'show'] as const;
type Try = (typeof TRIES)[number];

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
  readonly #progress;
  readonly #tries = signal<readonly Try[]>([]);
  readonly #isMissed = signal(false);

  /** With the `tries` of an earlier puzzle, it goes on from where that one was. */
  constructor(board: string, steps: readonly PuzzleStep[], tries: readonly Try[] = []) {
    this.#steps = steps;
    this.#progress = signal<PuzzleProgress>({
      state: newGame({ board: parseBoard(board) }),
      done: 0,
    });
    for (const tried of tries) {
      if (tried === 'show') this.showAnswer();
      else this.play({ direction: tried });
    }
  }

  get tries(): readonly Try[] {
    return this.#tries.value;
  }

  /** False from the first wrong move or shown answer, and true once it is solved without either. */
  get isFirstTry(): boolean | undefined {
    if (this.#isMissed.value) return false;
    return this.step ? undefined : true;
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
    // A key that is held down makes one try, since Safari limits how often they can be kept.
    const isRepeat = progress.latest?.direction === direction && progress.latest.is !== 'right';
    if (!step || isRepeat) return undefined;
    this.#tries.value = [...this.tries, direction];
    const solved = solves(this.#verdictOn(step, direction), direction);
    if (!solved) {
      const is = solved === false ? 'wrong' : 'blocked';
      if (is === 'wrong') this.#isMissed.value = true;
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
    if (!step || this.tries.at(-1) === 'show') return;
    this.#tries.value = [...this.tries, 'show'];
    this.#isMissed.value = true;
    if (step.tile) this.#progress.value = { ...progress, latest: undefined, isShown: true };
    else this.#finishStep(progress.state);
  }

  #finishStep(state: GameState, latest?: PuzzleProgress['latest']): void {
    this.#progress.value = { state, done: this.progress.done + 1, latest };
  }

  #verdictOn({ best, alsoGood }: PuzzleStep, played: Direction): Verdict {
    return { board: formatBoard(this.state.board), played, best, alsoGood, grade: 'inaccuracy' };
  }
}
