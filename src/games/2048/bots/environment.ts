import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { BLOCKED } from '#2048/engine/general/grid';
import { type Board, boardFromExponents, exponentsOf } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { checkOptions, formatSize, openingBoard } from '#2048/rules/options';
import { TILES_PER_FOUR } from '#2048/rules/play';
import { badArgument, checkOptionNames } from '#core/arguments';
import { chanceFromSeed, freshSeed, type Seed } from '#core/chance';
import { type Grid, gridFor } from './grids.ts';

/** A move as its index in `DIRECTIONS`: 0 is up, 1 down, 2 left and 3 right. */
export type Action = 0 | 1 | 2 | 3;

export interface EnvironmentOptions {
  readonly size?: Size;
  /** A position to start from, in place of two random tiles. */
  readonly board?: Board;
  readonly seed?: Seed;
}

type Generator = ReturnType<typeof xoroshiro128plusFromState>;

const ACTIONS: readonly Action[] = [0, 1, 2, 3];
/** There are only 16 sets of legal moves. Each is found by its mask. */
const ACTION_SETS = Array.from({ length: 16 }, (_, mask) =>
  Object.freeze(ACTIONS.filter((action) => mask & (1 << action))),
);

/**
 * A game of 2048 that changes in place, for search and learning. A seed gives the same tiles here
 * as in `newGame`, the page and the command.
 *
 * @example
 * const game = new Environment({ seed: 7 });
 * while (!game.over) game.step(game.legalMoves()[0]);
 * console.log(game.score, game.moves);
 */
export class Environment {
  /** The board in reading order as exponents: 0 is empty, 1 is a 2, 11 is 2048. It may be written to. */
  readonly cells: Uint8Array;
  score = 0;
  moves = 0;
  readonly #opening: Uint8Array;
  readonly #grid: Grid;
  #generator: Generator;

  /** Given another environment, it becomes a copy of that one. */
  constructor(from: EnvironmentOptions | Environment = {}) {
    if (from instanceof Environment) {
      this.#opening = from.#opening;
      this.#grid = from.#grid.copy();
      this.#generator = from.#generator.clone();
      this.cells = this.#grid.cells;
      this.score = from.score;
      this.moves = from.moves;
      return;
    }
    const { seed = freshSeed(), ...wanted } = checkOptionNames(from, ['size', 'board', 'seed']);
    const options = checkOptions(wanted);
    this.#opening = Uint8Array.from(exponentsOf(openingBoard(options)));
    this.cells = this.#opening.slice();
    this.#grid = gridFor(options.size, this.cells);
    this.#generator = generatorFor(seed);
    this.reset();
  }

  /** The position as the readable rules and the engines take it. */
  get board(): Board {
    return boardFromExponents(this.#grid.size, this.cells);
  }

  get over(): boolean {
    return this.#grid.legalMask() === 0;
  }

  /** Starts the game of `seed`. Without a seed, the luck goes on from the last game. */
  reset(seed?: Seed): void {
    if (seed !== undefined) this.#generator = generatorFor(seed);
    this.cells.set(this.#opening);
    this.score = 0;
    this.moves = 0;
    if (this.#grid.countEmpty() < this.cells.length) return;
    this.#addTile();
    this.#addTile();
  }

  /** The moves that change the board, in the order of their numbers. */
  legalMoves(): readonly Action[] {
    return ACTION_SETS[this.#grid.legalMask()];
  }

  /** Slides and adds the new tile. Gives the points gained, or -1 if nothing moves. */
  step(action: Action): number {
    const gained = this.slide(action);
    if (gained !== BLOCKED) this.#addTile();
    return gained;
  }

  /** As `step`, but adds no tile: a search can then try each one in `cells`. */
  slide(action: Action): number {
    if (action !== (action & 3)) throw badArgument('action', '0, 1, 2 or 3', action);
    const gained = this.#grid.slide(action);
    if (gained === BLOCKED) return BLOCKED;
    this.score += gained;
    this.moves++;
    return gained;
  }

  /** The copy has the same luck: the same moves meet the same tiles. */
  copy(): Environment {
    return new Environment(this);
  }

  /** Takes another's position, score and count of moves, but keeps its own luck, as a play-out needs. */
  load(other: Environment): void {
    const { size } = this.#grid;
    const theirs = other instanceof Environment ? other.#grid.size : undefined;
    if (theirs?.rows !== size.rows || theirs.columns !== size.columns) {
      throw badArgument(
        'other',
        `new Environment({ size: parseSize("${formatSize(size)}") })`,
        other,
      );
    }
    this.cells.set(other.cells);
    this.score = other.score;
    this.moves = other.moves;
  }

  /** The same two draws as the readable rules make. */
  #addTile(): void {
    const grid = this.#grid;
    const cell = grid.nthEmpty(below(this.#generator, grid.countEmpty()));
    this.cells[cell] = below(this.#generator, TILES_PER_FOUR) === 0 ? 2 : 1;
  }
}

function generatorFor(seed: Seed): Generator {
  return xoroshiro128plusFromState(chanceFromSeed(seed));
}

/** The draw of `Random.below`, in 32-bit arithmetic: its floating point would take half of a step. */
function below(generator: Generator, count: number): number {
  for (;;) {
    const word = (generator.next() ^ 0x80000000) >>> 0;
    const rest = (word % (count >>> 0)) | 0;
    // The last run of `count` words is incomplete, and would favour the low numbers.
    if (word - rest <= 2 ** 32 - count) return rest;
  }
}
