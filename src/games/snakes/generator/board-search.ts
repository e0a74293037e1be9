// One wish's board, rules and players: what a layout is measured by, and searched for.
import { seededRandom } from '#core/chance';
import { Budget, STEP_WORK } from '#snakes/analysis/budget';
import { cycleContest } from '#snakes/analysis/cycle';
import { buildModel, contestFrom, openingPosition } from '#snakes/analysis/model';
import { meanTurns } from '#snakes/analysis/solo';
import { createBoard } from '#snakes/rules/board';
import { type Outcome, rollOutcomes } from '#snakes/rules/dice';
import type { Course } from '#snakes/rules/house-rules';
import { newGame } from '#snakes/rules/play';
import { phasesOf } from '#snakes/rules/roll-graph';
import { Designer, type Layout } from './designer.ts';
import { type Found, LayoutSearch } from './layout-search.ts';

/** A search gets about a second, or more where that wouldn't measure enough boards. */
const SEARCH = { work: 4e8, boards: 300, mostWork: 4e9 };
const CORRECTIONS = 20;
const MOST_BUMPING_TURNS = 2000;
/** Just inside the promised 1%, whichever of the two figures that is taken of. */
const TOLERANCE = 0.0098;

export interface Design {
  readonly found: Found;
  readonly course: Course;
  /** Everyone's mean turns. */
  readonly turns: number;
}

export function fulfils(design: Design | undefined, turns: number): boolean {
  return design !== undefined && Math.abs(design.turns / turns - 1) < TOLERANCE;
}

export class BoardSearch {
  readonly #blank: Course;
  readonly #players: number;
  readonly #seed: string;
  readonly #outcomes: readonly Outcome[];

  constructor(blank: Course, players: number, seed: string) {
    this.#blank = blank;
    this.#players = players;
    this.#seed = seed;
    this.#outcomes = rollOutcomes(blank.rules.dice, blank.rules.again);
  }

  /**
   * One player's mean is far quicker to find than the table's, and their ratio changes little from
   * board to board. So the search goes by the first, and its target is corrected by the second.
   */
  nearest(turns: number, start?: Design): Design | undefined {
    const designer = this.#designer();
    const budget = this.#budget(1);
    let design = start;
    for (let round = 0; round < CORRECTIONS && !fulfils(design, turns); round++) {
      const ratio = design ? design.turns / design.found.mean : this.#likelyRatio();
      const found = this.#search(designer, budget, turns / ratio).run(design?.found);
      if (!found || found === design?.found) break;
      design = this.#design(found);
      if (!design) break;
    }
    return design;
  }

  /** The shortest and the longest game that a search finds. */
  extremes(): Design[] {
    // With bumping, the longest must still be short enough to simulate.
    const longest = this.#blank.rules.bump && this.#players > 1 ? MOST_BUMPING_TURNS : 1e99;
    return [1e-9, longest].flatMap((target) => {
      const found = this.#search(this.#designer(), this.#budget(0.4), target).run();
      return (found && this.#design(found)) ?? [];
    });
  }

  #designer(): Designer {
    return new Designer(this.#blank, seededRandom(this.#seed));
  }

  #budget(share: number): Budget {
    const { board, rules } = this.#blank;
    const each = board.squares * phasesOf(rules) * this.#outcomes.length * STEP_WORK;
    return new Budget(
      share * Math.min(SEARCH.mostWork, Math.max(SEARCH.work, SEARCH.boards * each)),
    );
  }

  #search(designer: Designer, budget: Budget, target: number): LayoutSearch {
    return new LayoutSearch(designer, (layout) => this.#measure(layout, budget), budget, target);
  }

  #isCycle(): boolean {
    return this.#blank.rules.dice.kind === 'cycle';
  }

  /** More players take more turns in all, but fewer each. */
  #likelyRatio(): number {
    return this.#isCycle() ? 1 : this.#players ** 0.55;
  }

  /** With the cycling die, one player's game says nothing of the table's, which is just as quick. */
  #measure(layout: Layout, budget: Budget): number {
    const course = this.#courseOf(layout);
    if (!this.#isCycle()) return meanTurns(course, budget, this.#outcomes);
    budget.spend(course.board.squares * this.#outcomes.length * STEP_WORK);
    const opening = newGame({ ...course, players: this.#players, seed: '' });
    return cycleContest(opening, budget).meanTurns ?? Infinity;
  }

  #design(found: Found): Design | undefined {
    const course = this.#courseOf(found.layout);
    if (this.#players === 1 || this.#isCycle()) return { found, course, turns: found.mean };
    const turns = contestFrom(buildModel(course), openingPosition(course, this.#players)).meanTurns;
    return turns === null ? undefined : { found, course, turns };
  }

  #courseOf(layout: Layout): Course {
    const { board, rules } = this.#blank;
    const jumps = layout.map(({ from, to }) => [from, to] as const);
    return { board: createBoard({ ...board, jumps }), rules };
  }
}
