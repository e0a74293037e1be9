// Rules as the strings that flags and link queries hold.

import { quote } from '#core/input';
import { refuse } from '#locales/snakes';
import { formatDice } from '#snakes/rules/dice';
import {
  type Course,
  createCourse,
  createRules,
  RULE_NAMES,
  type RuleName,
  type RuleOptions,
  type Rules,
  ruleOptions,
} from '#snakes/rules/house-rules';
import { answersMatter } from '#snakes/rules/step';

/** A switch is a boolean, `true` or `false`; an empty one, as in `?bump`, is on. */
export type RuleFlags = Readonly<Partial<Record<RuleName, string | boolean>>>;

const NONE = 'none';
const NUMBER = /^-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/;
const ON = new Set(['', 'true', '1', 'yes', 'on']);
const OFF = new Set(['false', '0', 'no', 'off']);

/** The flags laid over `base`. Keys that name no rule are ignored. */
export function parseRules(flags: RuleFlags, base: Rules = createRules()): Rules {
  const given = (name: RuleName): string | undefined =>
    flags[name]?.toString().normalize('NFKC').trim().toLowerCase();
  const read = <T>(name: RuleName, parse: (text: string) => T, otherwise: T): T => {
    const text = given(name);
    return text === undefined ? otherwise : parse(text);
  };
  const own: RuleOptions = ruleOptions(base);
  const again = given('again') ?? own.again;
  // New dice drop the base's weights, just as turning off extra rolls drops its `third`.
  const weights = flags.dice === undefined ? own.weights : undefined;
  return createRules({
    dice: given('dice') ?? own.dice,
    weights: read('weights', (text) => parseList('weights', text, '1,1,1,1,1,3'), weights),
    start: read('start', (text) => parseNumber('start', text, '0'), own.start),
    overshoot: given('overshoot') ?? own.overshoot,
    again,
    third: given('third') ?? (again === NONE ? undefined : own.third),
    enter: read('enter', (text) => parseList('enter', text, '1,6'), own.enter),
    bump: read('bump', (text) => parseSwitch('bump', text), own.bump),
    chain: read('chain', (text) => parseSwitch('chain', text), own.chain),
    ask: given('ask') ?? own.ask,
    wrong: given('wrong') ?? own.wrong,
  });
}

/** A board with the flags laid over its own rules. */
export function withRuleFlags({ board, rules }: Course, flags: RuleFlags): Course {
  return createCourse(board, parseRules(flags, rules));
}

/** Whether the flags say what a wrong answer does, on a course where no square would do it. */
export function isWrongIdle({ wrong = NONE }: RuleFlags, course: Course): boolean {
  return wrong !== NONE && (course.rules.wrong === NONE || !answersMatter(course));
}

/** The fewest flags that turn `base` into `rules`. */
export function formatRules(
  rules: Rules,
  base: Rules = createRules(),
): Partial<Record<RuleName, string>> {
  const wanted = allFlags(rules);
  const own = allFlags(base);
  if (wanted.dice !== own.dice) own.weights = NONE;
  const changed = RULE_NAMES.filter((name) => wanted[name] !== own[name]);
  return Object.fromEntries(changed.map((name) => [name, wanted[name]]));
}

function allFlags(rules: Rules): Record<RuleName, string> {
  return {
    dice: formatDice(rules.dice),
    weights: ruleOptions(rules).weights?.join() ?? NONE,
    start: String(rules.start),
    overshoot: rules.overshoot,
    again: rules.again,
    third: rules.third,
    enter: rules.enter.join() || NONE,
    bump: String(rules.bump),
    chain: String(rules.chain),
    ask: rules.ask ?? 'squares',
    wrong: rules.wrong ?? NONE,
  };
}

function parseList(rule: RuleName, text: string, example: string): number[] | undefined {
  if (text === NONE || text === '') return undefined;
  const words = text.split(/[\s,;、]+/).filter(Boolean);
  return words.map((word) => parseNumber(rule, word, example));
}

function parseNumber(rule: RuleName, text: string, example: string): number {
  if (!NUMBER.test(text)) throw refuse('bad-rule-number', { rule, found: quote(text), example });
  return Number(text);
}

export function parseSwitch(rule: string, text: string): boolean {
  if (!ON.has(text) && !OFF.has(text)) throw refuse('bad-switch', { rule, found: quote(text) });
  return ON.has(text);
}
