import { inputErrors } from '../../../core/input-error.ts';

export const refuse = inputErrors({
  en: {
    'bad-squares': (squares: number, least: number, most: number) =>
      `A board has a whole number of squares from ${least} to ${most}, not ${squares}.`,
    'bad-columns': (columns: number, squares: number) =>
      `A board of ${squares} squares has 1 to ${squares} columns, not ${columns}.`,
    'fractional-square': (square: number) => `${square} is not a whole square.`,
    'off-the-board': (square: number, squares: number) =>
      `Square ${square} is off the board, which runs from 1 to ${squares}.`,
    'jump-to-itself': (square: number) => `The jump from ${square} leads to itself.`,
    'jump-from-finish': (square: number) => `A jump can't start on the last square, ${square}.`,
    'two-jumps': (from: number, first: number, second: number) =>
      `Two jumps start on square ${from}: to ${first} and to ${second}.`,
    'jump-loop': (loop: string) => `With chain, the jumps ${loop} would go round for ever.`,
    'bad-dice': (dice: string, count: number, faces: number) =>
      `dice can't be ${dice}: use cycle, or NdM with up to ${count} dice of up to ${faces} faces.`,
    'bad-choice': (rule: string, found: string, choices: string) =>
      `${rule} can't be ${found}: use one of ${choices}.`,
    'weights-with-cycle': () => "weights can't load the cycle die, which leaves nothing to chance.",
    'weights-count': (found: number, faces: number) =>
      `weights has ${found} numbers, but the dice have ${faces} faces.`,
    'bad-weights': () => 'weights must be numbers of 0 or more, and not all 0.',
    'six-without-six': () => 'again six needs dice that can show a six.',
    'doubles-with-one-die': () => 'again doubles needs two or more dice.',
    'always-again': (again: string) =>
      `With again ${again} and these dice, every roll earns another and no turn would end.`,
    'third-without-again': () => 'third needs again six or again doubles.',
    'enter-with-start': () => "enter applies to a token on 0, so it can't go with start 1.",
    'enter-impossible': (total: number) => `enter asks for ${total}, which these dice can't roll.`,
    'bad-players': (count: number, most: number) =>
      `A game has 1 to ${most} players, not ${count}.`,
    'wrong-dice-count': (found: number, count: number) =>
      `The roll has ${found} dice, but the rules use ${count}.`,
    'bad-face': (face: number, faces: number) =>
      `These dice can't show ${face}: their faces are 1 to ${faces}, less any with weight 0.`,
    'not-in-cycle': (face: number, next: number) => `The cycle die shows ${next} now, not ${face}.`,
  },
  zh: {
    'bad-squares': (squares, least, most) =>
      `格数必须是 ${least} 到 ${most} 的整数，不能是 ${squares}。`,
    'bad-columns': (columns, squares) =>
      `${squares} 格的棋盘可有 1 到 ${squares} 列，不能是 ${columns}。`,
    'fractional-square': (square) => `${square} 不是整数格。`,
    'off-the-board': (square, squares) => `第 ${square} 格不在棋盘上（1 到 ${squares}）。`,
    'jump-to-itself': (square) => `第 ${square} 格的跳转指向了自己。`,
    'jump-from-finish': (square) => `跳转不能从终点第 ${square} 格出发。`,
    'two-jumps': (from, first, second) => `第 ${from} 格有两个跳转：到 ${first} 和到 ${second}。`,
    'jump-loop': (loop) => `启用 chain 后，跳转 ${loop} 会无限循环。`,
    'bad-dice': (dice, count, faces) =>
      `dice 不能是 ${dice}：请用 cycle 或 NdM（最多 ${count} 个骰子，每个最多 ${faces} 面）。`,
    'bad-choice': (rule, found, choices) => `${rule} 不能是 ${found}：可选 ${choices}。`,
    'weights-with-cycle': () => 'cycle 骰子没有随机性，不能与 weights 同用。',
    'weights-count': (found, faces) => `weights 有 ${found} 个数，但骰子有 ${faces} 面。`,
    'bad-weights': () => 'weights 必须是不小于 0 的数，且不能全为 0。',
    'six-without-six': () => 'again six 需要能掷出 6 的骰子。',
    'doubles-with-one-die': () => 'again doubles 需要至少两个骰子。',
    'always-again': (again) => `用这种骰子和 again ${again}，每次都能再掷，回合永远不会结束。`,
    'third-without-again': () => 'third 需要与 again six 或 again doubles 同用。',
    'enter-with-start': () => 'enter 只对第 0 格的棋子有效，不能与 start 1 同用。',
    'enter-impossible': (total) => `enter 要求掷出 ${total}，但这种骰子掷不出。`,
    'bad-players': (count, most) => `玩家人数须为 1 到 ${most}，不能是 ${count}。`,
    'wrong-dice-count': (found, count) => `这次掷了 ${found} 个骰子，但规则用 ${count} 个。`,
    'bad-face': (face, faces) => `骰子掷不出 ${face}：点数为 1 到 ${faces}（权重为 0 的面除外）。`,
    'not-in-cycle': (face, next) => `cycle 骰子此时是 ${next}，不是 ${face}。`,
  },
});
