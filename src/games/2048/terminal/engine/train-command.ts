import { command } from '#terminal/kit/command';
import { oneOf, positiveNumber, someText, wholeNumber } from '#terminal/kit/flags';
import { SEED_FLAG } from '#terminal/kit/play-flags';
import { THREADS_FLAG } from './flags.ts';

const parseShape = oneOf(['standard', 'small']);

export const trainCommand = command({
  name: 'train',
  summary: { en: 'Train a 4x4 network, or go on training one', zh: '训练 4x4 网络，或继续训练' },
  flags: {
    checkpoint: {
      value: 'FILE',
      parse: someText,
      help: {
        en: 'Where training is saved and resumed from (default: beside the saves)',
        zh: '训练的保存和恢复位置（默认与存档放在一起）',
      },
    },
    shape: {
      value: 'NAME',
      parse: parseShape,
      help: {
        en: 'For a new network: standard, or small to try the trainer out',
        zh: '新网络的结构：standard，或用于试用的 small',
      },
    },
    moves: {
      value: 'N',
      parse: wholeNumber(0),
      help: { en: 'Stop once it has learned from N moves in all', zh: '累计训练 N 步后停止' },
    },
    minutes: {
      value: 'M',
      parse: positiveNumber(),
      help: { en: 'Stop after M minutes', zh: 'M 分钟后停止' },
    },
    rate: {
      value: 'R',
      parse: positiveNumber(16),
      help: {
        en: 'The learning rate; lower it toward the end (default: 4)',
        zh: '学习率，接近结束时宜调低（默认 4）',
      },
    },
    faultRisk: {
      value: 'R',
      parse: (text: string) => (text === '0' ? 0 : positiveNumber(0.1)(text)),
      help: {
        en: 'The risk charged each move for a large tile out of order (default: 0.001)',
        zh: '每个顺序不对的大方块每步计入的风险（默认 0.001）',
      },
    },
    threads: THREADS_FLAG,
    seed: SEED_FLAG,
    saveEvery: {
      value: 'S',
      parse: positiveNumber(),
      help: { en: 'Seconds between checkpoints (default: 120)', zh: '每隔多少秒保存（默认 120）' },
    },
    out: {
      value: 'FILE',
      parse: someText,
      help: { en: 'At the end, write a network to play with', zh: '结束时写出可用于对局的网络' },
    },
    megabytes: {
      value: 'MB',
      parse: positiveNumber(),
      help: {
        en: 'About how large that file may be (default: 15.9)',
        zh: '该文件的大致上限（默认 15.9）',
      },
    },
  },
  examples: [
    '2048 train --minutes 60 --out mine.ntn',
    '2048 train --shape small --moves 1000000 --out small.ntn',
  ],
  run: async (input, context) => (await import('./train.ts')).train(input, context),
});
