// One position, played again and again with new luck.
import * as v from 'valibot';
import { type Board, exponentsOf } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { type GameEvent, type GameState, newGame, play } from '#2048/rules/play';
import { freshSeed } from '#core/chance';
import { count } from '#core/input';
import { goalSum } from './chances.ts';

export const drillProgressSchema = v.object({
  version: v.literal(1),
  made: count,
  /** How many tries have ended. */
  tries: count,
  /** The seed and the moves of the current try. */
  seed: v.string(),
  directions: v.array(v.picklist(DIRECTIONS)),
});

export type DrillProgress = v.InferOutput<typeof drillProgressSchema>;

export class Drill {
  readonly board: Board;
  readonly goal: number;
  #progress: DrillProgress;
  #state: GameState;

  constructor(board: Board, goal: number, earlier?: DrillProgress) {
    this.board = board;
    this.goal = goal;
    this.#progress = earlier ?? newTry(0, 0);
    this.#state = this.#progress.directions.reduce(
      (state, direction) => play(state, direction)?.state ?? state,
      newGame({ board, seed: this.#progress.seed }),
    );
  }

  get progress(): Readonly<DrillProgress> {
    return this.#progress;
  }

  get state(): GameState {
    return this.#state;
  }

  /** Undefined while the try goes on. */
  get outcome(): 'made' | 'missed' | undefined {
    const [before, now] = [this.board, this.#state.board].map((board) =>
      goalSum(exponentsOf(board), this.goal),
    );
    if (now > before) return 'made';
    return this.#state.over ? 'missed' : undefined;
  }

  /** Undefined if nothing moves, or the try has ended. */
  play(direction: Direction): readonly GameEvent[] | undefined {
    const transition = this.outcome ? undefined : play(this.#state, direction);
    if (!transition) return undefined;
    this.#state = transition.state;
    this.#progress.directions.push(direction);
    if (this.outcome) this.#progress.tries++;
    if (this.outcome === 'made') this.#progress.made++;
    return transition.events;
  }

  /** A try that is given up counts as missed, or a player could drop each one that goes badly. */
  restart(): void {
    const { made, tries, directions } = this.#progress;
    const isGivenUp = directions.length > 0 && !this.outcome;
    this.#progress = newTry(made, tries + Number(isGivenUp));
    this.#state = newGame({ board: this.board, seed: this.#progress.seed });
  }
}

function newTry(made: number, tries: number): DrillProgress {
  return { version: 1, made, tries, seed: freshSeed(), directions: [] };
}
