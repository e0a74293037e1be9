// A board and its rules in plain words, for printed boards and summaries.
import { catalogue, counted, type Language } from '#core/language';
import type { Board } from '#snakes/rules/board';
import type { Dice } from '#snakes/rules/dice';
import {
  type Course,
  checkCourse,
  createRules,
  type Rules,
  ruleOptions,
} from '#snakes/rules/house-rules';

const words = catalogue({
  en: {
    contents: (squares: number, ladders: number, snakes: number) =>
      `${squares} squares · ${counted(ladders, 'ladder')} · ${counted(snakes, 'snake')}`,
    start: ['Start off the board.', 'Start on square 1.'],
    dice: (count: number, faces: number) => {
      const sided = faces === 6 ? '' : ` with ${faces} ${faces === 1 ? 'face' : 'faces'}`;
      return count === 1
        ? `Roll one die${sided} and move that many squares.`
        : `Roll ${count} dice${sided} and move by their total.`;
    },
    cycle: 'The die shows 1, 2, 3, 4, 5, 6 in turn, for all players: move that many squares.',
    weights: (weights: string) => `The faces are loaded in the ratio ${weights}.`,
    enter: (totals: readonly number[]) =>
      `Roll ${new Intl.ListFormat('en', { type: 'disjunction' }).format(totals.map(String))} ` +
      'to get on the board, and move that many.',
    jumps: 'Climb a ladder from its foot; slide down a snake from its head.',
    chain: 'If that brings you to another snake or ladder, take it too.',
    again: { six: 'A six earns another roll.', doubles: 'All dice alike earn another roll.' },
    third: {
      cancel: 'The third in a row takes you back to where your turn began, and ends it.',
      restart: 'The third in a row takes you back to the start, and ends your turn.',
    },
    bump: 'End a move on another token, and it goes back to the start.',
    overshoot: {
      stay: 'If a roll would pass the last square, stay where you are.',
      bounce: 'If a roll would pass the last square, walk back the rest.',
      win: 'You need no exact roll: passing the last square counts.',
    },
    goal: (square: number) => `The first to reach square ${square} wins.`,
  },
  zh: {
    contents: (squares, ladders, snakes) => `${squares} 格 · ${ladders} 架梯子 · ${snakes} 条蛇`,
    start: ['从棋盘外出发。', '从第 1 格出发。'],
    dice: (count, faces) => {
      const sided = faces === 6 ? '' : ` ${faces} 面`;
      return count === 1
        ? `掷一个${sided}骰子，按点数前进。`
        : `掷 ${count} 个${sided}骰子，按点数之和前进。`;
    },
    cycle: '所有玩家共用一个骰子，依次出 1、2、3、4、5、6，按点数前进。',
    weights: (weights) => `各面出现的比例为 ${weights}。`,
    enter: (totals) => `掷出 ${totals.join(' 或 ')} 才能进入棋盘，并按该点数前进。`,
    jumps: '停在梯脚就爬上去，停在蛇头就滑下来。',
    chain: '如果到达的格子又有蛇或梯子，就继续走。',
    again: { six: '掷出 6 可以再掷一次。', doubles: '所有骰子点数相同可以再掷一次。' },
    third: {
      cancel: '连续第三次则退回本回合开始的位置，回合结束。',
      restart: '连续第三次则退回起点，回合结束。',
    },
    bump: '停在别人的格子上，对方退回起点。',
    overshoot: {
      stay: '点数超过终点时原地不动。',
      bounce: '点数超过终点时，多出的点数往回走。',
      win: '不必正好到达终点，超过也算。',
    },
    goal: (square) => `先到第 ${square} 格的人获胜。`,
  },
});

export function describeContents({ squares, jumps }: Board, language: Language): string {
  const ladders = [...jumps].filter(([from, to]) => to > from).length;
  return words[language].contents(squares, ladders, jumps.size - ladders);
}

/** How to play, a sentence a rule, in the order in which a player meets them. */
export function describeRules(course: Course, language: Language): string[] {
  const { board, rules } = checkCourse(course);
  return [...sentences(rules, language), words[language].goal(board.squares)];
}

/** Only what differs from the basic game. */
export function describeHouseRules(rules: Rules, language: Language): string[] {
  const basic = sentences(createRules(), language);
  return sentences(rules, language).filter((sentence) => !basic.includes(sentence));
}

function sentences(rules: Rules, language: Language): string[] {
  const say = words[language];
  const { weights } = ruleOptions(rules);
  return [
    say.start[rules.start],
    describeDice(rules.dice, language),
    weights && say.weights(weights.join(':')),
    rules.enter.length > 0 && say.enter(rules.enter),
    say.jumps,
    rules.chain && say.chain,
    rules.again !== 'none' && say.again[rules.again],
    rules.third !== 'none' && say.third[rules.third],
    rules.bump && say.bump,
    say.overshoot[rules.overshoot],
  ].filter((sentence) => typeof sentence === 'string');
}

function describeDice({ kind, count, weights }: Dice, language: Language): string {
  return kind === 'cycle' ? words[language].cycle : words[language].dice(count, weights.length);
}
