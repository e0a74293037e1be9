// Searches for a board of a given length. `searchLayout` finds a layout with a given mean for one
// player, and `BoardSearch` steers it to the length for the whole table.
import { seededRandom } from '#core/chance';
import { meanSecondsPerTurn } from '#snakes/analysis/analyze';
import { Budget, STEP_WORK, withinBudget } from '#snakes/analysis/budget';
import { type Forecast, playCycle } from '#snakes/analysis/forecast';
import { FAIR_CHANCE, findChanceAhead } from '#snakes/analysis/luck';
import { buildModel, forecastFrom } from '#snakes/analysis/model';
import type { Pace } from '#snakes/analysis/result';
import { meanTurns } from '#snakes/analysis/solo';
import { createBoard, questionsOf } from '#snakes/rules/board';
import type { Outcome } from '#snakes/rules/dice';
import type { Course } from '#snakes/rules/house-rules';
import type { Question } from '#snakes/rules/question';
import { outcomesOf, phasesOf, rollGraph } from '#snakes/rules/roll-graph';
import { spreadQuestions } from '#snakes/rules/spread';
import { openingPosition } from '#snakes/rules/step';
import { Designer, type Harshness, type Layout, TRIES } from './designer.ts';

/** A search gets `work`, about a second's, or up to `mostWork` if it needs that for `boards` boards. */
const SEARCH = { work: 4e8, boards: 300, mostWork: 4e9 };
/** The share of a search's work that finds each extreme, in a quick look and in a thorough one. */
const EFFORT = { quick: 0.015, thorough: 0.4 };
/** The share of it that looks for a fair board, which is one try among several. */
const FAIR_EFFORT = 0.25;
/**
 * A length outside these powers of a quick look's extremes is refused at once. In trials, no full
 * search got that far.
 */
const HOPELESS = { below: 0.65, above: 2.5 };
const CORRECTIONS = 20;
const MOST_BUMPING_TURNS = 2000;
/** Just inside the promised 1%, whether of the requested length or of the one found. */
const TOLERANCE = 0.0098;

/** A layout's own search stops at this, well inside the promised 1%. */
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

interface Design {
  readonly candidate: Candidate;
  readonly course: Course;
  /** Everyone's mean turns. Time for questions counts as the turns that take as long. */
  readonly turns: number;
}

/** The shortest and the longest game that a search finds. */
type Extremes = readonly [Design, Design];

/** Everything that is asked of a board besides its length. */
export interface Constraints {
  /** The board without its snakes and ladders. It has only the questions that must not move. */
  readonly blank: Course;
  /** These are spread over each board that is tried. */
  readonly questions: readonly Question[];
  readonly players: number;
  readonly pace: Pace;
  readonly seed: string;
  /** In a class quiz on it, knowing must beat luck. */
  readonly isFair?: boolean;
  /** Nearly every layout is then fair, but they differ less in length. */
  readonly hasShortJumps?: boolean;
}

/** Roughly, everyone's turns as a multiple of one player's. More players take fewer each. */
export function tableRatio(players: number): number {
  return players ** 0.55;
}

export class BoardSearch {
  readonly #constraints: Constraints;
  readonly #outcomes: readonly Outcome[];
  /** The cycling die has one game, which is as quick to play for the table as for one player. */
  readonly #isOneGame: boolean;
  /** Roughly, the share of turns that ask a question. */
  readonly #askingShare: number;

  constructor(constraints: Constraints) {
    const { blank, questions } = constraints;
    this.#constraints = constraints;
    this.#outcomes = outcomesOf(blank);
    const { ask, wrong = 'none' } = blank.rules;
    const onSquares = questions.length + questionsOf(blank.board).size;
    this.#askingShare = ask === 'turn' ? 1 : onSquares / blank.board.squares;
    const answersCount = ask === 'turn' || (onSquares > 0 && wrong !== 'none');
    this.#isOneGame = blank.rules.dice.kind === 'cycle' && !answersCount;
  }

  /**
   * The design nearest to `turns`. If it isn't close enough, `ends` gives the range that can be
   * reached. `usual` is an ordinary board's length.
   */
  find(turns: number, usual: number): { design?: Design; ends?: Extremes } {
    const rough = turns < usual / 3 || turns > usual * 10 ? this.#ends(EFFORT.quick) : undefined;
    if (rough && turns < rough[0].turns ** HOPELESS.below) return { design: rough[0], ends: rough };
    if (rough && turns > rough[1].turns ** HOPELESS.above) return { design: rough[1], ends: rough };
    const nearest = this.#nearest(turns);
    if (isCloseEnough(nearest, turns)) return { design: nearest };

    const ends = this.#ends(EFFORT.thorough);
    if (!ends) return {};
    const [shortest, longest] = ends;
    // A length near one extreme is easiest to reach by starting from that extreme.
    const end = turns ** 2 < shortest.turns * longest.turns ? shortest : longest;
    const isInRange = turns > shortest.turns && turns < longest.turns;
    const design = (isInRange && this.#nearest(turns, end)) || end;
    return isCloseEnough(design, turns) ? { design } : { design, ends };
  }

  /** For a search that is fair: the design nearest to `turns`, however far off it is. */
  findFair(turns: number): Design | undefined {
    return this.#nearest(turns, undefined, FAIR_EFFORT);
  }

  /**
   * One player's mean is far quicker to find than the whole table's, and their ratio changes little
   * from board to board. So the search uses one player's mean, and the ratio corrects its target
   * after each round.
   */
  #nearest(turns: number, start?: Design, effort = 1): Design | undefined {
    const designer = this.#designer();
    const budget = this.#budget(effort);
    let design = start;
    for (let round = 0; round < CORRECTIONS && !isCloseEnough(design, turns); round++) {
      const ratio = design ? design.turns / design.candidate.mean : this.#likelyRatio();
      const candidate = searchLayout(
        designer,
        this.#measure,
        budget,
        turns / ratio,
        design?.candidate,
        this.#isAllowed,
      );
      if (!candidate || candidate === design?.candidate) break;
      design = this.#design(candidate);
      if (!design) break;
    }
    return design;
  }

