// How a token moves in a class quiz. Each pupil goes round the board alone, lap after lap.
import { createBoard, specialsOf } from './board.ts';
import type { Roll } from './dice.ts';
import type { Course } from './house-rules.ts';
import { type Step, step, tokenOn } from './step.ts';

/** Loaded dice could earn another roll for ever, so a turn ends after this many. */
export const MOST_ROLLS_IN_TURN = 20;

/**
 * The course that a quiz is played on. It has no questions, which the quiz asks itself, and nothing
 * by which one pupil would wait for another or send them back. Any roll past the end completes a lap.
 */
export function lapCourse({ board, rules }: Course): Course {
  const specials = [...specialsOf(board)].filter(([, special]) => special !== 'miss');
  return {
    board: createBoard({ ...board, specials, questions: [], spareQuestions: [] }),
    rules: { ...rules, start: 0, overshoot: 'win', bump: false, ask: 'squares', wrong: 'none' },
  };
}

export interface Turn {
  readonly rolls: readonly Roll[];
  readonly steps: readonly Step[];
  /** How far the token has come in all. */
  readonly distance: number;
}

/**
 * Plays the turn that a right answer earns, with its further rolls. A distance counts squares over
 * all laps. `roll` is told how many rolls this turn has had so far.
 */
export function playTurn(course: Course, from: number, roll: (count: number) => Roll): Turn {
  const { square } = placeAt(course, from);
  const [rolls, steps]: [Roll[], Step[]] = [[], []];
  let token = tokenOn(square);
  do {
    rolls.push(roll(rolls.length));
    steps.push(step(course, token, rolls[rolls.length - 1]));
    token = steps[steps.length - 1].token;
  } while (steps[steps.length - 1].next === 'again' && rolls.length < MOST_ROLLS_IN_TURN);
  return { rolls, steps, distance: from - square + token.square };
}

/** The last square of one lap is square 0 of the next. */
export function placeAt({ board }: Course, distance: number): { laps: number; square: number } {
  return { laps: Math.floor(distance / board.squares), square: distance % board.squares };
}
