// Searches for a board of a given length. `LayoutSearch` finds a layout with a given mean for one
// player, and `BoardSearch` steers it to the length for the whole table.
import { seededRandom } from '#core/chance';
import { meanSecondsPerTurn } from '#snakes/analysis/analyze';
import { Budget, STEP_WORK, withinBudget } from '#snakes/analysis/budget';
import { type Forecast, playCycle } from '#snakes/analysis/forecast';
import { buildModel, forecastFrom } from '#snakes/analysis/model';
import type { Pace } from '#snakes/analysis/result';
import { meanTurns } from '#snakes/analysis/solo';
import { createBoard, type Question } from '#snakes/rules/board';
import type { Outcome } from '#snakes/rules/dice';
import type { Course } from '#snakes/rules/house-rules';
import { spreadQuestions } from '#snakes/rules/questions';
import { outcomesOf, phasesOf, rollGraph } from '#snakes/rules/roll-graph';
import { openingPosition } from '#snakes/rules/step';
import { Designer, type Harshness, type Layout, TRIES } from './designer.ts';

/**
 * A search gets `work`, about a second's. If that can't measure `boards` boards, it gets more, up
 * to `mostWork`.
 */
const SEARCH = { work: 4e8, boards: 300, mostWork: 4e9 };
/**
 * The share of a search's work that goes to finding each extreme, in a quick look and in a thorough
 * one.
 */
const EFFORT = { glance: 0.015, ends: 0.4 };
/**
 * A length outside these powers of a quick look's extremes is refused at once. In trials, no full
 * search got that far.
 */
const HOPELESS = { below: 0.65, above: 2.5 };
const CORRECTIONS = 20;
const MOST_BUMPING_TURNS = 2000;
/**
 * Just inside the promised 1%, whether that is taken of the requested length or of the one found.
 */
const TOLERANCE = 0.0098;

interface Design {
  readonly candidate: Candidate;
  readonly course: Course;
  /**
   * Everyone's mean turns. The time for questions is counted as the number of turns that take as
   * long.
   */
  readonly turns: number;
}

/** The shortest and the longest game that a search finds. */
type Extremes = readonly [Design, Design];

/** Everything that is asked of a board besides its length. */
export interface Constraints {
  /** The board without its snakes, ladders and questions. */
  readonly blank: Course;
  readonly questions: readonly Question[];
  readonly players: number;
  readonly pace: Pace;
  readonly seed: string;
}

function isCloseEnough(design: Design | undefined, turns: number): boolean {
  return design !== undefined && Math.abs(design.turns / turns - 1) < TOLERANCE;
}

export class BoardSearch {
  readonly #constraints: Constraints;
  readonly #outcomes: readonly Outcome[];
  /**
   * With the cycling die there is only one game, which is as quick to play for the whole table as
   * for one player.
   */
  readonly #isOneGame: boolean;

  constructor(constraints: Constraints) {
    const { blank, questions } = constraints;
    this.#constraints = constraints;
    this.#outcomes = outcomesOf(blank);
    const answersCount = questions.length > 0 && (blank.rules.wrong ?? 'none') !== 'none';
    this.#isOneGame = blank.rules.dice.kind === 'cycle' && !answersCount;
  }

  /**
   * The design nearest to `turns`. If it isn't close enough, `ends` gives the range that can be
   * reached. `usual` is an ordinary board's length.
   */
  find(turns: number, usual: number): { design?: Design; ends?: Extremes } {
    const glance = turns < usual / 3 || turns > usual * 10 ? this.#ends(EFFORT.glance) : undefined;
    if (glance && turns < glance[0].turns ** HOPELESS.below)
      return { design: glance[0], ends: glance };
    if (glance && turns > glance[1].turns ** HOPELESS.above)
      return { design: glance[1], ends: glance };
    const nearest = this.#nearest(turns);
    if (isCloseEnough(nearest, turns)) return { design: nearest };

    const ends = this.#ends(EFFORT.ends);
    if (!ends) return {};
    const [shortest, longest] = ends;
    // A length near one extreme is easiest to reach by starting from that extreme.
    const end = turns ** 2 < shortest.turns * longest.turns ? shortest : longest;
    const isInRange = turns > shortest.turns && turns < longest.turns;
    const design = (isInRange && this.#nearest(turns, end)) || end;
    return isCloseEnough(design, turns) ? { design } : { design, ends };
  }

  /**
   * One player's mean is far quicker to find than the whole table's, and their ratio changes little
   * from board to board. So the search uses one player's mean, and the ratio corrects its target
   * after each round.
   */
  #nearest(turns: number, start?: Design): Design | undefined {
    const designer = this.#designer();
    const budget = this.#budget(1);
    let design = start;
    for (let round = 0; round < CORRECTIONS && !isCloseEnough(design, turns); round++) {
      const ratio = design ? design.turns / design.candidate.mean : this.#likelyRatio();
      const candidate = this.#search(designer, budget, turns / ratio).run(design?.candidate);
      if (!candidate || candidate === design?.candidate) break;
      design = this.#design(candidate);
      if (!design) break;
    }
    return design;
  }

  /** `effort` is the share of a whole search's work that each end gets. */
  #ends(effort: number): Extremes | undefined {
    // With bumping, the longest must still be short enough to simulate.
    const longest =
      this.#constraints.blank.rules.bump && this.#constraints.players > 1
        ? MOST_BUMPING_TURNS
        : 1e99;
    const designs = [1e-9, longest].flatMap((target) => {
      const candidate = this.#search(this.#designer(), this.#budget(effort), target).run();
      return (candidate && this.#design(candidate)) ?? [];
    });
    designs.sort((first, second) => first.turns - second.turns);
    return designs.length > 0 ? [designs[0], designs[designs.length - 1]] : undefined;
  }

