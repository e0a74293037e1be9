import { DEEPEST, type Effort, LONGEST_MS } from '#2048/engine/advisor';
import { parseSize } from '#2048/formats/notation';
import { phrasesOf } from '#i18n/text';
import { flagText } from '#locales/engine-terminal';
import { type Flag, positiveNumber, someText, wholeNumber } from '#terminal/kit/command';

const help = phrasesOf(flagText);

export const THREADS_FLAG = {
  value: 'N',
  parse: wholeNumber(1, 256),
  help: help('threads'),
} as const satisfies Flag;

export const SIZE_FLAG = {
  value: 'RxC',
  parse: parseSize,
  help: help('size'),
} as const satisfies Flag;

export const EFFORT_FLAGS = {
  depth: {
    value: 'D',
    parse: wholeNumber(1, DEEPEST),
    conflicts: ['ms'],
    help: help('depth'),
  },
  ms: {
    value: 'T',
    parse: positiveNumber(LONGEST_MS),
    help: help('ms'),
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
    help: help('exact'),
  },
  network: {
    value: 'FILE',
    parse: someText,
    help: help('network'),
  },
} as const satisfies Record<string, Flag>;
