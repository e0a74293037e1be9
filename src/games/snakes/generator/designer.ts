// Lays out snakes and ladders so that they look designed. The length of the game is left to the
// search.
import type { Random } from '#core/chance';
import {
  type Board,
  cellOf,
  questionsOf,
  rowCount,
  specialsOf,
  squareIn,
} from '#snakes/rules/board';
import { rollOutcomes, sum } from '#snakes/rules/dice';
import { type Course, type Rules, shownBoard } from '#snakes/rules/house-rules';
import { step, tokenOn } from '#snakes/rules/step';

type Point = ReturnType<typeof cellOf>;

/** A jump as a straight line between the middles of two squares. Distances are in squares. */
interface JumpLine {
  readonly from: number;
  readonly to: number;
  readonly ends: readonly [Point, Point];
}

export type Layout = readonly JumpLine[];

/** From -1 (long ladders and a few short snakes) to 1 (long snakes and a few short ladders). */
export type Harshness = number;

/** How many positions are tried for each jump. The one with the most room around it is taken. */
export const TRIES = 24;
/** The least distance, in squares, between an end of one jump and any other jump. */
const LEAST_CLEARANCE = 0.65;
/** A crossing counts as this much less room. */
const CROSSING_COST = 1;
/** A jump that suits the board's questions is taken before any that doesn't. */
const UNSUITED_COST = 1e4;
const JUMPS_PER_CROSSING = 6;
/** A board with fewer squares than this needs even the first square and the shortest jumps. */
const TINY = 16;
/**
 * Luck grows with the squares of the jumps' lengths. Where jumps are kept short, their sum is at
 * most this much for each square of the board and each square of a mean roll.
 */
const FAIR_SPREAD = 11;

export class Designer {
  /** How many jumps suit the board. */
  readonly usual: number;
  readonly #course: Course;
  readonly #random: Random;
  /** Squares from which every roll is too high. Only a snake keeps them from being traps. */
  readonly #deadEnds: number[] = [];
  /** The squares that already ask a question. */
  readonly #asking: readonly number[];

  /** In squares. */
  readonly #longest: number;

  constructor(course: Course, random: Random, hasShortJumps = false) {
    const { board, rules } = course;
    this.#course = course;
    this.#random = random;
    this.#asking = [...questionsOf(shownBoard(course)).keys()];
    this.usual = Math.max(
      2,
      Math.round(Math.min(board.squares / 4, 1.6 * Math.sqrt(board.squares))),
    );
    const spread = FAIR_SPREAD * board.squares * meanRoll(rules);
    this.#longest = hasShortJumps ? Math.sqrt(spread / this.usual) : Infinity;
    const rolls = rollOutcomes(rules.dice, rules.again).map(({ roll }) => roll);
    const lowest = rolls.reduce((least, roll) => (sum(roll) < sum(least) ? roll : least));
    for (let square = board.squares - 1; square > 1; square--) {
      const ready = { ...tokenOn(square), answered: true };
      if (step(course, ready, lowest).events[0].kind !== 'refused') break;
      this.#deadEnds.push(square);
    }
  }

  fresh(harshness: Harshness): Layout {
    let layout: Layout = [];
    for (const head of this.#deadEnds.slice(0, this.usual)) {
      layout = this.#add(layout, true, harshness, head);
    }
    const snakes = Math.round(this.usual * (0.5 + 0.2 * harshness));
    // Snakes and ladders are placed in turn, so that neither kind gets all the good positions.
    for (let placed = layout.length; placed < this.usual; placed++) {
      const isBehind = layout.filter(isSnake).length < (snakes * (placed + 0.5)) / this.usual;
      layout = this.#add(layout, isBehind, harshness);
    }
    return layout;
  }

  /** The layout with one jump added, taken away or moved. */
  varied(layout: Layout, harshness: Harshness): Layout {
    const snake = this.#random.fraction() < 0.5 + 0.3 * harshness;
    const choice = this.#random.fraction();
    if (choice < 0.1 && layout.length < 1.25 * this.usual)
      return this.#add(layout, snake, harshness);
    const index = this.#random.below(Math.max(1, layout.length));
    const rest = layout.toSpliced(index, 1);
    const head = this.#deadEnds.find((square) => square === layout[index]?.from);
    if (head !== undefined) return this.#add(rest, true, harshness, head);
    return choice < 0.2 ? rest : this.#add(rest, snake, harshness);
  }

