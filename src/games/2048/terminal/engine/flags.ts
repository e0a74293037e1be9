import { DEEPEST, type Effort, LONGEST_MS } from '#2048/engine/advisor';
import { parseSize } from '#2048/formats/position';
import { type Flag, positiveNumber, someText, wholeNumber } from '#terminal/kit/flags';

export const THREADS_FLAG = {
  value: 'N',
  parse: wholeNumber(1, 256),
  help: { en: 'How many threads (default: one for each core)', zh: '线程数（默认每个核心一个）' },
} as const satisfies Flag;

export const SIZE_FLAG = {
  value: 'RxC',
  parse: parseSize,
  help: { en: 'Rows and columns', zh: '行数和列数' },
} as const satisfies Flag;

export const EFFORT_FLAGS = {
  depth: {
    value: 'D',
    parse: wholeNumber(1, DEEPEST),
    conflicts: ['ms'],
    help: {
      en: 'Search D moves deep; 1 is the move alone. Repeatable',
      zh: '搜索 D 步；1 表示只看这一步。结果可重复',
    },
  },
  ms: {
    value: 'T',
    parse: positiveNumber(LONGEST_MS),
    help: { en: 'Search for up to T milliseconds a move', zh: '每步最多搜索 T 毫秒' },
  },
} as const satisfies Record<string, Flag>;

export interface EffortFlags {
  readonly depth?: number;
  readonly ms?: number;
}

export function effortOf({ depth, ms }: EffortFlags): Effort | undefined {
  if (ms !== undefined) return { ms };
  return depth === undefined ? undefined : { depth };
}

export const ENGINE_FLAGS = {
  exact: {
    conflicts: ['network'],
    help: {
      en: 'On 3x3, solve the board first (once, about a minute)',
      zh: '在 3x3 上先精确求解（只需一次，约一分钟）',
    },
  },
  network: {
    value: 'FILE',
    parse: someText,
    help: { en: 'Use a 4x4 network that you trained', zh: '使用你自己训练的 4x4 网络' },
  },
} as const satisfies Record<string, Flag>;
