import { inputErrors } from '#core/input-error';

export type Unit = 'turns' | 'minutes';

const CHINESE_UNITS = { turns: '回合', minutes: '分钟' };

export const refuse = inputErrors({
  en: {
    'bad-wish': () => 'Give the length as turns or as minutes, one of the two and more than 0.',
    'one-row': () => 'Snakes and ladders need two rows or more: use fewer columns.',
    'no-board': (squares: number) =>
      `No board of ${squares} squares was found that always finishes with these rules.`,
    'out-of-range': (wish: string, unit: Unit, squares: number, least: string, most: string) =>
      `${wish} ${unit} can't be had. With these rules, a board of ${squares} squares can take ` +
      `from ${least} to ${most} ${unit}.`,
    'no-close-board': (wish: string, unit: Unit, nearest: string, least: string, most: string) =>
      `No board was found within 1% of ${wish} ${unit}; the nearest takes ${nearest}. ` +
      `Boards of this size and rules take from ${least} to ${most} ${unit}, with gaps.`,
  },
  zh: {
    'bad-wish': () => '请用回合数或分钟数（二选一）给出时长，且须大于 0。',
    'one-row': () => '蛇和梯子至少需要两行：请减少列数。',
    'no-board': (squares) => `按这些规则，找不到一定能走完的 ${squares} 格棋盘。`,
    'out-of-range': (wish, unit, squares, least, most) =>
      `做不到 ${wish} ${CHINESE_UNITS[unit]}。按这些规则，${squares} 格的棋盘可以是 ` +
      `${least} 到 ${most} ${CHINESE_UNITS[unit]}。`,
    'no-close-board': (wish, unit, nearest, least, most) =>
      `找不到与 ${wish} ${CHINESE_UNITS[unit]}相差 1% 以内的棋盘，最接近的是 ${nearest}。` +
      `这种大小和规则的棋盘在 ${least} 到 ${most} ${CHINESE_UNITS[unit]}之间，但不连续。`,
  },
});
