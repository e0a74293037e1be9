// Makes the stand-in for one player: their style, at their strength.
import { tileSum } from '#2048/engine/grid';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import type { LongWork } from '#play/long-work';
import {
  type Exponents,
  type Home,
  holdsCorner,
  homesOf,
  type Rows,
  TOP_EXPONENT,
} from './home.ts';
import { Scorer } from './scorer.ts';
import { OWN_MOVE, StandIn, type Style, softmax } from './stand-in.ts';
import { TEACHER_WEIGHTS, Teacher } from './teacher.ts';
import { dot, TRAITS, type Traits } from './traits.ts';

/** Moves, and the positions around them: there is one more position than moves. */
export interface Play {
  readonly size: Size;
  readonly positions: readonly Exponents[];
  readonly directions: readonly Direction[];
}

/** A position, and the move that the player made in it. */
export interface Choice {
  readonly rows: Rows;
  readonly move: number;
}

/** What is assumed of a player until their moves say otherwise. */
const ORDINARY: Style = { weights: TEACHER_WEIGHTS.map((weight) => 0.7 * weight), slips: 0.01 };
/** Some of what the fit takes for chance is good sense, so the stand-in plays less randomly than fitted. */
const SHARPNESS = 2;
/** Shortfalls count up to this, so that a few slips don't hide how a player usually chooses. */
const CAPPED_SHORTFALL = 3;
/** The skill that each standard error of foresight adds, beyond the first. */
const SKILL_BY_FORESIGHT = 0.25;
/** More skill to try in turn, where the player got further than their stand-in does. */
const EXTRA_SKILLS = [0, 0.4, 1, 2.5, 8];
/** The share of the stand-in's games that must get as far as the player did. */
const PLAUSIBLE = 0.05;
/** A player whose largest tile is in their corner this often is one who keeps a corner. */
const KEEPS_CORNER = 0.6;
/** Foresight is measured on the last moves: this many on 4x4, and fewer where search costs more. */
const FORESIGHT_MOVES = 1000;
const TRIAL_GAMES = 120;
const TRIAL_WORK = 500_000;
/** Fewer trial games than this mean that play-outs are too long to learn anything from. */
const FEWEST_TRIALS = 16;

// Fitting a style to the moves.
const MOST_ROUNDS = 14;
/** A longer game is sampled evenly. */
const MOST_CHOICES = 1200;
/** The prior share of slips counts for as much as this many moves. */
const SLIP_EVIDENCE = 30;
const COUNT = TRAITS.length;

/** For each legal move that was not played: its traits less those of the played one. */
type Alternatives = readonly Traits[];

export class Player {
  readonly play: Play;
  readonly teacher = new Teacher();
  /** Their home at each position, and the one that they had longest. */
  readonly homes: readonly Home[];
  readonly home: Home;
  readonly keepsCorner: boolean;
  /** Each move, turned to the player's usual home. */
  readonly choices: readonly Choice[];
  readonly #style: Style;
  readonly #skill: number;
  #extraSkill = 0;

  /** `canStandIn` must hold. */
  constructor(play: Play) {
    this.play = play;
    const { recent, usual: home } = homesOf(play.size, play.positions);
    this.homes = recent;
    this.home = home;
    this.choices = play.directions.map((direction, at) => ({
      rows: home.turn(play.positions[at]),
      move: home.directions.indexOf(direction),
    }));
    const held = play.positions.filter((cells, at) => holdsCorner(recent[at].turn(cells)));
    this.keepsCorner = held.length >= KEEPS_CORNER * play.positions.length;
    this.#style = fitStyle(home.size, this.choices, ORDINARY);
    this.#skill = SKILL_BY_FORESIGHT * Math.max(0, this.#foresight() - 1);
  }

