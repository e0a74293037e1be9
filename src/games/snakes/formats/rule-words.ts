// A board and its rules in plain words, for printed boards and summaries.

import { formatList } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { ruleText } from '#locales/snakes';
import { allJumps, allQuestions, type Board, questionsOf, specialsOf } from '#snakes/rules/board';
import { type Course, checkCourse, createRules, ruleOptions } from '#snakes/rules/house-rules';
import { answersMatter } from '#snakes/rules/step';

export function describeContents(board: Board, language: Locale): string {
  const say = ruleText(language);
  const { squares, jumps } = board;
  const ladders = [...jumps].filter(([from, to]) => to > from).length;
  const [specials, questions] = [specialsOf(board).size, allQuestions(board).length];
  return [
    say.contents({ squares, ladders, snakes: jumps.size - ladders }),
    specials > 0 && say.specialCount({ count: specials }),
    questions > 0 && say.questionCount({ count: questions }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/**
 * How to play, a sentence a rule, in the order in which a player meets them. A rule that has no
 * effect on this board is left out.
 */
export function describeRules(course: Course, language: Locale): string[] {
  const { board } = checkCourse(course);
  return [...sentences(course, language), ruleText(language).goal({ square: board.squares })];
}

/** Only what differs from the basic game. */
export function describeHouseRules(course: Course, language: Locale): string[] {
  const basic = sentences({ ...course, rules: createRules() }, language);
  return sentences(course, language).filter((sentence) => !basic.includes(sentence));
}

/** Whether `chain` has an effect: some jump ends where another starts. */
export function hasChain(board: Board): boolean {
  const jumps = allJumps(board);
  return [...jumps.values()].some((to) => jumps.has(to));
}

function sentences(course: Course, language: Locale): string[] {
  const { board, rules } = course;
  const specials = [...specialsOf(board).values()];
  const { dice, wrong = 'none' } = rules;
  const say = ruleText(language);
  const { weights } = ruleOptions(rules);
  return [
    say.start[rules.start],
    rules.ask === 'turn' && say.turnQuestion,
    dice.kind === 'cycle' ? say.cycle : say.dice({ count: dice.count, faces: dice.weights.length }),
    weights && say.weights({ weights: weights.join(':') }),
    rules.enter.length > 0 && say.enter({ totals: formatList(rules.enter, say.choices) }),
    rules.ask !== 'turn' && questionsOf(board).size > 0 && say.question,
    wrong !== 'none' && answersMatter(course) && say.wrong[wrong],
    board.jumps.size > 0 && say.jumps,
    specials.some((special) => typeof special === 'number') && say.sign,
    rules.chain && hasChain(board) && say.chain,
    specials.includes('miss') && say.missSquare,
    specials.includes('again') && say.againSquare,
    rules.again !== 'none' && say.again[rules.again],
    rules.third !== 'none' && say.third[rules.third],
    rules.bump && say.bump,
    say.overshoot[rules.overshoot],
  ].filter((sentence) => typeof sentence === 'string');
}
