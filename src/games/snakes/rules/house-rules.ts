// The house rules, and the `Course`: a board together with the rules that it is played by.
import { badArgument, checkOptionNames, quote } from '#core/input';
import { refuse } from '#locales/snakes';
import { allJumps, allQuestions, type Board, checkBoard, questionsOf } from './board.ts';
import {
  AGAIN_CHOICES,
  type Again,
  createDice,
  type Dice,
  earnsAnother,
  formatDice,
  rollOutcomes,
  sum,
} from './dice.ts';
import type { Question } from './question.ts';

// The first choice in each list is the default.
const START_CHOICES = [0, 1] as const;
const OVERSHOOT_CHOICES = ['stay', 'bounce', 'win'] as const;
const THIRD_CHOICES = ['none', 'cancel', 'restart'] as const;
const ASK_CHOICES = ['squares', 'turn'] as const;
const WRONG_CHOICES = ['none', 'back', 'jumps'] as const;

/** Checked rules. Make them with `createRules`. */
export interface Rules {
  readonly dice: Dice;
  readonly start: (typeof START_CHOICES)[number];
  readonly overshoot: (typeof OVERSHOOT_CHOICES)[number];
  readonly again: Again;
  readonly third: (typeof THIRD_CHOICES)[number];
  /** The totals that let a token leave square 0. Empty means any. */
  readonly enter: readonly number[];
  readonly bump: boolean;
  readonly chain: boolean;
  /** Whether squares ask the questions, or each turn begins with one. Absent means `squares`. */
  readonly ask?: (typeof ASK_CHOICES)[number];
  /** What a wrong answer on a square does. Absent means `none`, as it always is under `turn`. */
  readonly wrong?: (typeof WRONG_CHOICES)[number];
}

/** A board and rules that are known to go together. Make one with `createCourse`. */
export interface Course {
  readonly board: Board;
  readonly rules: Rules;
}

/** Rules as flags, links and board files write them. */
export interface RuleOptions {
  readonly dice?: string;
  readonly weights?: readonly number[];
  readonly start?: number;
  readonly overshoot?: string;
  readonly again?: string;
  readonly third?: string;
  readonly enter?: readonly number[];
  readonly bump?: boolean;
  readonly chain?: boolean;
  readonly ask?: string;
  readonly wrong?: string;
}

export const RULE_NAMES = [
  'dice',
  'weights',
  'start',
  'overshoot',
  'again',
  'third',
  'enter',
  'bump',
  'chain',
  'ask',
  'wrong',
] as const satisfies readonly (keyof RuleOptions)[];

export type RuleName = (typeof RULE_NAMES)[number];

export function createRules(options: RuleOptions = {}): Rules {
  checkOptionNames(options, RULE_NAMES);
  const ask = choose('ask', ASK_CHOICES, options.ask);
  const wrong = choose('wrong', WRONG_CHOICES, options.wrong);
  const rules: Rules = {
    dice: createDice(options.dice ?? '1d6', checkNumbers('weights', options.weights)),
    start: choose('start', START_CHOICES, options.start),
    overshoot: choose('overshoot', OVERSHOOT_CHOICES, options.overshoot),
    again: choose('again', AGAIN_CHOICES, options.again),
    third: choose('third', THIRD_CHOICES, options.third),
    enter: [...new Set(checkNumbers('enter', options.enter))].sort(
      (first, second) => first - second,
    ),
    bump: choose('bump', [false, true], options.bump),
    chain: choose('chain', [false, true], options.chain),
    ask,
    wrong: ask === 'turn' ? 'none' : wrong,
  };
  checkCombination(rules);
  return rules;
}

/** The inverse of `createRules`. It leaves out the defaults. */
export function ruleOptions(rules: Rules): RuleOptions {
  const { dice, start, overshoot, again, third, enter, bump, chain, ask, wrong = 'none' } = rules;
  return {
    ...(formatDice(dice) !== '1d6' && { dice: formatDice(dice) }),
    ...(dice.weights.some((weight) => weight !== 1) && { weights: dice.weights }),
    ...(start !== 0 && { start }),
    ...(overshoot !== 'stay' && { overshoot }),
    ...(again !== 'none' && { again }),
    ...(third !== 'none' && { third }),
    ...(enter.length > 0 && { enter }),
    ...(bump && { bump }),
    ...(chain && { chain }),
    ...(ask === 'turn' && { ask }),
    ...(wrong !== 'none' && { wrong }),
  };
}

function choose<T>(rule: string, choices: readonly T[], wanted: unknown = choices[0]): T {
  const choice = choices.find((candidate) => candidate === wanted);
  if (choice === undefined)
    throw refuse('bad-choice', { rule, found: quote(wanted), choices: choices.join(', ') });
  return choice;
}

function checkNumbers(rule: RuleName, list?: readonly number[]): readonly number[] | undefined {
  const isRight =
    list === undefined || (Array.isArray(list) && list.every((item) => typeof item === 'number'));
  if (!isRight) throw badArgument(rule, '[1, 6]', list);
  return list;
}

function checkCombination({ dice, start, again, third, enter }: Rules): void {
  if (again === 'six' && !(dice.weights[5] > 0)) throw refuse('six-without-six');
  if (again === 'doubles' && dice.count < 2) throw refuse('doubles-with-one-die');
  if (again === 'none' && third !== 'none') throw refuse('third-without-again');
  if (start === 1 && enter.length > 0) throw refuse('enter-with-start');
  const rolls = rollOutcomes(dice, again).map(({ roll }) => roll);
  if (third === 'none' && rolls.every((roll) => earnsAnother(again, roll))) {
    throw refuse('always-again', { again });
  }
  const totals = new Set(rolls.map(sum));
  const impossible = enter.find((total) => !totals.has(total));
  if (impossible !== undefined) throw refuse('enter-impossible', { total: impossible });
}

export function createCourse(board: Board, rules: Rules = createRules()): Course {
  checkBoard(board);
  if (!rules?.dice?.weights) throw badArgument('rules', "createRules({ again: 'six' })", rules);
  if (rules.chain) checkNoLoop(board);
  return { board, rules };
}

/** Catches callers in plain JavaScript who pass a board alone. */
export function checkCourse(course: Course): Course {
  if (!course?.board || !course.rules) throw badArgument('course', 'createCourse(classic)', course);
  return createCourse(course.board, course.rules);
}

/** The questions that a game can ask. */
export function askedQuestions({ board, rules }: Course): Question[] {
  return rules.ask === 'turn' ? allQuestions(board) : [...questionsOf(board).values()];
}

/** The board to draw. With a question every turn no square asks one, so all of them are spare. */
export function shownBoard({ board, rules }: Course): Board {
  const { questions, ...rest } = board;
  return rules.ask === 'turn' && questions
    ? { ...rest, spareQuestions: allQuestions(board) }
    : board;
}

function checkNoLoop(board: Board): void {
  const jumps = allJumps(board);
  const cleared = new Set<number>();
  for (const start of jumps.keys()) {
    const path = new Set<number>();
    let square: number | undefined = start;
    while (square !== undefined && !cleared.has(square)) {
      if (path.has(square)) {
        const visited = [...path];
        throw refuse('jump-loop', {
          loop: [...visited.slice(visited.indexOf(square)), square].join('→'),
        });
      }
      path.add(square);
      square = jumps.get(square);
    }
    for (const visited of path) cleared.add(visited);
  }
}
