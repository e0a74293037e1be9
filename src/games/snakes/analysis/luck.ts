// How far knowing beats luck in a class quiz: the exact chance that the pupil who knows more ends ahead.
import { checkOptionNames, quote } from '#core/input';
import { refuse } from '#locales/analysis';
import { cycleFace, type Outcome } from '#snakes/rules/dice';
import { type Course, checkCourse } from '#snakes/rules/house-rules';
import { lapCourse, MOST_ROLLS_IN_TURN } from '#snakes/rules/laps';
import { checkRight } from '#snakes/rules/play';
import { outcomesOf } from '#snakes/rules/roll-graph';
import { step, type Token, tokenOn } from '#snakes/rules/step';
import { Budget, STEP_WORK, WORK, withinBudget } from './budget.ts';
import type { Figure } from './result.ts';

/** Two pupils, by their chances of a right answer, and how many questions each answers. */
export interface Rivals {
  readonly better: number;
  readonly worse: number;
  readonly questions: number;
}

export const USUAL_RIVALS: Rivals = { better: 0.9, worse: 0.6, questions: 40 };
/** The least chance for the usual rivals on a board that is generated for a quiz. */
export const FAIR_CHANCE = 0.85;

const MOST_QUESTIONS = 1000;
/** What adding to a map costs. */
const MAP_WORK = 20;

/** By state, which is a distance times the faces of the cycling die, plus the face that comes next. */
type Chances = Map<number, number>;

/**
 * The chance that the better pupil ends strictly ahead, or null if it is too much work to find.
 *
 * @example
 * chanceAhead(createCourse(classic)); // 0.661…, for 90% against 60% after 40 questions each
 */
export function chanceAhead(course: Course, rivals: Partial<Rivals> = {}): Figure {
  checkOptionNames(rivals, ['better', 'worse', 'questions']);
  const { better = USUAL_RIVALS.better, worse = USUAL_RIVALS.worse } = rivals;
  const { questions = USUAL_RIVALS.questions } = rivals;
  if (!Number.isInteger(questions) || questions < 1 || questions > MOST_QUESTIONS)
    throw refuse('bad-question-count', { found: quote(questions), most: MOST_QUESTIONS });
  const checked = { better: checkRight(better), worse: checkRight(worse), questions };
  return withinBudget(() => findChanceAhead(checkCourse(course), new Budget(WORK.luck), checked));
}

/** Only a right answer moves a token, so both pupils share the distances after each number of turns. */
export function findChanceAhead(
  course: Course,
  budget: Budget,
  { better, worse, questions } = USUAL_RIVALS,
): number {
  const { dice } = course.rules;
  const faces = dice.kind === 'cycle' ? dice.weights.length : 1;
  const playTurn = turnsOn(lapCourse(course), faces, budget);
  const pupils = [better, worse].map((right) => ({
    turns: binomial(questions, right),
    distances: new Map<number, number>(),
  }));
  let states: Chances = new Map([[0, 1]]);
  for (let turn = 0; turn <= questions; turn++) {
    if (turn > 0) states = playTurn(states);
    for (const { turns, distances } of pupils) {
      for (const [state, chance] of states)
        add(distances, Math.floor(state / faces), chance * turns[turn]);
    }
  }
  const [ahead, behind] = pupils.map(({ distances }) => distances);
  let [total, chanceBehind] = [0, 0];
  for (const distance of [...ahead.keys()].sort((low, high) => low - high)) {
    total += (ahead.get(distance) ?? 0) * chanceBehind;
    chanceBehind += behind.get(distance) ?? 0;
  }
  return Math.min(1, total);
}

/** Gives the function that plays one turn from every state. Every lap is alike, so each turn is worked out once. */
function turnsOn(course: Course, faces: number, budget: Budget): (states: Chances) => Chances {
  const outcomes = outcomesOf(course);
  const lap = course.board.squares * faces;
  const turns: Chances[] = [];
  return (states) => {
    const next: Chances = new Map();
    for (const [state, chance] of states) {
      const start = state % lap;
      turns[start] ??= turnFrom(course, outcomes, start, faces, budget);
      budget.spend(turns[start].size * MAP_WORK);
      for (const [end, share] of turns[start]) add(next, state - start + end, chance * share);
    }
    return next;
  };
}

function turnFrom(
  course: Course,
  outcomes: readonly Outcome[],
  start: number,
  faces: number,
  budget: Budget,
): Chances {
  const ends: Chances = new Map();
  let tokens = [{ token: tokenOn(Math.floor(start / faces)), chance: 1 }];
  for (let rolls = 1; tokens.length > 0; rolls++) {
    budget.spend(tokens.length * outcomes.length * STEP_WORK);
    const goingOn = new Map<string, { token: Token; chance: number }>();
    for (const before of tokens) {
      for (const { roll, chance: share } of outcomes) {
        const thrown = roll.length > 0 ? roll : [cycleFace(course.rules.dice, start + rolls - 1)];
        const { token, next } = step(course, before.token, thrown);
        const chance = before.chance * share;
        if (next === 'again' && rolls < MOST_ROLLS_IN_TURN) {
          const key = `${token.square} ${token.streak}`;
          goingOn.set(key, { token, chance: chance + (goingOn.get(key)?.chance ?? 0) });
        } else add(ends, token.square * faces + ((start + rolls) % faces), chance);
      }
    }
    tokens = [...goingOn.values()];
  }
  return ends;
}

/** The chance of each number of right answers. */
function binomial(questions: number, right: number): number[] {
  let chances = [1];
  while (chances.length <= questions) {
    const before = chances;
    chances = [...before, 0].map(
      (chance, count) => chance * (1 - right) + (before[count - 1] ?? 0) * right,
    );
  }
  return chances;
}

function add(chances: Chances, key: number, chance: number): void {
  chances.set(key, (chances.get(key) ?? 0) + chance);
}
