import { inputErrors } from '#core/input-error';

export const refuse = inputErrors({
  en: {
    'size-out-of-range': (size: string, least: number, most: number) =>
      `A board can't be ${size}: it has ${least} to ${most} rows and ${least} to ${most} columns.`,
    'size-mismatch': (board: string, size: string) =>
      `The position is ${board}, but the size given is ${size}.`,
    'bad-target': (target: number) =>
      `The target must be a power of two from 8 to 2^35, such as 2048, not ${target}.`,
    'bad-direction': (direction: string) =>
      `${direction} is not a direction: use up, down, left or right.`,
    'bad-tile-value': (value: string) => `A tile is a power of two from 2 to 2^35, not ${value}.`,
    'bad-new-tile': (value: number) => `A new tile is a 2 or a 4, not ${value}.`,
    'cell-not-free': (row: number, column: number) =>
      `The new tile is in row ${row}, column ${column}, which is not an empty cell.`,
  },
  zh: {
    'size-out-of-range': (size, least, most) =>
      `棋盘不能是 ${size}：行数和列数都须在 ${least} 到 ${most} 之间。`,
    'size-mismatch': (board, size) => `局面是 ${board}，但指定的大小是 ${size}。`,
    'bad-target': (target) => `目标必须是 8 到 2^35 之间的 2 的幂（如 2048），不能是 ${target}。`,
    'bad-direction': (direction) => `${direction} 不是方向：请用 up、down、left 或 right。`,
    'bad-tile-value': (value) => `方块必须是 2 到 2^35 之间的 2 的幂，不能是 ${value}。`,
    'bad-new-tile': (value) => `新方块只能是 2 或 4，不能是 ${value}。`,
    'cell-not-free': (row, column) => `新方块落在第 ${row} 行第 ${column} 列，但那里不是空格。`,
  },
});
