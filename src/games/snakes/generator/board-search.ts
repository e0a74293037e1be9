// One wish's board, rules and players: what a layout is measured by, and searched for.
import { seededRandom } from '#core/chance';
import { meanSecondsPerTurn } from '#snakes/analysis/analyze';
import { Budget, STEP_WORK } from '#snakes/analysis/budget';
import type { Contest } from '#snakes/analysis/contest';
import { cycleContest } from '#snakes/analysis/cycle';
import { buildModel, contestFrom } from '#snakes/analysis/model';
import type { Pace } from '#snakes/analysis/pace';
import { meanTurns } from '#snakes/analysis/solo';
import { createBoard, type Question } from '#snakes/rules/board';
import type { Outcome } from '#snakes/rules/dice';
import type { Course } from '#snakes/rules/house-rules';
import { openingPosition } from '#snakes/rules/position';
import { spreadQuestions } from '#snakes/rules/questions';
import { outcomesOf, phasesOf, rollGraph } from '#snakes/rules/roll-graph';
import { Designer, type Layout } from './designer.ts';
import { type Found, LayoutSearch } from './layout-search.ts';

/** A search gets about a second, or more where that wouldn't measure enough boards. */
const SEARCH = { work: 4e8, boards: 300, mostWork: 4e9 };
/** The shares of that for each end of the range: at a glance, and in earnest. */
const EFFORT = { glance: 0.015, ends: 0.4 };
/** In every trial, a full search stayed within these powers of the ends seen at a glance. */
const HOPELESS = { below: 0.65, above: 2.5 };
const CORRECTIONS = 20;
const MOST_BUMPING_TURNS = 2000;
/** Just inside the promised 1%, whichever of the two figures that is taken of. */
const TOLERANCE = 0.0098;

interface Design {
  readonly found: Found;
  readonly course: Course;
  /** Everyone's mean turns, with the questions counted as the turns that they are as long as. */
  readonly turns: number;
}

/** The shortest and the longest game that a search finds. */
type Ends = readonly [Design, Design];

/** All that a wish fixes besides its length. */
export interface Setting {
  /** The board without its snakes, ladders and questions. */
  readonly blank: Course;
  readonly questions: readonly Question[];
  readonly players: number;
  readonly pace: Pace;
  readonly seed: string;
}

function fulfils(design: Design | undefined, turns: number): boolean {
  return design !== undefined && Math.abs(design.turns / turns - 1) < TOLERANCE;
}

export class BoardSearch {
  readonly #setting: Setting;
  readonly #outcomes: readonly Outcome[];
  /** With the cycling die, the table's one game is just as quick to play as one player's. */
  readonly #isOneGame: boolean;

  constructor(setting: Setting) {
    const { blank, questions } = setting;
    this.#setting = setting;
    this.#outcomes = outcomesOf(blank);
    const answersCount = questions.length > 0 && (blank.rules.wrong ?? 'none') !== 'none';
    this.#isOneGame = blank.rules.dice.kind === 'cycle' && !answersCount;
  }

  /** The nearest design. `ends` is there when it misses. `usual` is an ordinary board's length. */
  find(turns: number, usual: number): { design?: Design; ends?: Ends } {
    const glance = turns < usual / 3 || turns > usual * 10 ? this.#ends(EFFORT.glance) : undefined;
    if (glance && turns < glance[0].turns ** HOPELESS.below)
      return { design: glance[0], ends: glance };
    if (glance && turns > glance[1].turns ** HOPELESS.above)
      return { design: glance[1], ends: glance };
    const nearest = this.#nearest(turns);
    if (fulfils(nearest, turns)) return { design: nearest };

    const ends = this.#ends(EFFORT.ends);
    if (!ends) return {};
    const [shortest, longest] = ends;
    // A wish near an end of the range is best reached from that end.
    const end = turns ** 2 < shortest.turns * longest.turns ? shortest : longest;
    const isInRange = turns > shortest.turns && turns < longest.turns;
    const design = (isInRange && this.#nearest(turns, end)) || end;
    return fulfils(design, turns) ? { design } : { design, ends };
  }

  /**
   * One player's mean is far quicker to find than the table's, and their ratio changes little from
   * board to board. So the search goes by the first, and its target is corrected by the second.
   */
  #nearest(turns: number, start?: Design): Design | undefined {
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

  /** `effort` is the share of a whole search's work that each end gets. */
  #ends(effort: number): Ends | undefined {
    // With bumping, the longest must still be short enough to simulate.
    const longest =
      this.#setting.blank.rules.bump && this.#setting.players > 1 ? MOST_BUMPING_TURNS : 1e99;
    const designs = [1e-9, longest].flatMap((target) => {
      const found = this.#search(this.#designer(), this.#budget(effort), target).run();
      return (found && this.#design(found)) ?? [];
    });
    designs.sort((first, second) => first.turns - second.turns);
    return designs.length > 0 ? [designs[0], designs[designs.length - 1]] : undefined;
  }

  #designer(): Designer {
    return new Designer(this.#setting.blank, seededRandom(this.#setting.seed));
  }

  #budget(share: number): Budget {
    const { blank } = this.#setting;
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
    const { blank, players, questions, pace } = this.#setting;
    const asking =
      ((questions.length / blank.board.squares) * pace.secondsPerQuestion) / pace.secondsPerTurn;
    return this.#isOneGame ? 1 : players ** 0.55 * (1 + asking);
  }

  #measure(layout: Layout, budget: Budget): number {
    const { players, pace } = this.#setting;
    const course = this.#courseOf(layout);
    if (!this.#isOneGame) return meanTurns(rollGraph(course, pace.right, this.#outcomes), budget);
    budget.spend(course.board.squares * course.rules.dice.weights.length * STEP_WORK);
    return (
      this.#lengthOf(cycleContest(course, openingPosition(course, players), budget)) ?? Infinity
    );
  }

  #design(found: Found): Design | undefined {
    const { players, questions, pace } = this.#setting;
    const course = this.#courseOf(found.layout);
    const isMeasured = this.#isOneGame || (players === 1 && questions.length === 0);
    const turns = isMeasured
      ? found.mean
      : this.#lengthOf(
          contestFrom(buildModel(course, pace.right), openingPosition(course, players)),
        );
    return turns === null ? undefined : { found, course, turns };
  }

  #lengthOf(contest: Contest): number | null {
    const { pace } = this.#setting;
    const seconds = meanSecondsPerTurn(contest, pace);
    return contest.meanTurns && seconds && contest.meanTurns * (seconds / pace.secondsPerTurn);
  }

  #courseOf(layout: Layout): Course {
    const { blank, questions } = this.#setting;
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
