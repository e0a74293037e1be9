import { checkSeed } from '#core/chance';
import { type Flag, someText } from './flags.ts';

export const SEED_FLAG = {
  value: 'S',
  parse: (text: string): string => checkSeed(someText(text)),
  help: {
    en: 'Any text; the same seed gives the same luck',
    zh: '任意文字；种子相同，随机结果就相同',
  },
} as const satisfies Flag;

export const NEW_FLAG = {
  help: { en: 'Start a new game instead of resuming', zh: '开始新游戏，不继续上次的对局' },
} as const satisfies Flag;

export const RECORD_FLAG = {
  value: 'FILE',
  parse: someText,
  help: { en: 'Write the record of the game to a file', zh: '把对局记录写入文件' },
} as const satisfies Flag;