  #designer(): Designer {
    return new Designer(this.#constraints.blank, seededRandom(this.#constraints.seed));
  }

  #budget(share: number): Budget {
    const { blank } = this.#constraints;
    const each = blank.board.squares * phasesOf(blank).length * this.#outcomes.length * STEP_WORK;
    return new Budget(
      share * Math.min(SEARCH.mostWork, Math.max(SEARCH.work, SEARCH.boards * each)),
    );
  }

  #search(designer: Designer, budget: Budget, target: number): LayoutSearch {
    return new LayoutSearch(designer, (layout) => this.#measure(layout, budget), budget, target);
  }

  /** More players take more turns in all, but fewer each. */
  #likelyRatio(): number {
    const { blank, players, questions, pace } = this.#constraints;
    const asking =
      ((questions.length / blank.board.squares) * pace.secondsPerQuestion) / pace.secondsPerTurn;
    return this.#isOneGame ? 1 : players ** 0.55 * (1 + asking);
  }

  #measure(layout: Layout, budget: Budget): number {
    const { players, pace } = this.#constraints;
    const course = this.#courseOf(layout);
    if (!this.#isOneGame) return meanTurns(rollGraph(course, pace.right, this.#outcomes), budget);
    budget.spend(course.board.squares * course.rules.dice.weights.length * STEP_WORK);
    return this.#lengthOf(playCycle(course, openingPosition(course, players), budget)) ?? Infinity;
  }

  #design(candidate: Candidate): Design | undefined {
    const { players, questions, pace } = this.#constraints;
    const course = this.#courseOf(candidate.layout);
    const isMeasured = this.#isOneGame || (players === 1 && questions.length === 0);
    const turns = isMeasured
      ? candidate.mean
      : this.#lengthOf(
          forecastFrom(buildModel(course, pace.right), openingPosition(course, players)),
        );
    return turns === null ? undefined : { candidate, course, turns };
  }

  #lengthOf(forecast: Forecast): number | null {
    const { pace } = this.#constraints;
    const seconds = meanSecondsPerTurn(forecast, pace);
    return forecast.meanTurns && seconds && forecast.meanTurns * (seconds / pace.secondsPerTurn);
  }

  #courseOf(layout: Layout): Course {
    const { blank, questions } = this.#constraints;
    const { rules } = blank;
    const board = createBoard({
      ...blank.board,
      jumps: layout.map(({ from, to }) => [from, to] as const),
    });
    return {
      board: questions.length > 0 ? spreadQuestions(board, questions, rules).board : board,
      rules,
    };
  }
}

/** Well inside the 1% that is promised. */
const CLOSE_ENOUGH = 0.003;
const HALVINGS = 6;
/** After this many changes in a row that don't help, the search starts from a new layout. */
const PATIENCE = 200;
/** What comparing two jumps costs. */
const COMPARISON_WORK = 30;

interface Candidate {
  readonly layout: Layout;
  readonly mean: number;
  readonly harshness: Harshness;
}

/** A layout's mean length. Infinite if a game may never end. */
type Measure = (layout: Layout) => number;

/**
 * Looks for a layout with a given mean: first roughly, by its harshness, and then one jump at a
 * time.
 */
class LayoutSearch {
  readonly #designer: Designer;
  readonly #measure: Measure;
  readonly #budget: Budget;
  readonly #target: number;
  #best: Candidate | undefined;

  constructor(designer: Designer, measure: Measure, budget: Budget, target: number) {
    this.#designer = designer;
    this.#measure = measure;
    this.#budget = budget;
    this.#target = target;
  }

  /** The nearest layout that the budget allows, or undefined if none always ends. */
  run(start?: Candidate): Candidate | undefined {
    this.#best = start;
    withinBudget(() => {
      if (start) this.#refine(start);
      while (this.#miss(this.#best) > CLOSE_ENOUGH) this.#refine(this.#sketch());
    });
    return this.#best;
  }

  #sketch(): Candidate {
    let harshness = 0;
    let nearest = this.#try(this.#designer.fresh(0), 0, this.#designer.usual);
    let latest = nearest;
    for (let halving = 1; halving <= HALVINGS; halving++) {
      harshness += (latest.mean < this.#target ? 1 : -1) / 2 ** halving;
      latest = this.#try(this.#designer.fresh(harshness), harshness, this.#designer.usual);
      if (this.#miss(latest) < this.#miss(nearest)) nearest = latest;
    }
    return nearest;
  }

  #refine(start: Candidate): void {
    let current = start;
    for (let idle = 0; idle < PATIENCE && this.#miss(current) > CLOSE_ENOUGH; idle++) {
      // The further the mean is from the target, the more a new jump is biased toward the target.
      const lean = Math.tanh(2 * Math.log(this.#target / current.mean));
      const harshness = Math.max(-1, Math.min(1, current.harshness + lean));
      const next = this.#try(
        this.#designer.varied(current.layout, harshness),
        current.harshness,
        1,
      );
      if (this.#miss(next) < this.#miss(current)) idle = 0;
      if (this.#miss(next) <= this.#miss(current)) current = next;
    }
  }

  #try(layout: Layout, harshness: Harshness, placed: number): Candidate {
    const { usual } = this.#designer;
    this.#budget.spend(placed * (usual + 10) * (TRIES + usual / 4) * COMPARISON_WORK);
    const mean = this.#designer.isBalanced(layout) ? this.#measure(layout) : Infinity;
    const candidate = { layout, mean, harshness };
    if (this.#miss(candidate) < this.#miss(this.#best)) this.#best = candidate;
    return candidate;
  }

  #miss(candidate: Candidate | undefined): number {
    return candidate ? Math.abs(Math.log(candidate.mean / this.#target)) : Infinity;
  }
}