  /** `effort` is the share of a whole search's work that each end gets. */
  #ends(effort: number): Extremes | undefined {
    const { blank, players } = this.#constraints;
    // With bumping, the longest must still be short enough to simulate.
    const longest = blank.rules.bump && players > 1 ? MOST_BUMPING_TURNS : 1e99;
    const designs = [1e-9, longest].flatMap((target) => {
      const candidate = searchLayout(this.#designer(), this.#measure, this.#budget(effort), target);
      return (candidate && this.#design(candidate)) ?? [];
    });
    designs.sort((first, second) => first.turns - second.turns);
    return designs.length > 0 ? [designs[0], designs[designs.length - 1]] : undefined;
  }

  #designer(): Designer {
    const { blank, seed, hasShortJumps } = this.#constraints;
    return new Designer(blank, seededRandom(seed), hasShortJumps);
  }

  #budget(share: number): Budget {
    const { blank } = this.#constraints;
    const each = blank.board.squares * phasesOf(blank).length * this.#outcomes.length * STEP_WORK;
    return new Budget(
      share * Math.min(SEARCH.mostWork, Math.max(SEARCH.work, SEARCH.boards * each)),
    );
  }

  #likelyRatio(): number {
    const { players, pace } = this.#constraints;
    const asking = (this.#askingShare * pace.secondsPerQuestion) / pace.secondsPerTurn;
    return this.#isOneGame ? 1 : tableRatio(players) * (1 + asking);
  }

  readonly #isAllowed = (layout: Layout, budget: Budget): boolean =>
    !this.#constraints.isFair || findChanceAhead(this.#courseOf(layout), budget) >= FAIR_CHANCE;

  readonly #measure = (layout: Layout, budget: Budget): number => {
    const { players, pace } = this.#constraints;
    const course = this.#courseOf(layout);
    const { rules } = course;
    // Wrong answers deal the cycling die's faces among the players almost as a random die would.
    if (rules.ask === 'turn' && rules.dice.kind === 'cycle' && players > 1) {
      const dice = { ...rules.dice, kind: 'random' } as const;
      return meanTurns(rollGraph({ ...course, rules: { ...rules, dice } }, pace.right), budget);
    }
    if (!this.#isOneGame) return meanTurns(rollGraph(course, pace.right, this.#outcomes), budget);
    budget.spend(course.board.squares * course.rules.dice.weights.length * STEP_WORK);
    return this.#lengthOf(playCycle(course, openingPosition(course, players), budget)) ?? Infinity;
  };

  #design(candidate: Candidate): Design | undefined {
    const { players, pace } = this.#constraints;
    const course = this.#courseOf(candidate.layout);
    const isMeasured = this.#isOneGame || (players === 1 && this.#askingShare === 0);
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

/**
 * The layout whose mean is nearest to `target`, as far as the budget allows, or undefined if none
 * always ends. It is found roughly, by its harshness, and then refined one jump at a time.
 * `measure` gives a layout's mean, which is infinite if a game may never end. `isAllowed` is costly,
 * so it is asked only of a layout that would be the best so far.
 */
function searchLayout(
  designer: Designer,
  measure: (layout: Layout, budget: Budget) => number,
  budget: Budget,
  target: number,
  start?: Candidate,
  isAllowed: (layout: Layout, budget: Budget) => boolean = () => true,
): Candidate | undefined {
  const { usual } = designer;
  let best = start;
  const miss = (candidate?: Candidate): number =>
    candidate ? Math.abs(Math.log(candidate.mean / target)) : Infinity;

  function attempt(layout: Layout, harshness: Harshness, placed: number): Candidate {
    budget.spend(placed * (usual + 10) * (TRIES + usual / 4) * COMPARISON_WORK);
    const mean = designer.isBalanced(layout) ? measure(layout, budget) : Infinity;
    const candidate = { layout, mean, harshness };
    if (miss(candidate) >= miss(best)) return candidate;
    if (!isAllowed(layout, budget)) return { ...candidate, mean: Infinity };
    best = candidate;
    return candidate;
  }

  function sketch(): Candidate {
    let harshness = 0;
    let nearest = attempt(designer.fresh(0), 0, usual);
    let latest = nearest;
    for (let halving = 1; halving <= HALVINGS; halving++) {
      harshness += (latest.mean < target ? 1 : -1) / 2 ** halving;
      latest = attempt(designer.fresh(harshness), harshness, usual);
      if (miss(latest) < miss(nearest)) nearest = latest;
    }
    return nearest;
  }

  function refine(first: Candidate): void {
    let current = first;
    for (let idle = 0; idle < PATIENCE && miss(current) > CLOSE_ENOUGH; idle++) {
      // The further the mean is from the target, the more a new jump is biased toward the target.
      const lean = Math.tanh(2 * Math.log(target / current.mean));
      const harshness = Math.max(-1, Math.min(1, current.harshness + lean));
      const next = attempt(designer.varied(current.layout, harshness), current.harshness, 1);
      if (miss(next) < miss(current)) idle = 0;
      if (miss(next) <= miss(current)) current = next;
    }
  }

  withinBudget(() => {
    if (start) refine(start);
    while (miss(best) > CLOSE_ENOUGH) refine(sketch());
  });
  return best;
}

export function isCloseEnough(design: Design | undefined, turns: number): boolean {
  return design !== undefined && Math.abs(design.turns / turns - 1) < TOLERANCE;
}
