// The pace that an analysis assumes, and its result. Both are plain data, which can be sent to a
// worker or printed as JSON.
import { refuse } from '#locales/analysis';
import type { Roll } from '#snakes/rules/dice';
import { checkRight } from '#snakes/rules/play';

/** A family's pace: pick up the die, roll, count and move. */
const SECONDS_PER_TURN = 10;
/** To read a question out, think, and hear the answer. */
const SECONDS_PER_QUESTION = 20;
const MOST_SECONDS = 3600;

export interface Pace {
  readonly secondsPerTurn: number;
  /** What a question adds to its turn. */
  readonly secondsPerQuestion: number;
  /** The chance of a right answer. */
  readonly right: number;
}

export const PACE_NAMES = ['secondsPerTurn', 'secondsPerQuestion', 'right'] as const;

export function checkPace(pace: Partial<Pace>): Pace {
  const { secondsPerTurn = SECONDS_PER_TURN, secondsPerQuestion, right } = pace;
  if (!(secondsPerTurn > 0 && secondsPerTurn <= MOST_SECONDS))
    throw refuse('bad-seconds', { seconds: secondsPerTurn, most: MOST_SECONDS });
  return {
    secondsPerTurn,
    secondsPerQuestion: checkSecondsPerQuestion(secondsPerQuestion),
    right: checkRight(right),
  };
}

export function checkSecondsPerQuestion(seconds: number = SECONDS_PER_QUESTION): number {
  if (!(seconds >= 0 && seconds <= MOST_SECONDS))
    throw refuse('bad-question-seconds', { seconds, most: MOST_SECONDS });
  return seconds;
}

/** Null if the figure is infinite, or too much work to find. */
export type Figure = number | null;

export function figure(value: number | null | undefined): Figure {
  return typeof value === 'number' && Number.isFinite(value) ? value : null;
}

/** A game's length in turns. A percentile is the least length whose cumulative chance reaches it. */
export interface Length {
  readonly mean: Figure;
  readonly median: Figure;
  readonly mode: Figure;
  readonly p10: Figure;
  readonly p90: Figure;
  readonly p99: Figure;
  /** The chance of each length, from 0 turns on. */
  readonly distribution: readonly number[];
  /** The chance that the game ends later than `distribution` goes. */
  readonly beyond: number;
  /** Nearly all the games that end, in bins of `width` turns from turn 1. See `histogram`. */
  readonly bins: { readonly width: number; readonly chances: readonly number[] };
}

/** How far simulated figures may be off: half of their 95% intervals. */
export interface Margin {
  readonly games: number;
  readonly winProbability: readonly number[];
  readonly meanTurns: Figure;
}

export interface PlayersAnalysis {
  readonly count: number;
  /** By seat. */
  readonly winProbability: readonly Figure[];
  /** Everyone's turns until the first win. */
  readonly meanTurns: Figure;
  readonly method: 'exact' | 'simulated';
  readonly margin?: Margin;
  readonly turns: Length;
  readonly secondsPerTurn: number;
  /** Everyone's questions until the first win. This and the next two are there if any can be asked. */
  readonly meanQuestions?: Figure;
  readonly secondsPerQuestion?: number;
  readonly right?: number;
  /** With questions, the median and `p90` are estimates: each turn gets the mean share of them. */
  readonly minutes: { readonly mean: Figure; readonly median: Figure; readonly p90: Figure };
}

export interface JumpAnalysis {
  readonly from: number;
  readonly to: number;
  /** The expected number in one player's game. */
  readonly uses: Figure;
  /** The mean turns with the jump less the mean without it. */
  readonly effect: Figure;
}

/** Why one player may never finish. */
export type Obstacle =
  /** Every turn begins with a question, and no answer is ever right. */
  | { readonly kind: 'never-right' }
  /** No token gets past `furthest`. `snakes` are the heads beyond it that can be landed on. */
  | { readonly kind: 'unreachable'; readonly furthest: number; readonly snakes: readonly number[] }
  /** A token that comes to rest on one of these squares can't finish. */
  | { readonly kind: 'trap'; readonly squares: readonly number[] }
  /** The cycling die takes the token round these squares, in this order. */
  | { readonly kind: 'loop'; readonly squares: readonly number[] };

/** All but `players` are the figures for one player alone. */
export interface Analysis {
  readonly finishProbability: Figure;
  readonly rolls: {
    readonly mean: Figure;
    readonly shortest: Figure;
    /** One shortest game. */
    readonly shortestGame: readonly Roll[] | null;
  };
  /** `meanExact` is `numerator/denominator`, and is there only on request. */
  readonly turns: Length & { readonly sd: Figure; readonly meanExact?: string | null };
  readonly jumps: readonly JumpAnalysis[];
  /** By square, from 0: the rolls expected from there. The last square has the chance of a win. */
  readonly visits: readonly Figure[];
  readonly obstacle: Obstacle | null;
  readonly players: PlayersAnalysis;
  /** With a question every turn: what `chanceAhead` gives for a class quiz on this board. */
  readonly chanceAhead?: Figure;
}

/** The analysis as indented JSON, without the long lists that charts and the CSV are made from. */
export function formatAnalysis(analysis: Analysis): string {
  const omitted = new Set(['distribution', 'beyond', 'bins']);
  return JSON.stringify(analysis, (key, value) => (omitted.has(key) ? undefined : value), 2);
}
