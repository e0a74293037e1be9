// Makes the stand-in for one player from their games: their style, at their strength.
import { type Cells, tileSum } from '#2048/engine/grid';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import type { LongWork } from '#play/long-work';
import { type Choice, fitStyle } from './fit.ts';
import { type Home, homeOf, homesOf, indexOfLargest, TOP_EXPONENT } from './home.ts';
import { OWN_MOVE, StandIn, type Style } from './stand-in.ts';
import { TEACHER_WEIGHTS, teacher } from './teacher.ts';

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
/** The reach that a point of foresight adds, as fitted to the tuning scripts. */
const REACH_BY_FORESIGHT = 3.9;
/** Before any move is seen, a player is taken to have made this many with no foresight. */
const FORESIGHT_EVIDENCE = 200;
/** A style tells as much of a player's strength as the results of this many games do. */
const STYLE_EVIDENCE = 20;

/** The levels to try in turn: shares of the teacher's weights, or below 0, of more slips. */
const STRONGER = [0.3, 1, 2.5, 8];
const WEAKER = [-0.03, -0.1, -0.4];
/** A smaller difference in reach than this is lost in the trials' own noise. */
const NEGLIGIBLE = 0.05;
/** A game's reach is the log of its tiles' sum. One player's games spread this much. */
const SPREAD = 0.45;
/** No game is taken to lie further above its player's mean than about one in twenty does. */
const LUCKIEST = 1.65 * SPREAD;
const TRIAL_GAMES = 200;
const TRIAL_WORK = 500_000;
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
  /** Their home in those moves. */
  readonly home: Home;
  /** The home that they had longest in their other games. */
  readonly #favourite: number;
  readonly #style: Style;
  readonly #choices: readonly Choice[];
  #level = 0;
  #standIn?: StandIn;

  /** `canStandIn` must hold of `play`, the game in hand. `others` are of its size. */
  constructor(play: Play, others: readonly Play[], counted: number) {
    this.play = play;
    this.counted = counted;
    this.others = others.filter((other) => canStandIn(other));
    const stays = this.others.map((other) => staysIn(other, other.directions.length));
    const total = homesOf(play.size).map((_, way) => stays.reduce((sum, one) => sum + one[way], 0));
    this.#favourite = indexOfLargest(total);
    this.home = this.homeIn(play, counted);
    const choices = [
      ...this.others.flatMap((other) => this.choicesIn(other, other.directions.length)),
      ...this.choicesIn(play, counted, this.home),
    ];
    const stride = Math.max(1, choices.length / MOST_CHOICES);
    this.#choices = choices.filter((_, at) => at % stride < 1);
    this.#style = fitStyle(this.#choices, ORDINARY);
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
      const skill = Math.max(0, this.#level);
      const weights = this.#style.weights.map(
        (weight, at) => SHARPNESS * (weight + skill * TEACHER_WEIGHTS[at]),
      );
      const slips = Math.min(1, this.#style.slips - Math.min(0, this.#level));
      this.#standIn = new StandIn(size, { weights, slips }, 0);
    }
    this.#standIn.goal = Math.log2(goal);
    return this.#standIn;
  }

  /**
   * Makes the stand-in stronger or weaker, until it gets as far as the player is likely to, by their
   * style, their foresight and their results. False if none could have played the game in hand.
   */
  *matchStrength(): LongWork<void, boolean> {
    const { play } = this;
    // On a large board a trial game would never end, so it only shows that it gets far enough.
    const isLarge = play.size.rows * play.size.columns > 16;
    const ends = this.others
      .filter((other) => other.isOver && !isLarge && !isSetUp(other) && !isSetUp(play))
      .map((other) => reachOf(other, other.directions.length));
    const mean = ends.reduce((sum, end) => sum + end, 0) / Math.max(1, ends.length);
    const doubt = LUCKIEST / Math.sqrt(ends.length);
    // Among many games, the best is luckier than any one game is likely to be.
    const luck = LUCKIEST + (ends.length > 0 ? SPREAD : 0);
    const least = Math.max(reachOf(play, this.counted) - luck, mean - doubt);
    const enough = isLarge ? least + SPREAD : Number.POSITIVE_INFINITY;
    const byStyle = yield* this.#tryOut(0, enough);
    if (byStyle === undefined) return false;
    const byResults = (ends.length * (mean - byStyle)) / (ends.length + STYLE_EVIDENCE);
    const likely = isLarge ? byStyle : byStyle + byResults + REACH_BY_FORESIGHT * this.#foresight();
    const wanted = Math.max(least, Math.min(likely, mean + doubt));
    if (Math.abs(wanted - byStyle) < NEGLIGIBLE) return true;
    let last = { level: 0, reach: byStyle };
    for (const level of wanted > byStyle ? STRONGER : WEAKER) {
      const reach = yield* this.#tryOut(level, enough);
      if (reach === undefined) return false;
      if ((reach - wanted) * (last.reach - wanted) <= 0) {
        const share = (wanted - last.reach) / (reach - last.reach);
        this.#setLevel(last.level + share * (level - last.level));
        return true;
      }
      last = { level, reach };
    }
    return last.reach >= least;
  }

  #setLevel(level: number): void {
    this.#level = level;
    this.#standIn = undefined;
  }

  /** How far the stand-in gets at a level, from the game's start. Undefined if that takes too long. */
  *#tryOut(level: number, enough: number): LongWork<void, number | undefined> {
    this.#setLevel(level);
    const { home } = this;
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
   * How much better the average move is by a search than the fitted style expects. The style sees
   * no further than the slide, so it is weaker than a player who plans.
   */
  #foresight(): number {
    const fitted: StandIn[] = [];
    let lead = 0;
    for (const { size, rows, move } of this.#choices) {
      fitted[size.rows] ??= new StandIn(size, this.#style, 0);
      const odds = fitted[size.rows].oddsAt(rows);
      const shortfalls = teacher
        .shortfalls(size, rows)
        .map((short) => Math.min(short, CAPPED_SHORTFALL));
      lead += odds.reduce((sum, chance, at) => sum + chance * shortfalls[at], 0) - shortfalls[move];
    }
    return lead / (this.#choices.length + FORESIGHT_EVIDENCE);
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
