import { inputErrors } from '#core/input-error';

export const refuse = inputErrors({
  en: {
    'too-much-work': () =>
      'This is too much to work out: use fewer squares, fewer snakes or smaller dice.',
    'bad-seconds': (seconds: number, most: number) =>
      `A turn takes more than 0 and at most ${most} seconds, not ${seconds}.`,
    'matrix-with-cycle': () =>
      'The cycling die has no transition matrix: a move depends on the rolls before it.',
  },
  zh: {
    'too-much-work': () => '计算量太大：请减少格数、蛇的数量，或改用小一些的骰子。',
    'bad-seconds': (seconds, most) => `每回合的秒数须大于 0 且不超过 ${most}，不能是 ${seconds}。`,
    'matrix-with-cycle': () => '循环骰子没有转移矩阵：每一步都取决于之前掷过几次。',
  },
});
