// Makes the stand-in for one player from their games: their style, at their strength.
import { type Cells, tileSum } from '#2048/engine/grid';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import type { LongWork } from '#play/long-work';
import { type Choice, fitStyle } from './fit.ts';
import { type Home, homeOf, homesOf, indexOfLargest, TOP_EXPONENT } from './home.ts';
import { OWN_MOVE, StandIn, type Style } from './stand-in.ts';
import { TEACHER_WEIGHTS, Teacher } from './teacher.ts';

/** A game as the coach reads it. It is plain data, for a worker. */
export interface Play {
  readonly size: Size;
  /** Every position, one after another. There is one more than there are moves. */
  readonly cells: Cells;
  readonly directions: readonly Direction[];
  readonly isOver: boolean;
}

/** What is assumed of a player until their moves say otherwise. They make 1024 in about one game of three. */
const ORDINARY: Style = { weights: TEACHER_WEIGHTS.map((weight) => 0.6 * weight), slips: 0.04 };
/** Some of what the fit takes for chance is good sense, so the stand-in plays less randomly than fitted. */
const SHARPNESS = 2;
/** More moves than this are sampled evenly. */
const MOST_CHOICES = 2400;

/** Shortfalls count up to this, so that a few slips don't hide how a player usually chooses. */
const CAPPED_SHORTFALL = 3;
/** The skill that each standard error of foresight adds, beyond the first. */
const SKILL_BY_FORESIGHT = 0.25;
/** Foresight is measured on this many moves on 4x4, and on fewer where search costs more. */
const FORESIGHT_MOVES = 1000;

/** What is tried in turn to make the stand-in stronger, or weaker. */
const EXTRA_SKILLS = [0.15, 0.4, 1, 2.5, 8];
const EXTRA_SLIPS = [0.01, 0.02, 0.04, 0.08, 0.16, 0.32];
/** How far a game gets is measured by the log of its tiles' sum. One player's games spread this much. */
const SPREAD = 0.45;
/** No game is taken to lie further above its player's mean than about one in twenty does. */
const LUCKIEST = 1.65 * SPREAD;
const TRIAL_GAMES = 100;
const TRIAL_WORK = 400_000;
/** Fewer trial games than this mean that play-outs are too long to learn anything from. */
const FEWEST_TRIALS = 16;
/** A game that begins with a larger sum than this was set up. */
const USUAL_START = 8;

export function positionAt({ size, cells }: Play, at: number): Cells {
  const length = size.rows * size.columns;
  return cells.subarray(at * length, (at + 1) * length);
}

/** Whether the tiles fit the stand-in's board, and its play-outs toward `goal` come to an end. */
export function canStandIn(play: Play, goal = 0): boolean {
  const largest = Math.max(...positionAt(play, play.directions.length));
  const { rows, columns } = play.size;
  return largest < TOP_EXPONENT && (goal <= 2 ** TOP_EXPONENT || rows * columns <= 16);
}

export class Player {
  readonly play: Play;
  readonly others: readonly Play[];
  /** How many moves of the game in hand count toward the stand-in. */
  readonly counted: number;
  /** The home that they had longest in their other games. */
  readonly #favourite: number;
  readonly #style: Style;
  readonly #skill: number;
  #extra = { skill: 0, slips: 0 };
  #standIn?: StandIn;

  /** `canStandIn` must hold of `play`, the game in hand. `others` are of its size. */
  constructor(play: Play, others: readonly Play[], counted: number) {
    this.play = play;
    this.counted = counted;
    this.others = others.filter((other) => canStandIn(other));
    const stays = this.others.map((other) => staysIn(other, other.directions.length));
    const total = homesOf(play.size).map((_, way) => stays.reduce((sum, one) => sum + one[way], 0));
    this.#favourite = indexOfLargest(total);
    const choices = [
      ...this.others.flatMap((other) => this.choicesIn(other, other.directions.length)),
      ...this.choicesIn(play, counted),
    ];
    this.#style = fitStyle(sampleOf(choices, MOST_CHOICES), ORDINARY);
    this.#skill = SKILL_BY_FORESIGHT * Math.max(0, this.#foresight(choices) - 1);
  }

