// A board and its rules in plain words, for printed boards and summaries.

import { formatList } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { ruleText } from '#locales/snakes';
import { type Board, questionsOf, specialsOf } from '#snakes/rules/board';
import {
  type Course,
  checkCourse,
  createRules,
  type Rules,
  ruleOptions,
} from '#snakes/rules/house-rules';

export function describeContents(board: Board, language: Locale): string {
  const say = ruleText(language);
  const { squares, jumps } = board;
  const ladders = [...jumps].filter(([from, to]) => to > from).length;
  const [specials, questions] = [specialsOf(board).size, questionsOf(board).size];
  return [
    say.contents({ squares, ladders, snakes: jumps.size - ladders }),
    specials > 0 && say.specialCount({ count: specials }),
    questions > 0 && say.questionCount({ count: questions }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** How to play, a sentence a rule, in the order in which a player meets them. */
export function describeRules(course: Course, language: Locale): string[] {
  const { board, rules } = checkCourse(course);
  return [...sentences(rules, language, board), ruleText(language).goal({ square: board.squares })];
}

/** Only what differs from the basic game. */
export function describeHouseRules(rules: Rules, language: Locale): string[] {
  const basic = sentences(createRules(), language);
  return sentences(rules, language).filter((sentence) => !basic.includes(sentence));
}

/** Given a board, they mention only the kinds of square that it has. */
function sentences(rules: Rules, language: Locale, board?: Board): string[] {
  const specials = board ? [...specialsOf(board).values()] : [];
  const asks = board && questionsOf(board).size > 0;
  const { dice, wrong = 'none' } = rules;
  const say = ruleText(language);
  const { weights } = ruleOptions(rules);
  return [
    say.start[rules.start],
    dice.kind === 'cycle' ? say.cycle : say.dice({ count: dice.count, faces: dice.weights.length }),
    weights && say.weights({ weights: weights.join(':') }),
    rules.enter.length > 0 && say.enter({ totals: formatList(rules.enter, say.choices) }),
    asks && say.question,
    asks !== false && wrong !== 'none' && say.wrong[wrong],
    say.jumps,
    specials.some((special) => typeof special === 'number') && say.sign,
    rules.chain && say.chain,
    specials.includes('miss') && say.missSquare,
    specials.includes('again') && say.againSquare,
    rules.again !== 'none' && say.again[rules.again],
    rules.third !== 'none' && say.third[rules.third],
    rules.bump && say.bump,
    say.overshoot[rules.overshoot],
  ].filter((sentence) => typeof sentence === 'string');
}
