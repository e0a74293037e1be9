// Which of a game's mistakes were played in a hurry.

import type { Locale } from '#i18n/text';
import { hasteText } from '#locales/clock';
import { isAtLeast } from './grading.ts';
import type { Grade } from './result.ts';

/** The usual pace can't be told from fewer timed moves than this. */
const FEWEST_TIMED = 10;
/** A move that took less than this share of the usual time was hurried. */
const HURRIED = 2 / 3;
const MOST_NAMED = 5;

/** What is needed of a review. Moves count from 1. */
export interface Graded {
  readonly moves: readonly { readonly move: number; readonly grade: Grade | 'forced' }[];
  readonly turningPoints: readonly { readonly move: number }[];
}

export interface Haste {
  /** The median milliseconds of the moves that had a choice. */
  readonly usual: number;
  /** How many blunders and mistakes have a time. */
  readonly mistakes: number;
  /** Those that were hurried: turning points first, then blunders, then mistakes. */
  readonly hurried: readonly { readonly move: number; readonly time: number }[];
}

/** Undefined for a game with too few times. */
export function findHaste(
  times: readonly (number | undefined)[],
  { moves, turningPoints }: Graded,
): Haste | undefined {
  // The clock starts with the first move, so that one always looks instant.
  const timed = moves.flatMap(({ move, grade }) => {
    const time = times[move - 1];
    return time === undefined || move === 1 || grade === 'forced' ? [] : [{ move, grade, time }];
  });
  if (timed.length < FEWEST_TIMED) return undefined;
  const usual = timed.map(({ time }) => time).sort((first, second) => first - second)[
    timed.length >> 1
  ];
  const turning = new Set(turningPoints.map(({ move }) => move));
  const others = timed.filter(({ move }) => !turning.has(move));
  const mistakes = [
    ...timed.filter(({ move, grade }) => turning.has(move) && isAtLeast(grade, 'mistake')),
    ...others.filter(({ grade }) => grade === 'blunder'),
    ...others.filter(({ grade }) => grade === 'mistake'),
  ];
  const hurried = mistakes.filter(({ time }) => time < HURRIED * usual);
  return {
    usual,
    mistakes: mistakes.length,
    hurried: hurried.map(({ move, time }) => ({ move, time })),
  };
}

/** A sentence on the whole game, and a few words on each of the worst hurried moves, in order. */
export function describeHaste(
  { usual, mistakes, hurried }: Haste,
  language: Locale,
): { summary: string; moves: { move: number; text: string }[] } {
  const text = hasteText(language);
  const verdict = hurried.length > 0 ? 'some' : 'none';
  return {
    summary: text[mistakes > 0 ? verdict : 'pace']({
      usual: usual / 1000,
      mistakes,
      hurried: hurried.length,
    }),
    moves: hurried
      .slice(0, MOST_NAMED)
      .sort((first, second) => first.move - second.move)
      .map(({ move, time }) => ({ move, text: text.move({ move, seconds: time / 1000 }) })),
  };
}