  /** Their home in a game's first `moves`. A loose game says little, so their favourite wins a near tie. */
  homeIn(play: Play, moves: number): Home {
    const stays = staysIn(play, moves);
    if (this.others.length > 0) stays[this.#favourite] *= 2;
    return homesOf(play.size)[indexOfLargest(stays)];
  }

  /** A game's first `moves`, turned to `home`. */
  choicesIn(play: Play, moves: number, home = this.homeIn(play, moves)): Choice[] {
    return play.directions.slice(0, moves).map((direction, at) => ({
      size: home.size,
      rows: home.turn(positionAt(play, at)),
      move: home.directions.indexOf(direction),
    }));
  }

  /** A stand-in that plays until it makes the tile `goal`. It is kept, since its tables fill slowly. */
  standIn({ size }: Home, goal: number): StandIn {
    if (this.#standIn?.scorer.size.rows !== size.rows) {
      // Skill is a share of the teacher's weights, added to the player's own.
      const skill = this.#skill + this.#extra.skill;
      const weights = this.#style.weights.map(
        (weight, at) => SHARPNESS * (weight + skill * TEACHER_WEIGHTS[at]),
      );
      const slips = Math.min(1, this.#style.slips + this.#extra.slips);
      this.#standIn = new StandIn(size, { weights, slips }, 0);
    }
    this.#standIn.goal = Math.log2(goal);
    return this.#standIn;
  }

  /**
   * Makes the stand-in stronger or weaker, until it might have played the player's lost games and
   * the one in hand. A style says more than a few results do, so it stands unless they are unlikely.
   * False if none is strong enough.
   */
  *matchStrength(): LongWork<void, boolean> {
    const play = this.play;
    const ends = this.others
      .filter((other) => other.isOver && !isSetUp(other) && !isSetUp(play))
      .map((other) => reachOf(other, other.directions.length));
    const mean = ends.reduce((sum, end) => sum + end, 0) / ends.length;
    const error = LUCKIEST / Math.sqrt(ends.length);
    const least = Math.max(reachOf(play, this.counted) - LUCKIEST, mean - error || 0);
    const most = ends.length > 0 ? Math.max(least, mean + error) : Number.POSITIVE_INFINITY;
    // Trial games stop here, or on a large board they would never end.
    const enough = (ends.length > 0 ? most : least) + 2 * SPREAD;
    let reach = yield* this.#tryOut(enough);
    for (const slips of EXTRA_SLIPS) {
      if (reach === undefined || reach <= most) break;
      reach = yield* this.#tryOut(enough, { skill: 0, slips });
    }
    if (this.#extra.slips > 0) return true;
    for (const skill of EXTRA_SKILLS) {
      if (reach === undefined || reach >= least) break;
      reach = yield* this.#tryOut(enough, { skill, slips: 0 });
    }
    return reach !== undefined && reach >= least;
  }

  /** How far the stand-in gets with `extra`, from the game's start. Undefined if that takes too long. */
  *#tryOut(enough: number, extra = this.#extra): LongWork<void, number | undefined> {
    this.#extra = extra;
    this.#standIn = undefined;
    const home = this.homeIn(this.play, this.counted);
    const standIn = this.standIn(home, Number.POSITIVE_INFINITY);
    const start = positionAt(this.play, 0);
    const reach = (): number => Math.log1p(standIn.sum - tileSum(start));
    const lastSum = tileSum(start) + Math.exp(enough);
    let total = 0;
    let games = 0;
    for (; games < TRIAL_GAMES && standIn.scorer.work < TRIAL_WORK; games++) {
      let outcome = standIn.begin(home.turn(start), OWN_MOVE, games);
      while (outcome === 'playing' && standIn.sum < lastSum) outcome = standIn.step();
      total += reach();
      yield;
    }
    return games < FEWEST_TRIALS ? undefined : total / games;
  }

  /**
   * In standard errors, how much better the moves are by a search than the fitted style expects.
   * The style sees no further than the slide, so it is weaker than a player who plans.
   */
  #foresight(choices: readonly Choice[]): number {
    const { rows, columns } = this.play.size;
    const teacher = new Teacher();
    const fitted: StandIn[] = [];
    let lead = 0;
    let variance = 1;
    const count = FORESIGHT_MOVES / Math.max(1, (rows * columns) / 16) ** 2;
    for (const { size, rows: board, move } of sampleOf(choices, count)) {
      fitted[size.rows] ??= new StandIn(size, this.#style, 0);
      const odds = fitted[size.rows].oddsAt(board);
      const shortfalls = teacher
        .shortfalls(size, board)
        .map((short) => Math.min(short, CAPPED_SHORTFALL));
      const expected = odds.reduce((sum, chance, at) => sum + chance * shortfalls[at], 0);
      lead += expected - shortfalls[move];
      variance += odds.reduce(
        (sum, chance, at) => sum + chance * (shortfalls[at] - expected) ** 2,
        0,
      );
    }
    return lead / Math.sqrt(variance);
  }
}

/** For each home, how many of a game's positions up to `moves` sat best in it. */
function staysIn(play: Play, moves: number): number[] {
  const homes = homesOf(play.size);
  const stays = homes.map(() => 0);
  for (let at = 0; at <= moves; at++)
    stays[homes.indexOf(homeOf(play.size, positionAt(play, at)))]++;
  return stays;
}

function isSetUp(play: Play): boolean {
  return tileSum(positionAt(play, 0)) > USUAL_START;
}

function reachOf(play: Play, moves: number): number {
  return Math.log1p(tileSum(positionAt(play, moves)) - tileSum(positionAt(play, 0)));
}

function sampleOf<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.max(1, items.length / most);
  return items.filter((_, at) => at % stride < 1);
}
