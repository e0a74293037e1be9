// What a player's mistakes have in common, in one game or across many.
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { costOf } from './grading.ts';
import { HABITS, type Habit, type MeasuredPoint, type Shunned } from './result.ts';

type Costed = Pick<MeasuredPoint, 'habit' | 'chanceBest' | 'chancePlayed'>;

/** A direction is shunned if it is less than this share of a player's moves. */
const RARELY = 0.03;
/** It is worth telling if it was the better move at this share of their turning points, and at two. */
const OFTEN = 1 / 3;

/** The habits that mistakes point to, the costliest first. */
export function byHabit<Mistake extends Costed>(
  all: readonly Mistake[],
): { habit: Habit; mistakes: Mistake[]; cost: number }[] {
  return HABITS.map((habit) => {
    const mistakes = all.filter((mistake) => mistake.habit === habit);
    return { habit, mistakes, cost: mistakes.reduce((sum, one) => sum + costOf(one), 0) };
  })
    .filter(({ mistakes }) => mistakes.length > 0)
    .sort((first, second) => second.cost - first.cost);
}

/** A direction that the player hardly ever moves in, though it is often the move that they missed. */
export function findShunned(
  moves: readonly Direction[],
  points: readonly { readonly best: Direction }[],
): Shunned | undefined {
  return DIRECTIONS.map((direction) => ({
    direction,
    played: moves.filter((move) => move === direction).length,
    moves: moves.length,
    better: points.filter(({ best }) => best === direction).length,
    points: points.length,
  }))
    .sort((first, second) => second.better - first.better)
    .find(
      ({ played, better }) =>
        played < RARELY * moves.length && better >= Math.max(2, OFTEN * points.length),
    );
}