  /** A stand-in that plays until it makes the tile `goal`. Skill is a share of the teacher's weights, added to its own. */
  standIn(goal: number): StandIn {
    const skill = this.#skill + this.#extraSkill;
    const weights = this.#style.weights.map(
      (weight, at) => SHARPNESS * (weight + skill * TEACHER_WEIGHTS[at]),
    );
    return new StandIn(this.home.size, { weights, slips: this.#style.slips }, Math.log2(goal));
  }

  /** Raises the stand-in's skill until the game is one that it might have played. False if none does. */
  *matchStrength(): LongWork<void, boolean> {
    const { positions } = this.play;
    const start = this.home.turn(positions[0]);
    // The sum before the last move, which no new tile has yet decided.
    const reached = tileSum(positions[Math.max(0, positions.length - 2)]);
    for (this.#extraSkill of EXTRA_SKILLS) {
      const standIn = this.standIn(Number.POSITIVE_INFINITY);
      let games = 0;
      let asFar = 0;
      for (; games < TRIAL_GAMES && standIn.scorer.work < TRIAL_WORK; games++) {
        let outcome = standIn.begin(start, OWN_MOVE, games);
        while (outcome === 'playing' && standIn.sum < reached) outcome = standIn.step();
        if (standIn.sum >= reached) asFar++;
        if (asFar >= 2 * PLAUSIBLE * TRIAL_GAMES && games >= FEWEST_TRIALS) return true;
        yield;
      }
      if (games < FEWEST_TRIALS) return false;
      if (asFar >= PLAUSIBLE * games) return true;
    }
    return false;
  }

  /**
   * In standard errors, how much better the moves are by a search than the fitted style expects.
   * The style sees no further than the slide, so it is weaker than a player who plans.
   */
  #foresight(): number {
    const { rows, columns } = this.home.size;
    const fitted = new StandIn(this.home.size, this.#style, 0);
    let lead = 0;
    let variance = 1;
    const count = FORESIGHT_MOVES / Math.max(1, (rows * columns) / 16) ** 2;
    for (const { rows: board, move } of this.choices.slice(-count)) {
      const odds = fitted.oddsAt(board);
      const shortfalls = this.teacher
        .shortfalls(this.home, board)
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

/** Whether the tiles fit the stand-in's board, and its play-outs toward `goal` come to an end. */
export function canStandIn({ size, positions }: Play, goal: number): boolean {
  const largest = Math.max(...Array.from(positions[positions.length - 1]));
  return largest < TOP_EXPONENT && (goal <= 2 ** TOP_EXPONENT || size.rows * size.columns <= 16);
}

/**
 * The style that best explains a player's moves, as a conditional logit with slips. `usual` is the
 * prior, which decides wherever the moves say little.
 */
export function fitStyle(size: Size, choices: readonly Choice[], usual: Style): Style {
  const observed = observe(new Scorer(size, usual.weights), choices);
  // Before any move is seen, a typical difference in one trait is worth about 1 either way.
  const stiffness = typicalDifferences(observed).map((typical) => typical ** 2);
  const misfit = ({ weights, slips }: Style): number => {
    let total = 0;
    for (const others of observed) {
      total -= Math.log((1 - slips) * oddsOf(others, weights)[0] + slips / (others.length + 1));
    }
    for (let at = 0; at < COUNT; at++)
      total += (stiffness[at] * (weights[at] - usual.weights[at]) ** 2) / 2;
    return total;
  };
  // The search starts from zero weights, so that no move counts as a slip in the first round.
  let style: Style = { weights: new Float64Array(COUNT), slips: usual.slips };
  let least = misfit(style);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { step, slips } = newtonStep(observed, style, usual, stiffness);
    const from = style.weights;
    const before = least;
    for (let length = 1; length > 0.01 && least === before; length /= 3) {
      const next = { weights: from.map((weight, at) => weight + length * step[at]), slips };
      const value = misfit(next);
      if (value < least) [style, least] = [next, value];
    }
    if (before - least < 0.05) break;
  }
  return style;
}

function observe(scorer: Scorer, choices: readonly Choice[]): Alternatives[] {
  const stride = Math.max(1, choices.length / MOST_CHOICES);
  return choices
    .filter((_, at) => at % stride < 1)
    .map(({ rows, move }) => {
      scorer.load(rows);
      scorer.score();
      const played = scorer.traitsOf(move);
      return [0, 1, 2, 3]
        .filter((other) => other !== move && scorer.isLegal(other))
        .map((other) => {
          const traits = scorer.traitsOf(other);
          for (let at = 0; at < COUNT; at++) traits[at] -= played[at];
          return traits;
        });
    })
    .filter((others) => others.length > 0);
}

/** The median by which each trait differs between moves. A mean would follow the largest tiles. */
function typicalDifferences(observed: readonly Alternatives[]): Traits {
  const all = observed.flat();
  return Float64Array.from(TRAITS, (_, at) => {
    const sizes = new Float64Array(
      all.map((traits) => Math.abs(traits[at])).filter((size) => size > 1e-9),
    );
    return sizes.sort()[sizes.length >> 1] ?? 1;
  });
}

/** The played move's chance comes first. */
function oddsOf(others: Alternatives, weights: Traits): number[] {
  return softmax([0, ...others.map((traits) => dot(traits, weights))]);
}

/** One round of expectation and maximization: each move counts as far as it was no slip. */
function newtonStep(
  observed: readonly Alternatives[],
  style: Style,
  usual: Style,
  stiffness: Traits,
): { step: Traits; slips: number } {
  const slope = stiffness.map((stiff, at) => stiff * (usual.weights[at] - style.weights[at]));
  const curvature = new Float64Array(COUNT * COUNT);
  const mean = new Float64Array(COUNT);
  let slips = SLIP_EVIDENCE * usual.slips;
  for (const others of observed) {
    const odds = oddsOf(others, style.weights);
    const meant = (1 - style.slips) * odds[0];
    const share = meant / (meant + style.slips / odds.length);
    slips += 1 - share;
    if (share < 1e-6 || odds[0] > 1 - 1e-6) continue;
    mean.fill(0);
    for (const [other, traits] of others.entries()) {
      for (let at = 0; at < COUNT; at++) mean[at] += odds[other + 1] * traits[at];
      addOuterProduct(curvature, traits, share * odds[other + 1]);
    }
    addOuterProduct(curvature, mean, -share);
    for (let at = 0; at < COUNT; at++) slope[at] -= share * mean[at];
  }
  for (let at = 0; at < COUNT; at++) curvature[at * COUNT + at] += stiffness[at];
  return {
    step: solveSymmetric(curvature, slope),
    slips: slips / (observed.length + SLIP_EVIDENCE),
  };
}

/** Only the upper triangle is filled. */
function addOuterProduct(matrix: Float64Array, vector: Traits, scale: number): void {
  for (let row = 0; row < COUNT; row++) {
    const factor = scale * vector[row];
    if (factor === 0) continue;
    for (let column = row; column < COUNT; column++)
      matrix[row * COUNT + column] += factor * vector[column];
  }
}

/** Gaussian elimination, in place. A positive definite matrix needs no pivoting. */
function solveSymmetric(matrix: Float64Array, vector: Traits): Traits {
  for (let pivot = 0; pivot < COUNT; pivot++) {
    for (let row = pivot + 1; row < COUNT; row++) {
      const factor = matrix[pivot * COUNT + row] / matrix[pivot * COUNT + pivot];
      for (let column = row; column < COUNT; column++) {
        matrix[row * COUNT + column] -= factor * matrix[pivot * COUNT + column];
      }
      vector[row] -= factor * vector[pivot];
    }
  }
  for (let row = COUNT - 1; row >= 0; row--) {
    for (let column = row + 1; column < COUNT; column++)
      vector[row] -= matrix[row * COUNT + column] * vector[column];
    vector[row] /= matrix[row * COUNT + row];
  }
  return vector;
}