  /** Enough jumps, enough of each kind, and some in each half of the board. */
  isBalanced(layout: Layout): boolean {
    const snakes = layout.filter(isSnake).length;
    const low = layout.filter(({ from }) => from <= this.#course.board.squares / 2).length;
    const least = (count: number): number => Math.min(count, layout.length - count);
    return (
      layout.length >= Math.round(0.8 * this.usual) &&
      least(snakes) >= Math.max(1, Math.floor(layout.length / 4)) &&
      least(low) >= Math.floor(layout.length / 4)
    );
  }

  /** Adds one jump. If there is no room for it, the layout is returned unchanged. */
  #add(layout: Layout, snake: boolean, harshness: Harshness, head?: number): Layout {
    const rise = this.#rise(snake ? harshness : -harshness);
    const crossed = layout.filter((one) => layout.some((other) => cross(one, other)));
    const mayCross = crossed.length / 2 + 1 <= this.usual / JUMPS_PER_CROSSING;
    let [best, mostRoom]: [JumpLine | undefined, number] = [undefined, -Infinity];
    for (let tried = 0; tried < TRIES || (!best && tried < 4 * TRIES); tried++) {
      // A long jump that finds no room is shortened.
      const from = head ?? this.#pickStart(tried);
      const line = this.#draw(snake, Math.ceil(rise / (1 + Math.floor(tried / TRIES))), from);
      if (!line) continue;
      const crossings = layout.filter((other) => cross(line, other));
      if (crossings.length > Number(mayCross) || crossed.includes(crossings[0])) continue;
      const nearest = layout.reduce((least, other) => Math.min(least, clearance(line, other)), 1e3);
      const cost = crossings.length * CROSSING_COST + (this.#suits(from) ? 0 : UNSUITED_COST);
      const room = nearest - cost;
      if (nearest >= LEAST_CLEARANCE && room > mostRoom) [best, mostRoom] = [line, room];
    }
    return best ? [...layout, best] : layout;
  }

  /** Where answers decide the jumps, every other try starts on a question. */
  #pickStart(tried: number): number {
    const { board, rules } = this.#course;
    if (rules.wrong === 'jumps' && this.#asking.length > 0 && tried % 2 === 0) {
      return this.#asking[this.#random.below(this.#asking.length)];
    }
    return 1 + this.#random.below(board.squares - 1);
  }

  /** A jump should start on a question if answers decide the jumps, and otherwise leave it clear. */
  #suits(from: number): boolean {
    if (this.#asking.length === 0) return true;
    return questionsOf(this.#course.board).has(from) === (this.#course.rules.wrong === 'jumps');
  }

  /** How many rows a jump spans: at least one, and more if the harshness favours its kind. */
  #rise(favour: number): number {
    const rows = rowCount(this.#course.board);
    const fair = Math.ceil(this.#longest / this.#course.board.columns);
    const most = Math.min(rows - 1, fair, Math.max(3, 0.7 * rows));
    const share = this.#random.fraction() ** (2 * 5 ** -favour);
    return Math.max(1, Math.round(1 + share * (most - 1)));
  }

  #draw(snake: boolean, rise: number, from: number): JumpLine | undefined {
    const { board, rules } = this.#course;
    const { squares, columns } = board;
    const start = cellOf(board, from);
    const sway = Math.min(rise + 1, Math.ceil(columns / 3));
    const row = start.row + (snake ? -rise : rise);
    const column = start.column + this.#random.below(2 * sway + 1) - sway;
    const to = squareIn(board, row, column);
    if (to === undefined || Math.abs(to - from) > this.#longest) return undefined;
    // No jump starts or ends on a special square, and none starts on a label.
    if (specialsOf(board).has(from) || specialsOf(board).has(to) || board.labels.has(from))
      return undefined;
    const margin = squares < TINY ? 0 : 1;
    const fits = Math.min(from, to) > margin && from !== rules.start;
    // At the end of a row the square above is the very next one, and so short a jump is pointless.
    const matters = Math.abs(to - from) > 2 * margin;
    return fits && matters && !this.#deadEnds.includes(to) ? lineOf(board, from, to) : undefined;
  }
}

export function meanRoll({ dice, again }: Rules): number {
  return sum(rollOutcomes(dice, again).map(({ roll, chance }) => sum(roll) * chance));
}

export function lineOf(board: Board, from: number, to: number): JumpLine {
  return { from, to, ends: [cellOf(board, from), cellOf(board, to)] };
}

function isSnake({ from, to }: JumpLine): boolean {
  return to < from;
}

export function cross({ ends: [a, b] }: JumpLine, { ends: [c, d] }: JumpLine): boolean {
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** The least distance from an end of either line to the other line. */
function clearance({ ends: [a, b] }: JumpLine, { ends: [c, d] }: JumpLine): number {
  return Math.min(distance(a, c, d), distance(b, c, d), distance(c, a, b), distance(d, a, b));
}

/** Its sign tells which side of the line from a to b the point p is on. */
function side(a: Point, b: Point, p: Point): number {
  return (b.column - a.column) * (p.row - a.row) - (b.row - a.row) * (p.column - a.column);
}

/** From the point p to the line from a to b. */
function distance(p: Point, a: Point, b: Point): number {
  const dx = b.column - a.column;
  const dy = b.row - a.row;
  const along = ((p.column - a.column) * dx + (p.row - a.row) * dy) / (dx * dx + dy * dy);
  const t = Math.min(1, Math.max(0, along));
  return Math.sqrt((a.column + t * dx - p.column) ** 2 + (a.row + t * dy - p.row) ** 2);
}
