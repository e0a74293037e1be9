import { inputErrors } from '#core/input-error';
import { counted } from '#core/language';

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
    'jump-loop': (loop: string) =>
      `When followed to their end (chain), the jumps ${loop} go round for ever.`,
    'bad-dice': (dice: string, count: number, faces: number) =>
      `The dice can't be ${dice}: use 1 to ${count} dice of 1 to ${faces} faces, as in 2d6, or cycle.`,
    'bad-choice': (rule: string, found: string, choices: string) =>
      `${rule} can't be ${found}: use one of ${choices}.`,
    'weights-with-cycle': () =>
      "The cycling die leaves nothing to chance, so its faces can't be loaded (weights).",
    'weights-count': (found: number, faces: number) =>
      `Loaded faces (weights) need ${faces} numbers, one for each face, not ${found}.`,
    'bad-weights': () => 'Loaded faces (weights) need numbers of 0 or more, and not all 0.',
    'six-without-six': () => 'Another roll for a six (again six) needs dice that can show a six.',
    'doubles-with-one-die': () =>
      'Another roll for doubles (again doubles) needs two or more dice.',
    'always-again': (again: string) =>
      `With these dice every roll earns another (again ${again}), so no turn would end.`,
    'third-without-again': () =>
      'A rule for the third roll in a row needs extra rolls: third needs again six or again doubles.',
    'enter-with-start': () =>
      "Tokens that start on square 1 (start 1) can't need a roll to get on the board (enter).",
    'enter-impossible': (total: number) =>
      `Getting on the board (enter) asks for ${total}, which these dice can't roll.`,
    'bad-players': (count: number, most: number) =>
      `A game has 1 to ${most} players, not ${count}.`,
    'wrong-dice-count': (found: number, count: number) =>
      `The roll has ${counted(found, 'die', 'dice')}, but the rules use ${count}.`,
    'bad-face': (face: number, faces: number) =>
      `These dice can't show ${face}: their faces are 1 to ${faces}, less any with weight 0.`,
    'not-in-cycle': (face: number, next: number) =>
      `The cycling die shows ${next} now, not ${face}.`,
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
    'jump-loop': (loop) => `允许连续跳转（chain）时，${loop} 会无限循环。`,
    'bad-dice': (dice, count, faces) =>
      `骰子（dice）不能是 ${dice}：可用 1 到 ${count} 个、每个 1 到 ${faces} 面（如 2d6），或循环骰子（cycle）。`,
    'bad-choice': (rule, found, choices) => `${rule} 不能是 ${found}：可选 ${choices}。`,
    'weights-with-cycle': () => '循环骰子没有随机性，不能设置各面权重（weights）。',
    'weights-count': (found, faces) =>
      `各面权重（weights）每面一个数，应有 ${faces} 个，而不是 ${found} 个。`,
    'bad-weights': () => '各面权重（weights）必须是不小于 0 的数，且不能全为 0。',
    'six-without-six': () => '“掷出 6 再掷一次”（again six）需要能掷出 6 的骰子。',
    'doubles-with-one-die': () => '“点数相同再掷一次”（again doubles）需要至少两个骰子。',
    'always-again': (again) => `用这种骰子每次都能再掷（again ${again}），回合永远不会结束。`,
    'third-without-again': () =>
      '“连续第三次”（third）需要先允许再掷一次（again six 或 again doubles）。',
    'enter-with-start': () => '从第 1 格出发（start 1）时，不能再要求进入棋盘的点数（enter）。',
    'enter-impossible': (total) => `进入棋盘（enter）要求掷出 ${total}，但这种骰子掷不出。`,
    'bad-players': (count, most) => `玩家人数须为 1 到 ${most}，不能是 ${count}。`,
    'wrong-dice-count': (found, count) => `这次掷了 ${found} 个骰子，但规则用 ${count} 个。`,
    'bad-face': (face, faces) => `骰子掷不出 ${face}：点数为 1 到 ${faces}（权重为 0 的面除外）。`,
    'not-in-cycle': (face, next) => `循环骰子此时是 ${next}，不是 ${face}。`,
  },
});
