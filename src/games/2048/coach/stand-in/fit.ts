// Fits a style to a player's moves.
import type { Size } from '#2048/rules/gameboard';
import type { Rows } from './home.ts';
import { Scorer } from './scorer.ts';
import { type Style, softmax } from './stand-in.ts';
import { dot, TRAITS, type Traits } from './traits.ts';

/** A position, and the move that the player made in it. */
export interface Choice {
  readonly size: Size;
  readonly rows: Rows;
  readonly move: number;
}

/** For each legal move that was not played: its traits less those of the played one. */
type Alternatives = readonly Traits[];

const MOST_ROUNDS = 14;
/** A round that gains less log likelihood than this is the last. */
const SETTLED = 1;
/** The prior share of slips counts for as much as this many moves. */
const SLIP_EVIDENCE = 30;
const COUNT = TRAITS.length;
/** How firmly the prior holds. A few dozen moves must not outweigh it. */
const STIFFNESS = 3;

/**
 * The style that best explains a player's moves, as a conditional logit with slips. `usual` is the
 * prior, which decides wherever the moves say little.
 */
export function fitStyle(choices: readonly Choice[], usual: Style): Style {
  const observed = observe(choices, usual.weights);
  const stiffness = typicalDifferences(observed).map((typical) => STIFFNESS * typical ** 2);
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
    if (before - least < SETTLED) break;
  }
  return style;
}

function observe(choices: readonly Choice[], weights: Traits): Alternatives[] {
  // A board that is not square has two shapes, by the way it is turned.
  const scorers: Scorer[] = [];
  return choices
    .map(({ size, rows, move }) => {
      scorers[size.rows] ??= new Scorer(size, weights);
      const scorer = scorers[size.rows];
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
